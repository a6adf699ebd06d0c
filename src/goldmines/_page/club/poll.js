/** An answer of the server's that is kept fresh while a screen is in sight. */

import { failureOf } from "../core/failure.js";
import { redraw } from "../core/redraw.js";

/** @template T */
export class Poll {
  /** The latest, which outlasts a failure. @type {T | undefined} */
  answer;
  /** @type {import("../core/failure.js").Failure | null} */
  failure = null;
  #question;
  #timer;

  /** @param {() => Promise<T>} question @param {number} everyMs */
  constructor(question, everyMs) {
    this.#question = question;
    this.#timer = setInterval(() => document.hidden || this.ask(), everyMs);
    this.ask();
  }

  async ask() {
    this.failure = await failureOf(this.#question().then((answer) => (this.answer = answer)));
    redraw();
  }

  close() {
    clearInterval(this.#timer);
  }
}
