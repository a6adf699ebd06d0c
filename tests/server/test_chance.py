"""A game with a die: nobody at a table chooses a roll, learns of it early or tries it again."""

import time
from collections import Counter
from dataclasses import replace

import pytest

from goldmines import bots
from goldmines._server.limits import Limits
from goldmines._server.live.bot_seats import LEAST_SECONDS
from goldmines._server.storage import Store
from goldmines._tables.changes.moves import agree_to_undo, play
from goldmines._tables.json_text import json_text
from goldmines._tables.model.clock import Clock
from goldmines._tables.model.seating import opened_table, rematch_table
from goldmines._tables.views.records import record_of
from goldmines._tables.views.view import view
from tests.server.positions import after
from tests.server.refusals import refused
from tests.server.running import Server

# From 0,3 the machine points north, over two monasteries to the start tile's road and city.
RUNWAY = "tile 0,1 0; pass; tile 0,2 0; pass; tile 0,3 90"
RUNWAY_BY_HAND = "draw B; tile 0,1 0; pass; draw B; tile 0,2 0; pass; draw FL2; tile 0,3 90"
DECK = ["B", "B", "FL2", "U", "V", "FL1", "E", "FL3"]


def on_the_runway(*dice):
    """Player 0 may fly. Without dice, the game has manual draw."""
    if dice:
        return after(DECK, *RUNWAY.split(";"), expansions=["flier"], dice=dice)
    return after(DECK, *RUNWAY_BY_HAND.split(";"), expansions=["flier"], manual_draw=True)


def table_for(game):
    return opened_table(game, ["person", "person"]).table


def played(table, move):
    return play(table, table.game.to_move, move, table.version, by_page=True)


@pytest.mark.parametrize("dice", [(3,), ()])
def test_a_roll_that_is_sent_is_refused(server, dice):
    match = server.open(on_the_runway(*dice))
    assert refused(match.send(0, "roll 2", 0)) == (422, "wrong_phase")
    shown = match.play("fly follower")
    assert shown["phase"] in ("land", "tile")
    answer = match.send(shown["to_move"], "roll 2", shown["version"])
    assert refused(answer) == (422, "wrong_phase")


def test_a_record_that_waits_for_a_roll_gets_one_by_the_odds_as_it_is_opened():
    game = on_the_runway()
    game.play("fly follower")
    rolls = Counter(table_for(game).game.rolls for _ in range(300))
    assert set(rolls) == {(1,), (2,), (3,)}
    assert min(rolls.values()) > 50


def test_games_that_differ_only_in_rolls_to_come_look_the_same_until_they_end():
    table = table_for(on_the_runway(3, 1, 1))
    twin = replace(table, game=table_for(on_the_runway(3, 2, 3)).game)
    for move in ("fly follower", "follower city N at 0,0"):
        table, twin = played(table, move), played(twin, move)
        assert json_text([view(table), record_of(table)]) == json_text(
            [view(twin), record_of(twin)]
        )
        assert record_of(table)["dice"] == [3]


def test_games_that_differ_only_in_messages_to_come_look_the_same_until_they_end():
    road = "tile -1,0 0; follower road E; tile 1,0 0; pass; tile 2,0 0; pass; tile 0,1 0; pass"
    games = [
        after([*"WUUBWUU"], *road.split(";"), expansions=["messengers"], messages=["city", coming])
        for coming in ("road", "tile")
    ]
    table = table_for(games[0])
    twin = replace(table, game=table_for(games[1]).game)
    for move, seen in (("tile 3,0 0", []), ("pass", ["city"]), ("act", ["city"])):
        table, twin = played(table, move), played(twin, move)
        assert json_text([view(table), record_of(table)]) == json_text(
            [view(twin), record_of(twin)]
        )
        assert record_of(table)["messages"] == seen


@pytest.mark.parametrize("dice", [(1, 2, 3), ()])
def test_after_an_undo_the_same_flight_gets_the_same_roll(server, dice):
    match, store = server.open(on_the_runway(*dice)), Store(server.engine)
    rolls = set()
    for _ in range(12):
        match.play("fly follower")
        rolls.add(store.load(match.id).game.rolls)
        match.undo().raise_for_status()
        assert match.view()["phase"] == "figure"
    assert len(rolls) == 1


def test_an_undo_across_a_roll_and_a_draw_still_reshuffles_the_deck():
    table, next_tiles = table_for(on_the_runway(1)), set()
    for _ in range(20):
        table = played(table, "fly follower")
        next_tiles.add(table.game.tile)
        table = agree_to_undo(table, {0, 1}, table.version)
    assert len(next_tiles) > 1


def test_a_lone_landing_is_made_unasked_and_a_choice_of_them_runs_the_clock():
    clock = Clock((60, 60))
    landed = played(replace(table_for(on_the_runway(2)), clock=clock), "fly follower")
    assert (str(landed.game.moves[-1]), landed.clock.running) == ("follower monastery at 0,1", 1)
    asked = played(replace(table_for(on_the_runway(3)), clock=clock), "fly follower")
    assert (asked.game.phase, asked.clock.running) == ("land", 0)


def test_a_rematch_has_dice_of_its_own():
    table = table_for(on_the_runway())
    rematches = [rematch_table(table).game for _ in range(5)]
    assert {game.expansions for game in rematches} == {("flier",)}
    assert len({game._dice for game in rematches}) > 1


def test_a_game_that_is_stored_in_mid_air_comes_back_with_its_rolls_to_come(server):
    game = on_the_runway(3, 1, 2)
    match = server.open(game)
    match.play("fly follower")
    stored = Store(server.engine).load(match.id).game
    assert (stored.phase, stored._dice) == ("land", game._dice)


def test_a_bot_lands_by_the_real_roll_within_the_wait_of_its_one_turn(
    tmp_path, monkeypatch, caplog
):
    budgets, dice_seen = [], set()

    class Pilot:
        def __init__(self, name, seed, seconds, threads):
            budgets.append(seconds)
            time.sleep(seconds)

        def choose(self, game):
            dice_seen.add(game._dice[0] if game.phase == "figure" else None)
            return "fly follower" if game.phase == "figure" else game.legal_moves()[-1]

    monkeypatch.setattr(bots, "create", Pilot)
    with Server(tmp_path / "games.sqlite", limits=Limits(bot_seconds=0.05)) as server:
        for _ in range(12):
            moves = server.open(on_the_runway(3), "expert", "person").await_person()["moves"]
            assert moves[-2:] == ["fly follower", "follower city N at 0,0"]
    assert caplog.records == []
    assert dice_seen & {1, 2}  # So a plan that ran on would have landed elsewhere.
    assert budgets[1::2] == [LEAST_SECONDS] * 12
