/** What the reader's reviewed games add up to. */

import { latestGameIds } from "../coach/puzzle-book.js";
import * as backend from "../core/backend.js";
import { anyTokenOf, ownSeatsOf, savedGame } from "../core/saved-games.js";

const MOST_COMPARED = 5;
const LEAST_COMPARED = 2;

/** @typedef {{ game: Summary, day: string, parts: PlayerProgress[] }} Counted With a part for each own seat. */

/** The counted games are in the order in which they were played. */
export async function openProgress() {
  const games = (await backend.progress(latestGameIds())).filter(({ game }) => anyTokenOf(game.id));
  const reviewed = games.filter(({ players }) => players.length);
  // A log that was opened twice counts once.
  const identity = (/** @type {GameProgress} */ { game, key }) => `${key} ${ownSeatsOf(game.id)}`;
  const distinct = new Map(reviewed.map((one) => [identity(one), one]));
  /** @type {Counted[]} */
  const counted = [...distinct.values()]
    .map(({ game, players }) => ({
      game,
      day: dayOf(game),
      parts: ownSeatsOf(game.id).map((seat) => players[seat]),
    }))
    .filter((one) => lossIn([one]) !== null);
  return {
    counted: counted.reverse().sort((a, b) => a.day.localeCompare(b.day)),
    unclaimed: reviewed.map(({ game }) => game).filter(({ id }) => !ownSeatsOf(id).length),
    unreviewed: games.filter(({ players }) => !players.length).map(({ game }) => game),
  };
}

/** An opened record may have been played long before. @param {Summary} game */
function dayOf({ id, date }) {
  if (date && /^\d{4}-\d\d-\d\d$/.test(date)) return date;
  return new Date(savedGame(id)?.openedAt ?? 0).toISOString().slice(0, 10);
}

/** For each turn, in one stage or in all. Null if there was no turn. @param {Counted[]} games @param {number} [stage] */
export function lossIn(games, stage) {
  const parts = games.flatMap(({ parts }) => parts);
  const stages = parts.flatMap(({ stages }) => (stage === undefined ? stages : stages[stage]));
  const turns = stages.reduce((sum, { turns }) => sum + turns, 0);
  return turns ? stages.reduce((sum, { loss }) => sum + loss, 0) / turns : null;
}

/** The latest few games, and as many before them. @param {Counted[]} games */
export function trendIn(games) {
  const count = Math.min(MOST_COMPARED, Math.floor(games.length / 2));
  if (count < LEAST_COMPARED) return null;
  return { count, earlier: games.slice(-2 * count, -count), latest: games.slice(-count) };
}

/** How many there were of each theme, the commonest first. @param {Counted[]} games */
export function mistakesIn(games) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { mistakes } of games.flatMap(({ parts }) => parts)) {
    for (const [theme, count] of Object.entries(mistakes))
      counts[theme] = (counts[theme] ?? 0) + count;
  }
  return Object.entries(counts).sort((a, b) => b[1] - a[1]);
}
