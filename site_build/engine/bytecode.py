"""Packs Python files for the site. Compiling them on a phone would take seconds at each start."""

import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

from . import pyodide
from .cache import cached, report
from .compression import gzipped


def archive(step: str, what: str, files: Mapping[str, bytes]) -> bytes:
    """Gzipped: a line of JSON that lists each file's name and size, and then their contents."""

    def make(folder: Path) -> None:
        report(f"Compiling {what} to bytecode.")
        with ZipFile(folder / "sources.zip", "w") as sources:
            for name in sorted(files):
                sources.writestr(name, files[name])
        pyodide.run_script(f"compile {what}", "compile_bytecode.py", folder)
        with ZipFile(folder / "compiled.zip") as compiled:
            contents = {name: compiled.read(name) for name in compiled.namelist()}
        index = json.dumps([(name, len(content)) for name, content in contents.items()])
        whole = b"".join([f"{index}\n".encode(), *contents.values()])
        (folder / "archive").write_bytes(gzipped(whole))
        for used in folder.glob("*.zip"):
            used.unlink()

    recipe = [Path(__file__), pyodide.SCRIPTS / "run.mjs", pyodide.SCRIPTS / "compile_bytecode.py"]
    inputs = (sorted(files.items()), pyodide.VERSION, [path.read_bytes() for path in recipe])
    return (cached(step, inputs, make) / "archive").read_bytes()
