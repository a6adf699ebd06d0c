/** The static site, where a worker in this browser does what a server would. */

import { fileUrl } from "../../files.js";
import { Engine } from "./engine.js";
import { inflate } from "./inflate.js";
import { installForOffline, update } from "./installing.js";
import { askToKeep, checkKeeping } from "./keeping.js";
import { changes, state } from "./state.js";

const engine = new Engine();

/** @type {Host} */
export const host = {
  hasServer: false,
  state,
  update,

  async catalogue() {
    const response = await fetch(fileUrl("catalogue.bin"));
    return inflate(await response.arrayBuffer()).json();
  },

  start(onChange) {
    changes.addEventListener("change", onChange);
    // Only now, or the engine would be fetched twice.
    changes.addEventListener("change", () => state.loaded === 1 && installForOffline());
    engine.start();
    checkKeeping();
  },

  async request(method, path, { body, token } = {}) {
    const answer = await engine.request(method, path, token ?? "", body);
    if (/^\/page\/(scorekeeper\/|positions\/play)/.test(path)) askToKeep();
    return answer;
  },

  watch(id, _token, listener) {
    // The line to a worker cannot die unnoticed, however long that is busy.
    const ping = () => queueMicrotask(() => isOpen && listener.hear(nobodyElse()));
    let isOpen = true;
    ping();
    engine.watch(id, listener);
    return {
      ping,
      close() {
        isOpen = false;
        engine.unwatch(listener);
      },
    };
  },

  notificationWorker: () => navigator.serviceWorker.ready,
};

const nobodyElse = () => ({ presence: { seats: [], onlookers: 0 }, now: Date.now() / 1000 });
