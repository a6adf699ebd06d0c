"""Games between our bots for the coach's benchmarks, and a way to resume those."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from goldmines import Game
from goldmines._coach.positions import after, turns_of
from goldmines.bots import Bot, create


def seated(names: Sequence[str], seed: int, simulations: int = 1000) -> list[Bot]:
    return [
        create(name, seed=8 * seed + seat, simulations=simulations)
        for seat, name in enumerate(names)
    ]


def play_turn(game: Game, bots: Sequence[Bot]) -> None:
    turn = game.turn
    while game.turn == turn and not game.is_over:
        game.play(bots[game.to_move].choose(game))


def played_out(game: Game, bots: Sequence[Bot]) -> Game:
    while not game.is_over:
        play_turn(game, bots)
    return game


def between_turns(game: Game) -> Iterator[Game]:
    """The blind position after each turn but the last."""
    for turn in turns_of(game, range(1, len(game.board) - 1)):
        yield after(turn.position, turn.played)


def kept(file: Path, count: int, work: Callable[[int], Any]) -> list[Any]:
    """`work(0)` to `work(count - 1)`. Each is a line of the file, and is never done twice."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = file.read_text().split("\n")[:-1] if file.exists() else []
    file.write_text("".join(f"{line}\n" for line in lines))  # Without a line that was cut short.
    for number in range(len(lines), count):
        lines.append(json.dumps(work(number)))
        with file.open("a") as results:
            print(lines[-1], file=results)
        print(f"\r{file.stem}: {number + 1} of {count} ", end="", file=sys.stderr)
    return [json.loads(line) for line in lines[:count]]
