"""Writes the pyconfig.h that this Python was built with, which Pyodide does not publish."""

import sysconfig
from pathlib import Path

# A zero stands for a name that was left undefined.
settings = sorted(sysconfig.get_config_vars().items())
lines = [f"#define {name} {value}\n" for name, value in settings if type(value) is int and value]
Path("pyconfig.h").write_text("".join(lines), encoding="utf-8")
