/** A reviewed turn on the board: the one on show, and a ghost of the other. */

import { atCell, atPoint } from "../board/placing.js";
import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { anchorOf, figurePicture, nuggetPicture, seatStyle, tilePicture } from "../ui/art.js";
import { partsOf } from "./words.js";

const CLOSE_ZOOM = 0.85;
const MARGIN_TILES = 1;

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
  const own = moves.filter((move) => !move.startsWith("take"));
  const [tile, ...rest] = own.map(partsOf);
  return {
    cell: /** @type {Cell} */ (tile.cell),
    rotation: tile.rotation,
    nugget: rest.find(({ word }) => word === "gold")?.cell,
    figure: rest.at(-1) ?? tile,
    last: own.at(-1),
  };
}

/**
 * Brings both turns into sight, with what a reason points at. Without a turn, the whole board.
 * @param {import("../table/table.js").Table} table
 * @param {ReviewedTurn | undefined} turn
 * @param {Reason | null} reason
 */
export function frameTurn({ board: { camera, director }, view }, turn, reason) {
  if (!turn) return director?.fit(view);
  const turns = turn.verdict?.reasons.length ? [turn.played, turn.verdict.best] : [turn.played];
  const cells = [...turns.map((moves) => stepsOf(moves).cell), ...(reason?.cells ?? [])];
  const around = cells.flatMap(([x, y]) =>
    [-MARGIN_TILES, MARGIN_TILES].map((by) => /** @type {Cell} */ ([x + by, y + by])),
  );
  if (!camera || !director) return;
  // From the whole board, as far in as makes the tiles easy to read.
  director.fit(view);
  camera.glide(
    camera.revealing(camera.shot, around, Math.min(CLOSE_ZOOM, camera.area.height / 600)),
  );
  director.movedByHand();
}
