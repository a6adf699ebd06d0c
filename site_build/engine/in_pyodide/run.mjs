// node run.mjs PYODIDE SCRIPT FOLDER runs a Python script in Pyodide, in that folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// So short a job is a third cheaper if only its hottest code is optimised.
setFlagsFromString("--wasm-tiering-budget=100000000");

const [distribution, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(distribution, "pyodide.mjs")).href);
// Bytecode then comes out the same each time, and smaller for having no columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: distribution, env });
python.mountNodeFS("/folder", folder);
python.FS.chdir("/folder");
try {
  python.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
