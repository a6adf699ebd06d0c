/** The games that this browser has seats in, with the seats' tokens. */

import { recall, remember } from "./storage.js";

/** @typedef {{ tokens: (string | null)[], openedAt: number }} SavedGame */

// Read afresh each time, since another tab may have added a game.
const all = () => recall("games", /** @type {Record<string, SavedGame>} */ ({}));

/** The most recently opened first. */
export function savedGames() {
  const games = Object.entries(all()).map(([id, game]) => ({ id, ...game }));
  return games.sort((a, b) => b.openedAt - a.openedAt);
}

/** @param {Created} game */
export function saveGame({ id, tokens }) {
  remember("games", { ...all(), [id]: { tokens, openedAt: Date.now() } });
}

/** @param {string} id */
export function forgetGame(id) {
  const games = all();
  delete games[id];
  remember("games", games);
}

/** @param {string} id */
export const tokensOf = (id) => all()[id]?.tokens ?? [];

/** @param {string} id */
export const anyTokenOf = (id) => tokensOf(id).find(Boolean);
