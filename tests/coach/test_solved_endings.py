"""Near the end the coach counts, and judges by the chance of winning."""

import json

import pytest

from goldmines import load
from goldmines._coach.judging.costs import Cost, Outlook, cost_of
from goldmines._coach.positions import after, turns_of
from goldmines._coach.puzzles import judge_answer, puzzle_in
from goldmines._coach.reviewing.as_json import reasons_of
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import is_mistake
from goldmines._tables.backup.reviews import usable_turns
from tests.coach.reviewing import QUICK
from tests.support import games

LIKELIER = ["tile -3,-4 0", "follower city N"]
FOR_POINTS = ["tile 2,4 180", "follower field NNW"]


def last_turn(game):
    *_, turn = turns_of(game)
    return turn, review_turn(turn, QUICK)


def test_a_forced_win_is_shown(faults):
    assert last_turn(load(faults / "forced-win.json"))[1]["chances"] == [1, 0]


def test_the_turn_with_the_greater_lead_and_the_smaller_chance_is_the_mistake(faults):
    start = load(faults / "missed-ending.json")
    _, right = last_turn(after(start, LIKELIER))
    assert (right["loss"], right["chances"]) == (0, [0.75, 0.25])
    game = after(start, FOR_POINTS)
    turn, wrong = last_turn(game)
    assert is_mistake(wrong)
    assert (wrong["best"], wrong["wins"], wrong["chances"]) == (LIKELIER, [0.5, 0.75], [0.5, 0.5])
    assert reasons_of(game, wrong)[-1] == "It cut the chance of winning from 75% to 50%"
    stored = json.loads(json.dumps([wrong]))
    assert list(usable_turns(stored, game)) == stored
    puzzle = puzzle_in(turn, wrong)
    assert [judge_answer(puzzle, m)["solved"] for m in (LIKELIER, FOR_POINTS)] == [True, False]


def test_points_that_change_no_chance_are_no_mistake():
    """Player 0 has won, and leaves a monastery of five points unclaimed."""
    turns = ("F 0,-1 90; follower city S", "U 1,0 0", "U -1,0 0", "E 0,-2 180", "B 1,1 0")
    game = games.after(*turns, "B -1,1 0", "B 0,1 0", then=())
    _, review = last_turn(game)
    assert (review["wins"], is_mistake(review)) == ([1, 1], False)
    assert review["loss"] > 0
    assert reasons_of(game, review)[-1] == "It gave up points, but none of the chance of winning"


def test_the_chances_of_three_players_are_solved_each():
    """Nobody has scored, and player 2 will close a city with the last tile."""
    game = games.after("U 1,0 0", "U -1,0 0", then=["E"], players=3)
    assert last_turn(game)[1]["chances"] == [0, 0, 1]


@pytest.mark.parametrize(
    ("chosen", "other", "cost"),
    [
        ((0.5, 0, False), (0.6, 4.5, False), Cost(4.5)),
        ((0.5, 2, False), (0.8, 3, False), Cost(6, (0.5, 0.8))),
        ((0.6, 0, False), (0.59, 9, False), Cost()),
        ((0.999, 40, False), (0.998, 49, False), Cost(9)),
        ((0.75, 0, True), (0.5, 9, True), Cost()),
        ((0.5, 0, True), (0.5, 9, True), Cost(3.9, (0.5, 0.5))),
        ((0.5, 3, True), (0.5, 3, True), Cost()),
    ],
)
def test_a_cost_is_the_points_or_the_chance(chosen, other, cost):
    assert cost_of(Outlook(*chosen), Outlook(*other)) == cost
