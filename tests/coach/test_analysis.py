"""`goldmines.analysis` and `goldmines analyse`."""

import json
import signal
import threading
from dataclasses import asdict

import pytest
from typer.testing import CliRunner

from goldmines import Game, IllegalMove, load, save
from goldmines._cli import app
from goldmines._coach.hints import hint
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.positions import after
from goldmines.analysis import analyse, review
from tests.coach.reviewing import dragon_at_a_fork, game_with_a_gift
from tests.coach.test_big_box import eventful_game
from tests.support.games import played_at_random, random_positions


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 20)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)  # The commands run in this process.


def command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("budget", [{}, {"seconds": 1}, {"simulations": 1}])
def test_endings_are_exact(faults, budget):
    [lost] = analyse(load(faults / "forced-win.json"), top=1, **budget)
    assert (lost.win, lost.lead, lost.exact) == (0, -6, True)
    lines = analyse(load(faults / "missed-ending.json"), top=2, **budget)
    assert [(line.win, line.exact) for line in lines] == [(0.75, True), (0.5, True)]


def test_lines_repeat_are_sorted_and_owe_nothing_to_the_deck():
    game = played_at_random(Game(seed=2), 2, moves=12)
    before = game.copy()
    lines = analyse(game, simulations=600, top=3)
    assert game == before
    assert lines == analyse(game.reshuffled(9), simulations=600, top=3)
    assert lines != analyse(game, simulations=600, top=3, seed=1)
    assert 1 > lines[0].win >= lines[1].win >= lines[2].win > 0
    assert len({line.moves for line in lines}) == 3
    assert not any(line.exact for line in lines)


def test_every_kind_of_decision_has_lines_that_end_the_players_part():
    asked = set()
    for game in random_positions(eventful_game(3), 1):
        situation = game.phase, game.to_move == game.turn_player
        if game.is_over or situation in asked:
            continue
        asked.add(situation)
        for start in (game, Game.from_position(game.position(), seed=1)):
            lines = analyse(start, simulations=1, top=2)
            assert lines
            for line in lines:
                step = start.with_manual_draw()
                for move in line.moves:
                    assert step.to_move == game.to_move
                    step.play(move)
                assert step.is_chance or step.is_over or step.to_move != game.to_move
                assert line.reasons
    assert {("dragon", False), ("robber", False), ("ferry", True), ("magic", True)} < asked


def test_a_game_that_starts_within_a_turn_has_a_hint_and_a_review():
    game = Game.from_position(dragon_at_a_fork().position(), seed=1)
    assert hint(game)["moves"] == ["dragon -1,1"]
    turns = review(played_at_random(game, 1), simulations=1, jobs=1).turns
    assert (turns[0].turn, turns[-1].turn) == (8, game.turn)


@pytest.mark.parametrize("function", [analyse, review])
@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"game": "game.json"}, TypeError),
        ({"seconds": 0}, ValueError),
        ({"seconds": float("nan")}, ValueError),
        ({"seconds": "1"}, TypeError),
        ({"simulations": 0}, ValueError),
        ({"seed": -1}, ValueError),
    ],
)
def test_a_bad_argument_is_named(function, options, error):
    with pytest.raises(error, match=next(iter(options))):
        function(**{"game": Game()} | options)


def test_there_must_be_a_decision_to_analyse():
    with pytest.raises(IllegalMove, match="the game is over"):
        analyse(game_with_a_gift())
    with pytest.raises(IllegalMove, match="play a draw first"):
        analyse(Game(manual_draw=True))


def test_a_review_holds_what_the_command_prints(tmp_path):
    game = dragon_at_a_fork("0,0", "0,-1")
    save(game, tmp_path / "game.json")
    printed = command("review", tmp_path / "game.json", "--json", "--simulations=1", "--jobs=1")
    found = review(game, simulations=1, jobs=1)
    assert found.turns[-1].others[0].best[3].kind == "dragon"
    assert json.loads(json.dumps(asdict(found), default=str)) == json.loads(printed.stdout)


def test_the_command_takes_a_file_or_a_position(faults):
    file = faults / "missed-ending.json"
    game = load(file)
    [line] = json.loads(command("analyse", file, "--json", "--top", 1).stdout)["lines"]
    assert (line["win"], line["exact"]) == (0.75, True)
    assert after(game, line["moves"]).to_move == 1
    printed = command("analyse", game.position(), "--top", 1).stdout
    assert f"1. {'; '.join(line['moves'])}\n   Wins 75.0% (exact), lead +2.5" in printed


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["no-such-game.json"], "no-such-game.json"),
        (["players 9; tiles D 0,0 0"], "players"),
        ([game_with_a_gift().position()], "the game is over"),
        ([Game(seed=1).position(), "--top", 0], "top"),
        ([Game(seed=1).position(), "--seconds", "inf"], "seconds"),
    ],
)
def test_the_command_says_what_is_wrong(arguments, said):
    done = command("analyse", *arguments)
    assert (done.exit_code, done.stdout) == (1, "")
    assert said in done.stderr


def test_ctrl_c_prints_the_best_lines_so_far(monkeypatch):
    search = Analyst.lines

    def interrupted(*arguments):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        return search(*arguments)

    monkeypatch.setattr(Analyst, "lines", interrupted)
    done = command("analyse", Game(seed=1).position(), "--seconds", 3600, "--top", 1, "--json")
    assert (done.exit_code, len(json.loads(done.stdout)["lines"])) == (130, 1)
