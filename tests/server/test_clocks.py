"""Clocks, with the time set forward by hand."""

import time
from dataclasses import replace

import pytest

from goldmines._server.storage import heartbeat
from goldmines._tables.changes import moves, seats
from goldmines._tables.model.clock import Clock
from goldmines._tables.model.table import Options, Seat, Table
from tests.server.positions import in_phase
from tests.server.refusals import refused
from tests.server.running import Server, wait_until


@pytest.fixture
def wait(monkeypatch):
    """Lets so many seconds pass at once. To a server that is like having slept."""
    real, passed = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(passed))
    return passed.append


@pytest.fixture
def awake(monkeypatch):
    """The server takes any such jump for time in which it was serving."""
    monkeypatch.setattr(heartbeat, "OUTAGE_SECONDS", 1e9)


def timed(server, **changes):
    match = server.invite(clock_seconds=900, expansions=[], **changes)
    match.join()
    assert match.view()["clock"] == {"seconds": [900, 900], "running": None, "deadline": None}
    match.play_until(lambda view: view["clock"]["running"] is not None)
    return match


def test_the_first_round_is_free_and_then_each_pays_for_their_own_time(own_server, wait, awake):
    match = timed(own_server)
    assert match.view()["page"]["turn"] == 3
    wait(300)
    clock = match.play_until(lambda view: view["to_move"] == 1)["clock"]
    assert clock["seconds"] == [pytest.approx(600, abs=30), 900]
    assert (clock["running"], clock["deadline"]) == (1, pytest.approx(time.time() + 900, abs=30))


def after_the_first_round(server, **settings):
    match = server.create(expansions=[], **settings)
    match.play_until(lambda view: view["clock"]["running"] is not None)
    return match


def test_a_turn_earns_its_increment_once_however_often_it_is_undone(own_server, wait, awake):
    match = after_the_first_round(own_server, clock_seconds=900, increment_seconds=200)
    assert (match.view()["clock"]["seconds"], match.record()["tags"]["clock"]) == (
        [900] * 2,
        "900+200",
    )
    wait(100)
    assert match.play()["clock"]["seconds"] == [pytest.approx(800, abs=30), 900]
    for _ in range(2):
        clock = match.play_until(lambda view: view["to_move"] == 1)["clock"]
        assert clock["seconds"] == pytest.approx([1000, 900], abs=30)
        match.undo().raise_for_status()
        own_server.restart()


def test_with_days_a_move_each_turn_has_all_its_days_and_no_more(own_server, wait, awake):
    day = 86400
    match = after_the_first_round(own_server, days_per_move=2)
    assert match.record()["tags"]["clock"] == "1/172800"
    wait(1.5 * day)
    assert match.play()["clock"]["deadline"] == pytest.approx(time.time() + day / 2, abs=30)
    view = match.play_until(lambda view: view["page"]["turn"] == 5)
    assert view["clock"]["seconds"] == [2 * day, 2 * day]
    wait(2 * day + 1)
    view = wait_until(lambda: (view := match.view())["is_over"] and view)
    assert (view["winners"], view["clock"]["seconds"]) == ([1], [0, 2 * day])


def test_out_of_time_loses_with_nobody_looking(database, wait, awake):
    with Server(database) as server:
        match = timed(server)
        wait(901)
        view = wait_until(lambda: (view := match.view())["is_over"] and view)
    assert (view["winners"], view["page"]["seats"][0]["forfeit"]) == ([1], "time")
    assert view["clock"] == {"seconds": [0, 900], "running": None, "deadline": None}


def test_a_move_that_comes_too_late_is_not_played(own_server, wait, awake):
    match = timed(own_server)
    before = match.view()
    wait(901)
    late = match.send(0, before["legal_moves"][0], before["version"])
    assert refused(late) == (409, "stale_version")
    assert (match.view()["moves"], match.view()["winners"]) == (before["moves"], [1])


def test_a_bot_can_take_over_for_good_from_whoever_is_out_of_time(own_server, wait, awake):
    match = timed(own_server, out_of_time="bot")
    wait(901)
    view = wait_until(lambda: (view := match.view())["to_move"] == 1 and view)
    assert (view["is_over"], view["clock"]["running"]) == (False, 1)
    assert refused(match.ask("DELETE", "stand-in", 0, seat=0)) == (403, "bot_has_seat")


@pytest.mark.parametrize("away", ["stopped", "asleep"])
def test_time_in_which_the_server_was_away_costs_nothing(database, wait, away):
    with Server(database) as server:
        match = timed(server)
        before = match.view()
        if away == "stopped":
            server.stop()
        wait(5000)
        if away == "stopped":
            server.start()
        view = match.send(0, before["legal_moves"][0], before["version"]).raise_for_status().json()
    assert view["clock"]["seconds"][0] == pytest.approx(900, abs=30)


def test_time_in_which_a_move_could_not_be_stored_costs_nothing(own_server, wait, awake):
    match = timed(own_server)
    view = match.view()
    move = (0, view["legal_moves"][0], view["version"])
    full = "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
    with own_server.engine.begin() as connection:
        connection.exec_driver_sql(full)
    assert refused(match.send(*move)) == (503, "storage_failed")
    assert refused(own_server.http.get("/health")) == (503, "storage_failed")
    wait(5000)
    with own_server.engine.begin() as connection:
        connection.exec_driver_sql("DROP TRIGGER full")
    clock = match.send(*move).raise_for_status().json()["clock"]
    assert clock["seconds"][0] == pytest.approx(900, abs=30)


def test_a_pick_of_gold_out_of_turn_runs_the_chooser_s_clock():
    game = in_phase("take", players=3)
    chooser, last = game.to_move, game.moves[-1]
    game.undo()
    table = Table("id", 0, (Seat(0), Seat(1), Seat(2)), Options(), game, clock=Clock((60, 60, 60)))
    table = moves.play(table, game.to_move, str(last), 0)
    assert table.clock.running == chooser != table.game.turn_player
    assert seats.call_time(table, time.time() + 61).game.forfeits == {chooser: "time"}
    bot_chooses = [replace(seat, bot="easy") for seat in table.seats]
    assert table.advanced(seats=tuple(bot_chooses)).clock.running is None
