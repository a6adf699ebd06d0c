"""Importing this registers the game `python_goldmines` with OpenSpiel. See docs/learning.md."""

from ._environments import spiel  # noqa: F401
