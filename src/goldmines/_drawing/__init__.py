"""Tiles, figures and boards as SVG, drawn from the tile data.

A tile is 100 units square, cell (x, y) lies at (100x, 100y), and rotation is clockwise about the
tile's centre. `art_bundle` describes what the page gets.
"""

from .bundle import art_bundle
from .pictures import board_svg, tile_svg

__all__ = ["art_bundle", "board_svg", "tile_svg"]
