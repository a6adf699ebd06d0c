"""However a game was cut short, it is judged with the bag that its players counted on."""

import json

import pytest

from goldmines import load, save
from tests.cli.running import goldmines_command
from tests.coach.reviewing import CUT_SHORT, cut_short, reviewed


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
    shown = ("played", "best", "loss", "luck", "chances")
    assert [[turn[key] for key in shown] for turn in turns] == [
        [turn[key] for key in shown] for turn in reviewed(going_on)
    ]
