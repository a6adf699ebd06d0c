/** Where figures, and the pieces that stand among them, are on the board. */

import { pointIn } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";
import { anchorOf, standingPoint } from "../ui/art.js";

const NOBODY = -1;

/** @param {Piece} piece */
export function lookOfPiece([kind]) {
  const look = lookOf("pieces", kind);
  if (!look) throw new Error(`No expansion draws the piece ${kind}`);
  return look;
}

/** All that takes room on a spot. @param {OnShow} onShow @returns {PlacedFigure[]} */
export const standing = ({ figures, pieces }) => [
  ...figures,
  ...pieces
    .filter((piece) => !lookOfPiece(piece).at)
    .map(([kind, cell, spot]) => /** @type {PlacedFigure} */ ([kind, NOBODY, cell, spot])),
];

/** That of the first figure like this one. @param {PageView} page @param {PlacedFigure} figure */
export function figurePoint(page, figure) {
  const row = standing(page);
  const found = row.find((one) => String(one) === String(figure));
  return found
    ? standingPoint(page.board, row, found)
    : anchorOf(page.board, [figure[2], figure[3]]);
}

/** @param {PageView} page @param {import("../game/choice.js").Option} option */
export function optionPoint(page, { cell, spot, figure }) {
  if (figure) return figurePoint(page, figure);
  return spot ? anchorOf(page.board, [cell, spot]) : pointIn(cell);
}
