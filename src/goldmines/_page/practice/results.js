/** How this browser has fared with the puzzles of the package. */

import { isNews } from "../coach/puzzle-book.js";
import { StoredList } from "../core/storage.js";

export const VERSION = 1;

/** @typedef {{ version: number, solved: boolean, at: number }} Result */

/** By the puzzle's id. @type {StoredList<Result>} */
export const results = new StoredList("practice");

/**
 * True if it was news. What a later release stored is left as it is.
 * @param {string} id @param {boolean} solved
 */
export function noteResult(id, solved, at = Date.now()) {
  const known = results.get(id);
  if ((known && known.version > VERSION) || !isNews(known, solved, at)) return false;
  results.set(id, { version: VERSION, solved, at });
  return true;
}
