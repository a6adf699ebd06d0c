"""Plays the phrases of a text, with the moves that go without saying."""

from dataclasses import dataclass

from goldmines import Game, Move

from ..turns import forced_move, make_forced_moves
from .fault import Choices, Fault
from .meaning import Seen
from .parts import Part, parts_of
from .phrases import label_and_moves, phrases_in
from .words import folded

_PASS = Move.parse("pass")


@dataclass(frozen=True, slots=True)
class Stop:
    """Where reading stopped. The rest of it is as in a `Fault`."""

    phrase: str
    rest: str
    """The text from that phrase on."""
    code: str
    part: str
    of: Choices | None
    choices: list[str]


def play_typed(game: Game, text: str, degrees: int) -> tuple[Game, Stop | None]:
    """The game after every phrase up to the first that cannot be played."""
    game = game.copy()
    for phrase in phrases_in(text):
        try:
            label, moves = label_and_moves(phrase.text, game.names or ())
            parts = parts_of(moves)
            if parts and parts[0].kind == "draw":
                _finish_turn(game)  # That stands, whatever comes of this phrase.
            # A record's moves are as the game has them, however the board is turned on screen.
            game = _after(game, parts, label, 0 if phrase.in_record else degrees)
        except Fault as f:
            return game, Stop(phrase.text, phrase.rest, f.code, f.part, f.of, f.choices)
    make_forced_moves(game)
    return game, None


def _after(before: Game, parts: list[Part], label: str, degrees: int) -> Game:
    """Within a turn the parts may come in any order, and each is played when its step comes."""
    game = before.copy()
    seen = Seen(game, degrees)
    while parts:
        end = next((at for at, part in enumerate(parts) if at and part.kind == "draw"), len(parts))
        turn, parts = parts[:end], parts[end:]
        if turn[0].kind == "draw":
            _draw(game, seen, turn.pop(0), turn, label)
        while turn:
            if part := next(filter(seen.awaits, turn), None):
                turn.remove(part)
                game.play(seen.meaning(part))
            elif not _make_unwritten_move(game):
                raise _out_of_step(game, seen, turn[0])
    return game


def _draw(game: Game, seen: Seen, draw: Part, rest: list[Part], label: str) -> None:
    _finish_turn(game)
    _check_player(game, label)
    place = next((part for part in rest if part.kind == "tile"), None)
    if place and draw.tile == game.tile and seen.awaits(place):
        return  # It has been picked already.
    if not seen.awaits(draw):
        raise _out_of_step(game, seen, draw)
    game.play(seen.draw(draw, place))
    if place and game._is_between_turns:
        raise Fault("no_place", draw.text)


def _check_player(game: Game, label: str) -> None:
    """After a missed turn, every figure would go to the wrong player unnoticed."""
    names = game.names or ()
    named = [player for player, name in enumerate(names) if folded(name) == folded(label)]
    if named and game._is_between_turns and not game.is_over and game.turn_player not in named:
        raise Fault("wrong_player", label, "word", [names[game.turn_player]])


def _finish_turn(game: Game) -> None:
    while _make_unwritten_move(game):
        pass


def _make_unwritten_move(game: Game) -> bool:
    move = _PASS if _PASS in game.legal_moves() else forced_move(game)
    if move:
        game.play(move)
    return move is not None


def _out_of_step(game: Game, seen: Seen, part: Part) -> Fault:
    if not game._is_between_turns:
        return Fault(f"{game.phase}_missing", "", *seen.choices())
    if part.kind == "tile":
        return Fault("which_tile", part.text, "tile", seen.tiles_for(part))
    return Fault("unexpected", part.text)
