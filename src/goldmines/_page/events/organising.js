/** The organiser's controls. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { openShareDialog } from "../social/share.js";
import { button, valueOf } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import * as backend from "./backend.js";
import { eventKeys, saveKey } from "./keys.js";
import { askToWithdraw } from "./own-place.js";
import { isOpen } from "./words.js";

/** @import { Feed } from "./feed.js" */

/** @param {Feed} feed @param {EventView} view */
export function organiserBox(feed, view) {
  const obstacle = view.is_over ? "" : obstacleTo(view);
  const pair = () => feed.isBusy || feed.organise(backend.pair);
  const label = t("event.pair", { round: view.rounds.length + 1 });
  const hasNext = view.rounds.length < Math.max(view.page.planned_rounds, 1) && !view.is_over;
  const takesGuests = view.play === "tables" && view.page.takes_entries;
  return html`<section class="box organiser">
    <h2>${t("event.organiser")}</h2>
    ${obstacle ? html`<p>${obstacle}</p>` : nothing}
    <div class="buttons">
      ${hasNext
        ? button("play", label, pair, { look: "primary", off: Boolean(obstacle), action: "pair" })
        : nothing}
      ${takesGuests ? button("people", t("event.add_people"), () => askForNames(feed)) : nothing}
      ${button("edit", t("event.manage"), () => openMenu(feed, view), { action: "manage" })}
    </div>
  </section>`;
}

/** @param {EventView} view */
function obstacleTo({ rounds, players }) {
  const count = rounds.at(-1)?.pairings.filter(isOpen).length;
  if (count) return t("event.results_missing", { count });
  return players.filter(({ withdrawn }) => !withdrawn).length < 2 ? t("event.needs_two") : "";
}

/** One name to a line, as typed or as pasted from a spreadsheet. @param {Feed} feed */
function askForNames(feed) {
  let typed = "";
  const add = async () => {
    const lines = typed.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
    const names = lines.filter(Boolean);
    if (!names.length || (await feed.organise(backend.addGuests, names))) closeDialog();
  };
  openDialog({
    name: "event-dialog",
    title: () => t("event.add_people"),
    body: () =>
      html`<label class="names">
        ${t("event.add_people_hint")}
        <textarea
          name="names"
          rows="6"
          spellcheck="false"
          @input=${(/** @type {Event} */ event) => (typed = valueOf(event))}
        ></textarea>
      </label>`,
    foot: () => button("plus", t("event.add"), add, { look: "primary", action: "add" }),
  });
}

/** Withdraws a player, or brings them back. @param {Feed} feed @param {string} player */
export function openEntrant(feed, player) {
  if (!feed.entrants.get(player)?.withdrawn) {
    return askToWithdraw(feed, player, () => feed.organise(backend.withdraw, player));
  }
  const bringBack = async () => (await feed.organise(backend.bringBack, player)) && closeDialog();
  askFirst({
    title: feed.nameOf(player),
    text: t("event.bring_back_text"),
    no: t("club.cancel"),
    yes: button(null, t("event.bring_back"), bringBack, { look: "primary", action: "yes" }),
  });
}

/** @param {Feed} feed @param {EventView} view */
function openMenu(feed, view) {
  const round = view.rounds.length;
  const mayStop = round && !view.is_over && !view.rounds[round - 1].pairings.some(isOpen);
  /** @param {import("../ui/icons.js").IconName} picture @param {string} name @param {() => Promise<boolean>} change */
  const asking = (picture, name, change) => {
    const title = t(`event.${name}`, { round });
    const confirm = async () => (await change()) && closeDialog();
    const yes = button(null, title, confirm, { look: "danger", action: "yes" });
    const question = { title, text: t(`event.${name}_text`), no: t("club.cancel"), yes };
    return button(picture, title, () => askFirst(question), { action: name });
  };
  const resume = async () => (await feed.organise(backend.stop, false)) && closeDialog();
  openDialog({
    name: "event-dialog",
    title: () => t("event.manage"),
    body: () => [
      button("phone", t("event.move_key"), () => showKey(feed), { action: "move_key" }),
      round ? asking("undo", "take_back", () => feed.organise(backend.takeBack, round)) : nothing,
      mayStop ? asking("flag", "stop", () => feed.organise(backend.stop, true)) : nothing,
      view.page.stopped ? button("play", t("event.resume"), resume) : nothing,
      asking("rotate", "change_key", () => feed.organise(changeKey)),
      asking("delete", "delete", () => feed.organise(deleteEvent)),
    ],
  });
}

/** @param {Feed} feed */
const showKey = ({ id, key }) =>
  openShareDialog({
    hash: `#/events/${id}/key/${key}`,
    title: t("event.move_key"),
    about: t("event.move_key_text"),
  });

/** @type {backend.Change<[]>} */
const changeKey = async (id, key) => saveKey(id, (await backend.changeKey(id, key)).token);

/** @type {backend.Change<[]>} */
async function deleteEvent(id, key) {
  await backend.deleteEvent(id, key);
  eventKeys.delete(id);
  location.hash = "#/events";
}
