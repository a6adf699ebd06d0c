"""A position as text, as a picture, and on a screen."""

import sys
from collections.abc import Mapping
from importlib import import_module

from ..._library.game import Game
from ..._library.values import Figure

MODES = ("svg", "ansi", "human")
_PIECES = {
    "ferries": ("ferries",),
    "mage": ("mage", "witch"),
    "robbers": ("markers", "robbers"),
    "messengers": ("markers", "message", "message_pile"),
    "dragon": ("dragon", "dragon_path", "fairy", "fairy_follower"),
}


class Picture(str):
    """SVG text that Jupyter draws."""

    def _repr_svg_(self) -> str:
        return str(self)


def text(game: Game) -> str:
    """All that is public."""
    hand = f" with tile {game.tile}" if game.tile else ""
    now = f"player {game.to_move} in the {game.phase} phase{hand}"
    held = {"scores": game.scores, "gold": game.gold, "followers": game.supply}
    if "traders" in game.expansions:
        held |= game.goods
    lists = {
        "board": (f"{x},{y} {tile} {turned}" for (x, y), (tile, turned) in game.board.items()),
        "figures": (f"{f.player} {f.kind} {f.cell[0]},{f.cell[1]} {f.spot}" for f in game.figures),
        "nuggets": (f"{x},{y} {count}" for (x, y), count in game.board_gold.items()),
        "remaining": (f"{tile} {count}" for tile, count in game.remaining.items()),
    }
    lines = [f"turn {game.turn}: {'over' if game.is_over else now}"]
    lines += [f"{name}: {' '.join(map(str, counts))}" for name, counts in held.items()]
    lines += [f"{name}: {'; '.join(items) or 'none'}" for name, items in lists.items()]
    for expansion in game.expansions:
        lines += [f"{name}: {_piece(game, name)}" for name in _PIECES.get(expansion, ())]
    return "\n".join(dict.fromkeys(lines))


def _piece(game: Game, name: str) -> str:
    value = getattr(game, name)
    if isinstance(value, Mapping):
        return "; ".join(map(_word, value.items())) or "none"
    return " ".join(map(_word, value)) if name == "robbers" else _word(value)


def _word(value: object) -> str:
    """Commas join the numbers of a cell, or of one player's markers."""
    if isinstance(value, Figure):
        return _word((value.player, value.kind, value.cell, value.spot))
    if isinstance(value, tuple) and value:
        are_numbers = all(isinstance(each, int) for each in value)
        return ("," if are_numbers else " ").join(map(_word, value))
    return "none" if value in (None, ()) else str(value)


def render(game: Game, mode: str | None) -> str | None:
    if mode == "ansi":
        return text(game)
    if mode != "human":
        return Picture(game.svg())
    if "ipykernel" in sys.modules:
        import_module("IPython.display").display(game, clear=True)
    else:
        print(text(game), end="\n\n")
    return None
