"""Moves as someone types or pastes them. docs/scorekeeper.md has the forms."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from goldmines import Game, IllegalMove, Move
from goldmines._library.notation import FORMS

from .facing import unturned_move
from .turns import lay_forced_nugget

# Quotes and brackets end a phrase too, so that a list of moves from a program can be pasted.
_COMMENT_OR_PHRASE = re.compile(r"""#[^\r\n]*|([^\r\n#;"'“”\[\]{}]+)""")
_RECORD_HEAD = re.compile(r'.*"moves"\s*:', re.DOTALL)
_NUMBERING = re.compile(r"^\d+[.):]?(?: |$)")
_BEFORE_A_KIND = re.compile(rf" (?=(?:{'|'.join(FORMS)})\b)")
_AFTER_THE_FIGURE = ("draw", "take")


@dataclass(frozen=True, slots=True)
class Stop:
    """Where reading stopped, and why."""

    phrase: str
    code: str
    rest: str
    """The text from that phrase on."""


def play_typed(game: Game, text: str, degrees: int) -> tuple[Game, Stop | None]:
    """The game after every phrase up to the first that cannot be played."""
    head = _RECORD_HEAD.match(text)
    # A record's moves are as the game has them, however the board is turned on screen.
    degrees, mark = (0, '"moves":\n') if head else (degrees, "")
    for found in _COMMENT_OR_PHRASE.finditer(text, head.end() if head else 0):
        trial = game.copy()
        try:
            for index, move in enumerate(_moves_in(found[1] or "")):
                _make_unwritten_moves(trial, move)
                if index == 0:
                    game = trial.copy()  # They belong to the turn before, whatever comes of this.
                _play(trial, unturned_move(move, degrees))
        except IllegalMove as error:
            return game, Stop(found[1].strip(), error.code, mark + text[found.start() :].lstrip())
        game = trial
    lay_forced_nugget(game)
    return game, None


def _moves_in(phrase: str) -> Iterator[Move]:
    plain = unicodedata.normalize("NFKC", phrase).lower().replace("\ufeff", "")
    plain = " ".join(re.sub("[−–]", "-", plain).split())
    for part in _BEFORE_A_KIND.split(_NUMBERING.sub("", plain)):
        words = part.strip(" ,").removeprefix("draw ")
        first, _, rest = words.partition(" ")
        if first in FORMS:
            yield Move.parse(words)
        elif first:
            yield Move.parse(f"draw {first}")
            if rest:
                yield Move.parse(f"tile {rest}")


def _make_unwritten_moves(game: Game, coming: Move) -> None:
    if coming.kind != "gold":
        lay_forced_nugget(game)
    if game.phase == "figure" and coming.kind in _AFTER_THE_FIGURE:
        game.play("pass")


def _play(game: Game, move: Move) -> None:
    if game.phase in ("gold", "take") and move.kind != game.phase:
        raise IllegalMove(f"a '{game.phase}' move comes first", f"{game.phase}_missing")
    game.play(move)
