/** The coach's screens, by their addresses. */

import { PuzzleListScreen } from "./puzzle-list-screen.js";
import { PuzzleScreen } from "./puzzle-screen.js";
import { ReviewScreen } from "./review-screen.js";

/**
 * `#/review/GAME[/TURN[/best]]`, `#/puzzles` and `#/puzzles/GAME/TURN`.
 * @param {string} name
 * @param {string[]} parts
 * @returns {PageScreen}
 */
export function screenAt(name, [id = "", turn = "", side]) {
  const number = /^\d+$/.test(turn) ? Number(turn) : 0;
  if (name === "review") return new ReviewScreen(id, number, side === "best" ? "best" : "played");
  return id ? new PuzzleScreen(id, number) : new PuzzleListScreen();
}
