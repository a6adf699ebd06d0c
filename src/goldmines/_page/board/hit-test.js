/** What lies under a point of the board. */

import { TILE, cellAt, distance, sameCell } from "../core/cells.js";
import { anchorOf, spotsOn, tileAt } from "../ui/art.js";
import { optionPoint } from "./standing.js";

/** @import { Choice, Option } from "../game/choice.js" */

/** A segment of a tile, or an empty cell. @typedef {{ cell: Cell, spot: string | null }} Target */

const FINGER_PX = 24;

/** @type {CanvasRenderingContext2D | null} */
let tester = null;

/** The segment at a point, or null off the tiles. @param {PlacedTile[]} board @param {Point} point @returns {Place | null} */
export function placeAt(board, point) {
  const cell = cellAt(point);
  const tile = tileAt(board, cell);
  if (!tile) return null;
  let [x, y] = [point[0] - cell[0] * TILE, point[1] - cell[1] * TILE];
  for (let turned = 0; turned < tile[3]; turned += 90) [x, y] = [y, TILE - x];
  tester ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  const spots = Object.entries(spotsOn(tile));
  // Where outlines overlap, whatever is built on a field lies above it.
  const under = spots.filter(([, { outline }]) => tester?.isPointInPath(new Path2D(outline), x, y));
  const found = under.findLast(([spot]) => !spot.startsWith("field")) ?? under[0];
  const away = (/** @type {string} */ spot) => distance(anchorOf(board, [cell, spot]), point);
  return [
    cell,
    found?.[0] ??
      nearest(
        spots.map(([spot]) => spot),
        away,
      ),
  ];
}

/**
 * The option that a tap means. A near miss counts, since a finger is wider than a small mark.
 * @param {Choice} choice
 * @param {PageView} page
 * @param {Point} point
 * @param {number} zoom
 */
export function optionAt({ options }, page, point, zoom) {
  if (!options.length) return null;
  const away = (/** @type {Option} */ option) => distance(optionPoint(page, option), point);
  const closest = nearest(options, away);
  const place = placeAt(page.board, point);
  const inReach = away(closest) * zoom <= FINGER_PX && (closest.spot || !place);
  const isUnder = (/** @type {Option} */ { cell, spot }) =>
    sameCell(cell, cellAt(point)) && (!spot || spot === place?.[1]);
  return inReach ? closest : (options.find(isUnder) ?? null);
}

/** @template T @param {T[]} things @param {(thing: T) => number} away */
const nearest = (things, away) => things.reduce((a, b) => (away(b) < away(a) ? b : a));
