/** The worker: it starts Python, and passes on what the page asks of the tables. */

import { DownloadError, downloadEngine } from "./downloads.js";
import { startPython } from "./python.js";
import { Texts } from "./texts.js";

/** @param {FromWorker} news */
const tell = (news) => postMessage(news);
// The rest of the bar stands for starting Python.
const DOWNLOAD_SHARE = 0.9;

const tabs = new BroadcastChannel("goldmines");
/** The benchmark runs its search in this Python too. */
export const booting = downloadEngine((share) => tell({ loaded: share * DOWNLOAD_SHARE })).then(
  startPython,
);
const starting = start().catch((error) => {
  const isMissing = error instanceof DownloadError;
  if (!isMissing) console.error(error);
  tell({ failure: isMissing ? "engine_missing" : "engine_failed" });
  return new Promise(() => {}); // The page ends this worker.
});

async function start() {
  const python = await booting;
  const host = python.pyimport("goldmines._browser.host").Host(
    new Texts((storageFailure) => tell({ storageFailure })),
    (/** @type {string} */ id, /** @type {string} */ message) => tell({ id, message }),
    (/** @type {string} */ id) => tabs.postMessage(id),
  );
  tabs.onmessage = ({ data }) => host.hear_from_tab(data);
  tell({ loaded: 1 });
  return host;
}

onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  const host = await starting;
  try {
    if ("watch" in data) host.watch(data.watch);
    else if ("unwatch" in data) host.unwatch(data.unwatch);
    else tell({ number: data.request.number, reply: await answer(host, data.request) });
  } catch (error) {
    console.error(error);
    tell({ failure: "engine_stopped" });
  }
};

/** @param {any} host @param {Asked} request */
async function answer(host, { method, path, token, body }) {
  const content = await new Blob([body]).arrayBuffer().catch(() => null);
  if (!content) return JSON.stringify({ refusal: { code: "unreadable_file" } });
  return host.answer(method, path, token, new Uint8Array(content));
}
