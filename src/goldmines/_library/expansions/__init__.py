"""What the library knows of each expansion, beside its rules: one module for each."""

from importlib import import_module

from ..._tiles import EXPANSIONS
from .expansion import Expansion

ALL: dict[str, Expansion] = {
    name: import_module(f"{__name__}.{name}").EXPANSION for name in EXPANSIONS
}
