/** The part of the set-up that is about time, and the presets. */

import { counted, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { select } from "../ui/controls.js";

/** @typedef {ReturnType<typeof import("./setup.js").usualSetup>} Setup */

const CLOCK_MINUTES = [3, 5, 10, 15, 20, 30, 60];

const TOURNAMENT = {
  first: null,
  expansions: [],
  farmers: true,
  tiny_city: 4,
  show_projected: false,
  show_remaining: false,
  hints: false,
  undo: false,
  slow: false,
  clock_seconds: 15 * 60,
  out_of_time: "loses",
};

/** Oneself, and one seat to be taken by link. @param {Setup} setup */
export function inviteOne(setup) {
  const own = setup.seats.find(({ bot, open }) => !bot && !open) ?? {
    name: null,
    bot: null,
    colour: 0,
  };
  setup.seats = [own, { name: null, bot: null, colour: own.colour ? 0 : 1, open: true }];
  setup.first = null;
}

/** @param {Setup} setup */
export function makeTournament(setup) {
  inviteOne(setup);
  Object.assign(setup, structuredClone(TOURNAMENT));
}

/** @param {Setup} setup */
export const isTournament = (setup) =>
  setup.seats.length === 2 &&
  Object.entries(TOURNAMENT).every(
    ([key, value]) => String(setup[/** @type {keyof Setup} */ (key)]) === String(value),
  );

/** @param {Setup} setup */
export function timeRows(setup) {
  const byLink = setup.seats.some(({ open }) => open);
  /** @type {[string, string][]} */
  const paces = CLOCK_MINUTES.map((count) => [
    String(count * 60),
    t("pace.clock", { minutes: counted("minutes", count) }),
  ]);
  paces.unshift(["live", t("pace.live")]);
  if (byLink) paces.push(["slow", t("pace.slow")]);
  const pace = String(setup.clock_seconds ?? (setup.slow && byLink ? "slow" : "live"));
  /** @type {[string, string][]} */
  const outcomes = ["loses", "bot"].map((outcome) => [outcome, t(`out_of_time.${outcome}`)]);
  return html`${row("time", paces, pace, (value) => {
    setup.slow = value === "slow";
    setup.clock_seconds = Number(value) || null;
  })}
  ${setup.clock_seconds
    ? row("out_of_time", outcomes, setup.out_of_time, (value) => (setup.out_of_time = value))
    : nothing}`;
}

/** @param {string} name @param {[string, string][]} choices @param {string} chosen @param {(value: string) => unknown} onChange */
function row(name, choices, chosen, onChange) {
  const label = t(`setup.${name}`);
  return html`<label class="starter"
    ><span>${label}</span>${select(name, label, choices, chosen, onChange)}</label
  >`;
}
