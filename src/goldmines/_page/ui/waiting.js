/** What stands in for a game that has not arrived, or never will. */

import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { linkButton } from "./controls.js";
import { failureText } from "./notice.js";

/** @import { Failure } from "../core/failure.js" */

/** @param {Failure | null} failure @param {unknown} [remedy] A button. */
export function waitingScreen(failure, text = t("game.loading"), remedy) {
  return html`<main class="waiting">
    <h1 tabindex="-1" aria-live="polite">${failure ? failureText(failure) : text}</h1>
    ${remedy} ${linkButton("home", t("game.home"), "#/")}
  </main>`;
}

/** Stands in for a screen while it loads, and says why if that fails. */
export class Loading {
  /** @type {Failure | null} */
  #failure = null;

  /** @param {Promise<unknown>} task */
  constructor(task) {
    failureOf(task).then((failure) => {
      this.#failure = failure;
      redraw();
    });
  }

  render() {
    return waitingScreen(this.#failure);
  }
}
