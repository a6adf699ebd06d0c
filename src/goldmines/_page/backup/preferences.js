/** The settings, and the other small things that a browser keeps. A backup fills in those not chosen here. */

import { adoptKeys, storedKeys } from "../club/keys.js";
import { catalogue } from "../core/catalogue.js";
import { failureOf } from "../core/failure.js";
import { LANGUAGES, setLanguage } from "../core/i18n.js";
import { PACES, THEMES, changeSettings } from "../core/settings.js";
import { recall, remember } from "../core/storage.js";
import { adoptEventKeys, eventKeys } from "../events/keys.js";
import { isCount } from "./values.js";

/** @typedef {Record<string, (value: any) => boolean>} Checks */

/** @param {unknown[]} allowed */
const oneOf =
  (...allowed) =>
  (/** @type {unknown} */ value) =>
    allowed.includes(value);
const isSwitch = oneOf(true, false);
/** A host refuses a name that cannot be printed. @param {unknown} name */
const isName = (name) =>
  typeof name === "string" &&
  name.length <= catalogue.max_name_length &&
  !/[\p{Cc}\p{Cs}]/u.test(name);

/** @type {Checks} */
const SETTINGS = {
  language: oneOf(...Object.keys(LANGUAGES)),
  theme: oneOf(...THEMES),
  sound: isSwitch,
  coordinates: isSwitch,
  fields: isSwitch,
  pace: oneOf(...Object.keys(PACES)),
};

/** @type {Checks} */
const SEAT = {
  name: (name) => name === null || isName(name),
  bot: (bot) => bot === null || catalogue.bots.includes(bot),
  colour: (colour) => isCount(colour) && colour < catalogue.art.colours.length,
  open: oneOf(true, false, undefined),
};

/** @type {Checks} */
const SETUP = {
  seats: (seats) =>
    Array.isArray(seats) &&
    seats.length >= 2 &&
    seats.every((seat) => fits(seat, SEAT)) &&
    new Set(seats.map(({ colour }) => colour)).size === seats.length,
  first: (first) => first === null || isCount(first),
  expansions: (names) =>
    Array.isArray(names) && names.every((name) => catalogue.expansions.includes(name)),
  farmers: isSwitch,
  tiny_city: oneOf(2, 4),
  show_projected: isSwitch,
  show_remaining: isSwitch,
  hints: oneOf(true, false, null),
  undo: isSwitch,
  slow: isSwitch,
  clock_seconds: (seconds) => seconds === null || (isCount(seconds) && seconds > 0),
  out_of_time: oneOf("loses", "bot"),
  // An earlier release's set-up lacks these.
  short: oneOf(true, false, undefined),
  next_tile: oneOf(true, false, undefined),
  increment_seconds: (seconds) => isCount(seconds ?? 0),
  days_per_move: (days) => isCount(days ?? 1) && days !== 0,
};

/** @param {unknown} list */
const areTexts = (list) => Array.isArray(list) && list.every((one) => typeof one === "string");

/** @type {Checks} */
const DRILL = {
  version: oneOf(1),
  gold: isSwitch,
  ...Object.fromEntries(["asked", "right", "streak", "best", "last"].map((key) => [key, isCount])),
};

/** Each is taken whole where this browser has none. @type {Checks} */
const WHOLES = {
  player: (player) => fits(player, { name: isName }),
  setup: isSetup,
  editor: (kept) =>
    fits(kept, { version: oneOf(1), texts: areTexts, at: isCount }) && kept.at < kept.texts.length,
  drill: (record) => fits(record, DRILL),
  lessons: (kept) => fits(kept, { version: oneOf(1), solved: areTexts }),
  before_tournament: (before) => fits(before, { setup: isSetup }),
};

/** How some of them join this browser's own. @type {Record<string, (ours: any, theirs: any) => object>} */
const MERGED = {
  lessons: (ours, { solved }) => ({ ...ours, solved: [...new Set([...ours.solved, ...solved])] }),
  // The counts are not added up, since one record may have grown out of the other.
  drill: (ours, theirs) => ({
    ...(theirs.asked > ours.asked ? theirs : ours),
    gold: ours.gold,
    best: Math.max(ours.best, theirs.best),
  }),
  editor: (ours, { texts, at }) =>
    ours.texts.includes(texts[at])
      ? ours
      : { ...ours, texts: [texts[at], ...ours.texts], at: ours.at + 1 },
};

/** Undefined if ours stays as it is. @param {string} key @param {object} ours @param {object} theirs */
function joined(key, ours, theirs) {
  if (!WHOLES[key](theirs)) return;
  if (!Object.keys(ours).length) return theirs;
  const merged = WHOLES[key](ours) ? (MERGED[key]?.(ours, theirs) ?? ours) : ours;
  return JSON.stringify(merged) === JSON.stringify(ours) ? undefined : merged;
}

/** @returns {Record<string, object>} */
export const storedPreferences = () => ({
  ...Object.fromEntries(["settings", ...Object.keys(WHOLES)].map((key) => [key, recall(key, {})])),
  club: storedKeys(),
  event_keys: Object.fromEntries(eventKeys.entries().map(([id, { token }]) => [id, token])),
});

/** True if any was taken. @param {any} given */
export async function adoptPreferences(given) {
  const ours = storedPreferences();
  const wholes = Object.keys(WHOLES).flatMap((key) => {
    const value = joined(key, ours[key], given?.[key]);
    return value ? [{ key, value }] : [];
  });
  for (const { key, value } of wholes) remember(key, value);
  const settings = Object.keys(SETTINGS).filter(
    (key) => !(key in ours.settings) && SETTINGS[key](given?.settings?.[key]),
  );
  for (const key of settings) changeSettings({ [key]: given.settings[key] });
  if (settings.includes("language")) await failureOf(setLanguage(given.settings.language));
  const taken = wholes.length + settings.length + adoptEventKeys(given?.event_keys);
  return (await adoptKeys(given?.club)) || taken > 0;
}

/** @param {any} setup */
function isSetup(setup) {
  return fits(setup, SETUP) && setup.first < setup.seats.length;
}

/** Whether it passes every check, and has nothing else. @param {any} value @param {Checks} checks */
function fits(value, checks) {
  return (
    Object.keys(value ?? {}).every((key) => Object.hasOwn(checks, key)) &&
    Object.entries(checks).every(([key, check]) => check(value?.[key]))
  );
}
