/** Who sits at the real table, and what they play with. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { namesDiffer } from "../game/namesakes.js";
import { NO_HOUSE_RULES } from "../game/rules-in-force.js";
import { playerChoices } from "../game/words.js";
import { openCard } from "../help/rules.js";
import { kindChoices, kindOf } from "../setup/kinds.js";
import { usualSetup } from "../setup/presets.js";
import { seatRows } from "../setup/seats.js";
import { expansionFields, houseRuleFields } from "../setup/switches.js";
import { clockRows } from "../setup/time.js";
import { selectRow } from "../ui/controls.js";
import { seatsOf } from "./kept-games.js";

/** @type {KeptSetup} */
const USUAL = {
  seats: [0, 1].map((colour) => ({ name: null, colour })),
  expansions: usualSetup().expansions,
  ...NO_HOUSE_RULES,
};

export class SetupForm {
  #form;
  #isOwnMix;

  /** @param {KeptSetup} setup @param {KeptClock | null} clock */
  constructor(setup = USUAL, clock = null) {
    const { clock_seconds = null, increment_seconds = 0 } = clock ?? {};
    this.time = { clock_seconds, increment_seconds };
    this.#form = { ...setup, seats: seatsOf(setup), first: /** @type {number | null} */ (0) };
    this.#isOwnMix = !kindOf(setup);
  }

  /** With the seats in the order of play. @returns {KeptSetup} */
  get setup() {
    const { seats, first, expansions, farmers, tiny_city } = this.#form;
    const inOrder = [...seats.slice(first ?? 0), ...seats.slice(0, first ?? 0)];
    return {
      seats: inOrder.map(({ name, colour }) => ({ name: name?.trim() || null, colour })),
      expansions,
      farmers,
      tiny_city,
    };
  }

  get plan() {
    return this.#form;
  }

  get isReady() {
    return namesDiffer(this.#form.seats);
  }

  /** For a game that is still to begin. */
  render() {
    const form = this.#form;
    return html`<div class="column">${this.#people(clockRows(this.time))}</div>
      <div class="column">
        <fieldset class="box">
          <legend>${t("setup.game")}</legend>
          ${kindChoices(form)}
          <p class="aside">${t("setup.short_at_table")}</p>
          ${expansionFields(form, this.#isOwnMix, openCard)}
        </fieldset>
        ${houseRuleFields(form)}
      </div>`;
  }

  /** In a dialog, which a rules card would replace. */
  renderCorrection() {
    const fault = this.isReady ? nothing : html`<p role="alert">${t("setup.needs_names")}</p>`;
    return [this.#people(), fault, expansionFields(this.#form, true), houseRuleFields(this.#form)];
  }

  /** @param {unknown} [more] */
  #people(more) {
    const form = this.#form;
    const players = playerChoices(form.seats);
    const start = (/** @type {string} */ player) => (form.first = Number(player));
    return html`<fieldset class="box people">
      <legend>${t("keeper.players")}</legend>
      ${seatRows(form, { bots: false })}
      ${selectRow("first", t("setup.first"), players, String(form.first ?? 0), start)} ${more}
    </fieldset>`;
  }
}
