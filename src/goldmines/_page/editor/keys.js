/** Editing by keyboard. */

import { ARROWS } from "../board/board.js";

/** @import { Easel } from "./easel.js" */

/** @param {Easel} easel @param {KeyboardEvent} event */
export function editByKey(easel, event) {
  if (easel.board.key(event) || move(easel, event) || (!event.repeat && change(easel, event))) {
    event.preventDefault();
  }
}

/** Among the palette's pictures, the spots on offer, or the cells. @param {Easel} easel @param {KeyboardEvent} event */
function move(easel, { key, target }) {
  if (!(key in ARROWS)) return false;
  const [across, down] = ARROWS[key];
  const grid = /** @type {Element} */ (target).closest(".pictures");
  if (grid) {
    const pictures = /** @type {HTMLElement[]} */ ([...grid.children]);
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    pictures[pictures.findIndex((one) => one === target) + across + down * columns]?.focus();
    return true;
  }
  if (easel.choice) easel.choice.step(across + down > 0 ? 1 : -1);
  else easel.select(easel.cell ? [easel.cell[0] + across, easel.cell[1] + down] : [0, 0]);
  easel.board.focus();
  return true;
}

/** @param {Easel} easel @param {KeyboardEvent} event */
function change(easel, { key, shiftKey, target }) {
  const { choice, book } = easel;
  const letter = key.toLowerCase();
  if (key === "Enter" && !(/** @type {Element} */ (target).closest("button, a"))) {
    if (choice?.picked) easel.pick(choice.picked);
    else /** @type {HTMLElement | null} */ (document.querySelector(FIRST_CONTROL))?.focus();
  } else if (key === "Escape") {
    if (choice) easel.putDown();
    easel.board.focus();
  } else if (letter === "r" && choice) choice.turn();
  else if (letter === "r") easel.turn();
  else if (key === "Delete" || key === "Backspace") easel.lift();
  else if (letter === "u") book.step(shiftKey ? 1 : -1);
  else return false;
  return true;
}

const FIRST_CONTROL = ".cell-dock :is(.picture, .things button)";
