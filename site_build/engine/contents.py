"""Which parts of the package and of the standard library the site has."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from importlib.util import resolve_name
from zipfile import ZipFile

from . import pyodide
from .cache import PACKAGE

_PACKAGE_LEFT_OUT = """
    _arena/* _bench.py _cli/* _page/* _server/* rl/* __main__.py
    .* */.* *__pycache__/* *.c *.pxd *.pyd *.so *~ py.typed
"""
# Imported from C, from JavaScript, or by a name that is worked out, as those of encodings are.
_IMPORTED_UNSEEN = """
    _pyodide/* pyodide/* _pylong.py _strptime.py _sysconfigdata* re/* warnings.py traceback.py
    encodings/__init__.py encodings/ascii.py encodings/latin_1.py encodings/utf_* encodings/cp437.py
    encodings/*unicode_escape.py copyreg.py gzip.py pickle.py
"""
# The standard library imports these only in what a game never calls, such as a debugger or a
# module's own command line. They are left out unless the package itself imports them.
_NEVER_REACHED = """
    _pydatetime _pyio _pyrepl argparse ctypes doctest email getopt http importlib.metadata
    multiprocessing optparse pdb plistlib pydoc tarfile unittest urllib.request xml
"""
# This Python may be too old to parse Pyodide's library. A match in a docstring does no harm.
_IMPORT = re.compile(r"^[ \t]*(?:from ([\w.]+) )?import (\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)


def package_files() -> dict[str, bytes]:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    return {
        f"goldmines/{name}": path.read_bytes()
        for name, path in paths.items()
        if not _is_among(name, _PACKAGE_LEFT_OUT) and path.is_file()
    }


def library_files(package: Mapping[str, bytes]) -> dict[str, bytes]:
    """The modules that the package or Pyodide can import, also inside a function."""
    with ZipFile(pyodide.distribution() / "python_stdlib.zip") as library:
        files = {_module(name): name for name in library.namelist() if name.endswith(".py")}
        waiting = [module for module, name in files.items() if _is_among(name, _IMPORTED_UNSEEN)]
        for name, source in package.items():
            waiting += _imports(name, source) if name.endswith(".py") else []
        never = [name for name in _NEVER_REACHED.split() if name not in waiting]
        found: dict[str, bytes] = {}
        for module in waiting:
            is_barred = any(f"{module}.".startswith(f"{name}.") for name in never)
            if module in files and (name := files[module]) not in found and not is_barred:
                found[name] = library.read(name)
                waiting += [module.rpartition(".")[0], *_imports(name, found[name])]
    return found


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(file: str, source: bytes) -> Iterator[str]:
    """Among them are names that are not modules."""
    folder = file.rpartition("/")[0].replace("/", ".")
    for origin, names in _IMPORT.findall(source.decode()):
        if origin:
            yield (origin := resolve_name(origin, folder) if folder else origin)
        for name in re.findall(r"[\w.]+", re.sub(r"#.*", "", names)):
            yield f"{origin}.{name}" if origin else name


def _is_among(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())
