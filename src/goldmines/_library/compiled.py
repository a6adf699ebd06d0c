"""Whether the engine is compiled. If it is not, importing this says so."""

from .._engine import COMPILED as COMPILED

if not COMPILED:
    import logging

    logging.getLogger("goldmines").warning(
        "goldmines: the engine is not compiled, so it runs as plain Python. Games are the same,"
        " but simulations are far slower. Install a C compiler and reinstall for full speed."
    )
