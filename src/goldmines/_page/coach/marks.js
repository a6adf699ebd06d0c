/** A reviewed turn on the board: the one on show, and a ghost of the other. */

import { atCell, atPoint } from "../board/placing.js";
import { sameCell } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { anchorOf, diePicture, figurePicture, seatStyle, tilePicture } from "../ui/art.js";
import { forkOf } from "./parts.js";

/** @param {TurnPart | undefined} turn @param {Side} side @param {Reason | null} reason @param {PageView} page */
export function turnMarks(turn, side, reason, page) {
  if (!turn) return nothing;
  const seat = page.seats[turn.player];
  if (!turn.verdict?.reasons.length) {
    // The board frames the last tile by itself, until the game is over.
    const style = atCell(cellOf(turn.played_steps)) + seatStyle(seat);
    return [
      page.is_over ? html`<div class="cell last-move" .style=${style}></div>` : nothing,
      reachMarks(turn.played_steps),
    ];
  }
  const sides = { played: turn.played_steps, best: turn.verdict.best_steps };
  const other = side === "best" ? "played" : "best";
  const [real, ghost] = [sides[side], sides[other]];
  const lit = reason?.cells.map(
    (cell) => html`<div class="cell lit-cell" .style=${atCell(cell)}></div>`,
  );
  const fork = forkOf(turn);
  if (fork) {
    const [here, there] = [real[fork].cell, ghost[fork].cell];
    const picture = lookOf("moves", ghost[fork].kind)?.picture?.(ghost[fork], seat);
    return [
      lit,
      there && !(here && sameCell(here, there))
        ? frame(other, there, html`<span class="ghost-move">${picture}</span>`)
        : nothing,
      here ? frame(side, here, nothing) : nothing,
    ];
  }
  const isApart = !sameCell(cellOf(real), cellOf(ghost));
  const tile = /** @type {PlacedTile} */ ([...cellOf(ghost), turn.tile, ghost[0].rotation]);

  /** @param {Step} step */
  const ghostPiece = (step) => {
    const { move, kind, cell, spot, piece, is_routine } = step;
    if (!cell || !piece || is_routine) return nothing;
    const isOnGhostTile = Boolean(spot) && sameCell(cell, cellOf(ghost));
    const isShared = real.some((one) => one.move === move) && !(isOnGhostTile && isApart);
    // A tile that differs only in its rotation has no ghost for a figure to stand on.
    if (isShared || (isOnGhostTile && !isApart && real[0].move !== ghost[0].move)) return nothing;
    if (!spot) {
      return html`<div class="cell ghost-token ${other}" .style=${atCell(cell)}>
        <b class="tag">${lookOf("moves", kind)?.picture?.(step, seat)}</b>
      </div>`;
    }
    const at = anchorOf(isOnGhostTile ? [tile] : page.board, [cell, spot]);
    return html`<div class="ghost-piece ${other}" .style=${atPoint(at)}>
      ${(kind !== piece && kind !== "recall" && lookOf("moves", kind)?.picture?.(step, seat)) ||
      figurePicture(piece, seat.colour, spot)}
    </div>`;
  };
  return html`
    ${lit}
    ${isApart ? frame(other, cellOf(ghost), tilePicture(turn.tile, ghost[0].rotation)) : nothing}
    ${frame(side, cellOf(real), nothing)} ${reachMarks(real)} ${ghost.map(ghostPiece)}
  `;
}

/** Where each face of the die leads. The one that was rolled stands out. @param {Step[]} steps */
function reachMarks(steps) {
  const rolled = steps.find(({ reach, number }) => reach && number)?.number;
  return reachOf(steps).map(
    (cell, index) =>
      html`<div class="cell reach ${rolled === index + 1 ? "chosen" : ""}" .style=${atCell(cell)}>
        ${diePicture(index + 1)}
      </div>`,
  );
}

/** @param {Side} side @param {Cell} cell @param {unknown} ghost */
const frame = (side, cell, ghost) =>
  html`<div
    class="cell turn-mark ${side} ${ghost === nothing ? "" : "ghost"}"
    .style=${atCell(cell)}
  >
    ${ghost}<b class="tag">${t(`review.side.${side}`)}</b>
  </div>`;

/** Of the turn's tile. @param {Step[]} steps */
const cellOf = (steps) => /** @type {Cell} */ (steps[0].cell);

/** @param {Step[]} steps */
const reachOf = (steps) => steps.find(({ reach }) => reach)?.reach ?? [];

/** Where both turns lie, and what a reason points at. @param {TurnPart} turn @param {Reason | null} reason */
export function markedCells(turn, reason) {
  const [{ played_steps, verdict }, fork] = [turn, forkOf(turn)];
  const turns = verdict?.reasons.length ? [played_steps, verdict.best_steps] : [played_steps];
  return [
    ...turns.flatMap((steps) => [steps[fork].cell ?? cellOf(steps), ...reachOf(steps)]),
    ...(reason?.cells ?? []),
  ];
}
