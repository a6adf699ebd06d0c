/** A private link brings its seat to this browser, and gives way to the game's own address. */

import { Failure, insist } from "../core/api.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { saveSeat } from "../core/saved-games.js";
import { waitingScreen } from "./waiting.js";

/** @implements {PageScreen} */
export class SeatLinkScreen {
  /** @type {Failure | null} */
  #failure = null;
  #left = false;

  /** @param {string} id @param {string} token */
  constructor(id, token) {
    this.#claim(id, token);
  }

  title() {
    return t("app.name");
  }

  render() {
    return waitingScreen(this.#failure);
  }

  leave() {
    this.#left = true;
  }

  /** @param {string} id @param {string} token */
  async #claim(id, token) {
    try {
      saveSeat(id, await insist("GET", `/page/games/${id}/seat`, { token }), token);
      if (!this.#left) location.replace(`#/game/${id}`);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      this.#failure = failure;
      redraw();
    }
  }
}
