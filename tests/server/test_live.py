"""The socket: the view at once, then again after each change."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from goldmines._server.web.socket import MAX_MESSAGE_BYTES
from tests.server.running import PATIENCE_SECONDS


def next_message(socket):
    return json.loads(socket.recv(PATIENCE_SECONDS))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        next_message(socket)
    return closed.value.rcvd.code


def test_every_watcher_gets_the_view_and_then_each_change(server):
    match = server.create()
    with match.watch() as one, match.watch() as other:
        assert next_message(one) == next_message(other) == match.view()
        for _ in range(5):
            assert match.play() == next_message(one) == next_message(other)


def test_the_moves_of_bots_arrive_one_by_one(server):
    match = server.create({"name": "Ana"}, {"bot": "easy"}, expansions=[])
    with match.watch() as socket:
        assert next_message(socket)["version"] == 0
        match.play()
        match.play("pass")
        assert [next_message(socket)["version"] for _ in range(4)] == [1, 2, 3, 4]


@pytest.mark.parametrize("message", ['{"token": "any"}', "not json", b"\xff"])
def test_no_message_disturbs_the_socket(server, message):
    match = server.create()
    with match.watch() as socket:
        socket.send(message)
        assert next_message(socket)["version"] == 0
        assert match.play() == next_message(socket)


def test_a_message_past_the_limit_closes_the_socket(server):
    with server.create().watch() as socket:
        next_message(socket)
        socket.send("x" * (MAX_MESSAGE_BYTES + 1))
        assert close_code(socket) == 1009


def test_watchers_learn_that_a_game_is_gone(server):
    match = server.create()
    with match.watch() as early:
        next_message(early)
        server.http.delete(f"/page/games/{match.id}", headers=match.seat(1)).raise_for_status()
        with match.watch() as late:
            for socket in (early, late):
                assert next_message(socket)["code"] == "game_not_found"
                assert close_code(socket) == 4404
