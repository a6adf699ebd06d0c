"""The C headers of Pyodide's Python: CPython's own, with a pyconfig.h for WebAssembly."""

import re
from pathlib import Path

from . import pyodide
from .cache import cached

_PACKAGE = "python ==3.14.2 h32b2ec7_101_cp314"
_INCLUDE = "include/python3.14/"
_LICENSE = "lib/python3.14/LICENSE.txt"
_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"


def headers() -> Path:
    """The folder also holds Python's LICENSE.txt."""
    return cached("headers", (Path(__file__).read_bytes(), pyodide.VERSION), _fetch)


def _fetch(folder: Path) -> None:
    from .conda import files_for_linux  # A build that is cached need not load it.

    files = files_for_linux("the headers of Python 3.14", _PACKAGE, (_INCLUDE, _LICENSE))
    (folder / "LICENSE.txt").write_bytes(files.pop(_LICENSE))
    for name, content in files.items():
        header = folder / name.removeprefix(_INCLUDE)
        header.parent.mkdir(parents=True, exist_ok=True)
        header.write_bytes(content)
    (folder / "pyconfig.h").write_text(_pyconfig(), encoding="utf-8")


def _pyconfig() -> str:
    """Pyodide publishes none, but `sysconfig` has its numbers, with zero for "undefined"."""
    settings = re.findall(r"'(\w+)': ([1-9]\d*)\b", pyodide.library()[_SETTINGS].decode())
    return "".join(f"#define {name} {value}\n" for name, value in settings)
