/** The socket on which a game's views arrive. It reconnects until it is closed. */

import { Failure } from "../core/api.js";

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4000;

export class Connection {
  lost = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #id;
  #listener;

  /**
   * @param {string} id
   * @param {{ view(view: View): void, gone(failure: Failure): void, status(): void }} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.reopen();
    document.addEventListener("visibilitychange", this.#wake);
    addEventListener("online", this.#wake);
  }

  /** A new socket starts with a whole view, so this also brings the page up to date. */
  reopen() {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    this.#socket = new WebSocket(`${origin}/api/games/${this.#id}/live`);
    this.#socket.onmessage = ({ data }) => this.#received(JSON.parse(data));
    this.#socket.onclose = () => {
      this.lost = true;
      this.#listener.status();
      this.#timer = setTimeout(() => this.reopen(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    };
  }

  close() {
    this.#drop();
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("online", this.#wake);
  }

  // A phone that slept may hold a socket that is dead without knowing it.
  #wake = () => document.hidden || this.reopen();

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  /** @param {any} message A view, or an error. */
  #received(message) {
    if (message.code === "storage_failed") return;
    if (message.code) {
      this.close();
      this.#listener.gone(new Failure(message.code, message.params));
      return;
    }
    this.lost = false;
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.view(message);
    this.#listener.status();
  }
}
