/** Who sits at the real table, and what they play with. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { seatRows } from "../screens/seats.js";
import { rulesFields } from "../screens/setup.js";
import { select } from "../ui/controls.js";
import { seatsOf } from "./kept-games.js";

/** @type {KeptSetup} */
const USUAL = {
  seats: [0, 1].map((colour) => ({ name: null, colour })),
  expansions: ["gold"],
  farmers: true,
  tiny_city: 4,
};

export class SetupForm {
  #form;

  constructor(setup = USUAL) {
    this.#form = { ...setup, seats: seatsOf(setup), first: /** @type {number | null} */ (0) };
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

  render() {
    const form = this.#form;
    /** @type {[string, string][]} */
    const players = form.seats.map((_, player) => [String(player), nameOf(form.seats, player)]);
    const start = (/** @type {string} */ player) => (form.first = Number(player));
    return html`<fieldset class="box people">
        <legend>${t("keeper.players")}</legend>
        ${seatRows(form, { bots: false })}
        <label class="starter">
          <span>${t("setup.first")}</span>
          ${select("first", t("setup.first"), players, String(form.first ?? 0), start)}
        </label>
      </fieldset>
      ${rulesFields(form)}`;
  }
}
