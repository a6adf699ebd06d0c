"""Makes Python import the engine's source even where it has been compiled.

As a script it runs another one that way: `python uncompiled.py SCRIPT ARGUMENT...`
"""

import runpy
import sys


def ignore_compiled_modules():
    assert "goldmines" not in sys.modules, "too late: the engine is already imported"
    sys.modules["goldmines._compiled"] = None


if __name__ == "__main__":
    ignore_compiled_modules()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
