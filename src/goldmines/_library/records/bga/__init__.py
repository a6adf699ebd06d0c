"""Reads the logs that a player saved from Board Game Arena. See docs/board-game-arena.md."""

from .packets import is_log
from .reader import from_log, from_text

__all__ = ["from_log", "from_text", "is_log"]
