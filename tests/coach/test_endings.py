"""However a game was cut short, it is judged with the bag that its players counted on."""

import json

import pytest

from goldmines import load, save
from goldmines._coach.reviewing.summary import turning_points, with_result
from tests.cli.running import goldmines_command
from tests.coach.reviewing import CUT_SHORT, RIVALS_ROAD, cut_short, reviewed
from tests.support.games import after


@pytest.mark.parametrize("ending", CUT_SHORT)
def test_a_record_is_reviewed_as_if_play_had_gone_on(ending, tmp_path):
    going_on, ended = cut_short(ending)
    save(ended, tmp_path / "game.json")
    reopened = load(tmp_path / "game.json")
    assert reopened.is_over
    assert reviewed(reopened) == reviewed(ended) == reviewed(going_on)


def test_the_command_reviews_a_game_that_was_lost_within_a_turn(tmp_path):
    going_on, ended = cut_short("out of time within a turn")
    save(ended, tmp_path / "game.json")
    options = "--json", "--simulations", 300, "--jobs", 1
    turns = json.loads(goldmines_command("review", tmp_path / "game.json", *options).stdout)[
        "turns"
    ]
    shown = ("played", "best", "loss", "luck")
    assert [[turn[key] for key in shown] for turn in turns] == [
        [turn[key] for key in shown] for turn in reviewed(going_on)
    ]
    assert turns[-1]["chances"] == [0, 1]


@pytest.mark.parametrize("ending", CUT_SHORT)
def test_the_last_chances_are_the_result(ending):
    going_on, ended = cut_short(ending)
    turns = reviewed(ended)
    *earlier, last = with_result(turns, ended)
    assert tuple(p for p, chance in enumerate(last["chances"]) if chance) == ended.winners
    assert sum(last["chances"]) == 1
    assert earlier == with_result(earlier, ended) == turns[:-1]
    assert with_result(turns, going_on) == turns


def test_a_leader_who_resigned_from_a_game_of_three_ends_with_no_chance():
    game = after(*RIVALS_ROAD, "U 0,1 0", then=["E"], players=3)
    game.forfeit(1)
    for move in ("tile 0,2 180", "pass"):
        game.play(move)
    assert (game.ending, game.scores.index(max(game.scores))) == ("played_out", 1)
    assert with_result(reviewed(game), game)[-1]["chances"] == [0.5, 0, 0.5]


def test_a_forfeit_does_not_make_the_last_turn_a_turning_point():
    turn = {"turn": 1, "player": 0, "loss": 0, "luck": 3, "chances_before": [0.5, 0.5]}
    assert turning_points([turn | {"chances": [1, 0], "chances_in_play": [0.7, 0.3]}])
    assert not turning_points([turn | {"chances": [1, 0], "chances_in_play": [0.52, 0.48]}])
