/** Setting up a game. The form starts as it was left last time. */

import { hasServer } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { startGame } from "../game/actions.js";
import { namesDiffer } from "../game/namesakes.js";
import { playerChoices } from "../game/words.js";
import { openCard } from "../help/rules.js";
import { setupFrame } from "../setup/frame.js";
import { kindChoices, kindOf } from "../setup/kinds.js";
import {
  inviteOne,
  isTournament,
  makeTournament,
  usualSetup,
  withoutTournament,
} from "../setup/presets.js";
import { seatRows } from "../setup/seats.js";
import { expansionFields, houseRuleFields, namedSwitch } from "../setup/switches.js";
import { fitting, nextTileSwitch, timeRows } from "../setup/time.js";
import { selectRow } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { weakenedNote } from "../ui/weakened.js";

/** @import { Setup } from "../setup/presets.js" */

/** @implements {PageScreen} */
export class SetupScreen {
  #setup = recall("setup", usualSetup());
  /** To go back to when Tournament is switched off, even on a later visit. */
  #beforeTournament = recall("before_tournament", {
    setup: /** @type {Setup | undefined} */ (undefined),
  }).setup;
  #isOwnMix = !kindOf(this.#setup);

  /** @param {string} [preset] */
  constructor(preset) {
    // A set-up may have been restored from a server's page.
    if (!hasServer) for (const seat of this.#setup.seats) seat.open = false;
    if (preset === "friend" && !this.#setup.seats.some(({ open }) => open)) inviteOne(this.#setup);
    // One that an earlier release remembered lacks the newer choices.
    this.#beforeTournament &&= { ...usualSetup(), ...this.#beforeTournament };
    // Chosen against bots, hints must not slip into a game with people.
    this.#setup.hints &&= null;
  }

  title() {
    return t("setup.title");
  }

  render() {
    const { seats } = this.#setup;
    const hasPerson = seats.some(({ bot, open }) => !bot && !open);
    const namesFault = namesDiffer(seats) ? "" : t("setup.needs_names");
    return setupFrame({
      title: t("setup.title"),
      above: weakenedNote(),
      fields: this.#fields(),
      plan: this.#setup,
      obstacle: hasPerson ? namesFault : t("setup.needs_person"),
      label: t("setup.start"),
      start: () => this.#start(),
    });
  }

  #fields() {
    const setup = this.#setup;
    const hints = setup.hints ?? setup.seats.filter(({ bot }) => !bot).length < 2;
    return html`<div class="column">
        <fieldset class="box">
          <legend>${t("setup.game")}</legend>
          ${kindChoices(setup)} ${namedSwitch("short", setup.short, (on) => (setup.short = on))}
          ${expansionFields(setup, this.#isOwnMix, openCard)}
        </fieldset>
      </div>
      <div class="column">
        <fieldset class="box">
          <legend>${t("players.title")}</legend>
          ${seatRows(setup, { mayInvite: true })} ${this.#firstRow()} ${timeRows(setup)}
          <div class="tournament">${this.#tournament()}</div>
        </fieldset>
        ${houseRuleFields(setup)}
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
          ${namedSwitch("undo", setup.undo, (on) => (setup.undo = on))} ${nextTileSwitch(setup)}
        </fieldset>
      </div>`;
  }

  /** Pressed again, it gives the set-up back as it was. */
  #tournament() {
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

  #start() {
    for (const seat of this.#setup.seats) seat.name = seat.name?.trim() || null;
    remember("setup", this.#setup);
    remember("before_tournament", { setup: this.#beforeTournament });
    startGame(fitting(this.#setup));
  }
}
