/** Setting up an event. */

import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { openCard } from "../help/rules.js";
import { setupFrame } from "../setup/frame.js";
import { kindChoices } from "../setup/kinds.js";
import { inviteOne, usualSetup } from "../setup/presets.js";
import { expansionFields, houseRuleFields, namedSwitch } from "../setup/switches.js";
import { clockRows, fitting, nextTileSwitch, timeRows } from "../setup/time.js";
import { segmented, selectRow, valueOf } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { createEvent } from "./backend.js";
import { saveKey } from "./keys.js";

const FORMATS = ["swiss", "round_robin", "knockout"];
const PLAYS = ["tables", "online"];
const AIDS = /** @type {const} */ (["show_projected", "show_remaining", "undo"]);
const MOST_ROUNDS_OFFERED = 12;
const LONGEST_NAME = 60;

/** @implements {PageScreen} */
export class SetupScreen {
  #event = { name: "", format: "swiss", rounds: "", play: "tables", listed: true, rated: false };
  #setup = { ...usualSetup(), show_projected: false, show_remaining: false, undo: false };
  #starting = false;

  constructor() {
    inviteOne(this.#setup);
  }

  title() {
    return t("event.new");
  }

  render() {
    const setup = this.#setup;
    const isOnline = this.#event.play === "online";
    return setupFrame({
      title: t("event.new"),
      back: "#/events",
      above: nothing,
      fields: html`<div class="column">
          ${this.#eventFields()} ${isOnline ? this.#online() : nothing}
        </div>
        <div class="column">
          <fieldset class="box">
            <legend>${t("setup.game")}</legend>
            ${kindChoices(setup)}
            ${isOnline ? namedSwitch("short", setup.short, (on) => (setup.short = on)) : nothing}
            ${expansionFields(setup, false, openCard)} ${isOnline ? nothing : clockRows(setup)}
          </fieldset>
          ${houseRuleFields(setup)}
        </div>`,
      plan: { ...setup, short: setup.short && isOnline },
      obstacle: "",
      label: t("event.create"),
      start: () => this.#start(),
    });
  }

  #eventFields() {
    const event = this.#event;
    /** @param {"format" | "play"} name @param {string[]} values */
    const choice = (name, values) => {
      /** @type {[string, string][]} */
      const choices = values.map((value) => [value, t(`event.${name}.${value}`)]);
      return html`<div>
        ${segmented(name, t(`event.${name}`), choices, event[name], (one) => (event[name] = one))}
        <p class="aside">${t(`event.${name}.${event[name]}_hint`)}</p>
      </div>`;
    };
    /** @type {[string, string][]} */
    const counts = Array.from({ length: MOST_ROUNDS_OFFERED }, (_, n) => [`${n + 1}`, `${n + 1}`]);
    counts.unshift(["", t("event.rounds_by_field")]);
    return html`<fieldset class="box">
      <legend>${t("event.the_event")}</legend>
      <div class="event-fields">
        <label class="names">
          <b>${t("event.name")}</b>
          <input
            type="text"
            name="event-name"
            required
            pattern=".*\\S.*"
            maxlength=${LONGEST_NAME}
            autocomplete="off"
            .value=${live(event.name)}
            @input=${act((typed) => (event.name = valueOf(typed)))}
          />
        </label>
        ${choice("play", PLAYS)} ${choice("format", FORMATS)}
      </div>
      ${event.format === "swiss"
        ? selectRow("rounds", t("event.rounds"), counts, event.rounds, (n) => (event.rounds = n))
        : nothing}
      ${namedSwitch("event_listed", event.listed, (on) => (event.listed = on))}
    </fieldset>`;
  }

  #online() {
    const [setup, event] = [this.#setup, this.#event];
    const aids = AIDS.map((aid) => namedSwitch(aid, setup[aid], (on) => (setup[aid] = on)));
    return html`<fieldset class="box">
      <legend>${t("event.online_games")}</legend>
      ${namedSwitch("event_rated", event.rated, (on) => (event.rated = on))}
      ${event.rated ? nothing : aids} ${nextTileSwitch(setup)}
      ${event.rated ? clockRows(setup, true) : timeRows(setup, true)}
    </fieldset>`;
  }

  async #start() {
    if (this.#starting) return;
    this.#starting = true;
    const { rated, ...event } = this.#event;
    const isOnline = event.play === "online";
    const { seats, first, ...settings } = fitting(this.#setup, isOnline);
    const { expansions, farmers, tiny_city, clock_seconds, increment_seconds } = settings;
    const atTables = { expansions, farmers, tiny_city, clock_seconds, increment_seconds };
    const games = isOnline ? { ...settings, rated } : atTables;
    const rounds = (event.format === "swiss" && Number(event.rounds)) || null;
    const created = await attempt(() => createEvent({ ...games, ...event, rounds }));
    this.#starting = false;
    if (!created) return;
    saveKey(created.id, created.token);
    location.replace(`#/events/${created.id}`);
  }
}
