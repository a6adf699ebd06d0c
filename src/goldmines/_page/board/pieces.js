/** What lies on the table: tiles, figures and other pieces. Each keeps its element while it lies there. */

import { cellOf, sameCell } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";
import { html, keyed, repeat } from "../core/lit.js";
import { entryOf } from "../game/entries.js";
import {
  figurePicture,
  seatPicture,
  seatStyle,
  standingPoint,
  tileAt,
  tilePicture,
} from "../ui/art.js";
import { atCell, atPoint, shiftedTo, squares } from "./placing.js";

/** @import { Choice } from "../game/choice.js" */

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

/** @param {PageView} page @param {OnShow} onShow @param {Choice | null} choice */
export function pieces({ board, seats }, { pieces, figures }, choice) {
  const lying = repeat(
    pieces,
    (piece) => piece.join(),
    (piece) => {
      const look = lookOf("pieces", piece[0]);
      if (!look) throw new Error(`No expansion draws the piece ${piece[0]}`);
      const { at, picture } = look(piece, board);
      return html`<div class="stack" .style=${atPoint(at)}>${picture}</div>`;
    },
  );
  const names = figures.map(String);
  const standing = repeat(
    figures,
    // Two that are alike may share a spot.
    (_, index) => names[index] + names.slice(0, index).filter((n) => n === names[index]).length,
    (figure) => {
      const [kind, player, cell, spot] = figure;
      const option = choice?.options.find((one) => one.spot === spot && sameCell(one.cell, cell));
      const makesRoom = option?.moves.some(({ piece }) => piece);
      const at = standingPoint(board, figures, figure, makesRoom);
      return html`<div class="figure" .style=${atPoint(at)}>
        ${figurePicture(kind, seats[player].colour, spot)}
      </div>`;
    },
  );
  return [lying, standing];
}

/** A frame round what each opponent laid last: two tiles, after an extra turn. @param {View} view */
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
