/** The position being edited, and its earlier states. Each is a text, and the host makes the next. */

import { recall, remember } from "../core/storage.js";
import { attempt } from "../ui/notice.js";
import * as backend from "./backend.js";

export const NEW_POSITION = "players 2; expansions gold; tiles D 0,0 0; bag rest; phase draw";
/** The oldest states are forgotten beyond this, since the games need the storage too. */
const MOST_CHARACTERS = 200_000;

/** The position in a link to the editor or to the analysis board. @param {string} link */
export function textInLink(link) {
  // A messenger may take the full stop after a link for a part of it.
  const text = link.trim().match(/#\/(?:edit|study\/position)\/(.*?)[.)]*$/)?.[1];
  try {
    return text && decodeURIComponent(text);
  } catch {
    return text;
  }
}

export class Sketchbook {
  #texts;
  #at;
  /** @type {Sketch | undefined} */
  #latest;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #show;

  /** @param {(sketch: Sketch) => void} show Called once nothing more is waiting for the host. */
  constructor(show) {
    const { texts, at } = recall("editor", { texts: /** @type {string[]} */ ([]), at: -1 });
    this.#texts = texts;
    this.#at = at;
    this.#show = show;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#texts.length - 1;
  }

  /** The last one that was edited in this browser. */
  get text() {
    return this.#texts[this.#at] ?? NEW_POSITION;
  }

  /** What was there before stays one undo away. @param {string} text */
  open(text) {
    return this.#inTurn(async () => this.#add(await backend.editPosition({ text })));
  }

  /** @param {string} edit A line that `_tables/editing/edits` reads. */
  change(edit) {
    const task = async () => this.#add(await backend.editPosition({ text: this.text, edit }));
    return attempt(() => this.#inTurn(task), "editor.failed");
  }

  /** Undoes, or redoes. @param {1 | -1} step */
  step(step) {
    const task = async () => {
      const text = this.#texts[this.#at + step];
      if (text) this.#settle(await backend.editPosition({ text }), this.#at + step);
    };
    return attempt(() => this.#inTurn(task), "editor.failed");
  }

  /** Quick taps each build on the one before. @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#waiting++;
    const done = this.#queue.then(task).finally(() => {
      // A copy, which a form may change while its edit is on the way.
      if (!--this.#waiting && this.#latest) this.#show(structuredClone(this.#latest));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Sketch} sketch */
  #add(sketch) {
    if (sketch.text === this.#texts[this.#at]) return this.#settle(sketch, this.#at);
    const texts = (this.#texts = [...this.#texts.slice(0, this.#at + 1), sketch.text]);
    while (texts.join("").length > MOST_CHARACTERS) texts.shift();
    this.#settle(sketch, texts.length - 1);
  }

  /** @param {Sketch} sketch @param {number} at */
  #settle(sketch, at) {
    [this.#latest, this.#at] = [sketch, at];
    // A mere look leaves no sketch, which would stand in front of a backup's.
    if (this.#texts.length > 1) remember("editor", { version: 1, texts: this.#texts, at });
  }
}
