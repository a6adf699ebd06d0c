"""A save's set-up as ours. Whatever we could not score exactly is refused by name."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ...._engine.codes import MAX_PLAYERS
from ...errors import brief
from ...expansions import ALL
from ...setup import Setup, checked_setup, start_tile, tiles_in_play
from ..fields import as_written, field, on_one_line, typed
from .refusals import damaged, unsupported
from .tiles import THEIR_ID

_THEIRS = {name: expansion.jcz for name, expansion in ALL.items()}
_SETS = {"basic": None} | {theirs.set: name for name, theirs in _THEIRS.items() if theirs.set}
_WITHOUT_EDITIONS = [theirs.set for theirs in _THEIRS.values() if not theirs.has_editions]
_REQUIRED_ELEMENTS = {name: theirs.required_elements for name, theirs in _THEIRS.items()}
_FIGURES = {figure: name for name, theirs in _THEIRS.items() for figure in theirs.figure_elements}
_KNOWN_ELEMENTS = {
    "small-follower": 7,
    "farmers": 1,
    **dict.fromkeys(_FIGURES, 1),
    **{element: 1 for elements in _REQUIRED_ELEMENTS.values() for element in elements},
}
_SET_OF_ELEMENT = {
    element: name
    for name, theirs in _THEIRS.items()
    for element in (*theirs.required_elements, *theirs.ignored_elements)
    if theirs.elements_need_set
}
_OTHER_EDITIONS = [name for theirs in _THEIRS.values() for name in theirs.other_editions]
_RULES = {
    "tiny-city-scoring": ("2", "4"),
    **{rule: (ours,) for theirs in _THEIRS.values() for rule, ours in theirs.rules.items()},
}
_IGNORED_ELEMENTS = ("river", "pig-herd")  # They act only on tiles of sets that are refused.


@dataclass(frozen=True)
class SavedSetup:
    setup: Setup
    pack: list[str]
    """The tiles to draw. A figure can turn an expansion on without bringing its tiles."""
    has_big_follower: bool
    """Ours always comes with its set."""


def read_setup(save: dict[str, Any]) -> SavedSetup:
    setup = field(save, "setup", dict)
    for holder in (setup, save):
        _refuse_addons(holder.get("addons"))
    with_tiles = _read_sets(field(setup, "sets", dict))
    elements = field(setup, "elements", dict)
    _check_elements(elements, with_tiles)
    rules = field(setup, "rules", dict, {})
    _check_rules(rules)
    _check_start(setup, with_tiles)
    names = _read_names(field(save, "players", list))
    expansions = {*with_tiles, *(_FIGURES[name] for name in elements if name in _FIGURES)}
    ours = checked_setup(
        players=len(names),
        expansions=expansions,
        manual_draw=False,
        farmers="farmers" in elements,
        tiny_city=int(rules.get("tiny-city-scoring", "4")),
        names=names,
    )
    pack = list(Counter(tiles_in_play(with_tiles)).elements())
    return SavedSetup(ours, pack, has_big_follower="big-follower" in elements)


def _refuse_addons(addons: object) -> None:
    if addons:
        name = next(iter(addons)) if isinstance(addons, dict | list) else addons
        raise unsupported("add_on", name)


def _read_sets(sets: dict[str, Any]) -> tuple[str, ...]:
    editions = {}
    for full_name, copies in sets.items():
        name, _, edition = full_name.partition(":")
        if name in _OTHER_EDITIONS:
            raise unsupported("unknown_edition", full_name)
        if name not in _SETS:
            raise unsupported("unknown_set", full_name)
        if edition not in (("",) if name in _WITHOUT_EDITIONS else ("1", "2")):
            raise unsupported("unknown_edition", full_name)
        if copies != 1:
            raise unsupported("set_copies", full_name, value=as_written(copies))
        editions[full_name] = edition
    if {"1", "2"} <= set(editions.values()):
        mixed = ", ".join(name for name, edition in editions.items() if edition)
        raise unsupported("mixed_editions", mixed)
    names = [full_name.partition(":")[0] for full_name in sets]
    if "basic" not in names:
        raise unsupported("no_base_set", "basic")
    expansions = [expansion for name in names if (expansion := _SETS[name])]
    return tuple(sorted(expansions + ["abbot"] * ("2" in editions.values())))


def _check_elements(elements: dict[str, Any], with_tiles: tuple[str, ...]) -> None:
    ignored = [name for used in with_tiles for name in _THEIRS[used].ignored_elements]
    for name, value in elements.items():
        if name in _IGNORED_ELEMENTS or name in ignored:
            continue
        if (needed := _SET_OF_ELEMENT.get(name)) and needed not in with_tiles:
            raise unsupported("element_without_set", name, set=str(_THEIRS[needed].set))
        if name not in _KNOWN_ELEMENTS:
            raise unsupported("unknown_element", name)
        if value != (usual := _KNOWN_ELEMENTS[name]):
            raise unsupported("element_value", name, value=as_written(value), usual=usual)
        if name in _REQUIRED_ELEMENTS["abbot"] and "abbot" not in with_tiles:
            raise unsupported("element_edition", name)
    required = [name for used in with_tiles for name in _REQUIRED_ELEMENTS[used]]
    for name in ("small-follower", *required):
        if name not in elements:
            raise unsupported("element_off", name)


def _check_rules(rules: dict[str, Any]) -> None:
    for name, value in rules.items():
        if name not in _RULES:
            raise unsupported("unknown_rule", name)
        if value not in _RULES[name]:
            usual = " or ".join(map(repr, _RULES[name]))
            raise unsupported("rule_value", name, value=as_written(value), usual=usual)


def _check_start(setup: dict[str, Any], with_tiles: tuple[str, ...]) -> None:
    usual = [{"tile": THEIR_ID[start_tile(with_tiles)], "x": 0, "y": 0, "rotation": 0}]
    start = field(setup, "start", list)
    if start != usual:
        raise unsupported("other_start", "start", value=brief(start))


def _read_names(players: list[Any]) -> list[str]:
    if not players:
        raise damaged("no_players")
    if len(players) == 1:
        raise unsupported("one_player", "players")
    if len(players) > MAX_PLAYERS:
        raise unsupported("many_players", "players", count=len(players), most=MAX_PLAYERS)
    names = [typed(player, dict, "a player").get("name") or "" for player in players]
    return [
        on_one_line(typed(name, str, "a player's name")) or f"Player {seat}"
        for seat, name in enumerate(names, start=1)
    ]
