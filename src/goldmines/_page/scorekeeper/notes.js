/** The notes that the scorekeeper shows by the board. */

import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../ui/controls.js";
import { report } from "./report.js";
import { openTurn } from "./turns.js";

/** @import { KeptTable } from "./kept-table.js" */

/** @param {string} look @param {string} text @param {unknown} [control] */
const note = (look, text, control) =>
  html`<div class="card note ${look}"><span class="words">${text}</span>${control}</div>`;

/** @param {KeptTable} table */
export function notes(table) {
  const { correction } = table.keeper;
  return correction ? correcting(correction) : news(table);
}

/** @param {KeptTable} table */
export function banner(table) {
  const { lost, correction } = table.keeper;
  return [
    lost ? html`<p class="card lost" role="alert">${t("game.lost")}</p>` : nothing,
    correction ? nothing : tappedTurn(table),
  ];
}

/** @param {import("./correction.js").Correction} correction */
function correcting(correction) {
  const { turn, missed, outcome } = correction;
  if (outcome || !turn) return nothing;
  const text = t(missed ? "keeper.inserting" : "keeper.correcting", { turn: turn.number });
  const cancel = () => correction.cancel();
  return note("lesson", text, button(null, t("keeper.cancel"), cancel, { action: "cancel" }));
}

/** @param {KeptTable} table */
function news(table) {
  const { keeper, view, position, tally, inspector } = table;
  if (table.newsClosed || inspector.entry) return nothing;
  if (keeper.leap) {
    const undo = button("undo", t("do.undo"), () => keeper.undo(), { action: "undo-leap" });
    return note("", t("keeper.leap"), undo);
  }
  if (!view.moves.length && !view.is_over) {
    const turn = () => table.turnBoard();
    return note("lesson", t("keeper.facing"), button("turn_board", t("keeper.turn_it"), turn));
  }
  const scored = view.is_over ? tally.steps && !tally.moment : !position.is_draft;
  return scored ? report(view, () => (table.newsClosed = true)) : nothing;
}

/** The quick way to a slip that one can see. @param {KeptTable} table */
function tappedTurn({ inspector: { pinned }, view, position, keeper }) {
  const number = view.page.board.findIndex((tile) => pinned && sameCell(tile, pinned.cell));
  const turn = position.turns.find((one) => one.number === number && !one.discarded);
  if (!turn?.finished) return nothing;
  return button("edit", t("keeper.correct", { turn: number }), () => openTurn(keeper, turn), {
    look: "correct",
  });
}
