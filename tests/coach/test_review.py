import json

import pytest

from goldmines import EXPANSIONS, Game, load
from goldmines._coach.effort import Effort
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.positions import before_the_draw, turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import grade_of, totals, turning_points, verdicts
from tests.coach.reviewing import (
    GIFT,
    QUICK,
    RIVALS_ROAD,
    SOME_TILES,
    check_turns,
    game_with_a_gift,
    reviewed,
)
from tests.support.games import after, played_at_random


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    """No test here reads a chance of finishing, and those take most of a quick review's time."""
    monkeypatch.setattr(finishing, "DEALS", 20)


def review_of(game, number, effort=QUICK):
    return review_turn(list(turns_of(game))[number - 1], effort)


@pytest.mark.parametrize("seed", range(4))
def test_the_review_of_a_turn_is_the_same_whatever_was_drawn_afterwards(seed):
    game = played_at_random(Game(2 + seed, expansions=EXPANSIONS[: seed + 1], seed=seed), seed)
    turn = list(turns_of(game))[5 + 20 * seed]
    reviews, sequels = [], set()
    for order in range(3):
        other = game.copy()
        while len(other.moves) > turn.start:
            other.undo()
        other = other.reshuffled(order)
        for move in turn.as_recorded(turn.played):
            other.play(move)
        sequels.add(tuple(played_at_random(other, order).board.values()))
        reviews.append(review_of(other, turn.number))
    assert len(sequels) == 3
    assert reviews == [review_turn(turn, QUICK)] * 3


def test_a_tile_discarded_straight_afterwards_changes_nothing():
    """Once the start tile's city is closed, the tile that is all city fits nowhere."""
    orders = (["C", "U", "V", "E"], ["U", "V", "E", "C"])
    games = [after("E 0,-1 180", then=order) for order in orders]
    assert [game.discarded for game in games] == [("C",), ()]
    assert reviewed(games[0]) == reviewed(games[1])
    assert reviewed(games[0])[0]["reasons"]


def test_a_game_drawn_by_hand_has_the_same_review():
    game = played_at_random(Game(seed=3), 3, moves=24)
    by_hand = Game(manual_draw=True)
    for turn in turns_of(game):
        for move in (f"draw {turn.position.tile}", *turn.played):
            by_hand.play(move)
    assert reviewed(by_hand) == reviewed(game)


def test_only_the_seed_changes_a_review():
    game = played_at_random(Game(seed=5), 5, moves=20)
    assert reviewed(game) == reviewed(game)
    assert reviewed(game) != reviewed(game, Effort(simulations=300, seed=1))


@pytest.mark.parametrize(
    ("players", "settings", "moves"),
    [
        (2, {"expansions": [], "farmers": False, "tiny_city": 2}, 31),
        (3, {"expansions": EXPANSIONS, "manual_draw": True}, 50),
        (6, {"expansions": EXPANSIONS, "deck": ["GM8", "TB1", "IC1", "N", "W", "E"] * 4}, None),
        (2, {"expansions": ["river"], "deck": ["U", "RI4", "E", "RI2", "RI5", "V"]}, None),
        (2, {"deck": ["GM8", "W", "GM5", "A", "GM4", "X", "GM2", "E"] * 4}, None),
        (2, {"deck": []}, None),
    ],
)
def test_every_turn_gets_a_playable_verdict(players, settings, moves):
    game = played_at_random(Game(players, seed=1, **settings), 1, moves)
    check_turns(game, reviewed(game, Effort(simulations=1)))


@pytest.mark.parametrize("name", ["gold-contested", "base-discard"])
def test_a_jcloisterzone_save_is_reviewed(reference, name):
    game = load(reference / "jcz" / f"{name}.jcz")
    check_turns(game, reviewed(game, Effort(simulations=1)))


def test_a_turn_that_the_record_stops_in_is_judged_as_far_as_it_goes():
    good, bad = (after(f"E {place}...", then=SOME_TILES) for place in ("0,-1 180", "0,1 180"))
    assert (reviewed(good)[0]["loss"], reviewed(good)[0]["best"][1]) == (0, "follower city S")
    assert reviewed(bad)[0]["loss"] > 1


def test_the_last_turn_is_judged_by_the_result():
    [missed], [taken] = (
        reviewed(after(turn, then=())) for turn in ("E 0,-1 180", "E 0,-1 180; follower city S")
    )
    assert (missed["loss"], missed["best"]) == (10, ["tile 0,-1 180", "follower city S"])
    assert missed["wins"] == [0.5, 1]
    assert (missed["chances"], taken["chances"]) == ([0.5, 0.5], [1, 0])
    assert (taken["loss"], taken["best"]) == (0, taken["played"])


def test_with_few_tiles_left_the_ending_is_solved_so_the_seed_does_not_matter():
    game = played_at_random(Game(deck=SOME_TILES[:12], seed=1), 4)
    first, second = (
        [review_of(game, number, Effort(seed=seed)) for number in (10, 11)] for seed in range(2)
    )
    assert first == second
    assert any(review["loss"] for review in first)


def test_a_gift_of_gold_is_a_mistake():
    review = review_of(after(*RIVALS_ROAD, GIFT, then=SOME_TILES), 3)
    assert grade_of(review["loss"]) in ("mistake", "blunder")
    assert review["chances"][0] < review["chances_before"][0]


@pytest.mark.parametrize(
    ("players", "opening"),
    [
        (2, ["W -1,0 0; follower road E"]),
        (3, ["B 0,1 0", "W -1,0 0; follower road E", "B 0,2 0"]),
    ],
    ids=["in turn", "out of turn"],
)
def test_a_bad_pick_of_contested_gold_costs_the_picker(players, opening):
    """The city's owner can take the nugget that the road's owner wants too, or leave it."""
    turns = (*opening, "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270", "L 1,0 0")
    game = after(*turns, then=SOME_TILES, players=players)
    picker, losses = game.to_move, {}
    assert (game.phase, picker == game.turn_player) == ("take", players == 2)
    for pick in game.legal_moves():
        ending = game.copy()
        ending.play(pick)
        while ending.phase == "take":
            ending.play(ending.legal_moves()[0])
        found = [v for v in verdicts(review_of(ending, len(turns))) if v["player"] == picker]
        losses[ending.gold[picker]] = sum(verdict["loss"] for verdict in found)
        if players == 3:
            assert [("take 0,0" in v["best"], bool(v["reasons"])) for v in found] == (
                [(True, True)] if ending.gold[picker] == 1 else []
            )
    assert losses[1] >= losses[2] + 1


def test_luck_is_a_tiles_worth_against_the_mean_of_the_bag():
    """Of the four tiles, only the first closes a city."""
    lucks = {
        first: reviewed(played_at_random(Game(deck=[first, *rest]), 1))[0]["luck"]
        for first, *rest in ("EUUU", "UEUU")
    }
    assert lucks["E"] > 0
    assert lucks["E"] + 3 * lucks["U"] == pytest.approx(0, abs=0.25)
    assert reviewed(after("U 1,0 0", then="UUU"))[0]["luck"] == 0


@pytest.mark.parametrize("players", [2, 6])
def test_a_lead_counts_for_more_as_the_tiles_run_out(players):
    ahead = ("F 0,-1 90; follower city S", *(f"B 0,{y} 0" for y in range(1, players)))
    games = (
        after(*ahead, "E 0,-2 180", then=bag, players=players)._blind()
        for bag in (SOME_TILES * 3, SOME_TILES[:8])
    )
    early, late = (Analyst(QUICK, 1).chances(before_the_draw(game)) for game in games)
    assert 1 / players < early[0] < late[0] < 1
    assert sum(early) == pytest.approx(1) == sum(late)


def test_the_summary_finds_the_turn_that_threw_the_game_away():
    turns = reviewed(game_with_a_gift())
    assert {"turn": 3, "player": 0, "cause": "mistake"} in turning_points(turns)
    first, second = totals(turns, 2)
    assert (first["turns"], second["turns"]) == (4, 3)
    assert first["loss"] == pytest.approx(sum(turn["loss"] for turn in turns[::2]))
    assert first["mistakes"] >= 1
    assert json.dumps(totals([], 2)[0]) == '{"turns": 0, "loss": 0.0, "luck": 0.0, "mistakes": 0}'
