"""The rules, on integers. Nothing here checks its arguments: the library does that.

Each module with a `.pxd` beside it is compiled at install, and runs unchanged where it is not.
"""

from .loader import use_compiled_modules

COMPILED = use_compiled_modules()
