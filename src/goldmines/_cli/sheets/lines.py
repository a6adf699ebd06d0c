"""An analysis for a terminal, and as JSON."""

from collections.abc import Sequence
from typing import Any

from ..._library.game import Game
from ..._library.showing import names_of
from ..._terminal import PlainConsole
from ...analysis import Line


def lines_json(game: Game, lines: Sequence[Line]) -> dict[str, Any]:
    return {
        "player": game.to_move,
        "lines": [
            {
                "moves": [str(move) for move in line.moves],
                "win": line.win,
                "lead": line.lead,
                "exact": line.exact,
                "reasons": line.reasons,
            }
            for line in lines
        ],
    }


def print_lines(game: Game, lines: Sequence[Line]) -> None:
    out, left = PlainConsole(), sum(game.remaining.values())
    tile = f" with tile {game.tile}" if game.tile else ""
    mover = names_of(game)[game.to_move]
    out.print(f"Turn {game.turn}: {mover} to move{tile}, and {left} left in the bag")
    for place, line in enumerate(lines, 1):
        out.line()
        out.print(f"{place}. {'; '.join(map(str, line.moves))}")
        how = "exact" if line.exact else "estimated"
        out.print(f"   Wins {line.win:.1%} ({how}), lead {line.lead:+z.1f}")
        for reason in line.reasons:
            out.print(f"   {reason}", soft_wrap=True)
