/** The numbers of the columns and rows, as moves and positions write them. */

import { TILE, boundsOf, cellOf } from "../core/cells.js";
import { html } from "../core/lit.js";
import { covering } from "./box.js";

/** With the empty cells all round. @param {PlacedTile[]} board */
function reachOf(board) {
  const { left, top, width, height } = boundsOf([[0, 0], ...board.map(cellOf)]);
  return { left: left - TILE, top: top - TILE, width: width + 2 * TILE, height: height + 2 * TILE };
}

/** Lines that lead the eye from a cell to its numbers. @param {PlacedTile[]} board */
export const grid = (board) =>
  html`<div class="cell-grid" .style=${covering(reachOf(board))}></div>`;

/** They stay at the board's edges, and slide with the camera. @param {PlacedTile[]} board */
export function rulers(board) {
  const { left, top, width, height } = reachOf(board);
  return [ruler("columns", left / TILE, width / TILE), ruler("rows", top / TILE, height / TILE)];
}

/** @param {string} look @param {number} first @param {number} count */
const ruler = (look, first, count) =>
  html`<div class="ruler ${look}">
    ${Array.from({ length: count }, (_, step) => first + step).map(
      (number) =>
        html`<span class=${number % 2 ? "odd" : ""} .style=${`--at:${number}`}>${number}</span>`,
    )}
  </div>`;
