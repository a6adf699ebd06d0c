/** The games that this browser has seats in, with the seats' tokens. */

import { currentPlayer, devicePlayers } from "./players.js";
import { StoredList } from "./storage.js";

/**
 * @typedef {object} SavedGame
 * @property {(string | null)[]} tokens
 * @property {number} openedAt
 * @property {(string | null)[]} [players] Each seat's player, whose token then holds the seat.
 * @property {boolean} [isAtOneScreen]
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

/** The most recently opened first, less those of this device's other players. */
export function savedGames() {
  return list
    .entries()
    .map(([id, game]) => ({ id, ...(game.players ? asHeld(game) : game) }))
    .filter(({ players, tokens }) => !players || tokens.some(Boolean))
    .sort((a, b) => b.openedAt - a.openedAt);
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

/** Notes which seats are players', in a game that is saved or the current player's. @param {Summary} game */
export function notePlayers({ id, seats, by_link }) {
  const players = seats.map(({ player }) => player ?? null);
  if (players.includes(currentPlayer()?.id ?? "")) {
    if (!list.get(id)) saveGame({ id, tokens: players.map(() => null) });
    noteOnGame(id, { opener: undefined, isAtOneScreen: !by_link });
  }
  noteOnGame(id, { players: players.some(Boolean) ? players : undefined });
}

/**
 * With the tokens that are good now: the current player's, and at one screen their fellows' too.
 * @param {SavedGame} game
 */
function asHeld(game) {
  const own = currentPlayer()?.id ?? "";
  const { players = [], isAtOneScreen } = game;
  const tokens = game.tokens.map((token, seat) => {
    const player = players[seat];
    if (!player) return token;
    const isHere = player === own || (isAtOneScreen && players.includes(own));
    return (isHere && devicePlayers.get(player)?.token) || null;
  });
  return { ...game, tokens };
}

/** @param {string} id @returns {SavedGame | undefined} */
export function savedGame(id) {
  const game = list.get(id);
  return game?.players ? asHeld(game) : game;
}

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
export const tokensOf = (id) => savedGame(id)?.tokens ?? [];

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
