/** A reviewed turn on the board: the one on show, and a ghost of the other. */

import { atCell, atPoint } from "../board/placing.js";
import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { partsOf, phaseOfMove } from "../game/moves.js";
import { anchorOf, figurePicture, nuggetPicture, seatStyle, tilePicture } from "../ui/art.js";

/** @param {ReviewedTurn | undefined} turn @param {Side} side @param {Reason | null} reason @param {PageView} page */
export function turnMarks(turn, side, reason, page) {
  if (!turn) return nothing;
  if (!turn.verdict?.reasons.length) {
    // The board frames the last tile by itself, until the game is over.
    const style = atCell(stepsOf(turn.played).cell) + seatStyle(page.seats[turn.player]);
    return page.is_over ? html`<div class="cell last-move" .style=${style}></div>` : nothing;
  }
  const sides = { played: stepsOf(turn.played), best: stepsOf(turn.verdict.best) };
  const other = side === "best" ? "played" : "best";
  const [real, ghost] = [sides[side], sides[other]];
  const isApart = !sameCell(real.cell, ghost.cell);
  const isAlike = !isApart && real.rotation === ghost.rotation;
  const figure = () => {
    const tile = /** @type {PlacedTile} */ ([...ghost.cell, turn.tile, ghost.rotation]);
    const { word, spot } = ghost.figure;
    return html`<div
      class="ghost-piece ${other}"
      .style=${atPoint(anchorOf([tile], [ghost.cell, spot]))}
    >
      ${figurePicture(word, page.seats[turn.player].colour, spot)}
    </div>`;
  };
  const figureDiffers = ghost.figure.spot && ghost.last !== real.last;
  const nuggetDiffers = ghost.nugget && String(ghost.nugget) !== String(real.nugget);
  return html`
    ${reason?.cells.map((cell) => html`<div class="cell lit-cell" .style=${atCell(cell)}></div>`)}
    ${isApart ? frame(other, ghost.cell, tilePicture(turn.tile, ghost.rotation)) : nothing}
    ${frame(side, real.cell, nothing)}
    ${(isApart && ghost.figure.spot) || (isAlike && figureDiffers) ? figure() : nothing}
    ${ghost.nugget && nuggetDiffers
      ? html`<div class="cell ghost-nugget ${other}" .style=${atCell(ghost.nugget)}>
          <b class="tag">+${nuggetPicture()}</b>
        </div>`
      : nothing}
  `;
}

/** @param {Side} side @param {Cell} cell @param {unknown} ghost */
const frame = (side, cell, ghost) =>
  html`<div
    class="cell turn-mark ${side} ${ghost === nothing ? "" : "ghost"}"
    .style=${atCell(cell)}
  >
    ${ghost}<b class="tag">${t(`review.side.${side}`)}</b>
  </div>`;

/** @param {string[]} moves */
function stepsOf(moves) {
  const own = moves.filter((move) => phaseOfMove(move) !== "take");
  const [tile, ...rest] = own.map(partsOf);
  return {
    cell: /** @type {Cell} */ (tile.cell),
    rotation: tile.rotation,
    nugget: rest.find(({ word }) => word === "gold")?.cell,
    figure: rest.at(-1) ?? tile,
    last: own.at(-1),
  };
}

/** Where both turns lie, and what a reason points at. @param {ReviewedTurn} turn @param {Reason | null} reason */
export function markedCells({ played, verdict }, reason) {
  const turns = verdict?.reasons.length ? [played, verdict.best] : [played];
  return [...turns.map((moves) => stepsOf(moves).cell), ...(reason?.cells ?? [])];
}
