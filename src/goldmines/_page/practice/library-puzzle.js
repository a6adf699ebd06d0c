/** One puzzle of the package. */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { nameOf } from "../game/words.js";
import { nextAmong, openLibrary, themeName } from "./library.js";
import { noteResult } from "./results.js";

/** @implements {PuzzleSource} */
export class LibraryPuzzle {
  #id;
  #entry = { theme: "", grade: 1, number: 0 };
  /** @type {Line & ShownPosition | undefined} */
  #start;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  async open() {
    const [themes] = await Promise.all([openLibrary(), loadPart("reasons")]);
    const entry = [...themes.values()].flat().find(({ id }) => id === this.#id);
    if (!entry) throw new Failure("no_puzzle");
    this.#entry = entry;
    this.#start = await backend.libraryLine(this.#id, []);
  }

  heading() {
    const { theme, grade, number } = this.#entry;
    return html`<b>${themeName(theme)} ${number} · ${t(`practice.grade.${grade}`)}.</b>`;
  }

  get listAddress() {
    return `#/practice/${this.#entry.theme}`;
  }

  task() {
    const view = this.#start?.view;
    const key = this.#entry.theme === "endings" ? "practice.task_ending" : "practice.task";
    return view ? t(key, { name: nameOf(view.page.seats, view.to_move) }) : "";
  }

  /** @param {string[]} moves */
  async line(moves) {
    return (!moves.length && this.#start) || backend.libraryLine(this.#id, moves);
  }

  /** @param {string[]} moves */
  judge(moves) {
    return backend.answerLibraryPuzzle(this.#id, moves);
  }

  /** @param {boolean} solved */
  note(solved) {
    noteResult(this.#id, solved);
  }

  reveal() {
    return this.judge([]);
  }

  /** It goes on from this one, so that a player who starts at a harder grade stays there. */
  async nextAddress() {
    const { theme, number } = this.#entry;
    const entries = (await openLibrary()).get(theme) ?? [];
    const others = [...entries.slice(number), ...entries.slice(0, number - 1)];
    return nextAmong(others)?.address ?? this.listAddress;
  }

  studyAddress() {
    return `#/study/position/${encodeURIComponent(this.#start?.position ?? "")}`;
  }
}
