/** Stands in for a screen whose code is loaded only when it is asked for. */

import { Failure } from "../core/api.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { waitingScreen } from "./waiting.js";

/** @implements {PageScreen} */
export class LaterScreen {
  /** @type {PageScreen | undefined} */
  #screen;
  /** @type {Failure | null} */
  #failure = null;
  #left = false;

  /** @param {string} folder @param {string} name @param {string[]} parts The rest of the address. */
  constructor(folder, name, parts) {
    import(`../${folder}/screens.js`)
      .then(
        ({ screenAt }) => this.#left || (this.#screen = screenAt(name, parts)),
        () => (this.#failure = new Failure("offline")),
      )
      .then(redraw);
  }

  title() {
    return this.#screen?.title() ?? t("app.name");
  }

  render() {
    return this.#screen?.render() ?? waitingScreen(this.#failure);
  }

  rendered() {
    this.#screen?.rendered?.();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#screen?.key?.(event);
  }

  leave() {
    this.#left = true;
    this.#screen?.leave?.();
  }
}
