/** A game's review: it is asked for, and then followed as it fills in. */

import * as backend from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import { redraw } from "../core/redraw.js";
import { attempt } from "../ui/notice.js";

/** @import { Failure } from "../core/failure.js" */

const PAUSE_MS = 700;
const PAUSE_AFTER_FAILURE_MS = 3000;

export class ReviewFeed {
  /** @type {Review | null} */
  review = null;
  /** Why there is nothing to show. @type {Failure | null} */
  failure = null;
  #timer = 0;
  /** Only the answer to the latest request counts. */
  #requests = 0;
  #id;
  #onNews;

  /** @param {string} id @param {() => void} onNews */
  constructor(id, onNews) {
    this.#id = id;
    this.#onNews = onNews;
    this.#open();
  }

  get isUnderWay() {
    return this.review?.state === "waiting" || this.review?.state === "running";
  }

  start() {
    return attempt(() => this.#send(backend.startReview));
  }

  cancel() {
    return attempt(() => this.#send(backend.cancelReview));
  }

  close() {
    clearTimeout(this.#timer);
    this.#requests = NaN;
  }

  async #open() {
    await this.#look();
    if (this.review?.state === "none" && this.#requests) await this.start();
  }

  async #look() {
    const failure = await failureOf(this.#send(backend.review));
    if (!failure) return;
    if (!this.review || failure.code === "game_not_found") this.failure = failure;
    redraw();
  }

  /** @param {typeof backend.review} operation */
  async #send(operation) {
    clearTimeout(this.#timer);
    const number = ++this.#requests;
    let pause = PAUSE_AFTER_FAILURE_MS;
    try {
      const review = await operation(this.#id);
      if (number !== this.#requests) return;
      [this.review, pause] = [review, PAUSE_MS];
      this.#onNews();
      redraw();
    } finally {
      if (number === this.#requests && this.isUnderWay && !this.failure) {
        this.#timer = setTimeout(() => this.#look(), pause);
      }
    }
  }
}
