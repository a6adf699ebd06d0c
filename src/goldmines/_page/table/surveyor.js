/** Fetches the survey of the position on show, once somebody wants to see a part of it. */

import * as backend from "../core/backend.js";
import { redraw } from "../core/redraw.js";

export class Surveyor {
  #timer = 0;
  #isFetching = false;
  /** What the timer is running for. @type {unknown} */
  #reason;
  #table;

  /** @param {{ view: View, survey: Survey | null }} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Call this with each drawing. A reason that passes within its delay costs no request.
   * @param {unknown} reason Null if nothing needs the survey.
   * @param {number} delayMs
   */
  want(reason, delayMs = 0) {
    if (reason === this.#reason) return;
    clearTimeout(this.#timer);
    this.#reason = reason;
    if (reason) this.#timer = setTimeout(() => this.#fetch(), delayMs);
  }

  async #fetch() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { view } = this.#table;
    // Without it only the inspecting is missing, and a lost connection is already on screen.
    const survey = await backend.survey(view.page.id, view.moves.length).catch(() => null);
    this.#isFetching = false;
    this.#reason = null;
    if (view !== this.#table.view) return redraw();
    if (survey?.moves !== view.moves.length) return; // The next drawing tries again.
    this.#table.survey = survey;
    redraw();
  }
}
