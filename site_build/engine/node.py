"""Node.js, which fetches Pyodide and runs it during the build."""

import os
import shutil
from pathlib import Path

from . import programs
from .cache import ROOT, cached, finished
from .errors import BuildError

_OLDEST = 20
_FETCHED = "nodejs 22.22.*"


def node_program(name: str = "node") -> Path:
    """`node` or `npm`: the machine's own if they will do, or else fetched ones."""
    folder = None if _machine_has_node() else cached("node", (_FETCHED, ROOT), _fetch)
    places = folder and os.pathsep.join([str(folder), str(folder / "bin")])
    found = shutil.which(name, path=places)
    if not found:
        raise BuildError(f"The program {name} is missing from {folder}. Delete that folder.")
    return Path(found)


def npm(what: str, *arguments: str, folder: Path) -> str:
    path = os.pathsep.join([str(node_program().parent), os.environ.get("PATH", "")])
    return programs.run(
        what, node_program("npm"), *arguments, folder=folder, variables={"PATH": path}
    )


def _machine_has_node() -> bool:
    node = shutil.which("node")
    if not (node and shutil.which("npm")):
        return False
    major = programs.run("start Node.js", node, "--version").lstrip("v").partition(".")[0]
    return major.isdigit() and int(major) >= _OLDEST


def _fetch(folder: Path) -> None:
    programs.conda("Node.js", "install", _FETCHED, folder, finished(folder))
