/** The organiser's keys that this browser holds. */

import { StoredList } from "../core/storage.js";

/** By the event's id. @type {StoredList<{ token: string, savedAt: number }>} */
export const eventKeys = new StoredList("events");

/** @param {string} id @param {string} token */
export const saveKey = (id, token) => eventKeys.set(id, { token, savedAt: Date.now() });

/** Takes the keys of a backup that are not held here, and counts them. @param {unknown} byId */
export function adoptEventKeys(byId) {
  const isSound = (/** @type {unknown} */ text) =>
    typeof text === "string" && /^[\w-]{20,64}$/.test(text);
  const fresh = Object.entries(byId ?? {}).filter(
    (one) => one.every(isSound) && !eventKeys.get(one[0]),
  );
  for (const [id, token] of fresh) saveKey(id, token);
  return fresh.length;
}
