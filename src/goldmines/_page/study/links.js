/** Links that hold a position or a whole study. They need no database. */

import { catalogue } from "../core/catalogue.js";
import { Failure } from "../core/failure.js";

/** A messenger may take what ends the sentence for a part of the link. */
const PUNCTUATION = /[.,!?)]+$/;

/** @param {string} position */
export const positionAddress = (position) => `#/study/position/${encodeURIComponent(position)}`;

/** @param {string} position */
export const editorAddress = (position) => `#/edit/${encodeURIComponent(position)}`;

/** A messenger may have decoded its slashes. @param {string} address */
export function positionIn(address) {
  const text = address.split("/").slice(3).join("/");
  try {
    return decodeURIComponent(text).replace(PUNCTUATION, "");
  } catch {
    throw new Failure("study_link");
  }
}

/** Its JSON, compressed as zlib does, in base64url. @param {Study} study */
export async function studyAddress(study) {
  const packed = new Blob([JSON.stringify(study)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#/study/link/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The file that `studyAddress` packed. It gives up on one that is too large to open. @param {string} packed */
export async function unpack(packed) {
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > catalogue.max_record_bytes) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const text = atob(packed.replace(PUNCTUATION, "").replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const file = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    return new Blob([await new Response(file).arrayBuffer()]);
  } catch {
    throw new Failure(size > catalogue.max_record_bytes ? "too_large" : "study_link");
  }
}
