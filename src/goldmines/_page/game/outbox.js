/**
 * Confirmed moves, until the server has them. They are sent again from any screen, and after a
 * reload. A move names its version, so it can never count twice.
 */

import * as backend from "../core/backend.js";
import { Failure, passes, pauseBeforeRetry } from "../core/failure.js";
import { redraw } from "../core/redraw.js";
import { tokensOf } from "../core/saved-games.js";
import { StoredList } from "../core/storage.js";
import { report } from "../ui/notice.js";

/** @typedef {{ move: string, version: number, seat: number }} Unsent */
/** @typedef {(id: string, outcome: View | Failure) => void} OutcomeListener */

/** The moves that this tab is sending, by game. @type {Map<string, Unsent & { fault: string }>} */
const sending = new Map();
/** Told of each move's answer, or of its refusal. @type {Set<OutcomeListener>} */
export const outcomeListeners = new Set();

/** @type {StoredList<Unsent>} */
const stored = new StoredList("unsent");

/** Its `fault` is the code of what keeps it from arriving, if anything has. @param {string} id */
export const unsentMove = (id) => sending.get(id);

export function resumeSending() {
  for (const [id, unsent] of stored.entries()) sendMove(id, unsent);
}

/** @param {string} id @param {Unsent} unsent */
export async function sendMove(id, unsent) {
  const entry = { ...unsent, fault: "" };
  sending.set(id, entry);
  stored.set(id, unsent);
  const { move, version, seat } = unsent;
  const token = tokensOf(id)[seat];
  while (token && sending.get(id) === entry) {
    const outcome = await backend.move(id, token, move, version).catch((failure) => {
      if (failure instanceof Failure) return failure;
      throw failure;
    });
    if (outcome instanceof Failure) {
      // If another tab moved first, or only an answer was lost, a view has settled it already.
      if (sending.get(id) !== entry) return;
      if (passes(outcome.code)) {
        entry.fault = outcome.code;
        redraw();
        await pauseBeforeRetry();
        continue;
      }
      if (outcome.code !== "stale_version") report(outcome, "failed.move");
    }
    if (sending.get(id) === entry) drop(id);
    for (const listener of outcomeListeners) listener(id, outcome);
  }
  if (sending.get(id) === entry) drop(id);
}

/** A view of any other version ends the sending. @param {View} view */
export function settleMove({ version, page: { id } }) {
  if (sending.has(id) && sending.get(id)?.version !== version) drop(id);
}

/** @param {string} id */
function drop(id) {
  stored.delete(id);
  sending.delete(id);
  redraw();
}
