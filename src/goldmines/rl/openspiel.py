"""Importing this registers the game `python_goldmines` with OpenSpiel. See docs/learning.md."""

from . import _spiel  # noqa: F401
