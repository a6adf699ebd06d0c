"""What the page must know before any game: tiles, bots, expansions and some scores."""

from collections.abc import Callable
from itertools import groupby

from goldmines import TILES, gold_points
from goldmines._drawing import art_bundle
from goldmines._engine.codes import POINTS_A_CITY
from goldmines._library.records import MAX_RECORD_BYTES
from goldmines._library.setup import MAX_NAME_LENGTH, full_deck
from goldmines._library.short_deck import short_deck_size
from goldmines._tiles import EXPANSIONS
from goldmines.bots import NAMES

from ..json_text import Json
from ..model.next_tiles import EXTRA_TURN_EXPANSIONS

_LARGEST_HOLDING = 100  # Far past the last step of the gold table.
_PARTS = {"cities": "city", "roads": "road", "fields": "field"}


def catalogue(*, compiled: bool) -> Json:
    """`compiled` is said of the engine that will play. Without that the bots are weakened."""
    return {
        "art": art_bundle(),
        "tiles": {
            tile.id: {
                "sets": [TILES[each].set for each in (tile.id, tile.replaces) if each],
                "edges": tile.edges,
                "gold": tile.gold,
                "marks": [mark for segment in tile.segments for mark in segment.marks],
                "tile_marks": tile.marks,
                "buildings": [s.kind for s in tile.segments if s.kind in ("monastery", "garden")],
                "parts": {
                    name: sum(segment.kind == kind for segment in tile.segments)
                    for name, kind in _PARTS.items()
                },
            }
            for tile in TILES.values()
        },
        "bots": NAMES,
        "compiled": compiled,
        "expansions": EXPANSIONS,
        "extra_turns": sorted(EXTRA_TURN_EXPANSIONS),
        "tile_counts": {
            "full": _tile_counts(lambda expansions: len(full_deck(expansions))),
            "short": _tile_counts(short_deck_size),
        },
        "gold_steps": _gold_steps(),
        "field_points_per_city": POINTS_A_CITY,
        "max_name_length": MAX_NAME_LENGTH,
        "max_record_bytes": MAX_RECORD_BYTES,
    }


def _tile_counts(deck_size: Callable[[tuple[str, ...]], int]) -> dict[str, int]:
    """The base game's tiles, with the start tile, and how many each expansion adds."""
    base = deck_size(())
    return {"base": base + 1} | {name: deck_size((name,)) - base for name in EXPANSIONS}


def _gold_steps() -> list[Json]:
    """Each holding from which a nugget is worth more, and what it is then worth."""
    steps = groupby(range(1, _LARGEST_HOLDING + 1), key=lambda held: gold_points(held) // held)
    return [{"from": next(holdings), "each": each} for each, holdings in steps]
