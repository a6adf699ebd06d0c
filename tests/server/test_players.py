"""Players, their names and devices, and the seats that are theirs."""

import json
import time
from dataclasses import replace

import pytest
import sqlalchemy as sa

from goldmines._server.club.devices import MOST_DEVICES
from goldmines._server.storage.schema import codes, seats
from tests.server.members import code_of, games_of, on_new_device, own, page_game
from tests.server.refusals import refused
from tests.server.running import PAGE_SETUP, Match, next_message

BOT = {"bot": "random", "colour": 1}


def names_in(match):
    return [seat["name"] for seat in match.view()["page"]["seats"]]


def test_a_name_is_taken_once_however_it_is_typed(club):
    stefan, other = club.register("  Ștefan   Țară "), club.register("Stefan Tara")
    assert club.http.get(f"/api/players/{stefan.id}").json()["name"] == "Ștefan Țară"
    for alike in (
        "ștefan țară",
        "\u015etefan \u0162ară",
        "S\u0326tefan\u00a0Țar\u200ba\u0306",
        "Ș\uff54efan Țară\u3164\ufe0f",
    ):
        assert refused(club.http.post("/api/players", json={"name": alike})) == (409, "name_taken")
        assert refused(own(club, other, "PUT", "name", name=alike)) == (409, "name_taken")
    assert own(club, stefan, "PUT", "name", name="ȘTEFAN țară").json() == {"name": "ȘTEFAN țară"}
    assert club.register("\ufdfa" * 100)  # Its key is eighteen times as long.


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "a\0b", "a\nb", "a" * 101, 7, None])
def test_a_name_that_cannot_be_shown_is_refused(server, name):
    assert refused(server.http.post("/api/players", json={"name": name})) == (422, "bad_request")


def test_an_id_that_no_database_could_hold_is_nobodys(club):
    assert refused(club.http.get("/api/players/%00")) == (404, "player_not_found")
    assert refused(own(club, club.register(), "DELETE", "devices/%00")) == (404, "device_not_found")


def test_namesakes_from_a_program_are_told_apart_and_the_record_is_as_it_was(server):
    player = server.register("Ilinca")
    match = server.create(
        {"name": "ilinca"}, {"name": "Yellow"}, {}, {"open": True}, {"open": True}
    )
    match.join(name="ILINCA")
    server.http.post(f"{match.path}/seats", json={}, headers=player.headers)
    assert names_in(match) == ["ilinca (2)", "Yellow (2)", None, "ILINCA (3)", "Ilinca"]
    assert match.record()["setup"]["names"] == ["ilinca", "Yellow", "Yellow", "ILINCA", "Ilinca"]


def test_the_list_of_seats_follows_joining_leaving_and_deleting(club):
    ana, bo = club.register(), club.register()
    match = page_game(club, ana, {"colour": 0}, {"open": True}, {"open": True})
    assert (names_in(match)[0], match.tokens[0]) == (ana.name, ana.token)
    for _ in range(2):
        joined = club.http.post(f"{match.path}/seats", json={"name": "X"}, headers=bo.headers)
        assert (joined.status_code, joined.json()) == (201, {"seat": 1, "token": bo.token})
    assert games_of(club, bo) == {match.id: [ana.id, bo.id, None]}
    assert games_of(club, bo, since=time.time() + 1) == {}

    club.http.delete(f"/page/games/{match.id}/seat", headers=bo.headers).raise_for_status()
    assert (games_of(club, bo), games_of(club, ana)) == ({}, {match.id: [ana.id, None, None]})
    match.ask("DELETE", "", 0).raise_for_status()
    with club.engine.connect() as connection:
        assert not connection.execute(sa.select(seats).where(seats.c.game_id == match.id)).all()


def test_at_a_shared_device_each_seat_goes_to_the_player_of_that_name(server):
    ana, bo = server.register(), server.register()
    wanted = [{"name": bo.name.upper()}, {"name": "Grandma"}, {"name": ana.name}]
    both = {"Authorization": f"Bearer {ana.token},{bo.token}"}
    setup = PAGE_SETUP | {"seats": wanted}
    match = Match(server, server.http.post("/page/games", json=setup, headers=both))
    assert games_of(server, bo) == {match.id: [bo.id, None, ana.id]}
    assert match.tokens[::2] == [bo.token, ana.token]

    nameless = page_game(server, ana, {}, {}, {})
    nameless.play_until(lambda view: view["to_move"] == 2)
    forfeits = [seat["forfeit"] for seat in nameless.resign(2).json()["page"]["seats"]]
    assert forfeits == [None, None, "resigned"]


def test_a_claim_leaves_a_friends_seat_alone_even_when_it_is_sent_again(server):
    ana = server.register()
    match = server.create({"name": "Grandma"}, {"name": ana.name.lower()})
    for _ in range(2):
        own(server, ana, "POST", "games", tokens={match.id: match.tokens})
    assert games_of(server, ana) == {match.id: [None, ana.id]}


def test_a_claimed_seat_moves_from_its_token_to_every_device_of_the_player(club):
    ana, match, strangers = club.register(), club.create(), club.create()
    claims = {match.id: [match.tokens[0]], strangers.id: [match.tokens[1]], "gone": ["x"]}
    for _ in range(2):
        own(club, ana, "POST", "games", tokens=claims).raise_for_status()
    phone = on_new_device(club, code_of(club, ana, "device"))
    assert games_of(club, phone) == {match.id: [ana.id, None]}
    move = match.view()["legal_moves"][0]
    assert refused(match.send(0, move, 0)) == (403, "token_unknown")
    match.tokens[0] = phone.token
    assert match.send(0, move, 0).is_success


def test_a_code_is_read_as_people_type_it_and_a_devices_works_once(club):
    ana = club.register()
    recovery = code_of(club, ana, "recovery")
    misread = recovery.lower().replace("0", "O").replace("1", "l").replace("-", " ")
    for typed in (misread, f" {club.url}#/club/code/{recovery}.\n"):
        assert on_new_device(club, typed).id == ana.id

    replaced, used = code_of(club, ana, "device"), code_of(club, ana, "device")
    again = club.http.post("/page/devices", json={"code": used}, headers=ana.headers)
    assert again.json()["token"] == ana.token  # Opened where it was made, it is not used up.
    on_new_device(club, used)
    code_of(club, ana, "recovery")
    late = code_of(club, ana, "device")
    with club.engine.begin() as connection:
        aged = {"expires_at": codes.c.expires_at - 15 * 60}
        connection.execute(codes.update().where(codes.c.player_id == ana.id).values(aged))
    for dead in (replaced, used, late, recovery, "", "\0"):
        assert refused(club.http.post("/page/devices", json={"code": dead})) == (
            403,
            "code_unknown",
        )


def test_a_lost_device_acts_for_nothing_once_it_is_signed_out(club):
    lost = club.register()
    match = page_game(club, lost, {"colour": 0}, BOT)
    recovery = code_of(club, lost, "recovery")
    found = on_new_device(club, recovery, "Mozilla/5.0 (Linux; Android 14) Chrome/120 Safari/537")
    finders_code = code_of(club, lost, "device")
    account = own(club, found, "GET", "").json()
    assert [device["label"] for device in account["devices"]] == ["", "Chrome · Android"]

    with match.watch() as socket:
        socket.send(json.dumps({"token": lost.token, "page": True}))
        next_message(socket, lambda told: told.get("presence", {}).get("seats") == [0])
        own(club, found, "DELETE", f"devices/{account['devices'][0]['id']}").raise_for_status()
        assert refused(match.resign(0)) == (403, "token_unknown")
        assert refused(own(club, lost, "GET", "")) == (403, "player_unknown")
        assert next_message(socket, lambda told: "held" in told) == {"held": []}
    for code in (finders_code, recovery):
        assert refused(club.http.post("/page/devices", json={"code": code}))[0] == 403
    assert not own(club, found, "GET", "").json()["can_recover"]
    match.tokens[0] = found.token
    assert match.resign(0).is_success


def test_whoever_signs_out_comes_back_with_their_recovery_code(server):
    ana = server.register()
    recovery = code_of(server, ana, "recovery")
    own(server, ana, "DELETE", f"devices/{own(server, ana, 'GET', '').json()['device']}")
    assert refused(own(server, ana, "GET", "")) == (403, "player_unknown")
    for _ in range(MOST_DEVICES + 1):
        back = on_new_device(server, recovery)
    assert replace(back, token=ana.token) == ana
    assert len(own(server, back, "GET", "").json()["devices"]) == MOST_DEVICES


def test_a_backup_finds_a_players_game_here_and_takes_no_device_token_elsewhere(server, club):
    ana = server.register()
    match = page_game(server, ana, {"colour": 0}, BOT)
    entry = {"id": match.id, "tokens": match.tokens, **match.ask("GET", "backup", 0).json()}
    here = server.http.post("/page/backup/game", json=entry, headers=ana.headers).json()
    assert (here["outcome"], here["tokens"]) == ("present", [ana.token, None])

    first, second = (club.http.post("/page/backup/game", json=entry).json() for _ in range(2))
    assert (first["outcome"], second["outcome"]) == ("restored", "present")
    copy = match.through(club)
    assert refused(copy.resign(0)) == (403, "token_unknown")
    copy.tokens = second["tokens"]
    assert copy.resign(0).is_success


def test_a_guests_backup_cannot_change_a_game_in_which_a_player_sits(server):
    ana, match = server.register(), server.create()
    own(server, ana, "POST", "games", tokens={match.id: [match.tokens[0]]})
    match.tokens[0] = ana.token
    entry = {"id": match.id, **match.ask("GET", "backup", 0, 1).json()}
    entry["table"]["record"] |= {
        "version": 2,
        "forfeits": [{"player": 0, "reason": "resigned"}],
        "ending": "forfeit",
    }
    restored = server.http.post(
        "/page/backup/game", json=entry | {"tokens": [None, match.tokens[1]]}
    )
    assert (restored.json()["outcome"], match.view()["is_over"]) == ("copied", False)
