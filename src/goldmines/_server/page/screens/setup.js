/** Setting up a game. The form starts as it was left last time. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { recall, remember } from "../core/storage.js";
import { startGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { tilePicture } from "../ui/art.js";
import { linkButton, select, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { settingsButton } from "../ui/preferences.js";
import { EXPANSION_TILES } from "./scenes.js";
import { seatRows } from "./seats.js";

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
  };
}

/** @implements {PageScreen} */
export class SetupScreen {
  #setup = recall("setup", usualSetup());

  title() {
    return `${t("setup.title")} · ${t("app.name")}`;
  }

  render() {
    const setup = this.#setup;
    const hasPerson = setup.seats.some(({ bot }) => !bot);
    return html`<main class="page setup">
      <div class="page-bar">
        ${linkButton("back", t("game.home"), "#/", "round")}
        <h1 tabindex="-1">${t("setup.title")}</h1>
        ${settingsButton()}
      </div>
      <form @submit=${(/** @type {Event} */ event) => this.#start(event, hasPerson)}>
        <fieldset class="box">
          <legend>${t("players.title")}</legend>
          ${seatRows(setup)}
          <label class="starter"><span>${t("setup.first")}</span>${this.#firstSelect()}</label>
        </fieldset>
        <fieldset class="box expansions">
          <legend>${t("setup.expansions")}</legend>
          ${catalogue.expansions.map((name) => this.#expansion(name))}
        </fieldset>
        <fieldset class="box">
          <legend>${t("setup.house_rules")}</legend>
          ${option("no_farmers", !setup.farmers, (on) => (setup.farmers = !on))}
          ${option("tiny_city", setup.tiny_city === 2, (on) => (setup.tiny_city = on ? 2 : 4))}
        </fieldset>
        <fieldset class="box">
          <legend>${t("setup.aids")}</legend>
          ${option("show_projected", setup.show_projected, (on) => (setup.show_projected = on))}
          ${option("show_remaining", setup.show_remaining, (on) => (setup.show_remaining = on))}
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

  #firstSelect() {
    const setup = this.#setup;
    /** @type {[string, string][]} */
    const choices = setup.seats.map((_, player) => [String(player), nameOf(setup.seats, player)]);
    choices.unshift(["", t("setup.by_lot")]);
    return select("first", t("setup.first"), choices, String(setup.first ?? ""), (value) => {
      setup.first = value ? Number(value) : null;
    });
  }

  /** @param {string} name */
  #expansion(name) {
    const setup = this.#setup;
    const label = html`${tilePicture(EXPANSION_TILES[name])}${words(
      t(`set.${name}`),
      t(`set.${name}_hint`),
    )}`;
    return toggle(name, label, setup.expansions.includes(name), (on) => {
      setup.expansions = on
        ? [...setup.expansions, name]
        : setup.expansions.filter((n) => n !== name);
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

/** @param {string} title @param {string} hint */
const words = (title, hint) =>
  html`<span class="words"><b>${title}</b> <small>${hint}</small></span>`;

/** @param {string} name @param {boolean} on @param {(on: boolean) => unknown} onChange */
const option = (name, on, onChange) =>
  toggle(name, words(t(`setup.${name}`), t(`setup.${name}_hint`)), on, onChange);
