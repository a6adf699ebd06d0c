// node run_python.mjs RUNTIME [FOLDER...] runs Python code from stdin as the site would.
// The code finds each folder at the root, under its own name.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

import { startPython } from "../../src/goldmines/_page/hosts/site/worker/python.js";

const [runtime, ...folders] = process.argv.slice(2);
globalThis.fetch = (address) => {
  throw new Error(`Python's start must fetch nothing, and asked for ${address}`);
};
try {
  const python = await startPython({
    url: (name) => pathToFileURL(join(runtime, name)).href,
    bytes: async (name) => new Uint8Array(readFileSync(join(runtime, name))).buffer,
  });
  for (const folder of folders) python.mountNodeFS(`/${basename(folder)}`, folder);
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
