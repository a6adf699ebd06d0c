/** The line on which a game's views arrive. It reconnects until it is closed. */

import * as backend from "../core/backend.js";
import { Failure, passes } from "../core/failure.js";

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 3000;
const OPENING_MS = 10_000;
const QUIET_MS = 20_000;
const ANSWER_MS = 6000;

/**
 * @typedef {object} Listener
 * @property {() => string} token Those of the seats that this browser holds.
 * @property {(view: View, afresh: boolean) => void} view A line's first is afresh.
 * @property {(seats: number[]) => void} held The server knew only the tokens of these.
 * @property {(failure: Failure) => void} gone
 * @property {() => void} status
 */

export class Connection {
  lost = false;
  /** Who is connected. Unknown while this page is not. @type {Presence | null} */
  presence = null;
  #aheadMs = 0;
  #views = 0;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  /** @type {ReturnType<typeof backend.watch> | undefined} */
  #line;
  #id;
  #listener;

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.reopen();
    document.addEventListener("visibilitychange", this.#wake);
    addEventListener("online", this.#wake);
    addEventListener("offline", this.#wake);
  }

  /** The server's time in seconds, whatever this device's clock says. */
  get now() {
    return (Date.now() + this.#aheadMs) / 1000;
  }

  /** A new line starts with a whole view, so this also brings the page up to date. */
  reopen() {
    this.#drop();
    this.#views = 0;
    this.#line = backend.watch(this.#id, this.#listener.token(), {
      hear: (message) => this.#received(message),
      lost: () => this.#lose(),
    });
    this.#after(OPENING_MS, () => this.#lose());
  }

  close() {
    this.#drop();
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("online", this.#wake);
    removeEventListener("offline", this.#wake);
  }

  // A phone that slept may hold a line that is dead without knowing it.
  #wake = () => document.hidden || this.reopen();

  /** @param {number} ms @param {() => void} step */
  #after(ms, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, ms);
  }

  #drop() {
    clearTimeout(this.#timer);
    // Also one that is still connecting: a browser starts no other until that has ended.
    this.#line?.close();
  }

  #lose() {
    this.#drop();
    this.lost = true;
    this.presence = null;
    this.#listener.status();
    // By chance a little sooner, so that a restarted server is not met by every page at once.
    this.#after(this.#retryMs * (1 - Math.random() / 2), () => this.reopen());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /** A line that has died gives no sign, so after a quiet while the server is asked for one. */
  #ask() {
    this.#line?.ping();
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** @param {any} message A view, who is connected, or an error. */
  #received(message) {
    if (passes(message.code)) return this.#lose();
    if (message.code) {
      this.close();
      return this.#listener.gone(new Failure(message.code, message.params));
    }
    this.lost = false;
    this.#retryMs = FIRST_RETRY_MS;
    this.#after(QUIET_MS, () => this.#ask());
    if (message.presence) {
      this.presence = message.presence;
      this.#aheadMs = message.now * 1000 - Date.now();
    } else if (message.held) this.#listener.held(message.held);
    else this.#listener.view(message, this.#views++ === 0);
    this.#listener.status();
  }
}
