/** The secrets that this browser keeps for a club, as a backup holds them. */

import { hasServer } from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { recall, remember } from "../core/storage.js";
import { account, asOwner } from "./backend.js";
import { follow } from "./following.js";

const MOST_PLAYERS = 24;

export const ownerKey = () => recall("owner", { key: "" }).key;
export const owner = () => asOwner(ownerKey());
/** @param {string} key Empty to forget it. */
export const keepOwnerKey = (key) => remember("owner", { key });

export const storedKeys = () => ({
  players: devicePlayers.entries().map(([id, { name, token }]) => ({ id, name, token })),
  current: currentPlayer()?.id ?? null,
  owner: ownerKey() || null,
});

/** Takes those that this server knows, and tells whether there were any. @param {any} given */
export async function adoptKeys(given) {
  if (!hasServer) return false;
  const players = Array.isArray(given?.players) ? given.players.slice(0, MOST_PLAYERS) : [];
  let isNew = false;
  for (const token of players.map((/** @type {any} */ one) => one?.token).filter(isWord)) {
    const { id, name } = await account(token).catch(() => ({ id: "", name: "" }));
    if (!id || devicePlayers.get(id)) continue;
    devicePlayers.set(id, { name, token });
    if (id === given.current && !currentPlayer()) choosePlayer(id);
    isNew = true;
  }
  if (isNew) await follow();
  const key = given?.owner;
  if (ownerKey() || !isWord(key) || (await failureOf(asOwner(key).invitations()))) return isNew;
  keepOwnerKey(key);
  return true;
}

/** @param {unknown} value */
const isWord = (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value);
