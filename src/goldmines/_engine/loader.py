"""Puts the compiled modules in the place of their source, where the build has made them.

They come as one extension, in which `turn.play` is named `turn__play`: see `amalgam.py`.
"""

import os
import sys
from importlib import import_module
from types import ModuleType

EXTENSION = "goldmines._compiled"
FROM_SOURCE = os.environ.get("GOLDMINES_FROM_SOURCE", "") not in ("", "0")
"""For a debugger, which cannot step into compiled code."""


def use_compiled_modules() -> bool:
    if FROM_SOURCE:
        return False
    try:
        extension = import_module(EXTENSION)
    except ModuleNotFoundError as error:
        if error.name != EXTENSION:
            raise
        return False
    modules = {stem: ModuleType(name) for stem, name in extension.MODULES.items()}
    for name, value in vars(extension).items():
        stem, _, own_name = name.partition("__")
        if stem in modules:
            setattr(modules[stem], own_name, value)
    sys.modules.update({module.__name__: module for module in modules.values()})
    return True
