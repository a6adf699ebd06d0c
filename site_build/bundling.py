"""Joins the page's modules with esbuild. A phone takes seconds to fetch them one at a time."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from .engine import programs
from .engine.cache import cached, locked, report
from .engine.node import node_program, npm

_ESBUILD = "esbuild@0.28.2"
_ENTRIES = {"main": "main.js", "engine-worker": "hosts/site/worker/main.js"}
_CLASSIC_SCRIPTS = ("old-browser.js", "worker.js", "hosts/site/worker/offline.js")
_OPTIONS = {
    "entryPoints": _ENTRIES,
    "outdir": "../bundles",
    "format": "esm",
    "charset": "utf8",
    **dict.fromkeys(["bundle", "minifyWhitespace", "minifySyntax"], True),
}


def bundled(page: Mapping[str, bytes]) -> dict[str, bytes]:
    """The page's files, with a bundle for each entry in place of the modules."""
    modules = {
        name: data
        for name, data in page.items()
        if name.endswith(".js") and name not in _CLASSIC_SCRIPTS
    }

    def make(folder: Path) -> None:
        for name, data in modules.items():
            (path := folder / "modules" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        script = f"require({json.dumps(str(_esbuild()))}).buildSync({json.dumps(_OPTIONS)})"
        programs.run("bundle the page", node_program(), "-e", script, folder=folder / "modules")
        shutil.rmtree(folder / "modules")

    with locked():
        folder = cached("bundles", (modules, _ESBUILD, _OPTIONS), make) / "bundles"
        bundles = {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
    return {name: data for name, data in page.items() if name not in modules} | bundles


def _esbuild() -> Path:
    def fetch(folder: Path) -> None:
        report("Fetching esbuild with npm.")
        quietly = ("--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        npm("fetch esbuild with npm", "install", "--prefix=.", *quietly, _ESBUILD, folder=folder)

    return cached("esbuild", _ESBUILD, fetch) / "node_modules" / "esbuild"
