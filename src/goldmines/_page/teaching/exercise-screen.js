/** One exercise of a lesson. The learner may play any turn, and the engine scores it. */

import { showLine } from "../coach/lines.js";
import { insist } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { Choice } from "../game/choice.js";
import { besidePick, playDock, promptBox } from "../table/dock.js";
import { playByKey } from "../table/keys.js";
import { announce } from "../ui/announce.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { Loading } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { noteSolved } from "./progress.js";

/** @implements {PageScreen} @implements {Mover} */
export class ExerciseScreen {
  /** One seat is played here, as with a single token. */
  tokens = ["seat"];
  /** @type {import("../table/table.js").Table | null} */
  #table = null;
  /** @type {PlayedExercise | undefined} */
  #played;
  /** @type {LessonContents} */
  #contents = {};
  #isSending = false;
  /** Whether each move of the solution is picked for the learner, who still confirms it. */
  #isShown = false;
  #opening;
  #lesson;
  #exercise;

  /** @param {string} lesson @param {string} exercise */
  constructor(lesson, exercise) {
    this.#lesson = lesson;
    this.#exercise = exercise;
    const contents = insist(backend.lessons).then((all) => (this.#contents = all));
    this.#opening = new Loading(contents.then(() => insist(() => this.#show([]))));
  }

  title() {
    return this.#table ? this.#text() : t("lessons.title");
  }

  render() {
    const [table, played] = [this.#table, this.#played];
    if (!table || !played) return this.#opening.render();
    const showMe = iconButton("hint", t("lessons.show"), () => this.#showSolution(), {
      shortcut: "H",
    });
    return table.render({
      sending: this.#isSending,
      dock: played.is_solved === null ? playDock(table, this, showMe) : this.#resultDock(played),
      besidePick: besidePick(table, this),
      notes: played.is_solved === null ? this.#task() : nothing,
    });
  }

  rendered() {
    const board = this.#table?.board;
    board?.mount();
    if (document.activeElement === document.body) board?.focus();
  }

  leave() {
    this.#table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (!this.#table) return;
    if (event.key.toLowerCase() === "h" && !this.#played?.is_solved) this.#showSolution();
    else playByKey(this.#table, this, event);
  }

  holds() {
    return true;
  }

  get canUndo() {
    return Boolean(this.#table?.view.moves.length);
  }

  /** @param {string} move */
  play(move) {
    this.#change([...(this.#table?.view.moves ?? []), move]);
  }

  /** An exercise is one turn, so it starts again. */
  undo() {
    if (this.canUndo) this.#change([]);
  }

  #showSolution() {
    this.#isShown = true;
    this.#change([]);
  }

  /** @param {string[]} moves */
  async #change(moves) {
    if (this.#isSending) return;
    this.#isSending = true;
    await attempt(() => this.#show(moves), "failed.move");
    this.#isSending = false;
    redraw();
  }

  /** @param {string[]} moves */
  async #show(moves) {
    const [lesson, exercise, before] = [this.#lesson, this.#exercise, this.#table?.view];
    const played = (this.#played = await backend.playExercise({ lesson, exercise, moves }));
    const { view, is_solved, solution } = played;
    const choice = is_solved === null ? new Choice(view) : null;
    const table = (this.#table = showLine(this.#table, played, choice));
    table.wayBack = () => linkButton("back", t("lessons.title"), "#/lessons", "round");
    table.board.showsFields = lesson === "fields";
    if (before && moves.length) table.narrator.tell(view, before);
    else table.narrator.stop();
    if (this.#isShown && view.moves.every((move, index) => move === solution[index])) {
      choice?.offer(solution[view.moves.length]);
      table.showPick();
    }
    if (is_solved) noteSolved(lesson, exercise);
    if (is_solved !== null) announce(Object.values(this.#result(is_solved)).join(" "));
    else if (!moves.length) announce(this.#text("_task"));
  }

  /** The exercise's title, or another of its texts. */
  #text(suffix = "") {
    return t(`lessons.${this.#lesson}.${this.#exercise}${suffix}`);
  }

  #task() {
    const exercises = this.#contents[this.#lesson];
    const place = `${exercises.indexOf(this.#exercise) + 1}/${exercises.length}`;
    return html`<p class="card lesson exercise">
      ${icon("learn")}<span><b>${place} ${this.#text()}.</b> ${this.#text("_task")}</span>
    </p>`;
  }

  /** @param {boolean} isSolved */
  #result(isSolved) {
    if (isSolved) return { title: t("lessons.right"), hint: this.#text("_moral") };
    return { title: t("lessons.wrong"), hint: this.#text("_tip") };
  }

  /** @param {PlayedExercise} played */
  #resultDock({ is_solved }) {
    const exercises = this.#contents[this.#lesson];
    const next = exercises[exercises.indexOf(this.#exercise) + 1];
    const again = button("undo", t("lessons.again"), () => this.undo(), {
      look: is_solved ? "" : "primary",
    });
    const onward = next
      ? linkButton("next", t("lessons.next"), `#/lessons/${this.#lesson}/${next}`, "primary")
      : linkButton("next", t("lessons.all"), "#/lessons", "primary");
    const showMe = button("hint", t("lessons.show"), () => this.#showSolution());
    return html`<div class="dock-box result exercise" data-solved=${is_solved}>
      ${promptBox(this.#result(Boolean(is_solved)))}
      <div class="buttons">${is_solved ? [again, onward] : [showMe, again]}</div>
    </div>`;
  }
}
