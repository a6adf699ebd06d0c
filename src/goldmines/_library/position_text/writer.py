"""Writes a position. Every list is sorted, so nothing tells of the order of the moves."""

from collections import Counter
from functools import cache
from operator import attrgetter

from ..._engine import codes as c
from ..._engine import driver, hashing, reading
from ..._engine.names import by_code
from ..._engine.shapes import TILE_IDS
from ..._engine.state import State
from .. import position
from ..expansions import ALL
from ..parts import AT_CELL, CELL, FIGURE, ROTATION, SPOT, TILE
from ..setup import Setup
from .draft import InAPosition
from .sections import COUNTS, OWNER, Written, entries, joined

A_TILE = (TILE, CELL, ROTATION)
A_FIGURE = (FIGURE, SPOT, AT_CELL, OWNER)
_PHASES = by_code("PHASE_")


@cache
def parts_in_play(expansions: tuple[str, ...]) -> tuple[InAPosition, ...]:
    """One that two expansions share comes once."""
    return tuple(dict.fromkeys(part for name in expansions for part in ALL[name].position))


def text_of_position(state: State, setup: Setup) -> str:
    sections = {**written_rules(setup), **_board(state)}
    for part in parts_in_play(setup.expansions):
        sections |= part.write(state, setup.players)
    return joined({**sections, **_turn(state, setup.players)})


def written_rules(setup: Setup) -> Written:
    return {
        "players": str(setup.players),
        "expansions": " ".join(setup.expansions) or None,
        "farmers": None if setup.farmers else "no",
        "tiny_city": None if setup.tiny_city == 4 else str(setup.tiny_city),
    }


def _board(state: State) -> Written:
    tiles = [(tile, cell, turned) for cell, (tile, turned) in sorted(position.board(state).items())]
    figures = sorted(position.figures(state), key=attrgetter("player", "cell", "spot", "kind"))
    return {
        "tiles": entries(A_TILE, tiles),
        "figures": entries(A_FIGURE, map(attrgetter("kind", "spot", "cell", "player"), figures)),
        "scores": COUNTS.write(driver.scores(state)),
    }


def tiles_text(counts: Counter[str]) -> str:
    return " ".join(tile if n == 1 else f"{tile}*{n}" for tile, n in sorted(counts.items()))


def _turn(state: State, players: int) -> Written:
    """The phase comes last, so that a text that was cut short is never read as another."""
    bag = Counter(TILE_IDS[tile] for tile in reading.undrawn(state))
    player, to_move = reading.turn_player(state), reading.to_move(state)
    last = position.tile_cell(state, reading.tile_count(state) - 1)
    return {
        "bag": tiles_text(bag) or "empty",
        "out": COUNTS.write([p for p in range(players) if state.forfeited >> p & 1]) or None,
        "player": str(player),
        "to_move": None if to_move == player else str(to_move),
        "hand": TILE_IDS[state.tile] if state.phase == c.PHASE_TILE else None,
        "laid": CELL.write(last) if hashing.is_laid(state) else None,
        "phase": _PHASES[state.phase],
    }
