/** Stepping through a game, one decision at a time. */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { endingText, nameOf, resultText, turnTitle } from "../game/words.js";
import { finalePrompt, promptBox, tileInHand } from "../table/dock.js";
import { panelKeeps } from "../table/panel.js";
import { openScoreSheet } from "../table/score-sheet.js";
import { Table } from "../table/table.js";
import { seatStyle } from "../ui/art.js";
import { button, iconButton, linkButton, valueOf } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { Loading } from "../ui/waiting.js";

/** @implements {PageScreen} */
export class ReplayScreen {
  /** @type {Table | null} */
  #table = null;
  #opening;
  /** The number of moves at each step. A pass goes with the move before it. @type {number[]} */
  #stops = [0];
  #step = 0;
  #loading = false;
  #finished = false;
  #id;

  /** @param {string} id @param {string} [moves] Those of a shared position. */
  constructor(id, moves = "0") {
    this.#id = id;
    this.#opening = new Loading(this.#open(Number(moves)));
  }

  title() {
    return t("game.replay");
  }

  render() {
    const table = this.#table;
    return table ? table.render({ dock: this.#dock(table) }) : this.#opening.render();
  }

  rendered() {
    this.#table?.board.mount();
  }

  leave() {
    this.#table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const target = /** @type {Element} */ (event.target);
    // The slider ends at the last step, and so cannot hurry the final scoring.
    if (panelKeeps(event) || (target.matches(".replay input") && !this.#finale)) return;
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    if (this.#table?.key(event)) return event.preventDefault();
    if (!(event.key in steps)) return;
    event.preventDefault();
    this.#goTo(this.#step + steps[event.key]);
  }

  /** @param {number} wanted */
  async #open(wanted) {
    const { moves, is_over } = await backend.view(this.#id);
    this.#stops = [...moves.keys(), moves.length].filter((count) => moves[count] !== "pass");
    this.#step = Math.max(
      0,
      this.#stops.findLastIndex((count) => count <= wanted),
    );
    this.#finished = is_over;
    await this.#load();
  }

  /** The narrator of the final scoring, while it lasts. Stepping on then hurries it. */
  get #finale() {
    const table = this.#table;
    const isAtEnd = this.#step === this.#stops.length - 1 && table?.view.is_over;
    return isAtEnd && table.moment ? table.narrator : null;
  }

  /** @param {number} step */
  async #goTo(step) {
    const narrator = this.#finale;
    if (narrator && step > this.#step) return step === Infinity ? narrator.skip() : narrator.next();
    this.#step = Math.min(Math.max(step, 0), this.#stops.length - 1);
    redraw();
    if (this.#loading) return;
    this.#loading = true;
    await attempt(() => this.#load());
    this.#loading = false;
  }

  /** Loads positions until the one on show is the one wanted. */
  async #load() {
    while (this.#table?.view.moves.length !== this.#stops[this.#step]) {
      const moves = this.#stops[this.#step];
      const view = await backend.viewAfter(this.#id, moves);
      if (view.moves.length !== moves) throw new Failure("stale_version");
      const table = (this.#table ??= new Table(view, () => {}));
      const before = table.view;
      table.narrator.stop();
      table.show(view, null);
      const oneStepOn =
        this.#stops[this.#stops.indexOf(view.moves.length) - 1] === before.moves.length;
      if (oneStepOn) table.narrator.tell(view, before);
      redraw();
    }
  }

  /** @param {Table} table */
  #dock(table) {
    const { view } = table;
    const { seats } = view.page;
    const [step, last] = [this.#step, this.#stops.length - 1];
    /** @param {"first" | "back" | "next" | "last"} name @param {number} to @param {string} shortcut */
    const stepper = (name, to, shortcut) =>
      iconButton(name, t(`replay.${name}`), () => this.#goTo(to), {
        off: to > step ? step === last && !this.#finale : step === 0,
        shortcut,
      });
    return html`<div
      class="dock-box replay"
      .style=${seatStyle(seats[view.to_move])}
      data-moves=${view.moves.length}
    >
      ${promptBox({ ...this.#prompt(table), picture: tileInHand(table) })}
      ${this.#coachButtons(view)}
      <div class="buttons">
        ${stepper("first", -Infinity, "Home")} ${stepper("back", step - 1, "ArrowLeft")}
        ${stepper("next", step + 1, "ArrowRight")} ${stepper("last", Infinity, "End")}
        ${this.#finished
          ? button("sheet", t("sheet.title"), () => this.#openSheet(), { look: "round" })
          : linkButton("play", t("game.resume"), `#/game/${this.#id}`, "round")}
      </div>
      <input
        type="range"
        aria-label=${t("replay.slider")}
        max=${last}
        .value=${live(String(step))}
        @input=${(/** @type {Event} */ event) => this.#goTo(Number(valueOf(event)))}
      />
    </div>`;
  }

  /** The winner is named only once the scores on show are the final ones. @param {Table} table */
  #prompt(table) {
    const { is_over, phase, to_move, page } = table.view;
    const last = this.#stops.length - 1;
    const where = t("replay.where", { turn: page.turn, step: this.#step, last });
    if (!is_over) return { title: turnTitle(phase, nameOf(page.seats, to_move)), hint: where };
    if (table.moment) return finalePrompt(table);
    return { title: resultText(page), hint: endingText(page) || where };
  }

  /** Analysis and trying a line are hints, so where those are off they wait for the end. @param {View} view */
  #coachButtons({ moves, to_move, is_over, page }) {
    const actions = () => import("../coach/position-actions.js");
    const tryLine = async () => (await actions()).askToTry(page, moves.length, to_move);
    const share = async () => (await actions()).share(`#/replay/${this.#id}/${moves.length}`);
    const isFair = this.#finished || page.options.hints;
    const study = `#/study/game/${this.#id}/${moves.length}`;
    return html`${isFair ? linkButton("study", t("study.title"), study, "round") : nothing}
    ${isFair && !is_over ? iconButton("branch", t("coach.try"), tryLine) : nothing}
    ${iconButton("share", t("coach.share"), share)}`;
  }

  async #openSheet() {
    const view = await attempt(() => backend.view(this.#id));
    if (view) openScoreSheet(view);
  }
}
