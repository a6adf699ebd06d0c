/** One mistake, to be played again. Its moves go to the coach, and never into the game. */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { Choice } from "../game/choice.js";
import { besidePick, playDock, promptBox } from "../table/dock.js";
import { playByKey } from "../table/keys.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { Loading } from "../ui/waiting.js";
import { fetchLine, showLine } from "./lines.js";
import { partAt, turnIn } from "./parts.js";
import { goToNextPuzzle, noteTry } from "./puzzle-book.js";
import { aboutPoints, reasonText } from "./words.js";

/** @implements {PageScreen} @implements {Mover} */
export class PuzzleScreen {
  /** One seat is played here, as with a single token. */
  tokens = ["seat"];
  sending = false;
  /** @type {import("../table/table.js").Table | null} */
  #table = null;
  #opening;
  /** @type {TurnPart | undefined} */
  #turn;
  /** The moves made so far, with a list for each decision. @type {string[][]} */
  #decisions = [];
  /** @type {PuzzleAnswer | null} */
  #answer = null;
  #id;
  #key;

  /** @param {string} id @param {string} key The key of a turn's part. */
  constructor(id, key) {
    this.#id = id;
    this.#key = key;
    this.#opening = new Loading(this.#open());
  }

  title() {
    return t("puzzles.one");
  }

  render() {
    const [table, answer] = [this.#table, this.#answer];
    if (!table) return this.#opening.render();
    const giveUp = button("hint", t("puzzles.give_up"), () => this.#giveUp(), { look: "round" });
    const words = this.#words(table);
    return table.render({
      sending: this.sending,
      dock: answer ? this.#resultDock(answer) : playDock(table, this, giveUp),
      besidePick: besidePick(table, this),
      notes: words
        ? html`<p class="card lesson puzzle">${icon("puzzle")}<span>${words}</span></p>`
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
    if (!this.#answer) this.#change([...this.#decisions, [move]]);
  }

  undo() {
    if (this.canUndo) this.#change(this.#decisions.slice(0, -1));
  }

  async #open() {
    const { turns } = await backend.review(this.#id);
    this.#turn = partAt(turns, this.#key);
    if (this.#turn?.key !== this.#key || !this.#turn.verdict?.puzzle)
      throw new Failure("no_puzzle");
    await this.#show([]);
  }

  /** @param {string[][]} decisions */
  async #change(decisions) {
    if (this.sending) return;
    this.sending = true;
    redraw();
    await attempt(() => this.#show(decisions), "failed.move");
    this.sending = false;
    redraw();
  }

  /** The coach finishes an answer, with any routine choices. @param {string[][]} decisions @returns {Promise<void>} */
  async #show(decisions) {
    const [moves, start] = [decisions.flat(), this.#turn?.verdict?.puzzle?.start ?? 0];
    let line = await fetchLine(this.#id, start, moves);
    const body = { turn: turnIn(this.#key), player: this.#turn?.player, moves };
    const answer = line.is_answer ? await backend.answerPuzzle(this.#id, body) : null;
    if (answer && answer.moves.length > moves.length) {
      line = await fetchLine(this.#id, start, answer.moves);
    }
    const { legal_moves } = line.view;
    if (!answer && moves.length && legal_moves.length === 1) {
      return this.#show(decisions.with(-1, [...decisions[decisions.length - 1], legal_moves[0]]));
    }
    [this.#decisions, this.#answer] = [decisions, answer];
    this.#table = showLine(this.#table, line, answer ? null : new Choice(line.view));
    if (answer) noteTry(this.#id, this.#key, answer.solved);
    const result = answer ? Object.values(resultOf(answer)).join(" ") : "";
    announce(`${result} ${this.#words(this.#table)}`);
  }

  /** The task, and after an answer what the coach saw in it. @param {import("../table/table.js").Table} table */
  #words({ view }) {
    const [answer, turn] = [this.#answer, this.#turn];
    if (!answer || !turn) {
      const puzzle = turn?.verdict?.puzzle;
      const task = puzzle?.start === turn?.start ? "puzzles.task" : "puzzles.task_within";
      return aboutPoints(task, puzzle?.at_stake ?? 0);
    }
    return answer.reasons.map((why) => reasonText(why, turn.player, view.page.seats)).join(" ");
  }

  #giveUp() {
    noteTry(this.#id, this.#key, false);
    location.hash = `#/review/${this.#id}/${this.#key}/best`;
  }

  /** @param {PuzzleAnswer} answer */
  #resultDock(answer) {
    const next = () => attempt(goToNextPuzzle);
    return html`<div class="dock-box result" data-solved=${answer.solved}>
      ${promptBox(resultOf(answer))}
      <div class="buttons">
        ${button("hint", t("puzzles.give_up"), () => this.#giveUp())}
        ${answer.solved
          ? button("next", t("puzzles.next"), next, { look: "primary" })
          : button("undo", t("puzzles.again"), () => this.#change([]), { look: "primary" })}
      </div>
    </div>`;
  }
}

/** @param {PuzzleAnswer} answer */
const resultOf = ({ solved, loss }) =>
  solved
    ? { title: t("puzzles.right"), hint: t("puzzles.right_hint") }
    : { title: t("puzzles.wrong"), hint: aboutPoints("puzzles.wrong_hint", loss) };
