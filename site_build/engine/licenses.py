"""The credits and licences of what the runtime holds."""

from . import pyodide
from .headers import python_license

_CREDITS = f"""\
This site runs Python in the browser, with the work of these projects.

Pyodide {pyodide.VERSION}, by the Pyodide contributors and Mozilla, is under the Mozilla Public
License 2.0, https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
Two of its files are changed here, and stay under that licence: pyodide.js takes its files from
the page, and pyodide._package_loader loads nothing. The changes are in site_build/engine, in the
source of goldmines.

Pyodide's interpreter is shipped as published. It is built with Emscripten, and includes musl,
libffi, Expat, mimalloc, HACL*, mpdecimal, zlib, bzip2, XZ Utils, Zstandard and SQLite, each under
its own permissive licence. Python's documentation gives the terms of those that Python brings:
https://docs.python.org/3.14/license.html.

The engine is translated to C by Cython, whose support code is under the Apache License 2.0,
https://www.apache.org/licenses/LICENSE-2.0.

Python, and the part of its standard library that is here as bytecode, are under the licence below.

"""


def licenses() -> str:
    return _CREDITS + python_license()
