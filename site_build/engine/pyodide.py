"""Pyodide as its makers publish it: CPython compiled to WebAssembly."""

import base64
import hashlib
import json
import tarfile
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from . import programs
from .cache import cached, report
from .errors import BuildError
from .node import node_program, npm

VERSION = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` gives it.
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
SCRIPTS = Path(__file__).with_name("in_pyodide")

_LOADER_EDITS = {
    # It would fetch the interpreter, which python.js has compiled already.
    "instantiateWasm:Ie(e.indexURL)": "instantiateWasm:Ie(e)",
    '{binary:t,response:n}=_(e+"pyodide.asm.wasm"),': " ",
    "n?l=await WebAssembly.instantiateStreaming(n,s):l=await WebAssembly.instantiate(await t,s)": (
        "l={module:e.interpreter,instance:await WebAssembly.instantiate(e.interpreter,s)}"
    ),
    # It would only warn, and leave its caller waiting for ever.
    'console.warn("wasm instantiation failed!"),console.warn(l)': "e.onFailure(l)",
    # It would fetch the standard library, which python.js unpacks.
    "function he(e){let t=j(e);": "function he(e){let t;",
    "n.FS.writeFile(`/lib/python${i}${s}.zip`,r)": "",
    "//# sourceMappingURL=pyodide.mjs.map": "",
}


def distribution() -> Path:
    return cached("pyodide", _SHA512, _fetch)


def library() -> dict[str, bytes]:
    """The source of the standard library, and of Pyodide's own modules."""
    with ZipFile(distribution() / "python_stdlib.zip") as files:
        return {name: files.read(name) for name in files.namelist() if name.endswith(".py")}


def loader() -> bytes:
    text = (distribution() / "pyodide.mjs").read_text(encoding="utf-8")
    for old, new in _LOADER_EDITS.items():
        if text.count(old) != 1:
            raise BuildError(f"The loader of Pyodide {VERSION} no longer has the text {old}.")
        text = text.replace(old, new)
    lock = json.loads((distribution() / "pyodide-lock.json").read_bytes())
    no_packages = json.dumps({"info": lock["info"], "packages": {}})
    return f"{text}export const lockFileContents = {no_packages};\n".encode()


def run_script(what: str, script: str, folder: Path) -> None:
    """Runs a script of `in_pyodide`, with `folder` as its working directory."""
    runner = [node_program(), SCRIPTS / "run.mjs", distribution()]
    programs.run(what, *runner, SCRIPTS / script, folder)


def _fetch(folder: Path) -> None:
    what = f"fetch Pyodide {VERSION} with npm"
    node_program()  # Its own fetch, if it needs one, is reported first.
    report(f"Fetching Pyodide {VERSION} with npm.")
    npm(what, "pack", f"pyodide@{VERSION}", "--loglevel=error", folder=folder)
    [packed] = folder.glob("*.tgz")
    if hashlib.sha512(packed.read_bytes()).digest() != base64.b64decode(_SHA512):
        raise BuildError(f"Could not {what}: the file that came is not the one published.")
    with tarfile.open(packed) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / PurePosixPath(member.name).name).write_bytes(content.read())
    packed.unlink()
