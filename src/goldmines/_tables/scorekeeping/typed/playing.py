"""Plays the phrases of a text, with the moves that go without saying."""

from dataclasses import dataclass

from goldmines import Game, Move, Phase

from ..turns import forced_move, make_forced_moves
from .fault import Choices, Fault
from .meaning import Seen
from .parts import Part, parts_of
from .phrases import label_and_moves, phrases_in
from .words import folded, players_by_name, words_with

_PASS = Move.parse("pass")
# Several are asked in these, so a move that one player cannot make may be a later one's.
_ASKED_OF_SEVERAL = (Phase.ROBBER, Phase.ADD, Phase.REMOVE)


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
    game, words = game.copy(), words_with(game.expansions)
    players = players_by_name(game.names or ())
    for phrase in phrases_in(text):
        try:
            label, moves = label_and_moves(phrase.text, list(players))
            parts = parts_of(moves, words, players)
            if parts and parts[0].kind == "draw":
                _finish_turn(game)  # That stands, whatever comes of this phrase.
            elif parts and (named := _players_called(game, label)):
                parts[0].by = named[0]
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
        _play_parts(game, seen, turn)
    return game


def _play_parts(game: Game, seen: Seen, parts: list[Part]) -> None:
    passed_over: dict[Part, Fault] = {}
    while parts:
        for part in filter(seen.awaits, _within_reach(parts)):
            try:
                if part.by not in (None, game.to_move):
                    name = (game.names or ())[game.to_move]
                    raise Fault("wrong_player", part.text, "word", [name])
                move = seen.meaning(part)
            except Fault as fault:
                if game.phase not in _ASKED_OF_SEVERAL and fault.code != "wrong_player":
                    raise
                passed_over.setdefault(part, fault)
                continue
            parts.remove(part)
            game.play(move)
            break
        else:
            if not _make_unwritten_move(game):
                raise passed_over.get(parts[0]) or _out_of_step(game, seen, parts[0])


def _within_reach(parts: list[Part]) -> list[Part]:
    """What is written after a crop circle's choice is done after it."""
    crop = next((at for at, part in enumerate(parts) if part.kind == "crop"), len(parts))
    return parts[: crop + 1]


def _players_called(game: Game, label: str) -> list[int]:
    players = players_by_name(game.names or ())
    return [player for name, player in players.items() if folded(name) == folded(label)]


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
    names, named = game.names or (), _players_called(game, label)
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
