/** The games whose score this browser keeps. */

import { catalogue } from "../core/catalogue.js";
import { Failure } from "../core/failure.js";
import { StoredList } from "../core/storage.js";
import { report } from "../ui/notice.js";

export const VERSION = 1;

/** @type {StoredList<Keeping>} */
const list = new StoredList("scorekeeper");

/** Those that this release can read, the most recently changed first. */
export function keptGames() {
  return list
    .entries()
    .filter(([, keeping]) => isReadable(keeping))
    .sort(([, a], [, b]) => b.changedAt - a.changedAt);
}

/** The server checks the rest. @param {Keeping | undefined} keeping */
export function isReadable(keeping) {
  if (keeping?.version !== VERSION) return false;
  const { seats, expansions } = keeping.game?.setup ?? {};
  return (
    [seats, expansions, keeping.leaps, keeping.scores].every(Array.isArray) &&
    seats.every((seat) => seat?.colour in catalogue.art.colours)
  );
}

/** @param {string} id @returns {Keeping | undefined} */
export const keepingOf = (id) => list.get(id);

/** @param {string} id @param {Keeping} keeping */
export function keep(id, keeping) {
  if (!list.set(id, keeping)) report(new Failure("storage_full"), "failed.keep");
}

/** @param {KeptGame} game @param {KeptPosition} position Its first. @param {KeptClock | null} clock */
export function startKeeping(game, { view }, clock = null) {
  const changedAt = Date.now();
  const id = changedAt.toString(36);
  const { scores, tiles_left } = view.page;
  const fresh = { facing: 0, leaps: [], stored: null, ...(clock && { clock }) };
  keep(id, { version: VERSION, game, ...fresh, scores, tiles_left, changedAt });
  return id;
}

/** With the day on which it began here, which its id tells. @param {string} id @param {KeptGame} game */
export function dated(id, game) {
  const start = new Date(parseInt(id, 36));
  start.setMinutes(start.getMinutes() - start.getTimezoneOffset());
  return { ...game, date: start.toJSON()?.slice(0, 10) };
}

/** @param {string} id */
export const stopKeeping = (id) => list.delete(id);

/** @param {KeptSetup} setup @returns {Seat[]} */
export const seatsOf = ({ seats }) => seats.map((seat) => ({ ...seat, bot: null }));
