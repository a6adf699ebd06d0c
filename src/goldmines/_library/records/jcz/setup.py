"""A save's set-up as ours. Whatever we could not score exactly is refused by name."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ...._engine.codes import MAX_PLAYERS
from ...checking import is_printable
from ...errors import RecordError, brief
from ...setup import MAX_NAME_LENGTH, Setup, checked_setup, start_tile, tiles_in_play
from ..faults import damaged
from ..fields import field, typed
from .tiles import THEIR_ID

_SETS = {
    "basic": None,
    "goldmines": "gold",
    "river/1": "river",
    "inns-and-cathedrals": "inns",
    "traders-and-builders": "traders",
}
_REQUIRED_ELEMENTS = {
    "gold": ("gold",),
    "abbot": ("abbot", "garden"),
    "inns": ("inn", "cathedral"),
    "traders": ("traders",),
}
_FIGURES = {"big-follower": "inns", "builder": "traders", "pig": "traders"}
_KNOWN_ELEMENTS = {
    "small-follower": 7,
    "farmers": 1,
    **dict.fromkeys(_FIGURES, 1),
    **{element: 1 for elements in _REQUIRED_ELEMENTS.values() for element in elements},
}
_IGNORED_ELEMENTS = ("river", "pig-herd")  # They act only on tiles of sets that are refused.


@dataclass(frozen=True)
class SavedSetup:
    setup: Setup
    pack: list[str]
    """The tiles to draw. A figure can turn an expansion on without bringing its tiles."""


def unsupported(what: str, name: object) -> RecordError:
    message = f"it uses {what}, which goldmines does not have"
    return RecordError(message, "unsupported", {"name": _on_one_line(str(name))})


def read_setup(save: dict[str, Any]) -> SavedSetup:
    setup = field(save, "setup", dict)
    for holder in (setup, save):
        _refuse_addons(holder.get("addons"))
    with_tiles = _read_sets(field(setup, "sets", dict))
    elements = field(setup, "elements", dict)
    _check_elements(elements, with_tiles)
    tiny_city = _read_tiny_city(field(setup, "rules", dict, {}))
    _check_start(setup, with_tiles)
    names = _read_names(field(save, "players", list))
    expansions = {*with_tiles, *(_FIGURES[name] for name in elements if name in _FIGURES)}
    ours = checked_setup(
        players=len(names),
        expansions=expansions,
        manual_draw=False,
        farmers="farmers" in elements,
        tiny_city=tiny_city,
        names=names,
    )
    return SavedSetup(ours, pack=list(Counter(tiles_in_play(with_tiles)).elements()))


def _refuse_addons(addons: object) -> None:
    if addons:
        name = next(iter(addons)) if isinstance(addons, dict | list) else addons
        raise unsupported(f"the add-on {brief(name)}", name)


def _read_sets(sets: dict[str, Any]) -> tuple[str, ...]:
    editions = {}
    for full_name, copies in sets.items():
        name, _, edition = full_name.partition(":")
        if name not in _SETS or edition not in (("",) if name == "goldmines" else ("1", "2")):
            raise unsupported(f"the expansion {brief(full_name)}", full_name)
        if copies != 1:
            raise unsupported(f"{brief(copies)} copies of the set {full_name!r}", full_name)
        editions[full_name] = edition
    if {"1", "2"} <= set(editions.values()):
        mixed = ", ".join(name for name, edition in editions.items() if edition)
        raise unsupported(f"mixed editions ({mixed})", mixed)
    names = [full_name.partition(":")[0] for full_name in sets]
    if "basic" not in names:
        raise unsupported("a game without the set 'basic'", "basic")
    expansions = [expansion for name in names if (expansion := _SETS[name])]
    return tuple(sorted(expansions + ["abbot"] * ("2" in editions.values())))


def _check_elements(elements: dict[str, Any], with_tiles: tuple[str, ...]) -> None:
    for name, value in elements.items():
        if name in _IGNORED_ELEMENTS:
            continue
        if name not in _KNOWN_ELEMENTS:
            raise unsupported(f"the element {brief(name)}", name)
        if value != _KNOWN_ELEMENTS[name]:
            raise unsupported(f"the element {name!r} set to {brief(value)}", name)
        if name in _REQUIRED_ELEMENTS["abbot"] and "abbot" not in with_tiles:
            raise unsupported(f"the element {name!r} with the tiles of edition 1", name)
    required = [name for used in with_tiles for name in _REQUIRED_ELEMENTS.get(used, ())]
    for name in ("small-follower", *required):
        if name not in elements:
            raise unsupported(f"its sets without the element {name!r}", name)


def _read_tiny_city(rules: dict[str, Any]) -> int:
    for name, value in rules.items():
        if name != "tiny-city-scoring" or value not in ("2", "4"):
            raise unsupported(f"the rule {brief(name)} set to {brief(value)}", name)
    return int(rules.get("tiny-city-scoring", "4"))


def _check_start(setup: dict[str, Any], with_tiles: tuple[str, ...]) -> None:
    usual = [{"tile": THEIR_ID[start_tile(with_tiles)], "x": 0, "y": 0, "rotation": 0}]
    start = field(setup, "start", list)
    if start != usual:
        raise unsupported(f"the start tiles {brief(start)}", "start")


def _read_names(players: list[Any]) -> list[str]:
    if not players:
        raise damaged("it has no players")
    if not 2 <= len(players) <= MAX_PLAYERS:
        raise unsupported(f"a game for {len(players)} player{'s' * (len(players) > 1)}", "players")
    names = [typed(player, dict, "a player").get("name") or "" for player in players]
    return [
        _on_one_line(typed(name, str, "a player's name")) or f"Player {seat}"
        for seat, name in enumerate(names, start=1)
    ]


def _on_one_line(name: str) -> str:
    return "".join(letter if is_printable(letter) else " " for letter in name[:MAX_NAME_LENGTH])
