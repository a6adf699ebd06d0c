/** Saving or restoring, one game at a time: how far it has got, and what came of each. */

import { failureOf, passes } from "../core/failure.js";
import { redraw } from "../core/redraw.js";

/** @import { Failure } from "../core/failure.js" */

const LIMITS = ["too_many_games", "too_many_requests"];
const TICK_MS = 250;

export class Job {
  done = 0;
  total = 0;
  /** Whether a server's limit has held it up. */
  isThrottled = false;
  isStopped = false;
  /** What keeps it from going on with any game. @type {Failure | null} */
  failure = null;
  /** How many there were of each outcome. @type {Record<string, number>} */
  counts = {};
  /** @type {{ name: string, failure: Failure }[]} */
  problems = [];
  #isWanted;

  /** @param {() => boolean} isWanted */
  constructor(isWanted) {
    this.#isWanted = isWanted;
  }

  get goesOn() {
    return !this.isStopped && !this.failure && this.#isWanted();
  }

  /** @param {string} outcome */
  count(outcome, more = 1) {
    this.counts[outcome] = (this.counts[outcome] ?? 0) + more;
  }

  /**
   * One game's trouble is noted, and leaves the others alone.
   * @param {string} name The game's, for the report.
   * @param {() => Promise<unknown>} step It is safe to repeat.
   */
  async take(name, step) {
    while (this.goesOn) {
      const failure = await failureOf(step());
      if (failure && LIMITS.includes(failure.code)) {
        await this.#wait(Number(failure.params.seconds));
      } else if (failure && (passes(failure.code) || failure.code === "engine_failed")) {
        this.failure = failure;
      } else {
        if (failure) this.problems.push({ name, failure });
        this.done++;
        return redraw();
      }
    }
  }

  /** @param {number} seconds */
  async #wait(seconds) {
    this.isThrottled = true;
    redraw();
    for (const end = Date.now() + seconds * 1000; this.goesOn && Date.now() < end; ) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    }
  }
}
