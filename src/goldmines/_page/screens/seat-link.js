/** A private link brings its seat to this browser, and gives way to the game's own address. */

import * as backend from "../core/backend.js";
import { insist } from "../core/failure.js";
import { saveSeat } from "../core/saved-games.js";
import { Loading } from "../ui/waiting.js";

/** @implements {PageScreen} */
export class SeatLinkScreen {
  #opening;
  #left = false;

  /** @param {string} id @param {string} token */
  constructor(id, token) {
    this.#opening = new Loading(this.#claim(id, token));
  }

  render() {
    return this.#opening.render();
  }

  leave() {
    this.#left = true;
  }

  /** @param {string} id @param {string} token */
  async #claim(id, token) {
    saveSeat(id, await insist(() => backend.findSeat(id, token)), token);
    if (!this.#left) location.replace(`#/game/${id}`);
  }
}
