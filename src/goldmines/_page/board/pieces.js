/** What lies on the table: tiles, figures and other pieces. Each keeps its element while it lies there. */

import { cellOf, sameCell } from "../core/cells.js";
import { expansions } from "../core/expansions.js";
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
import { lookOfPiece, standing } from "./standing.js";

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
export function pieces(page, { pieces, figures }, choice) {
  const { board, seats } = page;
  const row = standing({ pieces, figures });
  const offers = choice?.options.filter(({ figure, moves }) => !figure && moves[0].piece) ?? [];
  /** @param {PlacedFigure} one */
  const pointOf = (one) => {
    const makesRoom = offers.some(({ cell, spot }) => spot === one[3] && sameCell(cell, one[2]));
    return standingPoint(board, row, one, makesRoom);
  };
  const names = figures.map(String);
  return [
    expansions(page.rules).map((one) => one.onBoard?.(page)),
    repeat(
      pieces,
      (piece) => (lookOfPiece(piece).glides ? piece[0] : piece.join()),
      (piece) => {
        const [kind] = piece;
        const { at, picture, glides, isMovedBy } = lookOfPiece(piece);
        const leaves = choice?.chosen && isMovedBy?.(choice.chosen, piece);
        const point = at?.(piece, page) ?? pointOf(row[row.findIndex(([one]) => one === kind)]);
        return html`<div
          class="stack ${glides ? "glides" : ""} ${leaves ? "leaves" : ""}"
          data-piece=${kind}
          .style=${atPoint(point)}
        >
          ${picture(piece)}
        </div>`;
      },
    ),
    repeat(
      figures,
      // Two that are alike may share a spot.
      (_, index) => names[index] + names.slice(0, index).filter((n) => n === names[index]).length,
      (figure) =>
        html`<div class="figure" .style=${atPoint(pointOf(figure))}>
          ${figurePicture(figure[0], seats[figure[1]].colour, figure[3])}
        </div>`,
    ),
  ];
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
