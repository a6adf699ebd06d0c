/** What lies on the table: tiles, nuggets and figures. Each keeps its element while it lies there. */

import { cellOf } from "../core/cells.js";
import { html, keyed, repeat } from "../core/lit.js";
import { entryOf } from "../game/entries.js";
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

/** A frame round what each opponent laid last: two tiles, after a builder's turn. @param {View} view */
export function lastMoves({ is_over, phase, page }) {
  if (is_over) return [];
  const laid = page.events.map(entryOf).filter(({ kind }) => kind === "tile");
  return page.seats.map((seat, player) => {
    const end = laid.findLastIndex((entry) => entry.player === player) + 1;
    const start = laid.findLastIndex((entry, index) => index < end && entry.player !== player) + 1;
    const isInTurn = player === page.turn_player;
    if (isInTurn && phase === "tile" && end < laid.length) return null;
    return laid
      .slice(start, end)
      .map(({ turn, cells }) =>
        keyed(
          turn,
          html`<div class="cell last-move" .style=${atCell(cells[0]) + seatStyle(seat)}>
            ${isInTurn ? null : seatPicture(seat)}
          </div>`,
        ),
      );
  });
}

/** @param {PageView} page */
export const deadCells = ({ dead_cells }) =>
  dead_cells.map((cell) => html`<div class="cell dead" .style=${atCell(cell)}></div>`);
