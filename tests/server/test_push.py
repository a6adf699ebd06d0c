"""Web Push. The only service that these servers know is a mock on loopback."""

import json

import pytest
import sqlalchemy as sa

from goldmines._server.push import delivery, notifier, subscriptions
from goldmines._server.storage.schema import push_subscriptions
from tests.server.members import code_of, everything_stored, on_new_device, own
from tests.server.push_service import PushService
from tests.server.rated import accept, offer
from tests.server.refusals import refused
from tests.server.running import Server, next_message, wait_until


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
        assert match.tokens[1] not in everything_stored(one)
    assert (len(phone.received), watcher.received) == (3, [])
    assert match.id not in str(phone.received[0][0])


def test_a_player_is_told_on_each_device_until_it_is_signed_out(club, push_service):
    ana, bo = club.register("Ana"), club.register("Bo")
    ana_again = on_new_device(club, code_of(club, ana, "device"))
    tablet, phone, of_bo = (push_service.browser() for _ in range(3))
    tablet.subscribe(club, ana.token, language="ro").raise_for_status()
    phone.subscribe(club, ana_again.token).raise_for_status()
    of_bo.subscribe(club, bo.token).raise_for_status()
    match = club.create({"open": True}, {"open": True}, expansions=[])
    for seat, player in enumerate([ana, bo]):
        club.http.post(f"{match.path}/seats", json={}, headers=player.headers)
        match.tokens[seat] = player.token
    assert tablet.messages(1)[0]["body"] == "Jocul tău cu Bo"
    assert phone.messages(1)[0]["body"] == "Your game with Bo"

    newest = own(club, ana, "GET", "").json()["devices"][-1]["id"]
    own(club, ana, "DELETE", f"devices/{newest}").raise_for_status()
    to_turn(match, 2)
    of_bo.messages(1)
    to_turn(match, 3)
    tablet.messages(2)
    [exported] = own(club, ana, "GET", "export").json()["notifications"]
    assert exported == {"service": push_service.origin.removeprefix("http://"), "language": "ro"}
    own(club, ana, "DELETE", "").raise_for_status()
    assert tablet.endpoint not in stored(club) >= {of_bo.endpoint}
    assert [len(each.received) for each in (tablet, phone, of_bo)] == [2, 1, 1]


def test_a_challenge_is_told_to_the_challenged_player_alone(server, push_service):
    ana, bo = server.register(), server.register()
    of_ana, of_bo = push_service.browser(), push_service.browser()
    of_ana.subscribe(server, ana.token).raise_for_status()
    of_bo.subscribe(server, bo.token, language="ro").raise_for_status()
    match = offer(server, ana, challenge=bo.name)
    told = {"title": f"{ana.name} te provoacă", "body": "Joc cu rating", "lang": "ro"}
    assert of_bo.messages(1) == [told | {"game": match.id}]
    accept(match, bo).raise_for_status()
    assert [message["title"] for message in of_ana.messages(1)] == ["Your turn"]
    assert len(of_bo.received) == 1


def test_what_the_service_answers(club, push_service, monkeypatch, caplog):
    monkeypatch.setattr(notifier, "SECONDS_BEFORE_EACH_TRY", (0, 0, 0))
    with PushService() as elsewhere:
        match, target = started(club), elsewhere.browser()
        dead, busy, off = (push_service.browser(status) for status in (410, 503, 201))
        moved = [push_service.browser(status, redirect=target) for status in (302, 307)]
        for browser in dead, busy, off, *moved:
            browser.subscribe(club, match.tokens[1]).raise_for_status()
        off.unsubscribe(club).raise_for_status()
        to_turn(match, 2)
        busy.messages(2)
        wait_until(lambda: caplog.text.count("A notification is lost") == 2)
        wait_until(lambda: dead.endpoint not in stored(club))
    assert stored(club) >= {each.endpoint for each in (busy, *moved)}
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
