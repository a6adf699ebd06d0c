"""Turns that go to chance, with The Flier as the example."""

import gzip
import json

import pytest

from goldmines import Game, IllegalMove, load, save
from goldmines._coach import hints
from goldmines._coach.effort import Effort
from goldmines._coach.explaining.english import reason_text
from goldmines._coach.hints import hint
from goldmines._coach.judging import finishing
from goldmines._coach.positions import turns_of
from goldmines._coach.puzzles import judge_answer, puzzle_in
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import turning_points
from goldmines._library.records import to_record
from goldmines.bots._search import insight
from tests.cli.running import goldmines_command
from tests.coach.reviewing import FLIGHT, LANDINGS, QUICK, before_a_flight, check_turns, reviewed
from tests.support.games import played_at_random

SHARE = "gets you a share of Ana’s city"
INTO_THE_VOID = ["tile 0,2 270", "fly follower"]
ON_THE_ROAD = "follower road E at 0,0"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 20)
    monkeypatch.setattr(hints, "WHILE_WAITING", QUICK)


def flown(roll, *moves):
    game = before_a_flight(roll)
    for move in moves:
        game.play(move)
    return game


def last_turn(game):
    *_, turn = turns_of(game)
    return turn, review_turn(turn, QUICK)


def words(found):
    return [reason_text(reason, 0, ["Bo", "Ana"]) for reason in found["reasons"]]


def drawn_by_hand(game):
    deck = to_record(game)["deck"]
    twin = Game(game.players, expansions=game.expansions, deck=deck, manual_draw=True)
    dealt = [event.subject for event in game.events if event.kind in ("tile", "discard", "roll")]
    for move in game.moves:
        while twin.is_chance:
            twin.play(f"{twin.phase} {dealt.pop(0)}")
        twin.play(move)
    while twin.phase == "roll":
        twin.play(f"roll {dealt.pop(0)}")
    return twin


def test_a_flight_is_judged_by_its_mean_and_its_roll_is_luck():
    reviews = [last_turn(flown(roll, *FLIGHT, LANDINGS[roll]))[1] for roll in (1, 2, 3)]
    assert [(review["loss"], review["best"]) for review in reviews] == [
        (0, [*FLIGHT, landing]) for landing in LANDINGS.values()
    ]
    monastery, city, same_city = (review["roll_luck"] for review in reviews)
    assert monastery < 0 < city == same_city
    assert monastery + 2 * city == pytest.approx(0, abs=0.2)
    of_the_tile = [review["luck"] - review["roll_luck"] for review in reviews]
    assert of_the_tile == pytest.approx([of_the_tile[0]] * 3, abs=0.2)


def test_a_poor_flight_costs_the_same_whatever_is_rolled():
    """Only a 1 reaches a tile, and that has just a road."""
    reviews = []
    for roll in (1, 2, 3):
        game = flown(roll, "tile 1,1 90", "fly follower")
        reviews.append(last_turn(game)[1])
    assert len({review["roll_luck"] for review in reviews}) > 1
    assert len({(r["loss"], *r["best"], *words(r)) for r in reviews}) == 1
    assert reviews[0]["loss"] > 0


def test_the_better_turn_stops_at_its_roll_and_tells_its_odds():
    _, review = last_turn(flown(1, *INTO_THE_VOID))
    assert review["best"] == FLIGHT
    assert words(review) == [
        f"{SHARE}, with a 2 in 3 chance",
        "claims a monastery worth 4 points so far, with a 1 in 3 chance",
        "gets nothing from the die",
    ]


def test_a_landing_is_judged_by_itself_and_is_a_puzzle_of_its_own():
    turn, review = last_turn(flown(2, *FLIGHT, ON_THE_ROAD))
    assert (review["best"], words(review)) == ([*FLIGHT, LANDINGS[2]], [SHARE])
    assert review["loss"] > 4
    assert review["roll_luck"] > 0
    puzzle = puzzle_in(turn, review)
    assert puzzle.start == turn.start + len(FLIGHT)
    assert [judge_answer(puzzle, [m])["solved"] for m in (LANDINGS[2], ON_THE_ROAD)] == [
        True,
        False,
    ]


def test_a_hint_knows_no_roll_to_come_and_goes_on_after_it():
    first, *others = (hint(before_a_flight(roll)) for roll in (1, 2, 3))
    assert others == [first, first]
    assert (first["moves"], words(first)[0]) == (FLIGHT, f"{SHARE}, with a 2 in 3 chance")
    assert hint(flown(1, FLIGHT[0])) == first | {"moves": FLIGHT[1:]}
    for roll in (2, 3):
        landing = hint(flown(roll, *FLIGHT))
        assert (landing["moves"], words(landing)) == ([LANDINGS[roll]], [SHARE])


def test_nobody_is_advised_what_to_roll():
    game = drawn_by_hand(flown(1, *FLIGHT))
    game.undo()
    with pytest.raises(IllegalMove, match="chance decides"):
        hint(game)
    assert last_turn(game)[1]["best"] == FLIGHT


def test_an_answer_to_a_puzzle_cannot_pick_its_roll():
    turn, review = last_turn(flown(1, *INTO_THE_VOID))
    puzzle = puzzle_in(turn, review)
    right, wrong = (judge_answer(puzzle, m) for m in (FLIGHT, INTO_THE_VOID))
    assert (right["solved"], right["moves"], wrong["solved"]) == (True, FLIGHT, False)
    for more in (["roll 2"], ["roll 2", LANDINGS[2]], [LANDINGS[1]]):
        with pytest.raises(IllegalMove, match="ends before"):
            judge_answer(puzzle, [*FLIGHT, *more])


def test_a_roll_can_decide_a_game():
    turn = {"turn": 1, "player": 0, "loss": 0, "chances_before": [0.5, 0.5], "chances": [0.2, 0.8]}
    causes = [turning_points([turn | {"luck": -5, "roll_luck": part}]) for part in (-4, -1, 6)]
    assert [point["cause"] for [point] in causes] == ["bad_roll", "bad_draw", "bad_draw"]


def test_a_game_drawn_by_hand_has_the_same_review_with_its_rolls_as_moves():
    deck = ["FL1", "GM8", "FL2", "N", "FL3", "W", "FL4", "FL5", "GM2", "FL6", "FL7", "FL8"]
    game = played_at_random(Game(3, expansions=["gold", "flier", "inns"], deck=deck, seed=2), 2)
    by_hand = drawn_by_hand(game)
    turns = reviewed(by_hand)
    check_turns(by_hand, turns)
    assert (
        sum(move.startswith("roll") for t in turns for move in t["played"]) == len(game.rolls) > 2
    )
    for turn in turns:
        for side in ("played", "best"):
            turn[side] = [move for move in turn[side] if not move.startswith("roll")]
    assert turns == reviewed(game)


def test_the_reference_flights_are_reviewed_between_turns_only(reference, monkeypatch):
    with gzip.open(reference / "games-more" / "flier.jsonl.gz", "rt", encoding="utf-8") as lines:
        played = json.loads(next(lines))
    dealt = Game(**{key: played[key] for key in ("players", "expansions", "deck", "dice")})
    for move in (move for turn in played["turns"] for move in turn["moves"]):
        dealt.play(move)
    asked, itemise = [], insight.itemise
    monkeypatch.setattr(
        insight, "itemise", lambda by, state: asked.append(state.tile) or itemise(by, state)
    )
    for game in (dealt, load(reference / "jcz-more" / "flier.jcz")):
        flights = [event.turn for event in game.events if event.kind == "roll"]
        for turn in turns_of(game, flights):
            review = review_turn(turn, Effort(simulations=1))
            assert review["played"] == [str(m) for m in turn.played if m.kind != "roll"]
            assert [m.number for m in turn.played if m.kind == "roll"] == [
                game.rolls[flights.index(turn.number)]
            ]
            better = game._at(turn.start)
            for move in review["best"]:
                better.play(move)
    assert set(asked) == {game._state.tile}  # As at the end, no tile is in hand.


def test_the_commands_tell_of_flights(tmp_path):
    for name, game in (
        ("landed", flown(3, *FLIGHT, LANDINGS[3])),
        ("missed", flown(2, *INTO_THE_VOID)),
    ):
        save(game, tmp_path / name)
    landed, missed = (
        goldmines_command("replay", tmp_path / name, COLUMNS="120").stdout
        for name in ("landed", "missed")
    )
    assert "rolls 3: follower on city N at 0,-1" in landed
    assert "rolls 2: no figure placed at 0,4" in missed
    options = "--json", "--simulations", 300, "--jobs", 1
    *_, turn = json.loads(goldmines_command("review", tmp_path / "missed", *options).stdout)[
        "turns"
    ]
    assert (turn["played"], turn["best"]) == (INTO_THE_VOID, FLIGHT)
    assert turn["reasons"][0].endswith("city, with a 2 in 3 chance")
