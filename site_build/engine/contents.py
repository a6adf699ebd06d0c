"""Which parts of the package and of the standard library the site has."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from importlib.util import resolve_name
from pathlib import Path

from . import pyodide
from .cache import PACKAGE

_PACKAGE_LEFT_OUT = """
    _arena/* _bench.py _cli/* _page/* _progress.py _server/* _terminal.py _training/* rl/*
    analysis/* bots/_outside/* __main__.py .* */.* *__pycache__/* *.c *.pxd *.pyd *.so *~ py.typed
"""
# Imported from C, from JavaScript, or by a name that is worked out, as those of encodings are.
_IMPORTED_UNSEEN = """
    _pyodide/* pyodide/__init__.py pyodide/_package_loader.py pyodide/code.py pyodide/ffi/*
    _pylong.py _strptime.py re/* encodings/ascii.py encodings/latin_1.py encodings/utf_*
    encodings/*unicode_escape.py
"""
# The standard library can do without these, or needs them only in what a game never calls, such
# as a module's own command line. Its indented imports of them are not followed.
_NEVER_REACHED = """
    _py_abc _pydatetime _pyio _pyrepl _threading_local argparse asyncio.windows_events
    concurrent.futures.interpreter concurrent.futures.process ctypes doctest email getopt
    importlib.metadata importlib.readers importlib.resources multiprocessing pickle platform pydoc
    pyodide._nodesock_transport rlcompleter shutil ssl sysconfig tarfile tempfile tracemalloc
    unittest urllib.error urllib.request zipfile
"""
# The interpreter has its own copy of these.
_FROZEN = """
    _collections_abc.py _sitebuiltins.py abc.py codecs.py genericpath.py importlib/_bootstrap*
    importlib/machinery.py importlib/util.py io.py ntpath.py os.py posixpath.py site.py stat.py
    zipimport.py
"""
# This Python may be too old to parse Pyodide's library. A match in a docstring does no harm.
_IMPORT = re.compile(r"^( *)(?:from ([\w.]+) )?import (\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)


def package_files() -> dict[str, bytes]:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    return {
        f"goldmines/{name}": path.read_bytes()
        for name, path in paths.items()
        if not _is_among(name, _PACKAGE_LEFT_OUT) and path.is_file() and not _is_compiled(path)
    }


def _is_compiled(path: Path) -> bool:
    """The extension holds each module that has a `.pxd`, but `native`, which is written in C."""
    return path.with_suffix(".pxd").exists() and path.stem != "native"


def library_files(package: Mapping[str, bytes]) -> dict[str, bytes]:
    """The modules that the package or Pyodide can import, also inside a function."""
    library = pyodide.library()
    library["pyodide/_package_loader.py"] = (pyodide.SCRIPTS / "package_loader.py").read_bytes()
    files = {_module(name): name for name in library}
    waiting = [_module(name) for name in library if _is_among(name, _IMPORTED_UNSEEN)]
    for name, source in package.items():
        waiting += _imports(name, source) if name.endswith(".py") else []
    found = set()
    for module in waiting:
        file = files.get(module)
        if file and file not in found:
            found.add(file)
            waiting += [module.rpartition(".")[0], *_imports(file, library[file], _NEVER_REACHED)]
    return {name: library[name] for name in found if not _is_among(name, _FROZEN)}


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(file: str, source: bytes, unless_indented: str = "") -> Iterator[str]:
    """Among them are names that are not modules."""
    folder = file.rpartition("/")[0].replace("/", ".")
    skipped = tuple(f"{module}." for module in unless_indented.split())
    for indent, origin, listed in _IMPORT.findall(source.decode()):
        names = re.findall(r"[\w.]+", re.sub(r"#.*", "", listed))
        if origin:
            origin = resolve_name(origin, folder) if folder else origin
            names = [origin, *(f"{origin}.{name}" for name in names)]
        yield from (name for name in names if not (indent and f"{name}.".startswith(skipped)))


def _is_among(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())
