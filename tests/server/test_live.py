"""The socket: the view at once, then again after each change."""

import json
import random

import pytest
from websockets.exceptions import ConnectionClosed

from goldmines._server.storage import Store
from goldmines._tables.views.view import view
from tests.server.positions import EVERYTHING
from tests.server.running import next_message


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
        socket.send("x" * (server.limits.message_bytes + 1))
        assert close_code(socket) == 1009


def test_watchers_learn_that_a_game_is_gone(server):
    match = server.create()
    with match.watch() as early:
        next_message(early)
        match.ask("DELETE", "", 0, 1).raise_for_status()
        with match.watch() as late:
            for socket in (early, late):
                assert next_message(socket)["code"] == "game_not_found"
                assert close_code(socket) == 4404


def presence(socket, seats, onlookers=0):
    wanted = {"seats": seats, "onlookers": onlookers}
    return next_message(socket, lambda message: message.get("presence") == wanted)


def test_everyone_sees_who_is_connected(server):
    match = server.create()
    with match.watch() as page:
        page.send(json.dumps({"token": match.tokens[0], "page": True}))
        assert presence(page, [0])
        with match.watch() as program, match.watch() as tab, match.watch() as stranger:
            program.send(json.dumps({"token": match.tokens[1]}))
            tab.send(json.dumps({"token": match.tokens[0], "page": True}))
            stranger.send(json.dumps({"token": "a guess"}))
            assert presence(page, [0, 1], onlookers=1)
        assert presence(page, [0])
        page.send("{}")
        assert presence(page, [0])


def test_chat_reaches_pages_and_neither_programs_nor_the_version(server):
    match = server.create()
    with match.watch() as program, match.watch() as page:
        assert next_message(program)["version"] == 0
        match.ask("POST", "chat", 1, text="before the greeting").raise_for_status()
        page.send('{"page": true}')
        heard = next_message(page, lambda message: message.get("page", {}).get("chat"))
        assert (heard["version"], heard["page"]["chat"]) == (0, [[1, 1, "before the greeting"]])
        assert match.play() == next_message(program)


def test_a_view_that_is_built_up_move_by_move_is_the_view_built_afresh(server):
    match, chance = server.create(expansions=EVERYTHING), random.Random(1)
    shown, store = match.view(), Store(server.engine)
    while not shown["is_over"]:
        if shown["page"]["undo_seat"] is not None and chance.random() < 0.1:
            shown = match.undo().json()
        else:
            move = chance.choice(shown["legal_moves"])
            shown = match.send(shown["to_move"], move, shown["version"]).json()
        if shown["version"] % 25 == 0 or shown["is_over"]:
            assert shown == json.loads(json.dumps(view(store.load(match.id))))
