"""The puzzles that ship in the package. `checks/puzzles` finds them, and writes their file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .._library.game import Game
from .._library.move import Move
from .positions import Turn
from .puzzles import Puzzle

FILE = Path(__file__).with_name("library.jsonl")


@dataclass(frozen=True, slots=True)
class LibraryPuzzle:
    id: str
    """Players' results are stored under it, so it never changes."""
    theme: str
    grade: int
    """From 1 to 3, by the weakest bot that finds an answer."""
    answers: list[list[str]]
    """The best turn, and then every other that is as good. They stop at a routine choice."""
    position: str

    def set_up(self) -> Puzzle:
        position = Game.from_position(self.position, seed=0)._blind()
        answers = tuple(tuple(map(Move.parse, answer)) for answer in self.answers)
        turn = Turn(position.turn, position.to_move, 0, (), position)
        return Puzzle(turn, turn.player, (), answers[0], at_stake=0, answers=answers)


@cache
def library() -> Mapping[str, LibraryPuzzle]:
    """By id, in the order of their themes and grades."""
    entries = (LibraryPuzzle(**json.loads(line)) for line in FILE.read_bytes().splitlines())
    return {entry.id: entry for entry in entries}
