/** What the search makes of one position. It is asked again and again, each time for longer. */

import { hasServer } from "../core/backend.js";
import { failureOf } from "../core/failure.js";
import { redraw } from "../core/redraw.js";
import * as backend from "./backend.js";

/** The site's worker answers nothing else while it thinks, so there a longer search is asked for. */
const SECONDS = hasServer ? [0.1, 0.4, 1.2] : [0.1, 0.2];
const LONGEST_SECONDS = 3;
/** Somebody who is only stepping through has moved on by then. */
const PAUSE_MS = 250;

/** So that positions which were left behind do not pile up at the host. @type {Promise<unknown>} */
let longQuestion = Promise.resolve();

export class Analysis {
  /** @type {RankedTurn[]} */
  turns = [];
  /** Where chance decides, by move. @type {Record<string, Outlook>} */
  worths = {};
  /** How long the search behind `turns` took. */
  seconds = 0;
  isThinking = false;
  /** @type {import("../core/failure.js").Failure | null} */
  failure = null;
  #isWanted = false;
  #question;
  #outcomes;

  /** @param {Reached} reached @param {string[]} played How the study goes on. @param {string[]} outcomes */
  constructor(reached, played, outcomes) {
    this.#question = { reached, played };
    this.#outcomes = outcomes;
  }

  get isExact() {
    return this.turns.length > 0 && this.turns.every(({ exact }) => exact);
  }

  get canThinkLonger() {
    return this.turns.length > 0 && !this.isExact && this.seconds < LONGEST_SECONDS;
  }

  /** Goes on from where it was stopped. */
  start() {
    return this.#run(() => (this.#outcomes.length ? this.#weighOutcomes() : this.#rank(SECONDS)));
  }

  thinkLonger() {
    return this.#run(() => this.#rank([LONGEST_SECONDS]));
  }

  stop() {
    this.#isWanted = false;
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    this.#isWanted = true;
    if (this.isThinking) return;
    [this.isThinking, this.failure] = [true, null];
    this.failure = await failureOf(work());
    this.isThinking = false;
    redraw();
  }

  /** @param {number[]} rounds */
  async #rank(rounds) {
    const { reached, played } = this.#question;
    for (const seconds of rounds.filter((seconds) => seconds > this.seconds)) {
      // An exact answer that came at once still lacks its reasons.
      if (this.isExact && this.seconds > SECONDS[0]) return;
      if (this.seconds) await Promise.all([pause(), longQuestion]);
      if (!this.#isWanted) return;
      const answer = backend.rankTurns({ ...reached, played, seconds });
      if (this.seconds) longQuestion = answer.catch(() => {});
      Object.assign(this, await answer, { seconds });
      redraw();
    }
  }

  /** The host answers for as many as it has time for. */
  async #weighOutcomes() {
    while (this.#isWanted) {
      const outcomes = this.#outcomes.filter((move) => !(move in this.worths));
      if (!outcomes.length) return;
      const { worths } = await backend.weighOutcomes({
        ...this.#question.reached,
        outcomes,
      });
      Object.assign(this.worths, worths);
      redraw();
    }
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
