"""A game's set-up and its deck, checked."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import index
from typing import Any

from .._engine import codes as c
from .._engine import driver
from .._engine.names import by_word
from .._engine.shapes import TYPE_OF
from .._engine.state import State
from .._tiles import EXPANSIONS, TILES
from .checking import (
    as_integer,
    checked_integer,
    checked_list,
    checked_switch,
    checked_texts,
    is_printable,
)
from .errors import brief
from .expansions import ALL, messengers

MAX_DECK = c.MAX_DECK
MAX_NAME_LENGTH = 100

RULE_BITS = by_word("WITH_")


@dataclass(frozen=True, slots=True)
class Setup:
    """The settings of `Game`, checked."""

    players: int
    expansions: tuple[str, ...]
    manual_draw: bool
    farmers: bool
    tiny_city: int
    names: tuple[str, ...] | None

    @property
    def rules(self) -> int:
        rules = sum(map(RULE_BITS.__getitem__, self.expansions))
        rules |= c.MANUAL_DRAW * self.manual_draw | c.NO_FARMERS * (not self.farmers)
        return rules | c.CHEAP_TINY_CITY * (self.tiny_city == 2)

    def start(self, deck: bytes, dice: bytes, messages: bytes = b"") -> State:
        first = TYPE_OF[start_tile(self.expansions)]
        return driver.start(self.players, self.rules, first, deck, dice, messages)


@cache
def start_tile(expansions: tuple[str, ...]) -> str:
    return next(filter(None, (ALL[name].start_tile for name in expansions)), "D")


@cache
def tiles_in_play(expansions: tuple[str, ...]) -> Mapping[str, int]:
    """How many of each tile a full deck holds. A tile that was swapped out stays, with 0."""
    counts = Counter[str]()
    sets = ("base", *expansions)
    for tile in TILES.values():
        if tile.set in sets and (tile.replaces is None or TILES[tile.replaces].set in sets):
            counts[tile.id] += tile.count
            if tile.replaces:
                counts[tile.replaces] -= tile.count
    counts[start_tile(expansions)] -= 1
    return dict(counts)


@cache
def full_deck(expansions: tuple[str, ...]) -> bytes:
    return bytes(TYPE_OF[tile] for tile in Counter(tiles_in_play(expansions)).elements())


@cache
def rolls_dice(expansions: tuple[str, ...]) -> bool:
    return bool(driver.dealt_rolls(full_deck(expansions), 0))


@cache
def categories(expansions: tuple[str, ...]) -> dict[str, int]:
    """The keys of `breakdown`, each with its code."""
    unused = {key for name in ALL if name not in expansions for key in ALL[name].categories}
    return {key: code for key, code in by_word("FOR_").items() if key not in unused}


def checked_setup(
    players: Any, expansions: Any, manual_draw: Any, farmers: Any, tiny_city: Any, names: Any
) -> Setup:
    """Programs start many games alike, and the checks take a third of the time of a start."""
    if type(expansions) in (list, tuple) and names is None and len(expansions) <= len(EXPANSIONS):
        try:
            return _remembered(players, tuple(expansions), manual_draw, farmers, tiny_city, None)
        except TypeError:  # It may be the cache's, which does not name the argument.
            pass
    return _checked_setup(players, expansions, manual_draw, farmers, tiny_city, names)


def _checked_setup(
    players: Any, expansions: Any, manual_draw: Any, farmers: Any, tiny_city: Any, names: Any
) -> Setup:
    players = checked_integer("players", players, 2, c.MAX_PLAYERS)
    if as_integer("tiny_city", tiny_city) not in (2, 4):
        raise ValueError(f"tiny_city must be 2 or 4, not {brief(tiny_city)}")
    return Setup(
        players=players,
        expansions=_checked_expansions(expansions),
        manual_draw=checked_switch("manual_draw", manual_draw),
        farmers=checked_switch("farmers", farmers),
        tiny_city=index(tiny_city),
        names=None if names is None else _checked_names(names, players),
    )


_remembered = lru_cache(maxsize=64, typed=True)(_checked_setup)


def checked_deck(deck: Any, expansions: tuple[str, ...]) -> bytes:
    in_play = tiles_in_play(expansions)
    tile_ids = checked_texts("deck", deck, MAX_DECK, "tile ids")
    for tile_id in tile_ids:
        if tile_id not in TILES:
            raise ValueError(f"the deck has an unknown tile, {brief(tile_id)}")
        if tile_id not in in_play:
            needed = expansion_needed(tile_id, expansions)
            raise ValueError(f"the deck's tile {tile_id!r} needs the expansion {needed!r}")
    return bytes(TYPE_OF[tile_id] for tile_id in tile_ids)


def expansion_needed(tile_id: str, expansions: tuple[str, ...]) -> str | None:
    """One that a game lacks to have this tile."""
    if tile_id in tiles_in_play(expansions):
        return None
    tile = TILES[tile_id]
    return tile.set if tile.set not in expansions else TILES[tile.replaces or ""].set


def checked_dice(dice: Any, setup: Setup) -> bytes:
    if not rolls_dice(setup.expansions):
        rolling = [name for name in EXPANSIONS if rolls_dice((name,))]
        raise ValueError(f"dice needs an expansion that rolls them: {', '.join(rolling)}")
    if setup.manual_draw:
        raise ValueError("dice cannot be given with manual_draw, where each roll is a move")
    rolls = checked_list("dice", dice, MAX_DECK, "rolls")
    return bytes(checked_integer("each roll in dice", roll, 1, c.DIE_FACES) for roll in rolls)


def checked_messages(messages: Any, setup: Setup) -> bytes:
    if "messengers" not in setup.expansions:
        raise ValueError("messages needs the expansion 'messengers'")
    if setup.manual_draw:
        raise ValueError("messages cannot be given with manual_draw, where each is a move")
    return messengers.checked_messages(messages)


def _checked_expansions(expansions: Any) -> tuple[str, ...]:
    chosen = checked_texts("expansions", expansions, 100, "names", ordered=False)
    for name in chosen:
        if name not in EXPANSIONS:
            raise ValueError(f"unknown expansion {brief(name)}: there are {', '.join(EXPANSIONS)}")
    return tuple(sorted(set(chosen), key=EXPANSIONS.index))


def _checked_names(names: Any, players: int) -> tuple[str, ...]:
    texts = checked_texts("names", names, players, "names")
    if len(texts) != players:
        raise ValueError(f"names must hold one name for each of the {players} players")
    for name in texts:
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError(f"names have at most {MAX_NAME_LENGTH} characters: {brief(name)}")
        if not all(map(is_printable, name)):
            raise ValueError(f"names cannot hold control or broken characters: {brief(name)}")
    return tuple(texts)
