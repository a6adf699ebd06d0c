/** Playing by keyboard. */

import { ARROWS } from "../board/board.js";
import { moveLabel } from "../game/words.js";
import { announce } from "../ui/announce.js";
import { undo } from "./dock.js";
import { panelKeeps } from "./panel.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table @param {Mover} mover @param {KeyboardEvent} event */
export function playByKey(table, mover, event) {
  const target = /** @type {Element} */ (event.target);
  if (panelKeeps(event)) return;
  if (target.matches('input[type="text"]') && event.key !== "Escape") return;
  // A button keeps Enter and Space.
  const confirms = [" ", "Enter"].includes(event.key) && !target.closest("button, a, input");
  if (table.key(event) || decide(table, mover, confirms ? "confirm" : event.key, event.repeat)) {
    event.preventDefault();
  }
}

/** @param {Table} table @param {Mover} mover @param {string} key @param {boolean} held A held key commits nothing. */
function decide(table, mover, key, held) {
  const { choice, view } = table;
  const letter = key.toLowerCase();
  if (key in ARROWS && choice) stepPick(table, key);
  else if (letter === "r" && choice) turnPick(table);
  else if (held) return false;
  else if (key === "confirm" && choice?.move) mover.play(choice.move);
  else if (key === "confirm" && view.is_over && table.moment) table.narrator.next();
  else if (letter === "p" && choice?.canPass) mover.play("pass");
  else if (letter === "u") undo(table, mover);
  else return false;
  return true;
}

/** @param {Table} table @param {string} arrow */
export function stepPick(table, arrow) {
  const [across, down] = ARROWS[arrow];
  if (across) table.choice?.step(across > 0 ? 1 : -1);
  else table.choice?.stepVertically(down > 0 ? 1 : -1);
  table.showPick();
  // A plain move is no option of the board, so a screen reader would not notice it.
  if (table.choice?.offered) announce(moveLabel(table.choice.offered, table.view));
  table.board.element?.focus({ preventScroll: true });
}

/** Turns the tile or changes the figure, and says what it now is. @param {Table} table */
export function turnPick({ choice, view }) {
  choice?.turn();
  if (choice?.chosen) announce(moveLabel(choice.chosen, view));
}
