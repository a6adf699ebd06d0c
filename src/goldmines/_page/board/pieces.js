/** What lies on the table: tiles, nuggets and figures. Each keeps its element while it lies there. */

import { cellOf } from "../core/cells.js";
import { html, keyed, repeat } from "../core/lit.js";
import {
  anchorOf,
  figurePicture,
  nuggetPointOf,
  seatPicture,
  seatStyle,
  stackPicture,
  tileAt,
  tilePicture,
} from "../ui/art.js";
import { atCell, atPoint, shiftedTo, squares } from "./placing.js";

/** @param {PageView} page */
export function tiles({ board }) {
  const laid = repeat(
    board,
    (tile) => tile.join(),
    (tile) =>
      html`<div class="laid" .style=${shiftedTo(tile)}>${tilePicture(tile[2], tile[3])}</div>`,
  );
  const southernmost = board.filter(([x, y]) => !tileAt(board, [x, y + 1])).map(cellOf);
  return [squares("cardboard", southernmost), laid];
}

/** @param {PageView} page @param {PlacedGold[]} gold */
export function pieces({ board, figures, seats }, gold) {
  const stacks = repeat(
    gold,
    (stack) => stack.join(),
    (stack) =>
      html`<div class="stack" .style=${atPoint(nuggetPointOf(board, cellOf(stack)))}>
        ${stackPicture(stack[2])}
      </div>`,
  );
  const standing = repeat(
    figures,
    (figure) => figure.join(),
    ([kind, player, cell, spot]) =>
      html`<div class="figure" .style=${atPoint(anchorOf(board, [cell, spot]))}>
        ${figurePicture(kind, seats[player].colour, spot)}
      </div>`,
  );
  return [stacks, standing];
}

/** A frame round the tile that each opponent laid last. @param {View} view */
export function lastMoves({ is_over, phase, page }) {
  return page.seats.map((seat, player) => {
    const last = page.events.findLast(([kind, , by]) => kind === "tile" && by === player);
    if (!last || is_over || (player === page.turn_player && phase === "tile")) return null;
    return keyed(
      last[1],
      html`<div class="cell last-move" .style=${atCell(last[4][0]) + seatStyle(seat)}>
        ${player === page.turn_player ? null : seatPicture(seat)}
      </div>`,
    );
  });
}

/** @param {PageView} page */
export const deadCells = ({ dead_cells }) =>
  dead_cells.map((cell) => html`<div class="cell dead" .style=${atCell(cell)}></div>`);
