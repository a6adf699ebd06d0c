"""Tiles, figures and boards as SVG, drawn from the tile data. The steps are in docs/drawing.md.

A tile is 100 units square, cell (x, y) lies at (100x, 100y), and rotation is clockwise about the
tile's centre.
"""

from .board import board_svg
from .bundle import art_bundle

__all__ = ["art_bundle", "board_svg"]
