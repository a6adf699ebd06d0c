// Starts Pyodide with the package and its engine, from the files that site_build/engine makes.

import { inflate } from "../inflate.js";

/**
 * The parts of Pyodide that the site uses.
 * @typedef {object} Python
 * @property {(module: string) => any} pyimport
 * @property {(code: string) => any} runPython
 */

/**
 * @typedef {object} Files Emscripten's file system.
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, content: Uint8Array, options: {canOwn: boolean}) => void} writeFile
 */

const LIBRARY = "/lib/python3.14";
const ENGINE = `${LIBRARY}/goldmines/_compiled.so`;
const NEWLINE = 10;

/**
 * @param {object} runtime
 * @param {(name: string) => string} runtime.url The absolute address of a `.js` file.
 * @param {(name: string) => Promise<ArrayBuffer>} runtime.bytes A `.bin` file, still gzipped.
 * @returns {Promise<Python>}
 */
export async function startPython({ url, bytes }) {
  /** @param {string} name */
  const whole = async (name) => new Uint8Array(await inflate(await bytes(name)).arrayBuffer());
  const [interpreter, loader, glue, library, goldmines, engine] = await Promise.all([
    WebAssembly.compileStreaming(bytes("python.bin").then(inflate)),
    import(url("pyodide.js")),
    import(url("pyodide.asm.js")),
    whole("library.bin"),
    whole("goldmines.bin"),
    whole("engine.bin"),
  ]);
  /** @param {Files} files */
  const fsInit = (files) => {
    unpack(library, files);
    unpack(goldmines, files);
    files.writeFile(ENGINE, engine, { canOwn: true });
  };
  return new Promise((resolve, onFailure) => {
    const settings = {
      indexURL: "/",
      env: { PYTHONPATH: LIBRARY },
      lockFileContents: loader.lockFileContents,
      createPyodideModule: glue.default,
      fsInit,
      // The build edits the loader to take these two.
      interpreter,
      onFailure,
    };
    loader.loadPyodide(settings).then(resolve, onFailure);
  });
}

/**
 * @param {Uint8Array} archive A line of JSON with each file's name and size, then their contents.
 * @param {Files} files
 */
function unpack(archive, files) {
  let start = archive.indexOf(NEWLINE) + 1;
  let made = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) files.mkdirTree((made = folder));
    files.writeFile(path, archive.subarray(start, (start += size)), { canOwn: true });
  }
}
