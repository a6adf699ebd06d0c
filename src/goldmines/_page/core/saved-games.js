/** The games that this browser has seats in, with the seats' tokens. */

import { recall, remember } from "./storage.js";

/** @typedef {{ tokens: (string | null)[], openedAt: number, followed?: boolean, own?: number[] }} SavedGame */

// Read afresh each time, since another tab may have added a game.
const all = () => recall("games", /** @type {Record<string, SavedGame>} */ ({}));

/** The most recently opened first. */
export function savedGames() {
  const games = Object.entries(all()).map(([id, game]) => ({ id, ...game }));
  return games.sort((a, b) => b.openedAt - a.openedAt);
}

/** @param {Created} game */
export function saveGame({ id, tokens }) {
  remember("games", { ...all(), [id]: { ...all()[id], tokens, openedAt: Date.now() } });
}

/** @param {string} id @param {SeatPlace} place @param {string} token */
export function saveSeat(id, { seat, seats }, token) {
  const held = tokensOf(id);
  const tokens = Array.from({ length: seats }, (_, n) => (n === seat ? token : (held[n] ?? null)));
  saveGame({ id, tokens });
}

/** A followed game is asked about now and then, to tell of a turn. @param {string} id @param {boolean} followed */
export function followGame(id, followed) {
  const game = all()[id];
  if (game && Boolean(game.followed) !== followed) {
    remember("games", { ...all(), [id]: { ...game, followed } });
  }
}

/** @param {string} id */
export function forgetGame(id) {
  const games = all();
  delete games[id];
  remember("games", games);
}

/** @param {string} id */
export const tokensOf = (id) => all()[id]?.tokens ?? [];

/** The seats in which the reader played. Unless they have said, all that are held. @param {string} id */
export const ownSeatsOf = (id) =>
  all()[id]?.own ?? tokensOf(id).flatMap((token, seat) => (token ? [seat] : []));

/** @param {string} id @param {number[]} own */
export function noteOwnSeats(id, own) {
  if (all()[id]) remember("games", { ...all(), [id]: { ...all()[id], own } });
}

/** @param {string} id */
export const anyTokenOf = (id) => tokensOf(id).find(Boolean);

/** All of them, as the page's own routes take them. @param {string} id */
export const heldTokensOf = (id) => tokensOf(id).filter(Boolean).join();
