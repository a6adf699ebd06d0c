/** The screens of practice, by their addresses. */

import { PuzzleScreen } from "../coach/puzzle-screen.js";
import { LibraryPuzzle } from "./library-puzzle.js";
import { PracticeScreen } from "./practice-screen.js";
import { ProgressScreen } from "./progress-screen.js";
import { ThemeScreen } from "./theme-screen.js";

/**
 * `#/practice`, `#/practice/progress`, `#/practice/THEME` and `#/practice/puzzle/ID`.
 * @param {string} _name
 * @param {string[]} parts
 * @returns {PageScreen}
 */
export function screenAt(_name, [place = "", id = ""]) {
  if (place === "progress") return new ProgressScreen();
  if (place === "puzzle") return new PuzzleScreen(new LibraryPuzzle(id));
  return place ? new ThemeScreen(place) : new PracticeScreen();
}
