"""Open seats, resigning, and bots that stand in."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldmines._tables.changes import seats
from tests.server.refusals import refused
from tests.server.running import PAGE_SETUP, next_message, wait_until

OPEN, ANA, BOT = {"open": True}, {"name": "Ana"}, {"bot": "easy"}


def seat_facts(view, *keys):
    return [tuple(seat[key] for key in keys) for seat in view["page"]["seats"]]


def test_a_game_starts_when_its_open_seats_are_taken(server):
    match = server.create(BOT, ANA, OPEN, OPEN)
    assert [bool(token) for token in match.tokens] == [False, True, False, False]
    assert refused(match.send(1, "pass", 0)) == (409, "not_started")
    assert refused(match.join(colour=1)) == (409, "colour_taken")
    assert match.join(name="Ștefan", colour=3).json()["seat"] == 2
    view = match.view()
    assert (view["open_seats"], view["legal_moves"], view["moves"]) == ([3], [], [])
    match.join()
    assert refused(match.join()) == (409, "no_open_seat")
    view = match.play_until(lambda view: view["page"]["turn"] == 6)
    assert seat_facts(view, "name", "colour") == [(None, 0), ("Ana", 1), ("Ștefan", 3), (None, 2)]
    assert match.record()["setup"]["names"] == ["Bot (easy)", "Ana", "Ștefan", "Yellow"]


def test_of_a_crowd_only_as_many_sit_down_as_there_are_seats(server):
    match = server.create(ANA, OPEN, OPEN)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: match.join(), range(8)))
    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == [1, 2]


def test_the_page_may_ask_for_its_seat_twice_and_gets_it_once(server):
    match = server.create(ANA, OPEN, OPEN)
    path, body = f"/page/games/{match.id}/seat", {"token": "t" * 40}
    assert [server.http.post(path, json=body).json()["seat"] for _ in range(2)] == [1, 1]
    assert match.view()["open_seats"] == [2]
    assert refused(server.http.post(path, json={"token": "weak"})) == (422, "bad_request")


def test_before_the_start_a_seat_can_be_left_or_given_to_a_bot(server):
    match = server.create(ANA, OPEN, OPEN)
    match.join(name="Bo")
    assert match.ask("DELETE", "seat", 1).json()["open_seats"] == [1, 2]
    assert refused(match.ask("POST", "bots", 1, bot="easy")) == (403, "token_unknown")
    for _ in range(2):
        match.ask("POST", "bots", 0, bot="easy").raise_for_status()
    assert refused(match.ask("DELETE", "seat", 0)) == (409, "already_started")
    assert match.play_until(lambda view: view["page"]["turn"] == 4)


def test_only_a_host_seats_bots_and_removes_them_or_guests(server):
    match = server.create(OPEN, ANA, OPEN, OPEN)
    match.join(name="Bo")
    match.ask("POST", "chat", 0, text="Hello")
    assert refused(match.ask("POST", "bots", 0, bot="easy")) == (403, "not_the_host")
    assert refused(match.ask("POST", "removal", 0, seat=1)) == (403, "not_the_host")
    match.ask("POST", "bots", 1, bot="easy")
    assert match.ask("POST", "removal", 1, seat=2).json()["open_seats"] == [2, 3]
    view = match.ask("POST", "removal", 1, seat=0).json()
    assert (view["open_seats"], view["page"]["chat"]) == ([0, 2, 3], [])
    assert refused(match.ask("GET", "seat", 0)) == (403, "token_unknown")
    match.join(name="Cy")
    match.ask("DELETE", "seat", 1)
    assert match.ask("POST", "bots", 0, bot="easy").is_success  # The host has left it to Cy.


def test_the_last_seat_can_be_opened_again_until_a_host_has_played_a_turn(server):
    match = server.create(OPEN, ANA)
    match.ask("POST", "bots", 1, bot="easy")
    assert match.await_person()["moves"]
    view = match.ask("POST", "removal", 1, seat=0).json()
    assert (view["open_seats"], view["moves"], view["page"]["events"]) == ([0], [], [])
    match.join()
    match.play_until(lambda view: view["page"]["turn"] == 3)
    assert refused(match.ask("POST", "removal", 1, seat=0)) == (409, "seat_stays")


def test_the_page_seats_no_two_players_under_one_name(server):
    twins = [{"name": "Ana", "colour": 0}, {"name": " ANA", "colour": 1}]
    refusal = server.http.post("/page/games", json=PAGE_SETUP | {"seats": twins})
    assert refused(refusal) == (409, "name_taken")
    match = server.invite(seats=[twins[0], {"colour": 2}, {"open": True, "colour": 1}])
    for name in ("ana", "Yellow"):
        assert refused(match.ask("POST", "seat", token="t" * 32, name=name)) == (409, "name_taken")
    assert match.join(name="Ana").is_success  # A program always could.


def test_whoever_opened_a_game_of_bots_alone_can_delete_it(server):
    opener, other = ({"Authorization": f"Bearer {letter * 32}"} for letter in "ab")
    record = server.create().record()
    opened = server.http.post("/page/records?seats=easy,easy", json=record, headers=opener)
    path = f"/page/games/{opened.json()['id']}"
    assert refused(server.http.delete(path, headers=other)) == (403, "token_unknown")
    assert server.http.delete(path, headers=opener).is_success
    assert refused(server.http.delete(path, headers=opener)) == (404, "game_not_found")


def test_resigning_ends_a_game_of_two_whatever_the_score(server):
    match = server.create()
    view = match.play_until(lambda view: view["scores"][0] != view["scores"][1])
    leader = view["scores"].index(max(view["scores"]))
    view = match.resign(leader).json()
    assert (view["is_over"], view["phase"], view["winners"]) == (True, "over", [1 - leader])
    assert view["legal_moves"] == []
    assert refused(match.send(view["to_move"], "pass", view["version"])) == (422, "game_over")
    assert refused(match.resign(1 - leader)) == (422, "game_over")
    assert match.resign(leader).json() == view


def test_when_one_of_three_resigns_a_bot_plays_on_and_cannot_win(server):
    match = server.create(ANA, ANA, ANA, expansions=[])
    assert not match.resign(0).json()["is_over"]
    assert match.await_person()["to_move"] == 1
    assert refused(match.ask("DELETE", "stand-in", 0, seat=0)) == (403, "bot_has_seat")
    view = match.play_until(lambda view: view["is_over"])
    assert view["scores"][0] > max(view["scores"][1:])  # The others play the first legal move.
    assert view["winners"]
    assert 0 not in view["winners"]


def test_a_game_ends_when_its_only_person_resigns(server):
    assert server.create(ANA, BOT, BOT).resign(0).json()["winners"] == [1, 2]


def test_a_player_hands_the_seat_to_a_bot_and_takes_it_back(server):
    match = server.invite()
    match.join()
    match.ask("POST", "stand-in", 0, seat=0).raise_for_status()
    assert match.await_person()["to_move"] == 1
    assert refused(match.ask("DELETE", "stand-in", 1, seat=0)) == (403, "token_unknown")
    match.ask("DELETE", "stand-in", 0, seat=0).raise_for_status()
    assert match.play_until(lambda view: view["to_move"] == 0)["page"]["turn"] == 3


def test_the_others_call_a_bot_only_for_someone_who_is_away_and_overdue(server, monkeypatch):
    match, slow = server.invite(), server.invite(slow=True)
    match.join()
    slow.join()

    def call_bot(match, asking=1, seat=0):
        return match.ask("POST", "stand-in", asking, seat=seat)

    assert refused(call_bot(match)) == (403, "no_stand_in")
    monkeypatch.setattr(seats, "LIVE_PATIENCE_SECONDS", 0)
    for wrong in (call_bot(slow), call_bot(match, 0, 1), call_bot(match, 0, 5)):
        assert refused(wrong) == (403, "no_stand_in")
    with match.watch() as socket:
        socket.send(json.dumps({"token": match.tokens[0], "page": True}))
        next_message(socket, lambda message: "presence" in message)
        assert refused(call_bot(match)) == (403, "no_stand_in")
    wait_until(lambda: call_bot(match).is_success)
    assert match.await_person()["to_move"] == 1


@pytest.mark.parametrize("asking", [0, 1])
def test_where_time_decides_no_bot_plays_for_anyone(server, monkeypatch, asking):
    monkeypatch.setattr(seats, "LIVE_PATIENCE_SECONDS", 0)
    match = server.invite(clock_seconds=900)
    match.join()
    assert refused(match.ask("POST", "stand-in", asking, seat=0)) == (403, "no_stand_in")


def test_hints_are_off_between_people_unless_they_were_asked_for(server):
    alone = [{"colour": 0}, {"colour": 1, "bot": "easy"}]
    matches = [server.invite(), server.invite(hints=True), server.invite(seats=alone)]
    matches.append(server.invite(seats=alone, hints=False))
    assert [match.view()["page"]["options"]["hints"] for match in matches] == [0, 1, 1, 0]


def test_only_players_chat_in_single_short_lines_of_which_the_latest_are_kept(server):
    match = server.create()
    path = f"/page/games/{match.id}/chat"
    assert refused(server.http.post(path, json={"text": "hi"})) == (401, "token_missing")
    assert refused(match.ask("POST", "chat", 0, text="x" * 201)) == (413, "chat_too_long")
    for text in ("", " \n", "a\0b"):
        assert refused(match.ask("POST", "chat", 0, text=text)) == (422, "bad_request")
    for number in range(52):
        view = match.ask("POST", "chat", number % 2, text=" <b>Ș\n🐉 ").json()
    assert (view["version"], len(view["page"]["chat"])) == (0, 50)
    assert view["page"]["chat"][-1] == [52, 1, "<b>Ș 🐉"]


def test_what_the_others_do_with_their_seats_spoils_no_move_on_its_way(server):
    match = server.create(ANA, OPEN, ANA)
    match.join()
    view = match.view()
    match.ask("POST", "stand-in", 1, seat=1).raise_for_status()
    match.resign(2).raise_for_status()
    assert match.send(0, view["legal_moves"][0], view["version"]).is_success


def test_a_timed_game_that_stalls_before_its_clocks_start_can_be_called_off(server, monkeypatch):
    stalled, begun = server.invite(clock_seconds=900), server.invite(clock_seconds=900)
    stalled.join()
    begun.join()
    begun.play_until(lambda view: view["page"]["turn"] == 3)
    assert refused(stalled.ask("DELETE", "", 1)) == (403, "not_yours_alone")
    monkeypatch.setattr(seats, "LIVE_PATIENCE_SECONDS", 0)
    for wrong in (begun.ask("DELETE", "", 1), stalled.ask("DELETE", "", 0)):
        assert refused(wrong) == (403, "not_yours_alone")
    with stalled.watch() as socket:
        socket.send(json.dumps({"token": stalled.tokens[0], "page": True}))
        next_message(socket, lambda message: "presence" in message)
        assert refused(stalled.ask("DELETE", "", 1)) == (403, "not_yours_alone")
    wait_until(lambda: stalled.ask("DELETE", "", 1).is_success)
