/** The puzzles that ship in the package, each with its place and the reader's result. */

import { stateOf } from "../coach/puzzle-book.js";
import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { tilePicture } from "../ui/art.js";
import { results } from "./results.js";

/** @type {Record<string, string>} */
const TILE_OF_THEME = {
  scoring: "A",
  blocking: "X",
  joining: "F",
  fields: "H",
  gold: "GM8",
  endings: "C",
};

/** @typedef {ListedPuzzle & { number: number, state: string, address: string }} Entry */

/** Each theme's puzzles, the easiest first. */
export async function openLibrary() {
  /** @type {Map<string, Entry[]>} */
  const themes = new Map();
  for (const puzzle of await backend.libraryPuzzles()) {
    const entries = themes.get(puzzle.theme) ?? [];
    const [state, address] = [stateOf(results.get(puzzle.id)), `#/practice/puzzle/${puzzle.id}`];
    themes.set(puzzle.theme, [
      ...entries,
      { ...puzzle, number: entries.length + 1, state, address },
    ]);
  }
  return themes;
}

/** A missed one comes back after the new ones. @param {Entry[]} entries */
export const nextAmong = (entries) =>
  entries.find(({ state }) => state === "new") ?? entries.find(({ state }) => state === "missed");

/** @param {Entry[]} entries */
export const solvedIn = (entries) => entries.filter(({ state }) => state === "solved").length;

/** @param {Entry[]} entries */
export const tallyText = (entries) =>
  t("puzzles.solved_count", { done: solvedIn(entries), total: entries.length });

/** @param {string} theme */
export const themeName = (theme) => t(`practice.theme.${theme}`);

/** @param {string} theme */
export const themePicture = (theme) => tilePicture(TILE_OF_THEME[theme]);
