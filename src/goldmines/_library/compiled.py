"""Whether the engine is compiled. If it is not, importing this says so."""

from .._engine import COMPILED as COMPILED
from .._engine.loader import FROM_SOURCE

if not (COMPILED or FROM_SOURCE):
    import logging

    logging.getLogger("goldmines").warning(
        "goldmines: the engine is not compiled, so it runs as plain Python. Games are the same,"
        " but simulations are far slower. Install a C compiler and reinstall for full speed."
    )
