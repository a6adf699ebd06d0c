"""A position as text, as a picture, and on a screen."""

import sys
from importlib import import_module

from ..._library.game import Game

MODES = ("svg", "ansi", "human")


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
    return "\n".join(lines)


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
