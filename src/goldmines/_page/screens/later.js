/** Stands in for a screen whose code is loaded only when it is asked for. */

import { Failure } from "../core/failure.js";
import { loadPart } from "../core/parts.js";
import { Loading } from "../ui/waiting.js";

/** Where it is not just the folder's own. @type {Record<string, string[]>} */
const PARTS_OF_FOLDER = {
  coach: ["reasons"],
  events: ["club", "events"],
  lobby: ["club", "lobby"],
  replay: [],
};

/** @implements {PageScreen} */
export class LaterScreen {
  /** @type {PageScreen | undefined} */
  #screen;
  #opening;
  #left = false;

  /** @param {string} folder @param {string} name @param {string[]} parts The rest of the address. */
  constructor(folder, name, parts) {
    const loading = (PARTS_OF_FOLDER[folder] ?? [folder]).map(loadPart);
    this.#opening = new Loading(
      Promise.all([import(`../${folder}/screens.js`), ...loading]).then(
        ([{ screenAt }]) => this.#left || (this.#screen = screenAt(name, parts)),
        () => Promise.reject(new Failure("offline")),
      ),
    );
  }

  title() {
    return this.#screen?.title?.();
  }

  render() {
    return this.#screen?.render() ?? this.#opening.render();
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
