import json
import random

import pytest

from goldmines import EXPANSIONS, Game, load
from goldmines._coach.effort import Effort
from goldmines._coach.judging import finishing
from goldmines._coach.judging.winning import winning_chances
from goldmines._coach.positions import turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import grade_of, totals, turning_points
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
        (3, {"expansions": EXPANSIONS, "manual_draw": True}, 80),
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


def test_the_last_turn_is_judged_by_the_final_score():
    [missed], [taken] = (
        reviewed(after(turn, then=())) for turn in ("E 0,-1 180", "E 0,-1 180; follower city S")
    )
    assert (missed["loss"], missed["best"]) == (4, ["tile 0,-1 180", "follower city S"])
    assert (missed["chances"], taken["chances"]) == ([0.5, 0.5], [1, 0])
    assert (taken["loss"], taken["best"]) == (0, taken["played"])


def test_with_few_tiles_left_every_order_is_tried_so_the_seed_hardly_matters():
    game = played_at_random(Game(deck=SOME_TILES[:12], seed=1), 4)
    for number in (8, 9):
        losses = [review_of(game, number, Effort(seed=seed))["loss"] for seed in range(3)]
        assert losses == pytest.approx([losses[0]] * 3, abs=0.11)
        assert losses[0] > 0


def test_a_gift_of_gold_is_a_mistake():
    review = review_of(after(*RIVALS_ROAD, GIFT, then=SOME_TILES), 3)
    assert grade_of(review["loss"]) in ("mistake", "blunder")
    assert review["chances"][0] < review["chances_before"][0]


def test_a_bad_pick_of_contested_gold_costs_the_picker():
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    game = after(*turns, "L 1,0 0", then=())
    assert (game.phase, game.to_move) == ("take", game.turn_player)
    outcomes = {}
    for pick in game.legal_moves():
        ending = game.copy()
        ending.play(pick)
        while not ending.is_over:
            ending.play(ending.legal_moves()[0])
        outcomes[ending.scores[1] - ending.scores[0]] = review_of(ending, 4)["loss"]
    (worst, larger_loss), (best, loss) = sorted(outcomes.items())
    assert larger_loss - loss == best - worst > 0


def test_luck_is_a_tiles_worth_against_the_mean_of_the_bag():
    """Of the four tiles, only the first closes a city."""
    lucks = {
        first: reviewed(played_at_random(Game(deck=[first, *rest]), 1))[0]["luck"]
        for first, *rest in ("EUUU", "UEUU")
    }
    assert lucks["E"] > 0
    assert lucks["E"] + 3 * lucks["U"] == pytest.approx(0, abs=0.25)
    assert reviewed(after("U 1,0 0", then="UUU"))[0]["luck"] == 0


def test_a_lead_counts_for_more_as_the_tiles_run_out():
    early, late = (Game(deck=["U"] * size) for size in (70, 5))
    assert winning_chances(early, [30, 30]) == [0.5, 0.5]
    assert 0.5 < winning_chances(early, [40, 30])[0] < winning_chances(late, [40, 30])[0] < 1
    worths = random.Random(1).sample(range(100), 6)
    chances = winning_chances(Game(6, seed=1), worths)
    assert sorted(range(6), key=chances.__getitem__) == sorted(range(6), key=worths.__getitem__)
    assert sum(chances) == pytest.approx(1)


def test_the_summary_finds_the_turn_that_threw_the_game_away():
    turns = reviewed(game_with_a_gift())
    assert {"turn": 3, "player": 0, "cause": "mistake"} in turning_points(turns)
    first, second = totals(turns, 2)
    assert (first["turns"], second["turns"]) == (4, 3)
    assert first["loss"] == pytest.approx(sum(turn["loss"] for turn in turns[::2]))
    assert first["mistakes"] >= 1
    assert json.dumps(totals([], 2)[0]) == '{"turns": 0, "loss": 0.0, "luck": 0.0, "mistakes": 0}'
