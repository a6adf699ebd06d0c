/** A server, reached over HTTP and a socket. */

import { httpRequest } from "../../core/http.js";
import { currentPlayer } from "../../core/players.js";
import { fileUrl } from "../../files.js";

/** @type {Host} */
export const host = {
  hasServer: true,
  state: { loaded: 1, failure: null, storageFailure: null, mayLoseGames: false, update: "" },
  catalogue: () => httpRequest("GET", fileUrl("catalogue.json")),
  start() {},
  update() {},
  request: (method, path, sent = {}) =>
    httpRequest(method, path, { ...sent, token: sent.token ?? currentPlayer()?.token }),

  watch(id, token, { hear, lost }) {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${id}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ token, page: true }));
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = lost;
    return {
      ping: () => socket.send("{}"),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },

  // The address stays the same from release to release, so there is only ever one worker.
  async notificationWorker() {
    const registration = await navigator.serviceWorker.register("/page/files/worker/worker.js");
    while (!registration.active) {
      const starting = registration.installing ?? registration.waiting;
      if (!starting) break;
      await new Promise((resolve) => starting.addEventListener("statechange", resolve));
    }
    return registration;
  },
};
