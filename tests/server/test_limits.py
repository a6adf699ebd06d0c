"""The stated limits."""

import re
from dataclasses import fields
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from goldmines import Game
from goldmines._library.records import to_record
from goldmines._server.limits import Limits, read_limits
from tests.server.kept_games import kept
from tests.server.refusals import refused
from tests.server.running import PAGE_SETUP, Server, next_message, wait_until

SEATS = {"seats": [{"name": "Ana"}, {"name": "Bo"}]}


@pytest.fixture
def limited(tmp_path):
    def server(*settings, **more):
        return Server(tmp_path / "games.sqlite", limits=read_limits(settings), **more)

    return server


def test_by_default_a_burst_of_500_requests_and_20_games_passes(limited):
    with limited("requests-per-second=0.001", "games-per-hour=0.001") as server:
        matches = [server.create() for _ in range(20)]
        assert all(server.http.get(matches[n % 20].path).is_success for n in range(500))


def test_too_many_requests_are_refused_until_the_time_named(limited):
    with limited("request-burst=3", "requests-per-second=0.5") as server:
        answer = wait_until(lambda: (a := server.http.get("/health")).is_error and a)
        assert refused(answer) == (429, "too_many_requests")
        assert answer.headers["Retry-After"] in ("1", "2")
        assert wait_until(lambda: server.http.get("/health").is_success)


def test_too_many_games_are_refused_by_every_route_and_play_goes_on(limited):
    with limited("game-burst=2", "games-per-hour=1") as server:
        match, _ = server.create(), server.invite()
        answers = [
            server.http.post("/api/games", json=SEATS, headers={"X-Forwarded-For": "192.0.2.7"}),
            server.http.post("/page/guided-games"),
            server.http.post("/page/records?seats=person,person", json=match.record()),
            match.ask("POST", "rematch", 0),
        ]
        assert {refused(answer) for answer in answers} == {(429, "too_many_games")}
        assert match.play()["version"] == 1


def test_behind_a_proxy_each_household_has_its_own_rate_limit(limited):
    with limited("game-burst=1", "games-per-hour=1", public_url="https://example.org") as server:
        clients = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2", "203.0.113.9, 192.0.2.1"]
        answers = [
            server.http.post("/api/games", json=SEATS, headers={"X-Forwarded-For": client})
            for client in clients
        ]
        assert [answer.status_code for answer in answers] == [201, 201, 201, 429, 429]


def test_sizes_can_be_set(limited):
    with limited("body-bytes=200", "name-length=3", "chat_length=5") as server:
        match = server.create({"name": "Ana"}, {"open": True})
        assert refused(match.join(name="x" * 200)) == (413, "body_too_large")
        assert refused(match.join(name="Anne")) == (422, "bad_request")
        assert refused(match.ask("POST", "chat", 0, text="hello!")) == (413, "chat_too_long")
        assert match.ask("POST", "chat", 0, text="hello").is_success


@pytest.mark.parametrize(("name", "status"), [("Ana", 201), ("Anne", 422)])
def test_every_way_to_a_seat_keeps_the_limit_on_names(limited, name, status):
    seats = [{"name": name, "colour": 0}, {"name": None, "colour": 1}]
    record = to_record(Game(names=[name, "Bot (easy)"]))
    with limited("name-length=3") as server:
        post, match = server.http.post, server.create({"open": True}, {"open": True})
        answers = [
            post("/api/games", json={"seats": [{"name": name}, {}]}),
            post("/page/games", json=PAGE_SETUP | {"seats": seats}),
            post("/page/records?seats=person,easy", json=record),
            post("/page/scorekeeper/games", json=kept(ended=True, seats=seats)),
            match.join(name=name),
        ]
        empty = server.create({"open": True}, {"open": True})
        own_token = post(f"/page/games/{empty.id}/seat", json={"name": name, "token": "t" * 40})
    assert [answer.status_code for answer in answers] == [status] * 5
    assert own_token.is_success == (status == 201)


def test_sockets_are_limited_in_number_and_in_messages(limited):
    with limited("sockets=1", "request-burst=20", "requests-per-second=0.001") as server:
        match = server.create()
        with match.watch() as first:
            next_message(first)
            with match.watch() as second:
                assert next_message(second)["code"] == "too_many_sockets"
            with pytest.raises(ConnectionClosed, match="4429"):
                for _ in range(20):
                    first.send("{}")
                next_message(first, lambda _: False)


def test_the_manual_states_every_default():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `([a-z-]+)` \| ([\d.]+) \|", manual, re.M))
    assert read_limits(f"{name}={value}" for name, value in stated.items()) == Limits()
    assert len(stated) == len(fields(Limits))
