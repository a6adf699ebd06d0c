"""The C headers of Pyodide's Python: CPython's own, with a pyconfig.h for WebAssembly."""

import re
from pathlib import Path

from . import programs, pyodide
from .cache import cached

_PACKAGE = "python ==3.14.2 h32b2ec7_101_cp314"
_INCLUDE = "include/python3.14/"
_LICENSE = "lib/python3.14/LICENSE.txt"
_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"


def headers() -> Path:
    return _unpacked() / _INCLUDE


def python_license() -> str:
    return (_unpacked() / _LICENSE).read_text(encoding="utf-8")


def _unpacked() -> Path:
    return cached("headers", (Path(__file__).read_bytes(), pyodide.VERSION), _fetch)


def _fetch(folder: Path) -> None:
    programs.conda("the headers of Python 3.14", "unpack", _PACKAGE, folder, _INCLUDE, _LICENSE)
    (folder / _INCLUDE / "pyconfig.h").write_text(_pyconfig(), encoding="utf-8")


def _pyconfig() -> str:
    """Pyodide publishes none, but `sysconfig` has its numbers, with zero for "undefined"."""
    settings = re.findall(r"'(\w+)': ([1-9]\d*)\b", pyodide.library()[_SETTINGS].decode())
    return "".join(f"#define {name} {value}\n" for name, value in settings)
