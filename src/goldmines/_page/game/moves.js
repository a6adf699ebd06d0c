/** Reading a move's text, such as "tile 1,0 90", "gold 0,1" or "follower road E". */

const NOT_ABOUT_A_FIGURE = ["draw", "tile", "gold", "take"];

/** @param {string} move */
export function partsOf(move) {
  const [word, ...rest] = move.split(" ");
  const cell = rest[0]?.includes(",") ? /** @type {Cell} */ (rest[0].split(",").map(Number)) : null;
  return { word, cell, rotation: Number(rest[1]), spot: cell ? "" : rest.join(" ") };
}

/** For a move that names one. @param {string} move */
export const cellOfMove = (move) => /** @type {Cell} */ (partsOf(move).cell);

/** @param {string} move */
export const rotationOfMove = (move) => partsOf(move).rotation;

/** The phase in which it is made. @param {string} move */
export function phaseOfMove(move) {
  const { word } = partsOf(move);
  return NOT_ABOUT_A_FIGURE.includes(word) ? word : "figure";
}
