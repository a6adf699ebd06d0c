/** The part of a set-up that is about time. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { paceText } from "../game/pace.js";
import { selectRow } from "../ui/controls.js";
import { namedSwitch } from "./switches.js";

/** @import { Setup } from "./presets.js" */
/** @typedef {Pick<Setup, "clock_seconds" | "increment_seconds"> & Partial<Setup>} Timed */

const CLOCK_MINUTES = [3, 5, 10, 15, 20, 30, 60];
const INCREMENT_SECONDS = [0, 3, 5, 10, 15, 30];
const DAYS = [1, 2, 3, 7];
const NO_CLOCK = { clock_seconds: null, days_per_move: null, slow: false };

/** @param {Partial<Setup>} setup */
const hasOpenSeat = ({ seats = [] }) => seats.some(({ open }) => open);
/** @param {Partial<Setup>} pace */
const nameOf = ({ clock_seconds, days_per_move, slow }) =>
  String(clock_seconds ?? (days_per_move ? `days-${days_per_move}` : slow ? "slow" : "live"));

/** How much time there is. @param {Timed} setup */
export function clockRows(setup, byLink = false) {
  const overDays = [{ slow: true }, ...DAYS.map((days) => ({ days_per_move: days }))];
  const paces = [
    {},
    ...CLOCK_MINUTES.map((minutes) => ({ clock_seconds: minutes * 60 })),
    ...(byLink ? overDays : []),
  ].map((pace) => ({ ...NO_CLOCK, ...pace }));
  return [
    selectRow(
      "time",
      t("setup.time"),
      paces.map((pace) => [nameOf(pace), paceText(pace)]),
      nameOf(fitting(setup, byLink)),
      (name) =>
        Object.assign(
          setup,
          paces.find((pace) => nameOf(pace) === name),
        ),
    ),
    setup.clock_seconds &&
      selectRow(
        "increment",
        t("setup.increment"),
        INCREMENT_SECONDS.map((seconds) => [String(seconds), t("pace.increment", { seconds })]),
        String(setup.increment_seconds),
        (seconds) => (setup.increment_seconds = Number(seconds)),
      ),
  ];
}

/** With what happens once it has run out. @param {Timed & { out_of_time: string }} setup */
export function timeRows(setup, byLink = hasOpenSeat(setup)) {
  const { clock_seconds, days_per_move } = fitting(setup, byLink);
  /** @type {[string, string][]} */
  const outcomes = ["loses", "bot"].map((outcome) => [outcome, t(`out_of_time.${outcome}`)]);
  const choose = (/** @type {string} */ outcome) => (setup.out_of_time = outcome);
  return [
    clockRows(setup, byLink),
    (clock_seconds ?? days_per_move) &&
      selectRow("out_of_time", t("setup.out_of_time"), outcomes, setup.out_of_time, choose),
  ];
}

/** An extra turn would hand it to another, and at a shared screen all would see it. @param {Partial<Setup>} setup */
const allowsNextTile = ({ expansions = [], seats = [] }) =>
  !expansions.some((name) => catalogue.extra_turns.includes(name)) &&
  seats.filter(({ bot, open }) => !bot && !open).length < 2;

/** @param {Partial<Setup>} setup */
export const nextTileSwitch = (setup) =>
  allowsNextTile(setup)
    ? namedSwitch("next_tile", Boolean(setup.next_tile), (on) => (setup.next_tile = on))
    : null;

/** A copy without the choices that its other ones hide. @template {Timed} T @param {T} setup */
export const fitting = (setup, byLink = hasOpenSeat(setup)) => ({
  ...setup,
  slow: byLink && Boolean(setup.slow),
  days_per_move: (byLink && setup.days_per_move) || null,
  increment_seconds: setup.clock_seconds ? setup.increment_seconds : 0,
  next_tile: allowsNextTile(setup) && Boolean(setup.next_tile),
});
