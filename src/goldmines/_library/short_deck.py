"""The deck of a shorter game: half of each set, and half of each thing that its tiles show."""

import random
from collections import Counter, defaultdict
from functools import cache

from .._engine import driver
from .._engine.shapes import TILE_IDS, TYPE_OF
from .._tiles import TILES, Tile
from .game import Game
from .setup import tiles_in_play


def short_deck(expansions: tuple[str, ...], seed: int) -> list[str]:
    """In draw order. The seed chooses the tiles too, but never how many."""
    chance = random.Random(seed)
    kept: list[Tile] = []
    by_set = defaultdict[str, list[Tile]](list)
    for tile_id in Counter(tiles_in_play(expansions)).elements():
        tile = TILES[tile_id]
        is_lake = len(tile.river) == 1  # A river needs its end.
        (kept if is_lake else by_set[TILES[tile.replaces or tile_id].set]).append(tile)
    for tiles in by_set.values():
        chance.shuffle(tiles)
        tiles.sort(key=_what_it_shows)  # So every other tile is half of each sort.
        kept += tiles[len(tiles) % 2 + chance.randrange(2) :: 2]
    tile_types = bytes(TYPE_OF[tile.id] for tile in kept)
    return [TILE_IDS[each] for each in driver.shuffled(tile_types, seed, "dragon" in expansions)]


@cache
def short_deck_size(expansions: tuple[str, ...]) -> int:
    return len(short_deck(expansions, 0))


def is_short(game: Game) -> bool:
    """Its deck says so, and a record therefore needs no word of it."""
    return len(game._deck) == short_deck_size(game.expansions)


def _what_it_shows(tile: Tile) -> tuple[list[str], ...]:
    """What matters most comes first."""
    marks = [*tile.marks, *(mark for segment in tile.segments for mark in segment.marks)]
    return (
        sorted(mark for mark in marks if mark != "pennant"),
        [segment.kind for segment in tile.segments if segment.kind in ("monastery", "garden")],
        sorted(tile.edges),
    )
