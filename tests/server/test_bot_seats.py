"""Bots move by themselves, whatever happens to them or to the server."""

import asyncio
import signal
import sys
import threading

import pytest

from goldmines import EXPANSIONS, Game, bots
from goldmines._library.records import to_record
from goldmines._server.limits import Limits
from goldmines._server.live import bot_seats
from goldmines._server.live.games import Games
from tests.server.positions import after, in_phase
from tests.server.running import Server, serve, wait_until


@pytest.fixture
def seat_bot(monkeypatch):
    """Puts a function of the game in the place of every bot."""

    def seat(choose):
        bot = type("Bot", (), {"choose": staticmethod(choose)})
        monkeypatch.setattr(bots, "create", lambda *_, **__: bot)

    return seat


@pytest.fixture
def held_bot(seat_bot):
    """A bot that has begun to think once `thinking` is set, and goes on until `release` is."""
    thinking, release = threading.Event(), threading.Event()

    def choose(game):
        thinking.set()
        release.wait()
        return game.legal_moves()[0]

    seat_bot(choose)
    yield thinking, release
    release.set()


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_bot_plays_every_phase_with_every_expansion(server, caplog, name):
    for phase in ("tile", "gold", "figure", "land", "take"):
        game = in_phase(phase, expansions=EXPANSIONS)
        seats = [name if seat == game.to_move else "person" for seat in range(2)]
        assert server.open(game, *seats).await_person()["version"] > 0
    assert caplog.records == []


@pytest.mark.parametrize("choose", [lambda _: 1 / 0, lambda _: "tile 9,9 0", lambda _: None])
def test_if_a_bot_fails_the_game_goes_on(server, seat_bot, caplog, choose):
    seat_bot(choose)
    assert server.open(after(["U"] * 4), "easy", "easy").await_person()["is_over"]
    assert "moves at random" in caplog.text


def test_a_bot_never_sees_the_real_order_of_the_deck(server, seat_bot):
    seen = []
    seat_bot(lambda game: seen.append(to_record(game)["deck"]) or game.legal_moves()[0])
    game = Game(seed=5)
    server.open(game, "easy", "person").await_person()
    real = to_record(game)["deck"]
    assert seen
    assert all(deck != real and sorted(deck) == sorted(real) for deck in seen)


def test_a_thinking_bot_holds_up_no_other_game(server, held_bot):
    thinking, release = held_bot
    waiting = server.create({"bot": "easy"}, {"name": "Ana"})
    assert thinking.wait(30)
    assert server.create().play()["version"] == 1
    assert waiting.view()["version"] == 0
    release.set()
    assert waiting.await_person()["to_move"] == 1


def test_a_bot_resumes_after_a_restart(own_server, held_bot, monkeypatch):
    match = own_server.create({"bot": "easy"}, {"name": "Ana"})
    assert held_bot[0].wait(30)
    own_server.stop()
    monkeypatch.undo()
    own_server.start()
    assert match.await_person()["to_move"] == 1


def test_a_move_thought_out_before_an_undo_is_dropped(server, held_bot):
    thinking, release = held_bot
    match = server.open(after(["U"] * 5, "tile 1,0 0"), "person", "easy")
    match.play("pass")
    assert thinking.wait(30)
    match.undo().raise_for_status()
    release.set()
    match.play("follower road E")
    moves = match.await_person()["moves"]
    assert moves[:2] == ["tile 1,0 0", "follower road E"]
    assert len(moves) == 4


def test_bots_that_think_share_their_time_and_hold_up_no_quick_bot(tmp_path, monkeypatch):
    budgets, release, create = [], threading.Event(), bots.create

    def create_held(name, seed, seconds, threads):
        if name == "expert":
            budgets.append(seconds)
            release.wait()
        return create("random")

    monkeypatch.setattr(bots, "create", create_held)
    monkeypatch.setattr(bot_seats, "THINKERS", 1)
    with Server(tmp_path / "games.sqlite", limits=Limits(bot_seconds=1000)) as server:
        try:
            crowd = [server.create({"bot": "expert"}, {"name": "Ana"}) for _ in range(11)]
            assert server.create({"bot": "hard"}, {"name": "Bo"}).await_person()["to_move"] == 1
        finally:
            release.set()
        assert wait_until(lambda: all(match.view()["version"] for match in crowd))
    assert max(budgets) <= 1000
    assert 90 < budgets[1] <= 100  # Ten were waiting by then.


@pytest.mark.parametrize("crowd", ["expert", "easy"])
def test_a_quick_bot_s_move_does_not_queue_behind_a_crowd_of_bots(own_server, monkeypatch, crowd):
    try_change, held = Games.try_change, set()

    async def never_for_the_crowd(games, game_id, step):
        if not any(seat.is_played_by_person for seat in (await games.recent(game_id)).seats):
            held.add(game_id)
            await asyncio.Event().wait()
        return await try_change(games, game_id, step)

    monkeypatch.setattr(Games, "try_change", never_for_the_crowd)
    for _ in range(bot_seats.MOVES_AT_ONCE + 1):
        own_server.create({"bot": crowd}, {"bot": crowd})
    wait_until(lambda: len(held) == bot_seats.MOVES_AT_ONCE)
    assert own_server.create({"bot": "easy"}, {"name": "Ana"}).await_person()["to_move"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGTERM")
def test_sigterm_does_not_wait_for_a_bot_s_long_turn(tmp_path):
    with serve(f"sqlite:///{tmp_path}/games.sqlite", "--limit=bot-seconds=10000") as server:
        thinking = server.create({"bot": "expert"}, {"bot": "expert"})
        server.create({"bot": "easy"}, {"name": "Bo"}).await_person()
        assert not thinking.view()["is_over"]
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log
