/** The page's end of the worker. One that has stopped is started again when it is next needed. */

import { Failure } from "../../core/failure.js";
import { fileUrl } from "../../files.js";
import { askToKeep } from "./keeping.js";
import { setState, state } from "./state.js";

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #requests = 0;
  /** @type {Map<number, { resolve(answer: unknown): void, reject(failure: Failure): void }>} */
  #waiting = new Map();
  /** With the id of its game. @type {Map<GameListener, string>} */
  #listeners = new Map();

  start() {
    if (this.#worker) return;
    if (state.failure === "engine_failed") return queueMicrotask(() => this.#stop("engine_failed"));
    this.#worker = new Worker(fileUrl("engine-worker.js"), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#received(data);
    // A plain event means that a script did not arrive.
    this.#worker.onerror = (event) =>
      this.#stop(event.message ? "engine_failed" : "engine_missing");
  }

  /** @param {string} method @param {string} path @param {string} token @param {object} [content] */
  request(method, path, token, content) {
    const number = this.#requests++;
    const body = content instanceof Blob ? content : (JSON.stringify(content) ?? "");
    this.#send({ request: { number, method, path, token, body } });
    return new Promise((resolve, reject) => this.#waiting.set(number, { resolve, reject }));
  }

  /** @param {string} id @param {GameListener} listener */
  watch(id, listener) {
    this.#listeners.set(listener, id);
    this.#send({ watch: id });
  }

  /** @param {GameListener} listener */
  unwatch(listener) {
    const id = this.#listeners.get(listener);
    if (this.#listeners.delete(listener)) this.#worker?.postMessage({ unwatch: id });
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.start();
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} news */
  #received(news) {
    if ("failure" in news) this.#stop(news.failure);
    else if ("loaded" in news) setState({ ...news, failure: news.loaded ? null : state.failure });
    else if ("storageFailure" in news) {
      setState(news);
      askToKeep();
    } else if ("reply" in news) {
      const { answer, refusal } = JSON.parse(news.reply);
      const asker = this.#waiting.get(news.number);
      this.#waiting.delete(news.number);
      if (refusal) asker?.reject(new Failure(refusal.code, refusal.params));
      else asker?.resolve(answer);
    } else {
      for (const [listener, id] of [...this.#listeners]) {
        if (id === news.id) listener.hear(JSON.parse(news.message));
      }
    }
  }

  /** @param {string} code */
  #stop(code) {
    this.#worker?.terminate();
    this.#worker = null;
    if (code !== "engine_stopped") setState({ loaded: 0, failure: code });
    for (const { reject } of this.#waiting.values()) reject(new Failure(code));
    this.#waiting.clear();
    for (const listener of [...this.#listeners.keys()]) {
      if (code === "engine_failed") listener.hear({ code });
      else listener.lost();
    }
  }
}
