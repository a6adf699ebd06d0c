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

/** A solved puzzle stays solved. @param {Try | undefined} known @param {boolean} solved @param {number} at */
export const isNews = (known, solved, at) => !known || (!known.solved && (solved || known.at < at));

/** @param {Try | undefined} tried */
export const stateOf = (tried) => (!tried ? "new" : tried.solved ? "solved" : "missed");

/** As many as a host is asked about. */
export const latestGameIds = () =>
  savedGames()
    .slice(0, MOST_GAMES)
    .map(({ id }) => id);

/** True if the try was news. @param {string} id @param {string} part @param {boolean} solved */
export function noteTry(id, part, solved, at = Date.now()) {
  if (!isNews(tries.get(`${id}/${part}`), solved, at)) return false;
  tries.set(`${id}/${part}`, { solved, at });
  return true;
}

/** The unsolved come first: new ones, and then those tried longest ago. */
export async function openBook() {
  const games = await backend.puzzles(latestGameIds());
  const tried = Object.fromEntries(tries.entries());
  /** @type {Puzzle[]} */
  const puzzles = games.flatMap(({ game, puzzles }) =>
    puzzles
      .filter(({ player }) => ownSeatsOf(game.id).includes(player))
      .map((puzzle) => {
        const key = `${game.id}/${keyOf(puzzle.turn, puzzle.is_out_of_turn ? puzzle.player : null)}`;
        const state = stateOf(tried[key]);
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

/** That of another unsolved puzzle, or else of the list. */
export async function nextPuzzleAddress() {
  const { puzzles } = await openBook();
  const next = puzzles.find(
    ({ state, address }) => state !== "solved" && address !== location.hash,
  );
  return next?.address ?? "#/puzzles";
}
