"""Web Push. The only service that these servers know is a mock on loopback."""

import json

import httpx
import pytest
import sqlalchemy as sa

from goldmines._server.club.devices import add_device
from goldmines._server.club.players import Player
from goldmines._server.push import delivery, notifier, subscriptions
from goldmines._server.storage import Store
from goldmines._server.storage.schema import devices, metadata, push_subscriptions
from goldmines._tables.model.seating import new_table
from goldmines._tables.model.table import Options, Seat
from tests.server.push_service import PushService
from tests.server.refusals import refused
from tests.server.running import Match, Server, next_message, wait_until


def to_turn(match, turn):
    return match.play_until(lambda view: view["page"]["turn"] == turn)


def started(server, **settings):
    match = server.invite(expansions=[], **settings)
    match.join(name="Ștefan")
    return match


def stored(server):
    with server.engine.connect() as connection:
        return set(connection.scalars(sa.select(push_subscriptions.c.endpoint)))


def test_a_guest_is_told_once_a_turn_whichever_process_stores_it(database, push_service):
    with (
        Server(database, public_url="https://games.test:8443") as one,
        Server(database, public_url="https://games.test:8443") as two,
    ):
        key = one.http.get("/page/push/key").json()["key"]
        match, phone, watcher = started(one), push_service.browser(), push_service.browser()
        for server in one, two:
            phone.subscribe(server, match.tokens[1], language="ro").raise_for_status()
        watcher.subscribe(one, "no seat's token").raise_for_status()
        with match.watch(), match.through(two).watch():
            to_turn(match, 2)
            assert phone.messages(1) == [
                {
                    "title": "Este rândul tău",
                    "body": "Jocul tău cu Ana",
                    "lang": "ro",
                    "game": match.id,
                }
            ]
            match.ask("POST", "chat", 0, text="Go on").raise_for_status()
            to_turn(match.through(two), 4)
            phone.messages(2)
        one.restart()
        to_turn(match, 6)
        phone.messages(3)
        claims = phone.claims(key)
        assert (claims["aud"], claims["sub"]) == (push_service.origin, "https://games.test")
        assert two.http.get("/page/push/key").json()["key"] == key
        with one.engine.connect() as connection:
            rows = [connection.execute(table.select()).all() for table in metadata.sorted_tables]
        assert match.tokens[1] not in str([tuple(row) for some in rows for row in some])
    assert (len(phone.received), watcher.received) == (3, [])
    assert match.id not in str(phone.received[0][0])


def test_a_player_is_told_on_each_device_until_it_is_signed_out(database, push_service):
    with Server(database) as server:
        ana, bo = server.register("Ana"), server.register("Bo")
        tablet, phone, of_bo = (push_service.browser() for _ in range(3))
        with server.engine.begin() as connection:
            second = add_device(connection, ana.id, "phone")
        tablet.subscribe(server, ana.token, language="ro").raise_for_status()
        phone.subscribe(server, second).raise_for_status()
        of_bo.subscribe(server, bo.token).raise_for_status()
        seats = [Player(each.id, each.name).seat(colour) for colour, each in enumerate([bo, ana])]
        table = new_table(seats, Options(), first=0, expansions=[]).table
        Store(server.engine).add(table)
        created = {"id": table.id, "tokens": [bo.token, ana.token]}
        to_turn(match := Match(server, httpx.Response(201, json=created)), 2)
        assert tablet.messages(1)[0]["body"] == "Jocul tău cu Bo"
        assert phone.messages(1)[0]["body"] == "Your game with Bo"
        with server.engine.begin() as connection:
            connection.execute(devices.delete().where(devices.c.label == "phone"))
        to_turn(match, 3)
        of_bo.messages(1)
        to_turn(match, 4)
        tablet.messages(2)
        with server.engine.begin() as connection:
            assert subscriptions.export_player(connection, ana.id)[0]["language"] == "ro"
            subscriptions.erase_player(connection, ana.id)
            assert subscriptions.of_seat(connection, Seat(0, player=ana.id)) == []
        assert tablet.endpoint not in stored(server) >= {of_bo.endpoint}
    assert [len(each.received) for each in (tablet, phone, of_bo)] == [2, 1, 1]


def test_what_the_service_answers(database, push_service, monkeypatch, caplog):
    monkeypatch.setattr(notifier, "SECONDS_BEFORE_EACH_TRY", (0, 0, 0))
    with Server(database) as server, PushService() as elsewhere:
        match, target = started(server), elsewhere.browser()
        dead, busy, off = (push_service.browser(status) for status in (410, 503, 201))
        moved = [push_service.browser(status, redirect=target) for status in (302, 307)]
        for browser in dead, busy, off, *moved:
            browser.subscribe(server, match.tokens[1]).raise_for_status()
        off.unsubscribe(server).raise_for_status()
        to_turn(match, 2)
        busy.messages(2)
        wait_until(lambda: caplog.text.count("A notification is lost") == 2)
        wait_until(lambda: stored(server) == {each.endpoint for each in (busy, *moved)})
    assert [len(each.received) for each in (dead, busy, off, target)] == [1, 2, 0, 0]
    assert moved[0].endpoint not in caplog.text


def test_a_service_that_hangs_delays_no_move(server, push_service, monkeypatch):
    monkeypatch.setattr(delivery, "PATIENCE_SECONDS", 600)
    match, phone = started(server), push_service.browser(201)
    phone.subscribe(server, match.tokens[1]).raise_for_status()
    push_service.may_answer.clear()
    for count, turn in enumerate([2, 4], 1):
        to_turn(match, turn)
        phone.messages(count)
    assert phone.statuses == [201], "the moves came only after its answer"


def test_a_seat_that_is_connected_is_told_when_it_leaves_or_keeps_the_others_waiting(
    server, push_service, monkeypatch
):
    monkeypatch.setattr(notifier, "SECONDS_BETWEEN_LOOKS", 0.01)
    match, phone = started(server), push_service.browser()
    phone.subscribe(server, match.tokens[1]).raise_for_status()
    with match.watch() as socket:
        socket.send(json.dumps({"token": match.tokens[1], "page": True}))
        next_message(socket, lambda message: message.get("presence", {}).get("seats") == [1])
        to_turn(match, 5)
        assert phone.messages() == []
        with monkeypatch.context() as impatient:
            impatient.setattr(notifier, "GRACE_SECONDS", 0.05)
            to_turn(match, 6)
            assert len(phone.messages(1)) == 1
        to_turn(match, 8)
    assert len(phone.messages(2)) == 2


def test_nothing_goes_to_a_service_that_is_not_known(server, push_service):
    with PushService() as other:
        match, stranger, phone = started(server), other.browser(), push_service.browser()
        assert refused(stranger.subscribe(server, match.tokens[1])) == (422, "unknown_push_service")
        # Nor if it was stored by a release that knew that service.
        kept = delivery.Subscription(stranger.endpoint, language="en", **stranger.keys)
        with server.engine.begin() as connection:
            subscriptions.subscribe(connection, kept, [match.tokens[1]])
        phone.subscribe(server, match.tokens[1]).raise_for_status()
        to_turn(match, 2)
        phone.messages(1)
        wait_until(lambda: stranger.endpoint not in stored(server))
    assert stranger.received == []


@pytest.mark.parametrize(
    "changes",
    [
        {"p256dh": "B" * 87},
        {"auth": "short"},
        {"language": "../en"},
        {"endpoint": "\ud800"},
        {"tokens": ["a"] * 151},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_bad_subscription(server, push_service, changes):
    answer = push_service.browser().subscribe(server, "token", **changes)
    assert refused(answer) == (422, "bad_request")
    assert answer.json()["params"]["field"] in changes


def test_which_endpoints_are_known():
    """Only texts are compared here, and nothing is sent."""
    known = [
        "https://fcm.googleapis.com/fcm/send/a_b:C-d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA=",
        "https://web.push.apple.com/QGu",
        "https://wns2-db5p.notify.windows.com/w/?token=BQY%2bA",
    ]
    unknown = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.test/a",
        "https://fcm.googleapis.com@example.test/a",
        "https://example.test\\@fcm.googleapis.com/a",
        "https://example.test/https://fcm.googleapis.com/a",
        "https://example.test#.push.apple.com/a",
        "https://fcm-googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
    ]
    assert list(filter(delivery.is_known_service, known + unknown)) == known
