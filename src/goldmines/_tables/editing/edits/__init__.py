"""The changes to a sketch. The page names one by a line such as `lay U 1,0 90`."""

from . import beside_board, on_board
from .lines import apply

__all__ = ["apply", "beside_board", "on_board"]
