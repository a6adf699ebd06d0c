/** Keeps an eye on this browser's games, whichever screen is on show. */

import * as backend from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import {
  noteOnGame,
  notePlayers,
  rematchTokens,
  saveGame,
  savedGame,
  savedGames,
} from "../core/saved-games.js";
import { outcomeListeners } from "../game/outbox.js";
import { namesOf } from "../game/words.js";
import { alertOnce, resumePush } from "./alerts.js";
import { allOf, markSeen, newsOf } from "./news.js";

const LOOK_EVERY_MS = 15_000;
const MOST_AT_ONCE = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Null for a game that the server lacks. @type {Map<string, Summary | null>} */
const latest = new Map();

/** @param {string} id */
export const latestSummary = (id) => latest.get(id);

/** The saved games that the server is known to have, the most recently opened first. */
export const knownGames = () =>
  savedGames().flatMap((saved) => {
    const game = latest.get(saved.id);
    return game ? { game, saved, news: newsOf(game, saved) } : [];
  });

/**
 * The ids of the games in which something may have happened.
 * @param {number} days A finished game may get a rematch, and counts for so long after a visit.
 */
export const followedGames = (days) =>
  savedGames()
    .filter(({ followed }) => followed !== false)
    .filter(({ seen, openedAt }) => !seen?.over || Date.now() - openedAt < days * DAY_MS)
    .map(({ id }) => id);

/** For the tab: in how many other games it is this browser's turn, if in any. */
export function turnsTitle() {
  const { length: count } = knownGames().filter(
    ({ game, news }) => !isOnShow(game.id) && news.some(({ kind }) => kind === "turn"),
  );
  return count ? t("turns.title", { count }) : "";
}

export function startLookout() {
  resumePush();
  look();
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  outcomeListeners.add((id, outcome) => {
    if (!isOnShow(id) && "page" in outcome) noteSummary(outcome.page);
  });
}

/** Asks how those games stand, and the rematches that they lead to. @param {string[]} ids */
export async function refresh(ids) {
  const queue = [...ids];
  while (queue.length) {
    const some = queue.splice(0, MOST_AT_ONCE);
    const found = await backend.summaries(some);
    for (const id of some) latest.set(id, null);
    for (const game of found) if (noteSummary(game) && game.rematch) queue.push(game.rematch);
    redraw();
  }
}

/** For a link to a game that may be the rematch of one of this browser's. */
export function findRematches() {
  const unsure = savedGames().filter(
    ({ followed, seen, rematchSaved }) => !rematchSaved && (followed !== false || !seen),
  );
  return refresh(unsure.map(({ id }) => id));
}

/**
 * Takes in how a game stands, and tells of what waits in it. True if it has led to a rematch.
 * @param {Summary} game
 */
export function noteSummary(game) {
  const { id, by_link, rematch, seats } = game;
  if (!savedGame(id)) return false;
  notePlayers(game);
  const saved = /** @type {import("../core/saved-games.js").SavedGame} */ (savedGame(id));
  latest.set(id, game);
  // A game that was let go of before anything was noted as seen holds no news.
  if (saved.followed === false && !saved.seen) markSeen(id, (saved.seen = allOf(game)));
  noteOnGame(id, { followed: by_link && !rematch });

  const rivals = [...seats.keys()].filter((seat) => !saved.tokens[seat]);
  const body = t("alert.with", { names: namesOf(seats, rivals) });
  for (const { text, occasion } of newsOf(game, saved).reverse()) {
    alertOnce(id, occasion, text, body);
  }
  return rematch !== null && !saved.rematchSaved && saveRematch(id, rematch);
}

/** @param {string} id @param {string} rematch */
function saveRematch(id, rematch) {
  noteOnGame(id, { rematchSaved: true });
  if (savedGame(rematch)) return false;
  saveGame({ id: rematch, tokens: rematchTokens(id) });
  noteOnGame(rematch, { offered: !isOnShow(rematch) });
  return true;
}

/** @param {string} id */
const isOnShow = (id) => location.hash === `#/game/${id}`;

/** If it fails, the next look may have better luck. */
const look = () => failureOf(refresh(followedGames(1).filter((id) => !isOnShow(id))));
