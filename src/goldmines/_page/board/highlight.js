/** Shows the extent of a feature, or the cells of an entry in the log. */

import { cellOf, pointIn, sameCell } from "../core/cells.js";
import { html, keyed, nothing } from "../core/lit.js";
import { anchorOf, seatPicture, seatStyle, spotsOn, tileAt } from "../ui/art.js";
import { atCell, atPoint, squares } from "./placing.js";

/** @typedef {{ places: Place[], cells: Cell[], open: Cell[] }} Extent */

/** @param {Feature} feature @returns {Extent} */
export function extentOf({ kind, spots, cells, open_cells }) {
  const open = kind === "field" ? [] : open_cells;
  return { places: spots, cells: hasBlock(kind) ? cells : [], open };
}

/** @param {import("../game/entries.js").Entry} entry @returns {Extent} */
export function extentOfEntry({ kind, subject, cells, place, segments }) {
  const places = segments.length || !place ? segments : [place];
  const isByTiles = !place || hasBlock(subject) || (kind === "score" && !segments.length);
  return { places, cells: isByTiles ? cells : [], open: [] };
}

/** @param {string} kind */
const hasBlock = (kind) => kind === "monastery" || kind === "garden";

/** @param {Extent | null} extent @param {PlacedTile[]} board */
export function highlight(extent, board) {
  if (!extent) return nothing;
  return html`
    ${extent.cells.map((cell) => html`<div class="cell lit-cell" .style=${atCell(cell)}></div>`)}
    ${extent.open.map((cell) => html`<div class="cell open-end" .style=${atCell(cell)}></div>`)}
    ${extent.places.map(([cell, spot]) => {
      const tile = tileAt(board, cell);
      return html`<svg class="cell lit-segment" viewBox="0 0 100 100" .style=${atCell(cell)}>
        <path d=${spotsOn(tile)[spot].outline} transform="rotate(${tile[3]} 50 50)" />
      </svg>`;
    })}
  `;
}

/** Dims every tile but some. @param {Cell[]} bright @param {PlacedTile[]} board */
export function veil(bright, board) {
  if (!bright.length) return nothing;
  return squares(
    "veil",
    board.map(cellOf).filter((tile) => !bright.some((cell) => sameCell(cell, tile))),
  );
}

/** The points, rising from where they were won. @param {import("../game/entries.js").Entry | null} moment @param {PageView} page */
export function risingPoints(moment, { board, seats }) {
  if (moment?.kind !== "score" || moment.player === null || !moment.cells.length) return nothing;
  const point = moment.place ? anchorOf(board, moment.place) : pointIn(moment.cells[0]);
  const seat = seats[moment.player];
  return keyed(
    moment,
    html`<div class="rising" .style=${atPoint(point) + seatStyle(seat)}>
      <span>${seatPicture(seat)}+${moment.points}</span>
    </div>`,
  );
}
