/** Not every static host compresses what it sends, so the large files are stored gzipped. */

/** @param {ArrayBuffer} gzipped @returns {Response} Of the type that `compileStreaming` wants. */
export function inflate(gzipped) {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}
