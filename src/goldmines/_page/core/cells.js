/** Small sums on cells. A tile is 100 units wide, and cell 0,0 has its corner at the origin. */

export const TILE = 100;

/** @param {OnCell} a @param {OnCell} b */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {OnCell} placed @returns {Cell} */
export const cellOf = ([x, y]) => [x, y];

/** That of the tile placed last. @param {{ board: PlacedTile[] }} page */
export const newestCell = ({ board }) => cellOf(board[board.length - 1]);

/** @param {Point} point @returns {Cell} */
export const cellAt = ([x, y]) => [Math.floor(x / TILE), Math.floor(y / TILE)];

/** @param {Cell} cell @param {Point} [within] @returns {Point} */
export const pointIn = ([x, y], within = [TILE / 2, TILE / 2]) => [
  x * TILE + within[0],
  y * TILE + within[1],
];

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The smallest rectangle round some cells, in units. @param {Cell[]} cells */
export function boundsOf(cells) {
  const [xs, ys] = [cells.map(([x]) => x * TILE), cells.map(([, y]) => y * TILE)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) + TILE - left, height: Math.max(...ys) + TILE - top };
}

/** @param {Cell} from @param {Cell} to Its neighbour. */
export const sideBetween = ([x, y], to) =>
  to[0] === x ? (to[1] < y ? "N" : "S") : to[0] > x ? "E" : "W";
