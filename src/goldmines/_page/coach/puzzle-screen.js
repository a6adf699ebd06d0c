/** One puzzle, of the player's own or of the package. Its moves go to the coach, and into no game. */

import { atCell } from "../board/placing.js";
import { newestCell, sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { Choice } from "../game/choice.js";
import { besidePick, playDock, promptBox } from "../table/dock.js";
import { playByKey } from "../table/keys.js";
import { announce } from "../ui/announce.js";
import { seatStyle } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { Loading } from "../ui/waiting.js";
import { showLine } from "./lines.js";
import { percent, reasonText, stakeText, turnText } from "./words.js";

/** @implements {PageScreen} @implements {Mover} */
export class PuzzleScreen {
  /** One seat is played here, as with a single token. */
  tokens = ["seat"];
  sending = false;
  /** @type {import("../table/table.js").Table | null} */
  #table = null;
  #opening;
  /** The moves made so far, with a list for each decision. @type {string[][]} */
  #decisions = [];
  /** @type {PuzzleAnswer | null} */
  #answer = null;
  /** Who is to solve it. */
  #player = 0;
  #puzzle;

  /** @param {PuzzleSource} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#opening = new Loading(puzzle.open().then(() => this.#show([])));
  }

  title() {
    return t("puzzles.one");
  }

  render() {
    const [table, answer] = [this.#table, this.#answer];
    if (!table) return this.#opening.render();
    const [heading, words] = [this.#puzzle.heading?.(), this.#words(table)];
    return table.render({
      sending: this.sending,
      dock: answer
        ? this.#resultDock(answer, table.view.page.seats)
        : playDock(table, this, this.#giveUpButton("round")),
      besidePick: answer
        ? answerMarks(answer, table.view.page, this.#player)
        : besidePick(table, this),
      notes:
        heading || words
          ? html`<p class="card lesson puzzle">
              ${icon("puzzle")}<span>${heading} ${words}</span>
            </p>`
          : nothing,
    });
  }

  rendered() {
    this.#table?.board.mount();
  }

  leave() {
    this.#table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#table) playByKey(this.#table, this, event);
  }

  holds() {
    return true;
  }

  get canUndo() {
    return this.#decisions.length > 0;
  }

  /** @param {string} move */
  play(move) {
    if (!this.#answer) this.#change(() => this.#show([...this.#decisions, [move]]));
  }

  undo() {
    if (this.canUndo) this.#change(() => this.#show(this.#decisions.slice(0, -1)));
  }

  /** @param {() => Promise<void>} step */
  async #change(step) {
    if (this.sending) return;
    this.sending = true;
    redraw();
    await attempt(step, "failed.move");
    this.sending = false;
    redraw();
  }

  /** The coach finishes an answer, with any routine choices. @param {string[][]} decisions @returns {Promise<void>} */
  async #show(decisions) {
    const moves = decisions.flat();
    let line = await this.#puzzle.line(moves);
    const answer = line.is_answer ? await this.#puzzle.judge(moves) : null;
    if (answer && answer.moves.length > moves.length) line = await this.#puzzle.line(answer.moves);
    const { legal_moves, to_move } = line.view;
    if (!answer && moves.length && legal_moves.length === 1) {
      return this.#show(decisions.with(-1, [...decisions[decisions.length - 1], legal_moves[0]]));
    }
    if (!moves.length) this.#player = to_move;
    if (answer) this.#puzzle.note(answer.solved);
    this.#put(line, decisions, answer);
  }

  async #giveUp() {
    this.#puzzle.note(false);
    const solution = await this.#puzzle.reveal();
    if (solution) this.#put(await this.#puzzle.line(solution.moves), [], solution);
  }

  /** @param {Line} line @param {string[][]} decisions @param {PuzzleAnswer | null} answer */
  #put(line, decisions, answer) {
    [this.#decisions, this.#answer] = [decisions, answer];
    this.#table = showLine(this.#table, line, answer ? null : new Choice(line.view));
    this.#table.wayBack = () => linkButton("back", t("do.back"), this.#puzzle.listAddress, "round");
    const result = answer ? Object.values(resultOf(answer, line.view.page.seats)).join(" ") : "";
    announce(`${result} ${this.#words(this.#table)}`);
  }

  /** The task, and after an answer what the coach saw in it. @param {import("../table/table.js").Table} table */
  #words({ view }) {
    const reasons = this.#answer?.reasons;
    if (!reasons) return this.#puzzle.task();
    return reasons.map((why) => reasonText(why, this.#player, view.page.seats)).join(" ");
  }

  /** Not the bulb, which elsewhere costs nothing: this counts as a miss. */
  #giveUpButton(look = "") {
    const giveUp = () => this.#change(() => this.#giveUp());
    return button("eye", t("puzzles.give_up"), giveUp, { look, action: "hint" });
  }

  /** @param {PuzzleAnswer} answer @param {Seat[]} seats */
  #resultDock(answer, seats) {
    const next = () => attempt(async () => (location.hash = await this.#puzzle.nextAddress()));
    const again = () => this.#change(() => this.#show([]));
    const study = answer.solved && this.#puzzle.studyAddress?.();
    return html`<div class="dock-box result" data-solved=${answer.solved && !answer.revealed}>
      ${promptBox(resultOf(answer, seats))}
      <div class="buttons">
        ${study ? linkButton("study", t("practice.study"), study) : this.#giveUpButton()}
        ${answer.solved
          ? button("next", t("puzzles.next"), next, { look: "primary" })
          : button("undo", t("puzzles.again"), again, { look: "primary" })}
      </div>
    </div>`;
  }
}

/**
 * Lights what the first reason is about, but for the tile laid.
 * @param {PuzzleAnswer} answer @param {PageView} page @param {number} player
 */
function answerMarks({ reasons }, page, player) {
  const laid = newestCell(page);
  const frame = atCell(laid) + seatStyle(page.seats[player]);
  const lit = reasons[0]?.cells.filter((cell) => !sameCell(cell, laid)) ?? [];
  return [
    lit.map((cell) => html`<div class="cell lit-cell" .style=${atCell(cell)}></div>`),
    // The board frames the last tile by itself, until the game is over.
    page.is_over ? html`<div class="cell last-move" .style=${frame}></div>` : nothing,
  ];
}

/** @param {PuzzleAnswer} answer @param {Seat[]} seats */
function resultOf({ solved, revealed, loss, wins, win }, seats) {
  if (!solved) {
    return { title: t("puzzles.wrong"), hint: stakeText("puzzles.wrong_hint", loss, wins) };
  }
  const chance = win === null ? "" : t("practice.best_chance", { percent: percent(win) });
  return revealed
    ? { title: t("practice.revealed"), hint: `${turnText(revealed, seats)}. ${chance}` }
    : { title: t("puzzles.right"), hint: chance || t("puzzles.right_hint") };
}
