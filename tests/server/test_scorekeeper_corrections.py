"""Correcting an earlier turn, and what becomes of the later ones."""

import random
from collections import Counter

import pytest

from goldmines import EXPANSIONS, Game
from goldmines._tables.scorekeeping.correcting import carry_on
from goldmines._tables.scorekeeping.turns import play_all, turns_of
from goldmines._tables.scorekeeping.typed import play_typed
from tests.server.kept_games import kept, texts_of
from tests.server.refusals import refused
from tests.support.games import played_at_random


def entered(text, **setup):
    game, stop = play_typed(Game(manual_draw=True, **setup), text, 0)
    assert stop is None
    return game


def corrected(slip, right, resume):
    """The game and the outcome, once `right` stands in for so many turns of `slip`."""
    game = entered(right)
    outcome = carry_on(game, turns_of(entered(slip))[resume:])
    return game, outcome, [(loss.turn.number, loss.part, loss.why) for loss in outcome.losses]


def test_a_forgotten_pennant_changes_the_score_and_keeps_every_later_turn():
    later = "U -1,0 0; E 1,-1 270; B 0,1 0 pass"
    slip = f"N 0,-1 180 follower city S; {later}"
    game, outcome, losses = corrected(slip, "M 0,-1 180 follower city S", 1)
    assert (entered(slip).scores, game.scores) == ((6, 0), (8, 0))
    assert game == entered(f"M 0,-1 180 follower city S; {later}")
    assert (outcome.kept, outcome.changed_hands, losses) == (3, 0, [])


def test_a_turn_that_no_longer_fits_is_dropped_and_those_after_it_are_kept():
    slip = "U 1,0 0; U 2,0 0; B 0,1 0 follower monastery"
    game, outcome, losses = corrected(slip, "U -1,0 0 pass", 1)
    assert losses == [(2, "draw", "not_adjacent")]
    assert (outcome.kept, outcome.changed_hands, outcome.losses[0].at) == (1, 1, 3)
    assert game == entered("U -1,0 0; B 0,1 0 follower monastery")


def test_a_figure_that_can_no_longer_stand_is_dropped_from_its_turn():
    game, _, losses = corrected("U 1,0 0; U 2,0 0 follower road E", "U 1,0 0 follower road E", 1)
    assert losses == [(2, "figure", "occupied")]
    assert game == entered("U 1,0 0 follower road E; U 2,0 0 pass")


def test_a_nugget_whose_tile_has_gone_is_moved():
    game, outcome, losses = corrected("B 0,1 0; GM8 1,0 0 gold 0,1 pass", "E 0,-1 180 pass", 1)
    assert losses == [(2, "gold", "not_a_neighbour")]
    assert texts_of(game)[outcome.losses[0].at :] == ["gold 0,-1", "pass"]


def test_a_missed_turn_gives_the_later_ones_back_to_their_players():
    game, outcome, losses = corrected("B 0,1 0 follower monastery", "U 1,0 0 pass", 0)
    assert (outcome.kept, outcome.changed_hands, losses) == (1, 1, [])
    assert [figure.player for figure in game.figures] == [1]


@pytest.mark.parametrize(
    ("slip", "right", "why"),
    [
        ("E 0,-1 180; C", "U 1,0 0 pass", "fits_now"),
        ("U 1,0 0; C 0,-1 0 pass", "E 0,-1 180 pass", "fits_nowhere"),
        ("U 1,0 0; X -1,0 0 pass", "X 1,0 0 pass", "not_in_bag"),
    ],
)
def test_a_draw_that_would_go_another_way_is_dropped(slip, right, why):
    game, _, losses = corrected(slip, right, 1)
    assert (game, losses) == (entered(right), [(2, "draw", why)])


def test_a_turn_in_progress_stays_in_progress():
    game, _, losses = corrected("U 1,0 0; V -1,0 180", "W 1,0 0 pass", 1)
    assert (game.phase, game.tile, losses) == ("figure", "V", [])


def decided(turn):
    """By seat, counted from the turn's player. A pass, and what chance brings, are no loss."""
    steps = [step for step in turn.steps if not step.by_chance and step.move.kind != "pass"]
    return Counter((step.move, (step.player - turn.player) % 3) for step in steps)


def asks_more(old, new):
    """Whether a pass or chance's move had to be put in."""
    before, now = (
        Counter((step.move, step.phase, (step.player - turn.player) % 3) for step in turn.steps)
        for turn in (old, new)
    )
    return bool(now - before)


def test_any_correction_leaves_a_legal_game_and_accounts_for_every_later_move():
    reasons = set()
    for seed in range(60):
        chance = random.Random(seed)
        setup = {"expansions": chance.choice([["gold"], EXPANSIONS]), "manual_draw": True}
        turns = turns_of(played_at_random(Game(3, **setup), seed))
        slip = chance.randrange(len(turns))
        game = Game(3, **setup)
        play_all(game, [str(move) for turn in turns[:slip] for move in turn.moves])
        for move in turns[slip].moves[: chance.choice([0, 1, 2, 2, 2])]:
            game.play(move)
        while not game._is_between_turns or len(game.moves) == turns[slip].start:
            game.play(chance.choice(game.legal_moves()))

        outcome = carry_on(game, turns[slip + 1 :])

        assert game._is_between_turns
        dropped = [loss.turn for loss in outcome.losses if loss.part == "draw"]
        stayed = [turn for turn in turns[slip + 1 :] if turn not in dropped]
        for old, new in zip(stayed, turns_of(game)[slip + 1 :], strict=True):
            assert old.moves[:2] == new.moves[:2]
            is_told = any(loss.turn == old for loss in outcome.losses)
            assert is_told == (decided(old) != decided(new)) or (is_told and asks_more(old, new))
        reasons |= {loss.why for loss in outcome.losses}
    assert {"not_adjacent", "occupied", "no_figure", "not_a_neighbour"} < reasons


def test_the_route_plays_the_turns_again_under_other_rules(server):
    moves = "draw E; tile 0,-1 180; follower city S; draw U; tile 1,0 0; follower field NNW"
    body = {"game": kept(moves), "corrected": kept(farmers=False), "resume": 0}
    assert server.http.post("/page/scorekeeper/correction", json=body).json() == {
        "moves": [*kept(moves)["moves"][:-1], "pass"],
        "kept": 2,
        "changed_hands": 0,
        "losses": [{"start": 3, "part": "figure", "why": "no_farmers", "at": 5}],
    }
    body["corrected"] = kept("draw U")
    answer = server.http.post("/page/scorekeeper/correction", json=body)
    assert refused(answer) == (422, "bad_request")
