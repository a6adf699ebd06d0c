/** The coach's screens, by their addresses. */

import { OwnPuzzle } from "./own-puzzle.js";
import { PuzzleListScreen } from "./puzzle-list-screen.js";
import { PuzzleScreen } from "./puzzle-screen.js";
import { ReviewScreen } from "./review-screen.js";

/**
 * `#/review/GAME[/TURN[/best]]`, `#/puzzles` and `#/puzzles/GAME/TURN`. A TURN is a key of `parts.js`.
 * @param {string} name
 * @param {string[]} parts
 * @returns {PageScreen}
 */
export function screenAt(name, [id = "", turn = "", side]) {
  const key = /^\d+(-\d)?$/.test(turn) ? turn : "0";
  if (name === "review") return new ReviewScreen(id, key, side === "best" ? "best" : "played");
  return id ? new PuzzleScreen(new OwnPuzzle(id, key)) : new PuzzleListScreen();
}
