/** The list of turns, from which a slip is corrected, and what else is done with a whole game. */

import { counted, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { entriesOf, entryText, lookOfEntry } from "../game/entries.js";
import { cellText, figureText, nameOf } from "../game/words.js";
import { seatPicture, tilePicture } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { Correction } from "./correction.js";
import { SetupForm } from "./setup-form.js";
import { openTyping } from "./typing.js";

/** @import { Keeper } from "./keeper.js" */

/** A turn's line lists what the table is told of, without the first kinds and with the second. */
const SUMMED_UP = ["score", "discard", "roll", "take", "leftover", "extra_turn"];
const LISTED = ["figure", "ferry", "fairy"];

/** @param {Keeper} keeper */
export const turnsButton = (keeper) =>
  iconButton("edit", t("keeper.turns"), () => openTurns(keeper), { action: "turns" });

/** @param {() => unknown} action */
const closing = (action) => () => {
  closeDialog();
  action();
};

/** @param {Keeper} keeper */
function openTurns(keeper) {
  if (keeper.busy) return; // The turns are about to change.
  const { view, turns } = /** @type {KeptPosition} */ (keeper.position);
  const finished = turns.filter((turn) => turn.finished).reverse();
  openDialog({
    name: "turns",
    title: () => t("keeper.turns"),
    body: () =>
      html`<p class="aside">${t(finished.length ? "keeper.turns_hint" : "keeper.turns_empty")}</p>
        <ol class="turn-list">
          ${finished.map(
            (turn) =>
              html`<li>
                <button
                  type="button"
                  class="entry boxed"
                  data-start=${turn.start}
                  @click=${() => openTurn(keeper, turn)}
                >
                  ${turnFacts(turn, view.page)}
                </button>
              </li>`,
          )}
        </ol>`,
    foot: () =>
      html`${button("keyboard", t("keeper.type"), () => openTyping(keeper), { off: view.is_over })}
      ${button("settings", t("keeper.setup"), () => openSetup(keeper), { action: "setup" })}
      ${button("flag", t("keeper.end"), () => askToEnd(keeper, view), {
        off: view.phase !== "draw",
      })}`,
  });
}

/** @param {KeptTurn} turn @param {PageView} page */
function turnFacts({ number, player, tile, discarded }, page) {
  const { board, seats } = page;
  const [x, y, , rotation] = discarded ? [0, 0, tile, 0] : board[number];
  const entries = entriesAfterTile(number, page);
  // Whoever is placed after a crop circle is added by it.
  const first = entries.find(({ kind }) => kind === "figure" || kind === "crop");
  const figure = first?.kind === "figure" ? first : undefined;
  const rolls = entries.flatMap(({ kind, subject }) =>
    kind === "roll" ? t("keeper.rolled", { number: subject }) : [],
  );
  const what = [
    cellText([x, y]),
    ...rolls,
    figure?.place && figureText(figure.subject, figure.place[1]),
  ];
  const besides = entries.filter(
    (entry) =>
      (LISTED.includes(entry.kind) && entry !== figure) ||
      (lookOfEntry(entry).isTold && !SUMMED_UP.includes(entry.kind)),
  );
  const scored = seats.flatMap((_, scorer) => {
    const own = entries.filter((entry) => entry.player === scorer);
    const points = own.reduce((sum, entry) => sum + entry.points, 0);
    return points ? `${nameOf(seats, scorer)}: ${counted("points", points)}` : [];
  });
  return html`${tilePicture(tile, rotation)}
    <span class="words">
      <span class="who">
        ${t("keeper.turn", { turn: number })} · ${seatPicture(seats[player])}
        <bdi>${nameOf(seats, player)}</bdi>
      </span>
      <span class="sum">${discarded ? t("log.discard") : what.filter(Boolean).join("; ")}</span>
      ${discarded
        ? nothing
        : besides.map((entry) => html`<span class="sum">${entryText(entry, seats)}</span>`)}
      ${scored.length && !discarded
        ? html`<span class="scored">${scored.join("; ")}</span>`
        : nothing}
    </span>`;
}

/** Up to the next tile, so with the fairy's point, which is corrected with the turn before it. @param {number} number @param {PageView} page */
function entriesAfterTile(number, page) {
  const [from, to = Infinity] = [number, number + 1].map((wanted) => {
    const index = page.events.findIndex(([kind, turn]) => kind === "tile" && turn === wanted);
    return index < 0 ? undefined : index;
  });
  return entriesOf(page).filter(({ index, final }) => index > (from ?? to) && index < to && !final);
}

/** Asks what was wrong with it. @param {Keeper} keeper @param {KeptTurn} turn */
export function openTurn(keeper, turn) {
  if (keeper.busy) return;
  const { page } = /** @type {KeptPosition} */ (keeper.position).view;
  const correction = new Correction(keeper);
  const { phases } = turn;
  /** @param {string} slip @param {() => unknown} correct */
  const choice = (slip, correct) =>
    button(null, t(`keeper.slip.${slip}`), closing(correct), { action: `slip-${slip}` });
  openDialog({
    name: "turns",
    title: () => t("keeper.slip"),
    body: () =>
      html`<div class="entry boxed">${turnFacts(turn, page)}</div>
        <div class="slips">
          ${phases.map((phase, index) =>
            phases.indexOf(phase) === index
              ? choice(phase, () => correction.enterAgain(turn, index))
              : nothing,
          )}
          ${choice("missed", () => correction.insertBefore(turn))}
          ${choice("extra", () => correction.remove(turn))}
        </div>`,
  });
}

/** @param {Keeper} keeper */
function openSetup(keeper) {
  const form = new SetupForm(keeper.game.setup);
  const change = () => new Correction(keeper).changeSetup(form.setup);
  openDialog({
    name: "kept-setup",
    title: () => t("keeper.setup"),
    body: () => form.renderCorrection(),
    foot: () =>
      button("confirm", t("keeper.check"), closing(change), {
        look: "primary",
        off: !form.isReady,
      }),
  });
}

/** @param {Keeper} keeper @param {View} view */
function askToEnd(keeper, { page }) {
  const end = closing(() => keeper.endEarly());
  askFirst({
    title: t("keeper.end_title"),
    text: t("keeper.end_text", { tiles: counted("tiles", page.tiles_left) }),
    no: t("keeper.play_on"),
    yes: button("flag", t("keeper.end"), end, { look: "primary" }),
  });
}
