"""Builds the site's Python: Pyodide, the package as bytecode, and the engine as WebAssembly.

`hosts/site/worker/python.js` starts it from these files.
"""

from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from . import pyodide
from .bytecode import archive
from .cache import FOLDER, cached, locked
from .compression import gzipped
from .contents import library_files, package_files
from .errors import BuildError
from .extension import COMPILERS, extension
from .licenses import licenses

__all__ = ["BuildError", "runtime_files"]

_TOOLS = (*COMPILERS, "py-rattler")


def runtime_files() -> dict[str, bytes]:
    """By name. A `.js` is an ES module, and a `.bin` is gzipped."""
    if missing := [tool for tool in _TOOLS if not _is_installed(tool)]:
        raise BuildError(
            f"The site cannot be built without {', '.join(missing)}."
            " `python run.py site OUT` installs what it needs."
        )
    try:
        with locked():
            pyodide.distribution()  # Both threads need it.
            with ThreadPoolExecutor(1) as beside:
                engine = beside.submit(extension)
                files = _python_files()
            return files | {
                "engine.bin": gzipped(engine.result().read_bytes()),
                "licenses.txt": licenses().encode(),
            }
    except OSError as error:
        raise BuildError(f"Could not build the site's Python in {FOLDER}: {error}") from error


def _is_installed(tool: str) -> bool:
    try:
        return bool(version(tool))
    except PackageNotFoundError:
        return False


def _python_files() -> dict[str, bytes]:
    def compress(folder: Path) -> None:
        interpreter = (pyodide.distribution() / "pyodide.asm.wasm").read_bytes()
        (folder / "gzipped").write_bytes(gzipped(interpreter))

    package = package_files()
    return {
        "pyodide.js": pyodide.loader(),
        "pyodide.asm.js": (pyodide.distribution() / "pyodide.asm.mjs").read_bytes(),
        "python.bin": (cached("interpreter", pyodide.VERSION, compress) / "gzipped").read_bytes(),
        "library.bin": archive("library", "the standard library", library_files(package)),
        "goldmines.bin": archive("package", "the package", package),
    }
