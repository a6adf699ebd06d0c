/** The set-ups that are ready made. */

import { hasServer } from "../core/backend.js";
import { NO_HOUSE_RULES } from "../game/rules-in-force.js";

/** @typedef {ReturnType<typeof usualSetup>} Setup */

const TOURNAMENT = {
  first: null,
  expansions: [],
  short: false,
  ...NO_HOUSE_RULES,
  show_projected: false,
  show_remaining: false,
  hints: false,
  undo: false,
  slow: false,
  next_tile: false,
  clock_seconds: 15 * 60,
  increment_seconds: 0,
  days_per_move: null,
  out_of_time: "loses",
};

/** The game that one click starts. */
export function usualSetup() {
  return {
    /** @type {Seat[]} */
    seats: [
      { name: null, bot: null, colour: 0 },
      { name: null, bot: "medium", colour: 1 },
    ],
    first: /** @type {number | null} */ (null),
    expansions: ["gold"],
    short: false,
    ...NO_HOUSE_RULES,
    show_projected: true,
    show_remaining: true,
    hints: /** @type {boolean | null} */ (null),
    undo: true,
    slow: false,
    next_tile: false,
    clock_seconds: /** @type {number | null} */ (null),
    increment_seconds: 0,
    days_per_move: /** @type {number | null} */ (null),
    out_of_time: "loses",
  };
}

/** Oneself, and one seat to be taken by link, or with no server at this screen. @param {Setup} setup */
export function inviteOne(setup) {
  const own = setup.seats.find(({ bot, open }) => !bot && !open) ?? {
    name: null,
    bot: null,
    colour: 0,
  };
  setup.seats = [own, { name: null, bot: null, colour: own.colour ? 0 : 1, open: hasServer }];
  setup.first = null;
}

/** @param {Setup} setup */
export function makeTournament(setup) {
  inviteOne(setup);
  Object.assign(setup, structuredClone(TOURNAMENT));
}

/** What it was before, or else the usual game with the same seats. @param {Setup} setup @param {Setup} [before] */
export const withoutTournament = (setup, before) =>
  before && !isTournament(before) ? before : { ...usualSetup(), seats: setup.seats };

/** @param {Setup} setup */
export const isTournament = (setup) =>
  setup.seats.length === 2 &&
  Object.entries(TOURNAMENT).every(
    ([key, value]) => String(setup[/** @type {keyof Setup} */ (key)]) === String(value),
  );
