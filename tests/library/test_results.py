"""Forfeits, early endings and tags, in a game and through its record."""

import pickle

import pytest

from goldmines import Game, IllegalMove, load, save
from goldmines._library.records import from_record, to_record
from tests.support.games import after, everything, played_at_random, random_positions, refusal

A_CITY_FOR_0 = "E 0,-1 180; follower city S"
A_ROAD_FOR_1 = "U 1,0 0; follower road E"


def test_the_last_player_left_wins_with_the_scores_as_they_were():
    game = after(A_CITY_FOR_0, A_ROAD_FOR_1)
    moves = game.moves
    game.forfeit(0, "time")
    assert (game.is_over, game.ending, game.forfeits) == (True, "forfeit", {0: "time"})
    assert (game.winners, game.scores, game.moves) == ((1,), (4, 0), moves)
    assert (game.phase, game.tile, game.legal_moves()) == ("over", None, [])
    assert refusal(game, "tile 2,0 0") == "game_over"


def test_with_two_players_left_play_goes_on_and_the_leader_who_resigned_cannot_win():
    game = after(A_CITY_FOR_0, players=3)
    game.forfeit(0)
    assert (game.ending, game.winners, game.forfeits) == (None, (), {0: "resigned"})
    for move in ["tile 1,0 0", "follower road E", "tile 2,0 0", "pass"]:
        game.play(move)
    assert (game.ending, game.scores, game.winners) == ("played_out", (4, 3, 0), (1,))


def test_ending_now_scores_as_projected_in_any_phase_and_keeps_the_bag():
    for position in random_positions(Game(3, expansions=["gold", "traders"], seed=4), 4):
        if not position.is_over:
            game = position.copy()
            game.end_now()
            assert (game.scores, game.remaining) == (position.projected_scores, position.remaining)
            assert (game.ending, game.board_gold) == ("ended_early", {})


def test_ending_without_scoring_is_a_forfeit():
    game = after(A_CITY_FOR_0, A_ROAD_FOR_1)
    game.end_now(score=False)
    assert (game.ending, game.scores, game.winners) == ("forfeit", (4, 0), (0,))


def test_undo_lifts_the_ending_and_keeps_the_forfeits_before_it():
    game = after(A_CITY_FOR_0, A_ROAD_FOR_1, players=3)
    game.forfeit(2)
    game.forfeit(0)
    game.undo()
    assert (game.ending, game.phase, game.forfeits) == (None, "figure", {2: "resigned"})
    game.end_now()
    assert game.winners == (0,)


def test_what_cannot_be_is_refused_and_changes_nothing():
    game = after(A_CITY_FOR_0, players=3)
    game.forfeit(1)
    before = everything(game)
    for wrong, cause in [((3,), "from 0 to 2"), ((1,), "already"), ((0, "rain"), "'time'")]:
        with pytest.raises(ValueError, match=cause):
            game.forfeit(*wrong)
    with pytest.raises(TypeError, match="true or false"):
        game.end_now(score="no")
    assert everything(game) == before
    game.end_now()
    for too_late in (game.end_now, lambda: game.forfeit(0)):
        with pytest.raises(IllegalMove, match="over already"):
            too_late()


WAYS_TO_END = {
    "not yet": lambda game: game.forfeit(1),
    "played out": lambda game: played_at_random(game, 1),
    "played out by two": lambda game: (game.forfeit(0), played_at_random(game, 1)),
    "resigned and out of time": lambda game: (game.forfeit(2), game.forfeit(0, "time")),
    "no person left": lambda game: (game.forfeit(0), game.end_now(score=False)),
    "ended early": lambda game: game.end_now(),
    "ended early by two": lambda game: (game.forfeit(1, "time"), game.end_now()),
}


@pytest.mark.parametrize("manual_draw", [False, True])
@pytest.mark.parametrize("way", WAYS_TO_END)
def test_every_way_to_end_outlasts_a_record_a_pickle_and_a_copy(way, manual_draw, tmp_path):
    game = played_at_random(Game(3, seed=2, manual_draw=manual_draw), 2, moves=61)
    before = game.copy()
    game.tags.update(date="2026-12-29", event="Cupa\nȘtefan")
    WAYS_TO_END[way](game)
    save(game, tmp_path / "game.json")
    for twin in (load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), game.copy()):
        assert (twin, twin.tags, everything(twin)) == (game, game.tags, everything(game))
    assert everything(from_record(to_record(game, hide_undrawn=True))) == everything(game)
    assert game != before


def test_only_a_record_with_a_result_is_closed_to_readers_of_version_1():
    game = Game(3)
    game.tags["event"] = "Club night"
    assert to_record(game)["version"] == 1
    game.forfeit(0)
    assert to_record(game)["version"] == 2


def test_tags_are_a_games_own_and_take_no_part_in_equality():
    game = Game(seed=1)
    game.tags["event"] = "Club night"
    twin = game.copy()
    twin.tags["event"] = "Final"
    assert (twin, game.tags) == (game, {"event": "Club night"})


@pytest.mark.parametrize(
    "tags",
    [
        {"round": 3},
        {3: "round"},
        {"a": "x" * 2001},
        {"a": "\ud800"},
        dict.fromkeys(map(str, range(101)), ""),
    ],
    ids=["a number", "a number for a name", "too long", "broken", "too many"],
)
def test_tags_take_only_what_a_record_can_hold(tags):
    with pytest.raises((TypeError, ValueError), match="tag"):
        Game().tags.update(tags)
