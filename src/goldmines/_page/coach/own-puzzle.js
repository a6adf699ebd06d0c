/** One of the player's own mistakes, as a puzzle. */

import * as backend from "../core/backend.js";
import { Failure } from "../core/failure.js";
import { fetchLine } from "./lines.js";
import { partAt, turnIn } from "./parts.js";
import { nextPuzzleAddress, noteTry } from "./puzzle-book.js";
import { stakeText } from "./words.js";

/** @implements {PuzzleSource} */
export class OwnPuzzle {
  listAddress = "#/puzzles";
  /** @type {TurnPart | undefined} */
  #turn;
  #id;
  #key;

  /** @param {string} id @param {string} key The key of a turn's part. */
  constructor(id, key) {
    this.#id = id;
    this.#key = key;
  }

  async open() {
    const { turns } = await backend.review(this.#id);
    this.#turn = partAt(turns, this.#key);
    if (this.#turn?.key !== this.#key || !this.#turn.verdict?.puzzle)
      throw new Failure("no_puzzle");
  }

  task() {
    const verdict = this.#turn?.verdict;
    const isWhole = verdict?.puzzle?.start === this.#turn?.start;
    const key = isWhole ? "puzzles.task" : "puzzles.task_within";
    return stakeText(key, verdict?.puzzle?.at_stake ?? 0, verdict?.wins);
  }

  /** @param {string[]} moves */
  line(moves) {
    return fetchLine(this.#id, this.#turn?.verdict?.puzzle?.start ?? 0, moves);
  }

  /** @param {string[]} moves */
  judge(moves) {
    const body = { turn: turnIn(this.#key), player: this.#turn?.player, moves };
    return backend.answerPuzzle(this.#id, body);
  }

  /** @param {boolean} solved */
  note(solved) {
    noteTry(this.#id, this.#key, solved);
  }

  async reveal() {
    location.hash = `#/review/${this.#id}/${this.#key}/best`;
    return null;
  }

  nextAddress() {
    return nextPuzzleAddress();
  }
}
