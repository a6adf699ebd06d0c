/** The screens of the drill and the lessons, by their addresses. */

import { DrillScreen } from "./drill-screen.js";
import { ExerciseScreen } from "./exercise-screen.js";
import { LessonsScreen } from "./lessons-screen.js";

/**
 * `#/drill[/SEED[/gold]]`, `#/lessons` and `#/lessons/LESSON/EXERCISE`.
 * @param {string} name
 * @param {string[]} parts
 * @returns {PageScreen}
 */
export function screenAt(name, [first = "", second = ""]) {
  if (name === "drill") return new DrillScreen(first, second);
  return second ? new ExerciseScreen(first, second) : new LessonsScreen();
}
