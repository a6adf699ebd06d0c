/** The scorekeeper's games of a backup, which the browser holds itself. */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { anyTokenOf } from "../core/saved-games.js";
import { readClock } from "../scorekeeper/clock.js";
import { VERSION, isReadable, keep, keepingOf, keptGames } from "../scorekeeper/kept-games.js";
import { isCount, timeIn } from "./values.js";

const NEARBY_IDS = 10;

/** One that went another way here is kept beside it. @param {any} entry */
export async function mergeKept(entry) {
  if (entry?.version > VERSION) throw new Failure("too_new");
  const checked = await backend.checkKept(entry);
  const clock = readClock(entry.clock);
  const keeping = {
    version: VERSION,
    ...checked,
    ...(clock && { clock: { ...clock, since: null } }),
    stored: null,
    event: isEventTable(entry.event) ? entry.event : undefined,
    changedAt: timeIn(entry.changedAt),
  };
  const ids = idsFor(entry.id);
  const held = ids.flatMap((id) => {
    const ours = keepingOf(id);
    return ours && isReadable(ours) && Array.isArray(ours.game.moves) ? { id, ours } : [];
  });
  const ahead = held.find(({ ours }) => leadsTo(keeping.game, ours.game));
  if (ahead) return { id: ahead.id, outcome: "present" };
  const behind = held.find(({ ours }) => leadsTo(ours.game, keeping.game));
  if (behind) {
    const { facing, stored } = behind.ours;
    keep(behind.id, { ...keeping, facing, stored });
    return { id: behind.id, outcome: "advanced" };
  }
  const id = ids.find((id) => !keepingOf(id));
  if (!id) throw new Failure("too_many_copies");
  keep(id, keeping);
  return { id, outcome: id === entry.id ? "restored" : "copied" };
}

/** @param {any} event */
function isEventTable(event) {
  const { id, round, table, players, names } = event ?? {};
  if (![players, names].every((pair) => Array.isArray(pair) && pair.length === 2)) return false;
  const areTexts = [id, ...players, ...names].every((text) => typeof text === "string");
  return areTexts && /^[\w-]+$/.test(id) && [round, table].every(isCount);
}

/** Tells a kept game which of the host's is its finished copy. @param {string} id @param {string} stored */
export function linkCopy(id, stored) {
  const keeping = keepingOf(id);
  const isTaken = keptGames().some(([, other]) => other.stored === stored);
  if (keeping && !keeping.stored && !isTaken && anyTokenOf(stored))
    keep(id, { ...keeping, stored });
}

/** An id is the game's start in milliseconds, and its copies have those around it. @param {unknown} id */
function idsFor(id) {
  if (typeof id !== "string" || !/^[1-9a-z][\da-z]{0,8}$/.test(id)) {
    throw new Failure("backup_damaged", { key: "id" });
  }
  const steps = [...Array(NEARBY_IDS).keys()];
  return [...steps, ...steps.map((step) => -1 - step)].map((step) =>
    (parseInt(id, 36) + step).toString(36),
  );
}

/** Whether the later is the same game, at the same point or further on. @param {KeptGame} earlier @param {KeptGame} later */
function leadsTo(earlier, later) {
  const steps = stepsOf(later);
  return stepsOf(earlier).every((step, at) => step === steps[at]);
}

/** @param {KeptGame} game */
function stepsOf({ setup: { seats, expansions, farmers, tiny_city }, moves, ended }) {
  const players = seats.map(({ name, colour }) => [name, colour]);
  const setup = JSON.stringify([players, [...expansions].sort(), farmers, tiny_city]);
  return [setup, ...moves, ...(ended ? ["ended"] : [])];
}
