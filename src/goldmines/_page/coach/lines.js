/** Positions of a finished game, and of lines that leave it. */

import * as backend from "../core/backend.js";
import { Table } from "../table/table.js";

/**
 * After so many of the game's moves, and then some others.
 * @param {string} id @param {number} moves @param {string[]} then
 * @returns {Promise<Line>}
 */
export const fetchLine = (id, moves, then) => backend.line(id, moves, then);

/**
 * Puts a line on the table, which is made if there is none yet.
 * @param {Table | null} table
 * @param {{ view: View, survey: Survey }} line
 * @param {import("../game/choice.js").Choice | null} choice
 */
export function showLine(table, { view, survey }, choice = null) {
  table ??= new Table(view, () => {});
  table.show(view, choice);
  table.survey = survey;
  return table;
}
