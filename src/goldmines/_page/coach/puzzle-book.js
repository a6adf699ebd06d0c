/** This browser's puzzles: the mistakes made in its own seats, and how it has fared with each. */

import * as backend from "../core/backend.js";
import { anyTokenOf, ownSeatsOf, savedGames } from "../core/saved-games.js";
import { StoredList, recall } from "../core/storage.js";
import { keyOf } from "./parts.js";

const FORMAT = 1;
const MOST_GAMES = 100;

/** @typedef {{ solved: boolean, at: number }} Try */
/** @typedef {GamePuzzles["puzzles"][0] & { game: Summary, address: string, state: string, at: number }} Puzzle */

/** By "GAME/TURN". @type {StoredList<Try>} */
export const tries = new StoredList("puzzles", () => {
  const older = recall("puzzles", { format: FORMAT, tries: {} });
  return (older.format === FORMAT && older.tries) || {};
});

/**
 * A solved puzzle stays solved. True if the try was news.
 * @param {string} id @param {string} part @param {boolean} solved
 */
export function noteTry(id, part, solved, at = Date.now()) {
  const known = tries.get(`${id}/${part}`);
  if (known?.solved || (known && !solved && known.at >= at)) return false;
  tries.set(`${id}/${part}`, { solved, at });
  return true;
}

/** The unsolved come first: new ones, and then those tried longest ago. */
export async function openBook() {
  const ids = savedGames().map(({ id }) => id);
  const games = await backend.puzzles(ids.slice(0, MOST_GAMES));
  const tried = Object.fromEntries(tries.entries());
  /** @type {Puzzle[]} */
  const puzzles = games.flatMap(({ game, puzzles }) =>
    puzzles
      .filter(({ player }) => ownSeatsOf(game.id).includes(player))
      .map((puzzle) => {
        const key = `${game.id}/${keyOf(puzzle.turn, puzzle.is_out_of_turn ? puzzle.player : null)}`;
        const state = !tried[key] ? "new" : tried[key].solved ? "solved" : "missed";
        return { ...puzzle, game, address: `#/puzzles/${key}`, state, at: tried[key]?.at ?? 0 };
      }),
  );
  const rank = (/** @type {Puzzle} */ { state }) => Number(state === "solved");
  return {
    puzzles: puzzles.sort((a, b) => rank(a) - rank(b) || a.at - b.at),
    unclaimed: games
      .filter(({ game, puzzles }) => puzzles.length && !ownSeatsOf(game.id).length)
      .map(({ game }) => game)
      .filter(({ id }) => anyTokenOf(id)),
    unreviewed: games.filter(({ is_reviewed }) => !is_reviewed).map(({ game }) => game),
  };
}

/** Goes to another unsolved puzzle, or else to the list. */
export async function goToNextPuzzle() {
  const { puzzles } = await openBook();
  const next = puzzles.find(
    ({ state, address }) => state !== "solved" && address !== location.hash,
  );
  location.hash = next?.address ?? "#/puzzles";
}
