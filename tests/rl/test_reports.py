"""Self-play stores what a bot reports with each move."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_equal
from typer.testing import CliRunner

from goldmines import Game, rl
from goldmines._cli import app
from goldmines._library.records import to_record
from goldmines.bots._reports import checked_report
from goldmines.rl._training.reports import as_arrays
from tests.rl.positions import rewound
from tests.support.games import played_at_random

FIXTURE = Path(__file__).parents[1] / "fixtures" / "training-set-v1-reports"
BOTS = """
class Counter:
    def choose(self, game):
        self.game = game
        return game.legal_moves()[-1]

    def move_report(self):
        visits = {move: place for place, move in enumerate(self.game.legal_moves())}
        return {"visits": visits, "value": self.game.turn / 4, "scores": self.game.scores}

class Muddled(Counter):
    def move_report(self):
        return {"visits": {"tile 9,9 0": 1}}
"""
PROGRAM = """
import json, sys
for line in sys.stdin:
    moves = json.loads(line)["legal_moves"]
    print(json.dumps({"move": moves[0], "report": {"choices": len(moves)}}), flush=True)
"""


@pytest.fixture
def with_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reporting.py").write_text(BOTS)
    Path("program.py").write_text(PROGRAM)


def assert_counted(stored, seat):
    """`Counter` sat there."""
    game, arrays = stored.game(0), stored[0]
    replay = rewound(game)
    for row, (move, report) in enumerate(zip(game.moves, stored.reports(0), strict=True)):
        if replay.to_move == seat:
            visits = {move: place for place, move in enumerate(replay.legal_moves())}
            assert report == {
                "visits": visits,
                "value": replay.turn / 4,
                "scores": [*replay.scores],
            }
            assert arrays["report_visits"][row].sum() == sum(visits.values())
            assert arrays["report_visits"][row, arrays["action"][row]] == len(visits) - 1
        else:
            assert np.isnan(arrays["report_visits"][row]).all() and "value" not in report
        replay.play(move)


def test_the_reports_of_a_class_and_of_a_program_are_stored_with_their_moves(with_bots):
    program = f'cmd:"{sys.executable}" program.py'
    stored = rl.self_play(["reporting:Counter", program], "set", games=1, jobs=1, progress=False)
    assert_counted(stored, seat=0)
    arrays = stored[0]
    choices = arrays["action_mask"].sum(1)
    was_asked = (arrays["player"] == 1) & (choices > 1)
    assert_equal(arrays["report_choices"], np.where(was_asked, choices, np.nan))


def test_a_bad_report_stops_the_run_with_its_cause(with_bots):
    with pytest.raises(
        rl.TrainingSetError, match="made a bad report: visits names an illegal move"
    ):
        rl.self_play("reporting:Muddled", "set", games=1, jobs=1, progress=False)
    assert len(rl.TrainingSet("set")) == 0


def test_the_engine_passes_a_report_on(with_bots, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(Path.cwd()), *sys.path])
    request = json.dumps({"position": Game(deck=["B"]).position()})
    answer = json.loads(CliRunner().invoke(app, ["engine", "reporting:Counter"], request).stdout)
    assert answer["report"] == {"visits": {"tile 0,1 0": 0}, "value": 0.25, "scores": [0, 0]}


def test_the_stored_reports_of_version_1_open():
    assert_counted(rl.TrainingSet(FIXTURE), seat=0)
    assert rl.TrainingSet(FIXTURE.with_name("training-set-v1")).reports(0)[:2] == [{}, {}]


def test_numpys_numbers_and_any_spelling_of_a_move_will_do():
    report = {"a": np.float32(1), "b": np.arange(2), "c": np.array(2.5)}
    report["d"] = {"tile 1,0 0": 1, "TILE 1,0 180": np.int64(2)}
    expected = {"a": 1, "b": [0, 1], "c": 2.5, "d": {"tile 1,0 0": 3}}
    assert checked_report(Game(deck=["U"]), report) == expected


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ([1], "maps names to numbers"),
        ({"../a": 1}, "a name is"),
        ({1: 1}, "a name is"),
        (dict.fromkeys("abcdefghi", 1), "at most 8 names"),
        ({"a": "1"}, "finite numbers"),
        ({"a": None}, "finite numbers"),
        ({"a": float("nan")}, "finite numbers"),
        ({"a": 10**400}, "finite numbers"),
        ({"a": np.zeros((2, 2))}, "finite numbers"),
        ({"a": range(65)}, "at most 64 numbers"),
        ({"a": {0: 1}}, "illegal move"),
    ],
)
def test_what_cannot_be_stored_is_named(report, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        checked_report(Game(seed=1), report)


def test_a_name_keeps_its_form_through_a_game():
    game = played_at_random(Game(deck=["U"]), 0)
    with pytest.raises(ValueError, match="value has another form in move 2"):
        as_arrays(game, [{"value": 1.0}, {"value": [1.0]}])


def test_a_report_or_a_record_that_does_not_fit_its_shard_is_named(tmp_path):
    shard = shutil.copytree(FIXTURE, tmp_path / "set") / "game-0000001.npz"
    with np.load(shard) as file:
        arrays = dict(file)
    np.savez(shard, **arrays | {"report_value": arrays["report_value"][1:]})
    with pytest.raises(rl.TrainingSetError, match="its report_value is no report of"):
        rl.TrainingSet(shard.parent)[0]
    np.savez(shard, **arrays | {"record": np.array(json.dumps(to_record(Game())).encode())})
    with pytest.raises(rl.TrainingSetError, match="its record is another game's"):
        rl.TrainingSet(shard.parent).reports(0)
