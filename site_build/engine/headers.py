"""The C headers of Pyodide's Python: CPython's own, with a pyconfig.h for WebAssembly."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from . import pyodide
from .cache import cached

_PACKAGE = "python ==3.14.2 h32b2ec7_101_cp314"


def headers() -> Path:
    """The folder also holds Python's LICENSE."""
    script = (pyodide.SCRIPTS / "write_pyconfig.py").read_bytes()
    return cached("headers", (_PACKAGE, pyodide.VERSION, script), _fetch)


def _fetch(folder: Path) -> None:
    from .conda import unpack_for_linux  # A build that is cached need not load it.

    with TemporaryDirectory(dir=folder.parent) as whole:
        unpack_for_linux("the headers of Python 3.14", _PACKAGE, Path(whole))
        shutil.copytree(Path(whole, "include", "python3.14"), folder, dirs_exist_ok=True)
        shutil.copy(Path(whole, "info", "licenses", "LICENSE"), folder)
    pyodide.run_script("read Pyodide's settings", "write_pyconfig.py", folder)
