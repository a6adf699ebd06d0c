/** Setting up a game. The form starts as it was left last time. */

import { hasServer } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { startGame } from "../game/actions.js";
import { namesDiffer } from "../game/namesakes.js";
import { playerChoices } from "../game/words.js";
import {
  inviteOne,
  isTournament,
  makeTournament,
  usualSetup,
  withoutTournament,
} from "../setup/presets.js";
import { seatRows } from "../setup/seats.js";
import { namedSwitch, rulesFields } from "../setup/switches.js";
import { timeRows } from "../setup/time.js";
import { selectRow } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { weakenedNote } from "../ui/weakened.js";

/** @import { Setup } from "../setup/presets.js" */

/** @implements {PageScreen} */
export class SetupScreen {
  #setup = recall("setup", usualSetup());
  /** To go back to when Tournament is switched off, even on a later visit. */
  #beforeTournament = recall("before_tournament", {
    setup: /** @type {Setup | undefined} */ (undefined),
  }).setup;

  /** @param {string} [preset] */
  constructor(preset) {
    // A set-up may have been restored from a server's page.
    if (!hasServer) for (const seat of this.#setup.seats) seat.open = false;
    if (preset === "friend" && !this.#setup.seats.some(({ open }) => open)) inviteOne(this.#setup);
    // Chosen against bots, hints must not slip into a game with people.
    this.#setup.hints &&= null;
  }

  title() {
    return t("setup.title");
  }

  render() {
    const setup = this.#setup;
    const hasPerson = setup.seats.some(({ bot, open }) => !bot && !open);
    const isReady = hasPerson && namesDiffer(setup.seats);
    const hints = setup.hints ?? setup.seats.filter(({ bot }) => !bot).length < 2;
    return html`<main class="page setup">
      ${pageBar(t("setup.title"))}
      <form @submit=${(/** @type {Event} */ event) => this.#start(event, isReady)}>
        ${weakenedNote()}
        <div class="presets">${this.#presets()}</div>
        <fieldset class="box">
          <legend>${t("players.title")}</legend>
          ${seatRows(setup, { mayInvite: true })} ${this.#firstRow()} ${timeRows(setup)}
        </fieldset>
        ${rulesFields(setup)}
        <fieldset class="box">
          <legend>${t("setup.aids")}</legend>
          ${namedSwitch(
            "show_projected",
            setup.show_projected,
            (on) => (setup.show_projected = on),
          )}
          ${namedSwitch(
            "show_remaining",
            setup.show_remaining,
            (on) => (setup.show_remaining = on),
          )}
          ${namedSwitch("hints", hints, (on) => (setup.hints = on))}
          ${namedSwitch("undo", setup.undo, (on) => (setup.undo = on))}
        </fieldset>
        <div class="submit">
          <p role="status">
            ${isReady ? "" : t(hasPerson ? "setup.needs_names" : "setup.needs_person")}
          </p>
          <button class="button primary large" data-action="start" aria-disabled=${!isReady}>
            ${icon("play")}<span>${t("setup.start")}</span>
          </button>
        </div>
      </form>
    </main>`;
  }

  /** Pressed again, it gives the set-up back as it was. */
  #presets() {
    const setup = this.#setup;
    const isOn = isTournament(setup);
    const flip = () => {
      if (isOn) this.#setup = withoutTournament(setup, this.#beforeTournament);
      this.#beforeTournament = isOn ? undefined : structuredClone(setup);
      if (!isOn) makeTournament(setup);
    };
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

  #firstRow() {
    const setup = this.#setup;
    const choices = playerChoices(setup.seats);
    choices.unshift(["", t("setup.by_lot")]);
    return selectRow("first", t("setup.first"), choices, String(setup.first ?? ""), (value) => {
      setup.first = value ? Number(value) : null;
    });
  }

  /** @param {Event} event @param {boolean} allowed */
  #start(event, allowed) {
    event.preventDefault();
    if (!allowed) return;
    for (const seat of this.#setup.seats) seat.name = seat.name?.trim() || null;
    remember("setup", this.#setup);
    remember("before_tournament", { setup: this.#beforeTournament });
    startGame(this.#setup);
  }
}
