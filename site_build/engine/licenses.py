"""The credits and licences of what the runtime holds."""

from . import pyodide
from .headers import headers

_CREDITS = f"""\
This site runs Python in the browser, with the work of these projects.

Pyodide {pyodide.VERSION}, by the Pyodide contributors and Mozilla, is under the Mozilla Public
License 2.0, https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
Its loader, pyodide.js, is changed here to take its files from the page, and is under the same
licence. The changes are listed in site_build/engine/pyodide.py, in the source of goldmines.

Pyodide is built with Emscripten and the musl C library, which are under the MIT licence, and with
the libraries that its source names, each under its own licence.

The engine is translated to C by Cython, whose support code is under the Apache License 2.0.

Python and its standard library, of which a part is here as bytecode, are under the licence below.

"""


def licenses() -> str:
    return _CREDITS + (headers() / "LICENSE").read_text(encoding="utf-8")
