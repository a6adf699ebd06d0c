"""Each fuzz target, with the inputs that its corpus starts from."""

import json
import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from goldmines import EXPANSIONS, Game
from goldmines._library.records import to_record
from goldmines.bots._outside.protocol import request_line
from tests.rules.test_gold import ROAD_AND_CITY
from tests.support import bga_logs
from tests.support.games import after, played_at_random
from tests.support.positions import EXAMPLES
from tests.support.saves import RIVER, SETS, TWO_TURNS, UNDO, a_save, as_save

from . import calls, readers
from .samples import BACKUP, EDITS, STUDY, marked_deck


class Target(NamedTuple):
    run: Callable[[bytes], None]
    first_inputs: Callable[[], Iterable[bytes]]


def some_moves():
    moves = {move for game in readers.IN_EACH_PHASE for move in game.legal_moves()[::3]}
    rare = ["take 0,0", "recall", "pig field inner", "rob 2", "seal", "dismiss mage", "pass"]
    rare += ["fly big", "abbot garden"]
    rare += ["fairy abbot garden at 1,0", "princess big city N at 1,0 of 1"]
    return [text.encode() for text in [*map(str, moves), *rare]]


def some_positions():
    return [text.encode() for text in EXAMPLES]


def some_records():
    for seed, expansions in enumerate([[], *([name] for name in EXPANSIONS), *[EXPANSIONS] * 5]):
        settings = {"deck": marked_deck(expansions, seed)[:14], "manual_draw": seed % 5 == 2}
        game = Game(expansions=expansions, seed=seed, names=["Ana", "Ș"], **settings)
        played_at_random(game, seed, moves=6 * seed)
        yield json.dumps(to_record(game, hide_undrawn=seed % 2 == 1), ensure_ascii=False).encode()
    road_of_five = ["U 1,0 0; follower road E", "U 2,0 0", "B 0,1 0", "W 3,0 0", "W -1,0 0"]
    reading = after(*road_of_five, expansions=["messengers"], seed=0)
    assert reading.message
    for game in (*readers.IN_EACH_PHASE, reading):
        yield json.dumps(to_record(game, hide_undrawn=game is reading)).encode()
    for text in EXAMPLES:
        yield json.dumps(to_record(played_at_random(Game.from_position(text, 0), 0, 2))).encode()


def some_saves():
    contested = after(*ROAD_AND_CITY, "L 1,0 0", expansions=["gold"])
    found = [a_save(), a_save([*TWO_TURNS, UNDO]), a_save([], [], RIVER), as_save(contested)]
    for seed in range(6):
        expansions = [name for name in SETS if name != "river"]
        deck = marked_deck(expansions, seed)[:20]
        game = Game(2 + seed % 2, expansions=expansions, deck=deck, seed=seed)
        found.append(as_save(played_at_random(game, seed)))
    return [json.dumps(save, ensure_ascii=False).encode() for save in found]


def some_logs():
    for seed, wrap in enumerate(bga_logs.WRAPPERS.values()):
        game = bga_logs.random_game(seed, players=2 + seed % 2, tiles=4)
        yield bga_logs.as_bytes(wrap(bga_logs.as_log(game, takes_back=seed % 4 == 0)))
    yield json.dumps(bga_logs.as_log(bga_logs.with_a_discard(), conceder=0)).encode()
    yield bga_logs.as_lab_link(bga_logs.with_a_discard()).encode()


def some_studies():
    starts = [{"position": text, "lines": [], "place": None, "seats": []} for text in EXAMPLES]
    return [json.dumps(STUDY | changes).encode() for changes in [{}, *starts]]


def some_edits():
    chance = random.Random(0)
    return ["\n".join([text, *chance.sample(EDITS, 4)]).encode() for text in EXAMPLES * 3]


def some_backed_up_games():
    return [json.dumps(entry).encode() for entry in [*BACKUP["games"], *BACKUP["kept"]]]


def some_names():
    names = ["easy", "expert(seconds=0.5, seed=1)", "master(simulations=9, threads=2)", "cmd:a (b)"]
    names += ["a.b:C(d='e', f=[1, -2.5], g={1: (None,)}, h={b'i'}, j=1+2j)", f"a(b={10**400}+1j)"]
    return [name.encode() for name in names]


def some_requests():
    yield request_line(readers.IN_EACH_PHASE[1], {"seed": 1, "seconds": 0.5}).encode()
    yield from (json.dumps({"protocol": 1, "position": text}).encode() for text in EXAMPLES)
    yield from (b'{"record": %s}' % record for record in some_records())


def some_answers():
    move = str(readers.IN_EACH_PHASE[1].legal_moves()[0])
    report = {"value": 0.5, "leads": [1, -1], "visits": {move: 3, move.upper(): 1}}
    return [
        json.dumps(each).encode() for each in [{"move": move, "report": report}, {"error": "a"}]
    ]


def some_calls():
    return [random.Random(seed).randbytes(80) for seed in range(40)]


TARGETS = {
    "move": Target(readers.move, some_moves),
    "position": Target(readers.position, some_positions),
    "record": Target(readers.file, some_records),
    "jcz": Target(readers.file, some_saves),
    "bga": Target(readers.file, some_logs),
    "study": Target(readers.study, some_studies),
    "edits": Target(readers.edits, some_edits),
    "backup": Target(readers.backup, some_backed_up_games),
    "name": Target(readers.bot_name, some_names),
    "request": Target(readers.request, some_requests),
    "answer": Target(readers.answer, some_answers),
    "engine": Target(calls.engine, some_calls),
}
