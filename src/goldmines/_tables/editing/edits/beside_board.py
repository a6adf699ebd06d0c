"""Edits of the players, the rules, the tile in hand and the bag."""

from collections import Counter
from dataclasses import replace

from goldmines import EXPANSIONS
from goldmines._engine import codes as c
from goldmines._library.expansions import ALL
from goldmines._library.parts import TILE
from goldmines._library.position_text.reader import read_rules
from goldmines._library.position_text.sections import (
    COUNT,
    COUNTS,
    OWNER,
    Sections,
    entries,
    read_entry,
    within,
)
from goldmines._library.position_text.writer import parts_in_play
from goldmines._library.setup import start_tile

from ..sketch import COUNTED, PIECES, Sketch
from .lines import STEP, edit, one_of
from .on_board import drop, lay

_ANYTHING = replace(COUNT, pattern=".*", read=str)
_WITHIN_A_TURN = (
    *("to_move", "laid", "claims", "flier", "roll", "movable", "parting", "awards", "message"),
    *("moved", "walk"),
)


# The players


@edit(COUNT)
def players(sketch: Sketch, count: int) -> None:
    """Those who leave take their figures along."""
    within("players", count, 2, c.MAX_PLAYERS)
    if count < sketch.setup.players and sketch.is_within_a_turn:
        hand(sketch, "")
    sketch.setup = replace(sketch.setup, players=count)
    sketch.player = min(sketch.player, count - 1)
    sketch.counts = {name: (each + [0] * count)[:count] for name, each in sketch.counts.items()}
    sketch.set_figures([figure for figure in sketch.figures if figure.player < count])
    if robbers := sketch.others.get("robbers"):
        sketch.others["robbers"] = " ".join((robbers.split() + ["home"] * count)[:count])
    if out := set(sketch.others.pop("out", "").split()) & set(map(str, range(count))):
        sketch.others["out"] = " ".join(sorted(out))
    _follow_scores(sketch)


@edit(COUNT)
def player(sketch: Sketch, number: int) -> None:
    sketch.player = number


@edit(one_of(*COUNTED), COUNT, OWNER)
def count(sketch: Sketch, section: str, number: int, owner: int) -> None:
    sketch.counts[section][within(section, owner, 0, sketch.setup.players - 1)] = number
    if section == "scores":
        _follow_scores(sketch)


def _follow_scores(sketch: Sketch) -> None:
    """A messenger stays where it is if it can, and the marker has the rest of the score."""
    markers = sketch.others.pop("markers", None)
    if markers and "messengers" in sketch.setup.expansions:
        rows = [read_entry("markers", row.strip(), (COUNTS,))[0] for row in markers.split("/")]
        stood = [sum(row[1:]) for row in rows] + [0] * c.MAX_PLAYERS
        scores = sketch.counts["scores"]
        pairs = [
            (max(score - at, 0), min(at, score)) for score, at in zip(scores, stood, strict=False)
        ]
        sketch.others["markers"] = entries((COUNTS,), [(pair,) for pair in pairs]) or ""


# The rules


@edit(_ANYTHING)
def rules(sketch: Sketch, text: str) -> None:
    """From the sections that state them. An expansion that goes takes all but its tiles along."""
    sections = Sections(text, ("expansions", "farmers", "tiny_city"))
    sections["players"] = str(sketch.setup.players)
    before, sketch.setup = sketch.setup, read_rules(sections)
    staying = sketch.setup.expansions
    if before.expansions == staying:
        return
    if sketch.is_within_a_turn:
        hand(sketch, "")
    for name in set(EXPANSIONS) - set(staying):
        _leave_out(sketch, name)
    if [tile for tile, _ in sketch.board.values()] == [start_tile(before.expansions)]:
        lay(sketch, start_tile(staying), next(iter(sketch.board)), 0)
    unused = sketch.unused
    aside = {tile: min(n, max(unused[tile], 0)) for tile, n in sketch.aside.items()}
    sketch.aside = Counter({tile: n for tile, n in aside.items() if tile in unused})
    _follow_scores(sketch)


def _leave_out(sketch: Sketch, expansion: str) -> None:
    for part in set(ALL[expansion].position) - set(parts_in_play(sketch.setup.expansions)):
        for section in part.sections:
            sketch.others.pop(section, None)
            if section in sketch.counts:
                sketch.counts[section] = [0] * sketch.setup.players
        if "nuggets" in part.sections:
            sketch.nuggets.clear()
    for piece in [piece for piece in sketch.pieces if PIECES[piece.kind] == expansion]:
        drop(sketch, piece.kind, piece.cell)


# The tile in hand, and the bag


@edit(replace(TILE, pattern=r"\w*", read=lambda text: text and TILE.read(text)))
def hand(sketch: Sketch, tile: str) -> None:
    """It starts the turn afresh. Without a tile, that is still to be drawn."""
    sketch.hand = None
    if tile:
        sketch.take_out(tile)
        sketch.hand = tile
    for section in _WITHIN_A_TURN:
        sketch.others.pop(section, None)
    if sketch.others.get("builder") == "earned":
        del sketch.others["builder"]
    sketch.others["phase"] = "tile" if tile else "draw"
    _follow_scores(sketch)


@edit(STEP, TILE)
def bag(sketch: Sketch, step: int, tile: str) -> None:
    if (sketch.aside if step > 0 else sketch.bag)[tile] > 0:
        sketch.aside[tile] -= step


@edit()
def fill(sketch: Sketch) -> None:
    sketch.aside = Counter()


@edit()
def empty(sketch: Sketch) -> None:
    sketch.aside = +sketch.unused
