/** The organiser enters a table's result, corrects it, or takes it away. */

import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { button, toggle, valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import * as backend from "./backend.js";
import { keepScoreButton } from "./scorekeeping.js";

/** @import { Feed } from "./feed.js" */

/** @param {Feed} feed @param {EventView} view @param {number} round @param {Pairing} pairing */
export function openResultDialog(feed, view, round, pairing) {
  const { table, players } = pairing;
  const typed = players.map((_, seat) => String(pairing.scores?.[seat] ?? ""));
  const out = new Set(pairing.forfeits);
  const place = { round, table };
  const isCurrent = round === view.rounds.length;

  const save = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const result = { scores: typed.map(Number), forfeits: [...out] };
    if (await feed.organise(backend.enterResult, place, result)) closeDialog();
  };
  const reopen = async () => (await feed.organise(backend.reopen, place)) && closeDialog();

  const points = (/** @type {string} */ player, /** @type {number} */ seat) =>
    html`<label class="points-row">
      <bdi>${feed.nameOf(player)}</bdi>
      <input
        type="text"
        name="score-${seat}"
        inputmode="numeric"
        pattern="\\s*[0-9]{1,4}\\s*"
        title=${t("event.points_hint")}
        placeholder=${t("event.points")}
        autocomplete="off"
        ?required=${!out.size}
        .value=${live(typed[seat])}
        @input=${act((event) => (typed[seat] = valueOf(event)))}
      />
    </label>`;
  const absence = (/** @type {string} */ player, /** @type {number} */ seat) =>
    toggle(
      `absent-${seat}`,
      t("event.absent", { name: feed.nameOf(player) }),
      out.has(player),
      (on) => (on ? out.add(player) : out.delete(player)),
    );
  const other = () => {
    if (view.play === "online") return button("replay", t("event.new_game"), reopen);
    if (pairing.scores) return button("undo", t("event.clear"), reopen);
    return keepScoreButton(feed, view, pairing, "");
  };

  openDialog({
    name: "event-dialog",
    title: () => t("event.round_table", place),
    body: () =>
      html`<form id="result" @submit=${save}>
          ${players.map(points)}
          <div>${players.map(absence)}</div>
        </form>
        ${notes(feed, view, round, pairing).map((note) => html`<p class="aside">${note}</p>`)}`,
    foot: () =>
      html`${isCurrent ? other() : nothing}
        <button form="result" class="button primary" data-action="save">
          ${icon("confirm")}<span>${t("event.save")}</span>
        </button>`,
  });
}

/** @param {Feed} feed @param {EventView} view @param {number} round @param {Pairing} pairing */
function notes(feed, { format, rounds, page }, round, { table, game, scores }) {
  const { sender } = page.tables[round - 1][table - 1];
  return [
    sender && t("event.sent_by", { name: feed.nameOf(sender) }),
    game && !scores && t("event.overrules"),
    format === "knockout" && t("event.knockout_draw"),
    round < rounds.length && t(`event.later_${format === "knockout" ? "follows" : "stay"}`),
  ].filter(Boolean);
}
