/** The games that this browser has seats in, with the seats' tokens. */

import { devicePlayers } from "./players.js";
import { StoredList } from "./storage.js";

/**
 * @typedef {object} SavedGame
 * @property {(string | null)[]} tokens
 * @property {number} openedAt
 * @property {string} [opener] The token with which it was opened from a record.
 * @property {boolean} [followed] Whether something may yet happen in it while this browser is away.
 * @property {boolean} [offered] A rematch that has not been opened here.
 * @property {boolean} [rematchSaved] Whether its seats have been carried over to its rematch.
 * @property {Seen} [seen]
 * @property {number[]} [own] The seats in which the reader played, if they have said.
 */

/** @typedef {{ chat: number, seats: string[], over: boolean }} Seen What a player has been shown. */

const TOKEN_BYTES = 20;

/** @type {StoredList<SavedGame>} */
const list = new StoredList("games");

/** The most recently opened first. */
export function savedGames() {
  const games = list.entries().map(([id, game]) => ({ id, ...game }));
  return games.sort((a, b) => b.openedAt - a.openedAt);
}

/** @param {Created} game */
export function saveGame({ id, tokens }) {
  list.set(id, { ...list.get(id), tokens, openedAt: Date.now(), offered: false });
}

/** What is known of it here already stays, but for the tokens. @param {string} id @param {SavedGame} game */
export function adoptGame(id, game) {
  list.set(id, { ...game, ...list.get(id), tokens: game.tokens });
}

/** @param {string} id @param {SeatPlace} place @param {string} token */
export function saveSeat(id, { seat, seats }, token) {
  const held = tokensOf(id);
  const tokens = Array.from({ length: seats }, (_, n) => (n === seat ? token : (held[n] ?? null)));
  saveGame({ id, tokens });
}

/** A seat of a player who is signed in here is held by their token. @param {Summary} game */
export function saveOwnSeats({ id, seats }) {
  const held = tokensOf(id);
  const tokens = seats.map((s, n) => devicePlayers.get(s.player ?? "")?.token ?? held[n] ?? null);
  if (tokens.some((token, n) => token && token !== held[n])) saveGame({ id, tokens });
}

/** @param {string} id @returns {SavedGame | undefined} */
export const savedGame = (id) => list.get(id);

/** Does nothing for a game that is only watched. @param {string} id @param {Partial<SavedGame>} facts */
export function noteOnGame(id, facts) {
  const game = list.get(id);
  const noted = game && { ...game, ...facts };
  if (noted && JSON.stringify(noted) !== JSON.stringify(game)) list.set(id, noted);
}

/** In a rematch the next seat starts, and every seat keeps its token. @param {string} id */
export function rematchTokens(id) {
  const [first, ...others] = tokensOf(id);
  return [...others, first];
}

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} id */
export const forgetGame = (id) => list.delete(id);

/** @param {string} id */
export const tokensOf = (id) => list.get(id)?.tokens ?? [];

/** The seats in which the reader played. Unless they have said, all that are held. @param {string} id */
export const ownSeatsOf = (id) =>
  list.get(id)?.own ?? tokensOf(id).flatMap((token, seat) => (token ? [seat] : []));

/** @param {string} id @param {number[]} own */
export function noteOwnSeats(id, own) {
  noteOnGame(id, { own });
}

/** @param {string} id */
export const anyTokenOf = (id) => tokensOf(id).find(Boolean);

/** All of them, as the page's own routes take them. @param {string} id */
export const heldTokensOf = (id) => tokensOf(id).filter(Boolean).join();
