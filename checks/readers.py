"""Fuzz targets for text from outside. A reader refuses it properly, or reads it for good."""

import json
import random

from goldmines import Game, IllegalMove, Move, PositionError, RecordError, bots
from goldmines._library.position_text.sections import MAX_POINTS
from goldmines._library.records import from_bytes, to_record
from goldmines._tables.backup import checked_keeping, read_entry
from goldmines._tables.editing.shown import edited
from goldmines._tables.errors import Refusal
from goldmines._tables.studying.opening import open_file
from goldmines._tables.views.view import view
from goldmines.bots._names import name_and_arguments
from goldmines.bots._outside.protocol import read_answer, read_request, request_line
from goldmines.bots._reports import checked_report
from tests.support.games import after

from .samples import in_later_phases

LONGEST_MESSAGE = 1000
MOVES_FROM_A_POSITION = 4
MOST_EDITS = 6

IN_EACH_PHASE = [
    Game(seed=1, manual_draw=True),
    after("U 1,0 0", "U 2,0 0"),
    after("U 1,0 0", "GM8 2,0 0..."),
    after("B 0,1 0...", expansions=["abbot", "inns", "traders"]),
    after("U 1,0 0; follower road E", "U 2,0 0", "L 3,0 0...", expansions=["inns", "traders"]),
    after("U 1,0 0", then=()),
    Game(seed=1, expansions=["river"]),
    *in_later_phases(),
]


def check_refusal(error):
    """It must be fit to show, and to send as JSON."""
    assert 0 < len(str(error).encode()) <= LONGEST_MESSAGE
    json.dumps([error.code, error.params], ensure_ascii=False, allow_nan=False).encode()


def move(data):
    try:
        parsed = Move.parse(data.decode(errors="surrogateescape"))
    except IllegalMove as error:
        check_refusal(error)
        return
    assert Move.parse(str(parsed)) == parsed
    for position in IN_EACH_PHASE:
        game = position.copy()
        try:
            game.play(parsed)
        except IllegalMove as error:
            check_refusal(error)
            assert parsed not in position.legal_moves()
            assert game == position
        else:
            assert game.moves[-1] in position.legal_moves()


def position(data):
    """One that is accepted is sound, is written as it is read, and plays on into others."""
    try:
        game = Game.from_position(data.decode(errors="surrogateescape"), seed=0)
    except PositionError as error:
        check_refusal(error)
        return
    chance = random.Random(game.key)
    for _ in range(MOVES_FROM_A_POSITION):
        game._check()
        if max(game.scores) <= MAX_POINTS:
            again = Game.from_position(game.position(), seed=0)
            assert (again.position(), again.key) == (game.position(), game.key)
            assert again.legal_moves() == game.legal_moves()
            assert again.projected_scores == game.projected_scores
        if game.is_over:
            break
        game.play(chance.choice(game.legal_moves()))
    assert from_bytes(json.dumps(to_record(game)).encode()) == game


def file(data):
    """Records and other programs' games come in by the same door."""
    try:
        game = from_bytes(data)
    except RecordError as error:
        check_refusal(error)
        return
    again = from_bytes(json.dumps(to_record(game), ensure_ascii=False).encode())
    assert again == game
    assert (again.phase, again.scores) == (game.phase, game.scores)
    assert bool(game.legal_moves()) != game.is_over


def _read_for_the_page(read, *given):
    """What it gives must be fit to send, and so must a refusal."""
    try:
        answer = read(*given)
    except Refusal as error:
        check_refusal(error)
        return None
    json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
    return answer


def study(data):
    if opened := _read_for_the_page(open_file, data):
        assert open_file(json.dumps(opened["study"]).encode()) == opened


def edits(data):
    """A position's text, and then an edit on each line."""
    text, *lines = data.decode(errors="surrogateescape").split("\n")
    for line in lines[:MOST_EDITS] or [""]:
        if shown := _read_for_the_page(edited, text, line):
            text = shown["text"]


def backup(data):
    """One of a backup's games, or one that a scorekeeper has kept."""
    _read_for_the_page(checked_keeping, data)
    _read_for_the_page(lambda: (table := read_entry(data).table) and view(table))


def bot_name(data):
    """Only our own bots are made, since any other name would import a module or run a program."""
    text = data.decode(errors="surrogateescape")
    try:
        is_ours = name_and_arguments(text)[0] in bots.NAMES
    except ValueError as error:
        _check_message(error)
        return
    try:
        if is_ours:
            bots.create(text)
    except (TypeError, ValueError) as error:
        _check_message(error)


def request(data):
    try:
        game, _ = read_request(data)
    except ValueError as error:
        _check_message(error)
    else:
        assert read_request(request_line(game, {}).encode())[0].key == game.key


def answer(data):
    game = IN_EACH_PHASE[1]
    try:
        said = read_answer(data)
        game.copy().play(said["move"])
    except ValueError as error:
        _check_message(error)
        return
    try:
        report = checked_report(game, said.get("report"))
    except (TypeError, ValueError) as error:
        _check_message(error)
    else:
        assert checked_report(game, json.loads(json.dumps(report, allow_nan=False))) == report


def _check_message(error):
    assert 0 < len(str(error)) <= LONGEST_MESSAGE
