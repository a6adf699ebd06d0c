/** The players who are signed in on this device, and which of them is at it now. */

import { StoredList, recall, remember } from "./storage.js";

/** @typedef {{ name: string, token: string, syncedAt?: number }} StoredPlayer */

/** By id. @type {StoredList<StoredPlayer>} */
export const devicePlayers = new StoredList("players");

/** Undefined for a guest. */
export function currentPlayer() {
  const { id } = recall("current-player", { id: "" });
  const player = devicePlayers.get(id);
  return player && { id, ...player };
}

/** Those of all its players, with the current one's first. A guest has none. */
export function deviceTokens() {
  const own = currentPlayer()?.token;
  return own && [own, ...devicePlayers.entries().map(([, { token }]) => token)].join();
}

/** @param {string} id Empty for a guest. */
export const choosePlayer = (id) => remember("current-player", { id });
