/** Setting up a game. The form starts as it was left last time. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { startGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { tilePicture } from "../ui/art.js";
import { linkButton, select, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { settingsButton } from "../ui/preferences.js";
import { EXPANSION_TILES } from "./scenes.js";
import { seatRows } from "./seats.js";
import { inviteOne, isTournament, makeTournament, timeRows } from "./setup-terms.js";

/** The game that one click starts. */
export function usualSetup() {
  return {
    /** @type {Seat[]} */
    seats: [
      { name: null, bot: null, colour: 0 },
      { name: null, bot: catalogue.bots.includes("medium") ? "medium" : "easy", colour: 1 },
    ],
    first: /** @type {number | null} */ (null),
    expansions: ["gold"],
    farmers: true,
    tiny_city: 4,
    show_projected: true,
    show_remaining: true,
    hints: /** @type {boolean | null} */ (null),
    undo: true,
    slow: false,
    clock_seconds: /** @type {number | null} */ (null),
    out_of_time: "loses",
  };
}

/** @implements {PageScreen} */
export class SetupScreen {
  #setup = recall("setup", usualSetup());

  /** @param {string} [preset] */
  constructor(preset) {
    if (preset === "friend" && !this.#setup.seats.some(({ open }) => open)) inviteOne(this.#setup);
    // Chosen against bots, hints must not slip into a game with people.
    this.#setup.hints &&= null;
  }

  title() {
    return `${t("setup.title")} · ${t("app.name")}`;
  }

  render() {
    const setup = this.#setup;
    const hasPerson = setup.seats.some(({ bot, open }) => !bot && !open);
    const hints = setup.hints ?? setup.seats.filter(({ bot }) => !bot).length < 2;
    return html`<main class="page setup">
      <div class="page-bar">
        ${linkButton("back", t("game.home"), "#/", "round")}
        <h1 tabindex="-1">${t("setup.title")}</h1>
        ${settingsButton()}
      </div>
      <form @submit=${(/** @type {Event} */ event) => this.#start(event, hasPerson)}>
        <div class="presets">${this.#presets()}</div>
        <fieldset class="box">
          <legend>${t("players.title")}</legend>
          ${seatRows(setup, { mayInvite: true })}
          <label class="starter"><span>${t("setup.first")}</span>${this.#firstSelect()}</label>
          ${timeRows(setup)}
        </fieldset>
        ${rulesFields(setup)}
        <fieldset class="box">
          <legend>${t("setup.aids")}</legend>
          ${option("show_projected", setup.show_projected, (on) => (setup.show_projected = on))}
          ${option("show_remaining", setup.show_remaining, (on) => (setup.show_remaining = on))}
          ${option("hints", hints, (on) => (setup.hints = on))}
          ${option("undo", setup.undo, (on) => (setup.undo = on))}
        </fieldset>
        <div class="submit">
          <p role="status">${hasPerson ? "" : t("setup.needs_person")}</p>
          <button class="button primary large" data-action="start" aria-disabled=${!hasPerson}>
            ${icon("play")}<span>${t("setup.start")}</span>
          </button>
        </div>
      </form>
    </main>`;
  }

  /** Pressed again, it goes back to the usual game with the same seats. */
  #presets() {
    const setup = this.#setup;
    const isOn = isTournament(setup);
    const flip = () =>
      isOn ? Object.assign(setup, usualSetup(), { seats: setup.seats }) : makeTournament(setup);
    return html`<button
        type="button"
        class="button"
        data-action="tournament"
        aria-pressed=${isOn}
        @click=${act(flip)}
      >
        ${icon("crown")}<span>${t("setup.tournament")}</span>
      </button>
      <p class="aside">${t("setup.tournament_hint")}</p>`;
  }

  #firstSelect() {
    const setup = this.#setup;
    /** @type {[string, string][]} */
    const choices = setup.seats.map((_, player) => [String(player), nameOf(setup.seats, player)]);
    choices.unshift(["", t("setup.by_lot")]);
    return select("first", t("setup.first"), choices, String(setup.first ?? ""), (value) => {
      setup.first = value ? Number(value) : null;
    });
  }

  /** @param {Event} event @param {boolean} allowed */
  #start(event, allowed) {
    event.preventDefault();
    if (!allowed) return;
    for (const seat of this.#setup.seats) seat.name = seat.name?.trim() || null;
    remember("setup", this.#setup);
    startGame(this.#setup);
  }
}

/** The expansions and the house rules. @param {Rules} rules */
export const rulesFields = (rules) =>
  html`<fieldset class="box expansions">
      <legend>${t("setup.expansions")}</legend>
      ${catalogue.expansions.map((name) => expansion(rules, name))}
    </fieldset>
    <fieldset class="box">
      <legend>${t("setup.house_rules")}</legend>
      ${option("no_farmers", !rules.farmers, (on) => (rules.farmers = !on))}
      ${option("tiny_city", rules.tiny_city === 2, (on) => (rules.tiny_city = on ? 2 : 4))}
    </fieldset>`;

/** @param {Rules} rules @param {string} name */
function expansion(rules, name) {
  const label = html`${tilePicture(EXPANSION_TILES[name])}${words(
    t(`set.${name}`),
    t(`set.${name}_hint`),
  )}`;
  return toggle(name, label, rules.expansions.includes(name), (on) => {
    rules.expansions = on
      ? [...rules.expansions, name]
      : rules.expansions.filter((n) => n !== name);
  });
}

/** @param {string} title @param {string} hint */
const words = (title, hint) =>
  html`<span class="words"><b>${title}</b> <small>${hint}</small></span>`;

/** @param {string} name @param {boolean} on @param {(on: boolean) => unknown} onChange */
const option = (name, on, onChange) =>
  toggle(name, words(t(`setup.${name}`), t(`setup.${name}_hint`)), on, onChange);
