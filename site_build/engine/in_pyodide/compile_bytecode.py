"""Compiles each `.py` in sources.zip to a `.pyc` in compiled.zip, and copies the other files."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# Pyodide's core reads its docstrings, and a dataclass without one spends time on making one up.
KEEP_DOCSTRINGS = ("_pyodide/", "goldmines/")
HEADER = MAGIC_NUMBER + bytes(12)  # The rest would describe a source, which is not shipped.

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            level = 0 if name.startswith(KEEP_DOCSTRINGS) else 2
            code = compile(content, name, "exec", dont_inherit=True, optimize=level)
            compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
        else:
            compiled.writestr(name, content)
