/** Setting up a game for the lobby, or a challenge to one player. */

import { asPlayer } from "../club/signing-in.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { startGame } from "../game/actions.js";
import { openCard } from "../help/rules.js";
import { setupFrame } from "../setup/frame.js";
import { kindChoices } from "../setup/kinds.js";
import { usualSetup } from "../setup/presets.js";
import { expansionFields, houseRuleFields, namedSwitch } from "../setup/switches.js";
import { clockRows, fitting, nextTileSwitch } from "../setup/time.js";
import { button, segmented } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { profile } from "./backend.js";
import { PlayerSearch } from "./player-search.js";

const MOST_SUGGESTED = 5;

/** @param {number} count @returns {Seat[]} */
const seatsFor = (count) =>
  Array.from({ length: count }, (_, colour) => ({
    name: null,
    bot: null,
    colour,
    open: colour > 0,
  }));

/** @implements {PageScreen} */
export class OfferScreen {
  #setup = {
    ...usualSetup(),
    seats: seatsFor(2),
    clock_seconds: /** @type {number | null} */ (15 * 60),
    increment_seconds: 10,
    rated: true,
    listed: true,
  };
  /** Only in a challenge. @type {PlayerSearch | undefined} */
  #rival;

  /** @param {"offer" | "challenge"} kind @param {string} [rivalId] */
  constructor(kind, rivalId) {
    if (kind === "offer") return;
    const rival = (this.#rival = new PlayerSearch());
    this.#setup.listed = false;
    if (rivalId) attempt(async () => (rival.text = (await profile(rivalId)).name));
  }

  title() {
    return t(this.#rival ? "challenge.title" : "listing.offer");
  }

  render() {
    return setupFrame({
      title: this.title(),
      back: "#/lobby",
      above: nothing,
      fields: this.#fields(),
      plan: this.#setup,
      obstacle: this.#obstacle(),
      label: t(this.#rival ? "challenge.send" : "listing.post"),
      start: () => asPlayer(() => this.#start()),
    });
  }

  #obstacle() {
    const { rated, clock_seconds, days_per_move } = this.#setup;
    if (this.#rival && !this.#rival.text.trim()) return t("challenge.needs_name");
    // With no clock, whoever is behind could put off the result for ever.
    return rated && !(clock_seconds || days_per_move) ? t("listing.needs_clock") : "";
  }

  #fields() {
    const setup = this.#setup;
    return html`<div class="column">
        <fieldset class="box offer-form">
          <legend>${t("players.title")}</legend>
          ${this.#rival ? this.#rivalFields(this.#rival) : this.#seatCount()}
          ${clockRows(setup, true)} ${namedSwitch("rated", setup.rated, (on) => (setup.rated = on))}
          ${this.#rival
            ? namedSwitch("listed", setup.listed, (on) => (setup.listed = on))
            : nothing}
          ${nextTileSwitch(setup)}
        </fieldset>
      </div>
      <div class="column">
        <fieldset class="box">
          <legend>${t("setup.game")}</legend>
          ${kindChoices(setup)} ${namedSwitch("short", setup.short, (on) => (setup.short = on))}
          ${expansionFields(setup, false, openCard)}
        </fieldset>
        ${houseRuleFields(setup)}
      </div>`;
  }

  #seatCount() {
    const counts = [...catalogue.art.colours.keys()].slice(1).map((last) => String(last + 1));
    return segmented(
      "seat-count",
      t("listing.how_many"),
      counts.map((count) => [count, count]),
      String(this.#setup.seats.length),
      (count) => (this.#setup.seats = seatsFor(Number(count))),
    );
  }

  /** @param {PlayerSearch} rival */
  #rivalFields(rival) {
    const others = (rival.found ?? []).filter(({ id }) => id !== currentPlayer()?.id);
    const suggestion = (/** @type {Rung} */ { name, rating }) =>
      button(null, `${name} (${rating})`, () => (rival.text = name), { action: "suggestion" });
    return html`<div>
      ${rival.render(t("challenge.whom"))}
      <div class="suggestions">${others.slice(0, MOST_SUGGESTED).map(suggestion)}</div>
      ${rival.found?.length === 0
        ? html`<p class="aside" role="status">${t("ladder.none_found")}</p>`
        : nothing}
    </div>`;
  }

  #start() {
    startGame({ ...fitting(this.#setup), challenge: this.#rival?.text.trim() });
  }
}
