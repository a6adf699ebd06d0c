/** The drill for counting tiles: what still fits here? */

import { atCell } from "../board/placing.js";
import { showLine } from "../coach/lines.js";
import { insist } from "../core/failure.js";
import { counted, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { cellText, tileText } from "../game/words.js";
import { promptBox } from "../table/dock.js";
import { announce } from "../ui/announce.js";
import { tilePicture } from "../ui/art.js";
import { button, iconButton, linkButton, onSingleTap, toggle } from "../ui/controls.js";
import { Loading } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { chooseDrillTiles, drillRecord, noteAnswer } from "./progress.js";

/** @import { Table } from "../table/table.js" */

const SEEDS = 1e9;

/** @implements {PageScreen} */
export class DrillScreen {
  /** @type {{ question: DrillQuestion, table: Table } | undefined} */
  #asked;
  /** @type {number | null} */
  #guess = null;
  #showsKinds = false;
  /** The one tile whose copies are marked on the board. Empty for all that fit. */
  #marked = "";
  #opening;
  #seed;

  /** The address names the question, so that a reload keeps it. @param {string} seed @param {string} tiles */
  constructor(seed, tiles) {
    const isNamed = /^\d{1,9}$/.test(seed);
    const gold = isNamed ? tiles === "gold" : drillRecord().gold;
    this.#seed = isNamed ? Number(seed) : Math.floor(Math.random() * SEEDS);
    if (location.hash.startsWith("#/drill")) {
      history.replaceState(null, "", `#/drill/${this.#seed}${gold ? "/gold" : ""}`);
    }
    this.#opening = new Loading(this.#open(gold));
  }

  title() {
    return t("drill.title");
  }

  render() {
    if (!this.#asked) return this.#opening.render();
    const { question, table } = this.#asked;
    const dock = this.#guess === null ? this.#askingDock(question) : this.#answerDock(question);
    return table.render({
      dock: html`<div class="dock-box drill" data-solved=${this.#isRight ?? nothing}>${dock}</div>`,
      besidePick: this.#marks(question),
    });
  }

  rendered() {
    const board = this.#asked?.table.board;
    board?.mount();
    if (document.activeElement === document.body) board?.focus();
  }

  leave() {
    this.#asked?.table.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key, target, repeat } = event;
    const isOnControl = /** @type {Element} */ (target).closest("button, a, input");
    if (!this.#asked || repeat) return;
    if (/^\d$/.test(key) && this.#guess === null) this.#answer(Number(key));
    else if (key === "Enter" && this.#guess !== null && !isOnControl) askAnother();
    else if (key.toLowerCase() === "h") this.#showsKinds = true;
    else this.#asked.table.key(event);
  }

  get #isRight() {
    return this.#guess === null ? null : this.#guess === this.#asked?.question.answer;
  }

  /** @param {boolean} gold */
  async #open(gold) {
    const question = await insist(() => backend.drillQuestion({ seed: this.#seed, gold }));
    const table = showLine(null, question);
    table.wayBack = () => linkButton("back", t("lessons.practice"), "#/practice", "round");
    this.#asked = { question, table };
    announce(`${t("drill.title")} ${cellText(question.cell)}. ${taskText(question)}`);
    redraw();
  }

  /** @param {number} guess */
  #answer(guess) {
    if (!this.#asked) return;
    this.#guess = guess;
    noteAnswer(this.#seed, Boolean(this.#isRight));
    announce(Object.values(this.#result(this.#asked.question)).join(" "));
  }

  /** @param {DrillQuestion} question */
  #result({ answer, kinds, view }) {
    const { tiles_left } = view.page;
    const percent = Math.round((100 * answer) / tiles_left);
    const odds = t("drill.odds", { count: answer, tiles: counted("tiles", tiles_left), percent });
    const sentences = [
      answer ? odds : t("drill.dead"),
      ...(kinds.some(({ laid_at }) => laid_at.length) ? [t("drill.framed")] : []),
      t("drill.tally", { ...drillRecord(), gold: "" }),
    ];
    return {
      title: this.#isRight ? t("drill.right", { answer }) : t("drill.wrong", { answer }),
      hint: sentences.join(" "),
    };
  }

  /** @param {DrillQuestion} question */
  #askingDock(question) {
    const digits = Array.from({ length: question.most + 1 }, (_, digit) => digit);
    return html`${promptBox({ title: t("drill.title"), hint: taskText(question) })}
      ${iconButton("hint", t("drill.hint"), () => (this.#showsKinds = true), {
        off: this.#showsKinds,
        shortcut: "H",
      })}
      ${this.#showsKinds ? this.#kinds(question) : nothing}
      <div class="digits" role="group" aria-labelledby="prompt">
        ${digits.map((digit) =>
          button(
            null,
            String(digit),
            onSingleTap(() => this.#answer(digit)),
            { action: `digit-${digit}` },
          ),
        )}
      </div>`;
  }

  /** @param {DrillQuestion} question */
  #answerDock(question) {
    return html`${promptBox(this.#result(question))}${this.#kinds(question)}
      <div class="drill-next">
        ${toggle("gold", t("drill.with_gold"), drillRecord().gold, chooseDrillTiles)}
        ${button("next", t("drill.next"), askAnother, { look: "primary", shortcut: "Enter" })}
      </div>`;
  }

  /** Before the answer they tell only how many the set has. @param {DrillQuestion} question */
  #kinds({ kinds }) {
    const isAnswered = this.#guess !== null;
    return html`<div class="fitting" role="group" aria-label=${t("drill.kinds")}>
      ${kinds.map(({ tile, in_set, left }) => {
        const text = t(isAnswered ? "drill.left" : "drill.in_set", { in_set, left });
        if (!isAnswered) {
          return html`<span class="kind" role="img" aria-label="${tileText(tile)}: ${text}">
            ${tilePicture(tile)}${text}
          </span>`;
        }
        return html`<button
          type="button"
          class="button kind ${left ? "" : "none"}"
          aria-label="${text}: ${tileText(tile)}"
          aria-pressed=${this.#marked === tile}
          @click=${act(() => (this.#marked = this.#marked === tile ? "" : tile))}
        >
          ${tilePicture(tile)}${text}
        </button>`;
      })}
    </div>`;
  }

  /** The gap, and after the answer the copies that have been laid. @param {DrillQuestion} question */
  #marks({ cell, kinds }) {
    const marked = kinds.filter(
      ({ tile }) => this.#guess !== null && tile === (this.#marked || tile),
    );
    return html`${marked
        .flatMap(({ laid_at }) => laid_at)
        .map((at) => html`<div class="cell laid-copy" .style=${atCell(at)}></div>`)}
      <div class="cell drill-gap" .style=${atCell(cell)}>?</div>`;
  }
}

/** @param {DrillQuestion} question */
const taskText = ({ view: { page } }) =>
  t(page.rules.expansions.length ? "drill.task_gold" : "drill.task", {
    tiles: counted("tiles", page.tiles_left),
  });

/** In place of this one, so that Back leaves the drill. */
const askAnother = () => location.replace("#/drill");
