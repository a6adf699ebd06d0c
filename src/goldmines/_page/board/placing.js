/** Putting elements on the board, where a unit is a pixel before the zoom. */

import { TILE, boundsOf } from "../core/cells.js";
import { html, nothing } from "../core/lit.js";

/** For `.style` of a positioned element. @param {Point} point */
export const atPoint = ([x, y]) => `left:${x}px;top:${y}px;`;

/** @param {OnCell} cell */
export const atCell = ([x, y]) => atPoint([x * TILE, y * TILE]);

/** Placed by margins, many elements are painted as one layer. @param {OnCell} cell */
export const shiftedTo = ([x, y]) => `margin:${y * TILE}px 0 0 ${x * TILE}px;`;

/** Some cells as one shape. @param {string} look @param {Cell[]} cells */
export function squares(look, cells) {
  if (!cells.length) return nothing;
  const { left, top, width, height } = boundsOf(cells);
  const path = cells.map(
    ([x, y]) => `M${x * TILE - left} ${y * TILE - top}h${TILE}v${TILE}h${-TILE}z`,
  );
  return html`<svg class=${look} width=${width} height=${height} .style=${atPoint([left, top])}>
    <path d=${path.join("")} />
  </svg>`;
}
