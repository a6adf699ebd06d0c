"""Makes Python import the engine's source even where compiled modules lie beside it.

As a script it runs another one that way: `python uncompiled.py SCRIPT ARGUMENT...`
"""

import runpy
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path


def ignore_compiled_modules():
    assert "goldmines" not in sys.modules, "too late: the engine is already imported"
    package = Path(find_spec("goldmines").origin).parent
    for folder in {str(declarations.parent) for declarations in package.rglob("*.pxd")}:
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))


if __name__ == "__main__":
    ignore_compiled_modules()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
