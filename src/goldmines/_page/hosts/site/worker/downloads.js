/** Fetches the engine's files, and leaves them where the service worker will find them. */

import { fileUrl } from "../../../files.js";
import { TOP } from "../top.js";

export class DownloadError extends Error {}

/** @param {(share: number) => void} onProgress */
export async function downloadEngine(onProgress) {
  /** @type {EngineFiles} */
  const files = await fetch(fileUrl("engine.json"))
    .then((response) => response.json())
    .catch(failed);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  let percent = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    if (percent < (percent = Math.floor((100 * arrived) / total))) onProgress(percent / 100);
  };
  /** @type {Record<string, ArrayBuffer>} */
  const contents = {};
  await Promise.all(
    Object.entries(files).map(async ([name, { path, size }]) => {
      contents[name] = await download(TOP + path, size, count).catch(failed);
    }),
  );
  return {
    url: (/** @type {string} */ name) => TOP + files[name].path,
    bytes: async (/** @type {string} */ name) => contents[name],
  };
}

/** @param {string} url @param {number} size @param {(bytes: number) => void} count */
async function download(url, size, count) {
  const kept = await self.caches?.match(url).catch(() => undefined);
  if (kept) {
    count(size);
    return kept.arrayBuffer();
  }
  const response = await fetch(url);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // Some hosts answer for a missing file with a page of their own.
  if (!response.ok || content.byteLength !== size) throw new Error(`${url} is not as it was built`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await self.caches
    ?.open(`goldmines ${TOP} downloads`)
    .then((cache) => cache.put(url, new Response(content, { headers })))
    .catch(() => {}); // With no room for it, the game still plays while there is a network.
  return content;
}

/** @param {unknown} cause @returns {never} */
function failed(cause) {
  throw new DownloadError("The engine did not arrive", { cause });
}
