"""The later expansions at a table: who is asked, whose clock runs, and what nobody learns early."""

import random
from dataclasses import replace

import pytest

from goldmines import Game
from goldmines._tables.changes.bots import Planner
from goldmines._tables.changes.moves import agree_to_undo, play_for_bot
from goldmines._tables.json_text import json_text
from goldmines._tables.model.clock import Clock
from goldmines._tables.model.seating import opened_table
from goldmines._tables.views.records import record_of
from goldmines._tables.views.survey import survey
from goldmines._tables.views.view import view
from tests.server import decisions
from tests.server.positions import EVERYTHING
from tests.server.running import next_message
from tests.server.test_chance import on_the_runway, played, table_for


def undone(table):
    return agree_to_undo(table, {0, 1}, table.version)


@pytest.mark.parametrize("players", [2, 6])
def test_with_everything_only_a_real_choice_waits_and_runs_its_chooser_s_clock(players):
    table = table_for_all(Game(players, expansions=EVERYTHING, seed=players))
    table, chance = replace(table, clock=Clock((600,) * players)), random.Random(players)
    out_of_turn, forced = set(), set()
    while not table.is_over:
        game = table.game
        if table.waits_for is None:
            forced.add(game.phase)
            table = play_for_bot(table, table.forced_move, table.version)
            continue
        assert (table.waits_for, len(game.legal_moves()) > 1) == (game.to_move, True)
        assert table.clock.running == (None if table.is_in_first_round else game.to_move)
        if game.to_move != game.turn_player:
            out_of_turn.add(game.phase)
        table = played(table, str(chance.choice(game.legal_moves())))
    assert {"robber", "dragon", "advance"} <= out_of_turn
    assert "dragon" in forced


def table_for_all(game):
    return opened_table(game, ["person"] * game.players).table


def test_a_lone_step_of_the_dragon_is_made_for_a_player_who_is_away(server):
    match = server.open(decisions.walk())
    match.play("dragon 1,1")
    assert match.await_person()["moves"][-2:] == ["dragon 1,1", "dragon 1,0"]


def test_games_that_differ_only_in_messages_to_come_look_the_same():
    table = table_for(decisions.before_a_message("monastery", "knights", "road"))
    twin = replace(table, game=table_for(decisions.before_a_message("monastery", "city")).game)
    for move in ("pass", "act"):
        seen = [json_text([view(one), survey(one), record_of(one)]) for one in (table, twin)]
        assert seen[0] == seen[1]
        table, twin = played(table, move), played(twin, move)
    assert json_text(view(table)) == json_text(view(twin))
    assert record_of(table)["messages"] == ["monastery"]


def test_a_socket_and_the_record_tell_a_message_only_once_it_is_turned_up(server):
    match = server.open(decisions.before_a_message("farmers"))
    with match.watch() as socket:
        assert next_message(socket)["page"]["extras"]["messages"]["pile"] == [None] * 8
        assert match.record()["messages"] == []
        match.play("pass")
        assert match.record()["messages"] == ["farmers"]
        shown = next_message(socket, lambda one: one.get("phase") == "message")
    assert shown["page"]["extras"]["messages"] == {
        "reading": "farmers",
        "pile": [None] * 7,
        "extra_turns": 0,
        "every": 5,
    }


def test_a_bot_s_plan_stops_where_a_message_is_turned_up():
    table = opened_table(decisions.before_a_message("knights"), ["random", "person"]).table
    plans = [Planner().plan(table) for _ in range(10)]
    assert {len(plan) for plan in plans} == {1}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_message_that_is_taken_back_is_shuffled_in_with_the_unseen(by_hand):
    game = decisions.before_a_message("knights")
    table, seen = table_for(with_manual_draw(game) if by_hand else game), set()
    for _ in range(20):
        table = played(table, "pass")
        seen.add(table.game.message)
        table = undone(table)
        assert table.game.message_pile == (None,) * 8
    assert len(seen) > 2


def with_manual_draw(game):
    twin = Game(expansions=game.expansions, manual_draw=True)
    tiles = iter([tile for tile, _ in game.board.values()][1:])
    for move in game.moves:
        if twin.is_chance:
            twin.play(f"draw {next(tiles)}")
        twin.play(move)
    return twin


def test_an_undo_of_the_answer_keeps_the_message():
    table = table_for(decisions.message("knights"))
    for _ in range(5):
        table = undone(played(table, "seal"))
        assert table.game.message == "knights"


@pytest.mark.parametrize("dice", [(1,), ()])
def test_a_roll_that_was_taken_back_is_not_known_once_a_tile_is_laid(dice):
    table, rolls = table_for(on_the_runway(*dice)), set()
    for _ in range(20):
        table = played(table, "fly follower")
        rolls.add(table.game.rolls)
        table = played(undone(undone(table)), "tile 0,3 90")
    assert len(rolls) > 1


def test_each_berth_of_a_ferry_comes_with_the_road_that_it_would_make():
    choices = view(table_for(decisions.old_ferry()))["page"]["choices"]
    roads = {choice["move"]: choice.get("joins") for choice in choices}
    assert roads["ferry S W at 1,0"] == {
        "spots": (((0, 0), "road E"), ((1, 0), "road S"), ((1, 0), "road W")),
        "complete": False,
    }
    assert (2, 0) in dict(roads["ferry N E at 1,0"]["spots"])
    assert roads["pass"] is None


def test_a_follower_that_a_message_takes_back_comes_with_what_it_would_score():
    choices = view(table_for(decisions.message("return")))["page"]["choices"]
    assert {choice["move"]: choice["points"] for choice in choices} == {
        "remove follower monastery at 1,1": 5,
        "remove follower city S at 0,1": 1,
        "seal": 2,
    }


def test_a_feature_is_on_offer_once_however_many_of_its_spots_are():
    offered = view(table_for(decisions.hat()))["page"]["on_offer"]
    assert sorted(len(feature["spots"]) for feature in offered) == [1, 1, 1, 2]
