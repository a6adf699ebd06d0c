/** A field for a player's name, and the players that fit it. */

import { catalogue } from "../core/catalogue.js";
import { html, live } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { valueOf } from "../ui/controls.js";
import { findPlayers } from "./backend.js";

const TYPING_PAUSE_MS = 200;

export class PlayerSearch {
  text = "";
  /** Null until the server has answered for some text. @type {Rung[] | null} */
  found = null;
  #timer = 0;

  /** @param {string} label */
  render(label) {
    return html`<label class="player-search"
      ><b>${label}</b>
      <input
        type="text"
        name="player"
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        maxlength=${catalogue.max_name_length}
        .value=${live(this.text)}
        @input=${act((event) => this.#type(valueOf(event)))}
    /></label>`;
  }

  /** @param {string} text */
  #type(text) {
    this.text = text;
    clearTimeout(this.#timer);
    if (text.trim()) this.#timer = setTimeout(() => this.#search(text), TYPING_PAUSE_MS);
    else this.found = null;
  }

  /** @param {string} text */
  async #search(text) {
    const found = await findPlayers(text.trim()).catch(() => []);
    if (text === this.text) this.found = found;
    redraw();
  }
}
