"""Events through the API, on SQLite and PostgreSQL."""

import json
import random
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from goldmines import Game
from goldmines._server.club.events import store
from goldmines._server.storage.schema import events, games
from tests.events import referee
from tests.events.organiser import Organiser
from tests.server.members import everything_stored, own
from tests.server.refusals import refused
from tests.server.running import Server, at_once
from tests.support.slow import IS_SLOW_RUN

FIXTURES = Path(__file__).parents[1] / "server" / "fixtures"
NOBODY = SimpleNamespace(headers={})


def game_of(server, pairing):
    return server.http.get(f"/api/games/{pairing['game']}").json()


def seated(members, pairing):
    return [next(one for one in members if one.id == player) for player in pairing["players"]]


def resign(server, pairing, player):
    return server.http.post(f"/api/games/{pairing['game']}/resignation", headers=player.headers)


def play(server, members, pairing, moves=1000):
    view, players = game_of(server, pairing), seated(members, pairing)
    while not view["is_over"] and view["version"] < moves:
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        headers = players[view["to_move"]].headers
        answer = server.http.post(f"/api/games/{pairing['game']}/moves", json=body, headers=headers)
        view = answer.raise_for_status().json()
    return view


def test_swiss_events_of_every_size_finish_with_valid_pairings_and_the_right_standings(
    server, members
):
    chance = random.Random(1)
    for size in range(4, 34):
        rounds = (size - 1).bit_length()
        event = Organiser(server, players=members[:1], rounds=rounds)
        event.add_guests(*(f"Guest {number}" for number in range(size - 1)))
        for round in range(1, rounds + 1):
            if IS_SLOW_RUN or size == 7:
                for pairing in event.pair()[: size // 2]:
                    event.result(round, pairing["table"], *chance.choices(range(60, 66), k=2))
            else:
                event.decide_in_the_store(chance, pair_first=True)
        view = event.view()
        assert (len(view["rounds"]), len(view["standings"]), view["is_over"]) == (
            rounds,
            size,
            True,
        )
        assert referee.most_uneven_starts(view) <= 2
        referee.check_swiss(view)
    assert refused(event.ask("POST", "rounds")) == (409, "event_over")


def test_the_answers_have_the_promised_keys_and_a_correction_changes_only_the_standings(
    server, members
):
    event = Organiser(server, players=members[:3], rounds=2)
    first = event.ask("POST", "rounds").json()
    (one, other), (rested,) = (pairing["players"] for pairing in first["pairings"])
    assert first == {
        "round": 1,
        "pairings": [
            {"table": 1, "players": [one, other], "scores": None, "game": None},
            {"table": 2, "players": [rested], "scores": None, "game": None},
        ],
    }
    assert refused(event.ask("POST", "rounds")) == (409, "result_missing")
    event.result(1, 1, 50, 40)
    second = event.pair()
    assert event.result(1, 1, 0, 0, forfeits=[one]).json()["forfeits"] == [one]
    view = event.view()
    assert view["rounds"][1]["pairings"] == second
    assert view["standings"][0] == {"player": other, "wins": 2, "buchholz": 0, "difference": 0}
    assert event.ask("DELETE", "rounds/2").json()["rounds"] == view["rounds"][:1]
    assert refused(event.ask("DELETE", "rounds/2")) == (404, "table_not_found")


def test_online_results_enter_by_themselves_and_whoever_resigns_loses(server, members):
    event = Organiser(server, "knockout", members[:4], "online", expansions=[], short=True)
    played, given_up = event.pair()
    assert game_of(server, played)["page"]["options"]["event"] == event.id
    assert refused(resign(server, played, seated(members, given_up)[0])) == (403, "token_unknown")
    end = play(server, members, played)
    resign(server, given_up, seated(members, given_up)[1])
    first, second = event.view()["rounds"][0]["pairings"]
    assert (first["scores"], second["forfeits"]) == (end["scores"], given_up["players"][1:])
    [final] = event.pair()
    assert {*final["players"]} == {played["players"][end["winners"][-1]], given_up["players"][0]}
    resign(server, final, seated(members, final)[0])
    assert event.view()["winners"] == final["players"][1:]
    tags = server.http.get(f"/api/games/{final['game']}/record").json()["tags"]
    assert (tags["event"], tags["round"]) == ("Cupa", "2")


def test_a_program_sends_even_a_lone_first_move_itself(server, members, monkeypatch):
    seed = next(n for n in count() if len(Game(2, seed=n, expansions=[]).legal_moves()) == 1)
    monkeypatch.setattr("goldmines._tables.model.seating.new_seed", lambda: seed)
    [pairing] = Organiser(server, players=members[:2], play="online", expansions=[]).pair()
    view = game_of(server, pairing)
    assert (view["moves"], len(view["legal_moves"]), view["page"]["waits_for"]) == ([], 1, 0)


def test_on_two_servers_a_double_click_pairs_one_round_and_no_result_is_lost(server, members):
    event = Organiser(server, players=members[:12], play="online")
    with server.engine.connect() as connection:
        before = connection.scalar(sa.select(sa.func.count(games.c.id)))
    with Server(server.database) as other:
        path = f"/api/events/{event.id}/rounds"
        both = server, other
        clicks = at_once(lambda at: at.http.post(path, headers=event.headers), [*zip(both * 2)])
        assert sorted(answer.status_code for answer in clicks) == [201, 409, 409, 409]
        [round] = event.view()["rounds"]
        tables = round["pairings"]
        at_once(resign, [(at, one, seated(members, one)[0]) for one in tables for at in both])
    with server.engine.connect() as connection:
        assert connection.scalar(sa.select(sa.func.count(games.c.id))) == before + 6
    assert [row["wins"] for row in event.view()["standings"]] == [1] * 6 + [0] * 6


def test_a_game_does_not_end_without_its_result(server, members, monkeypatch):
    event = Organiser(server, players=members[:2], play="online")
    [pairing] = event.pair()
    with monkeypatch.context() as patch:
        patch.setattr(store, "_row", lambda _: {"content": None})
        assert refused(resign(server, pairing, members[0])) == (503, "storage_failed")
    assert not game_of(server, pairing)["is_over"]
    resign(server, pairing, members[0])
    assert event.view()["winners"] == [members[1].id]


def test_the_organiser_overrules_an_online_game(server, members):
    event = Organiser(server, players=members[:8], play="online")
    absent, begun, replaced, left = event.pair()
    event.result(1, 1, 0, 0, forfeits=absent["players"][:1])
    assert game_of(server, absent)["winners"] == [1]
    play(server, members, begun, moves=8)
    event.result(1, 2, 30, 20)
    assert resign(server, begun, seated(members, begun)[0]).status_code == 200
    event.ask("DELETE", "rounds/1/tables/3", area="page")
    assert game_of(server, replaced)["is_over"]
    leaver = seated(members, left)[1]
    event.ask("DELETE", f"players/{leaver.id}", by=leaver)
    assert game_of(server, left)["winners"] == [0]
    tables = event.view()["rounds"][0]["pairings"]
    assert [one["scores"] for one in tables] == [[0, 0], [30, 20], None, [0, 0]]
    assert not game_of(server, tables[2])["is_over"]
    assert event.ask("DELETE", area="page").status_code == 200
    assert game_of(server, tables[2])["is_over"]
    assert refused(event.ask("GET")) == (404, "event_not_found")


def test_a_rated_event_rates_what_the_players_decide_and_not_what_the_organiser_does(server):
    players = [server.register() for _ in range(6)]
    event = Organiser(server, players=players, play="online", rated=True)
    resigned, left, absent = tables = event.pair()
    resign(server, resigned, seated(players, resigned)[0])
    leaver = seated(players, left)[0]
    event.ask("DELETE", f"players/{leaver.id}", by=leaver)
    event.result(1, 3, 0, 0, forfeits=absent["players"][:1])
    winners = [server.http.get(f"/api/players/{one['players'][1]}").json() for one in tables]
    assert [winner["games"] for winner in winners] == [1, 1, 0]


def test_no_bot_plays_for_anyone_and_no_player_calls_the_game_off(server, members, monkeypatch):
    monkeypatch.setattr("goldmines._tables.changes.seats.SLOW_PATIENCE_SECONDS", 0)
    [pairing] = Organiser(server, players=members[:2], play="online").pair()
    path, headers = f"/page/games/{pairing['game']}", seated(members, pairing)[1].headers
    asked = server.http.post(f"{path}/stand-in", json={"seat": 1}, headers=headers)
    assert refused(asked) == (403, "no_stand_in")
    assert refused(server.http.delete(path, headers=headers)) == (403, "not_yours_alone")


def test_a_key_is_replaced_by_its_holder_or_the_owner_who_can_also_remove_the_event(server):
    event, owner = Organiser(server), SimpleNamespace(headers=server.owner_headers())
    assert refused(event.ask("POST", "rounds", NOBODY)) == (401, "organiser_missing")
    for by, area in [(event, "page"), (owner, "page/owner")]:
        new = event.ask("POST", "key", by, area).json()["token"]
        assert refused(event.ask("POST", "rounds")) == (403, "not_the_organiser")
        event.headers = {"Authorization": f"Bearer {new}"}
        assert event.add_guests(area)
    assert server.http.get("/page/owner/events", headers=owner.headers).json()[0]["id"] == event.id
    assert event.ask("DELETE", by=owner, area="page/owner").is_success
    assert refused(event.ask("GET")) == (404, "event_not_found")


def test_a_scorekeeper_sends_a_result_and_only_its_sender_or_the_organiser_changes_it(
    server, members
):
    event = Organiser(server, players=members[:2])
    ana, bo = seated(members, event.pair()[0])

    def send(by, anas, bos, other=bo):
        return event.ask(
            "PUT", "rounds/1/tables/1", by, "page", scores={other.id: bos, ana.id: anas}
        )

    assert refused(send(ana, 1, 2, members[2])) == (409, "table_changed")
    assert [send(ana, 5, 7).status_code, send(ana, 9, 7).status_code] == [200, 200]
    assert send(bo, 9, 7).status_code == 200
    assert refused(send(bo, 0, 7)) == (409, "result_stands")
    assert event.view()["rounds"][0]["pairings"][0]["scores"] == [9, 7]
    event.result(1, 1, 8, 7)
    assert refused(send(ana, 9, 7)) == (409, "result_stands")


def test_a_deleted_player_withdraws_and_leaves_the_results_without_a_name(server, members):
    leaver = server.register("Ștefania Pleacă")
    event, unstarted = (
        Organiser(server, players=[leaver, *members[:3]], play="online") for _ in range(2)
    )
    event.pair()
    exported = own(server, leaver, "GET", "export").json()["events"]
    assert own(server, leaver, "DELETE", "").is_success
    assert "Pleac" not in everything_stored(server)
    assert {one["id"] for one in exported} == {event.id, unstarted.id}
    assert len(unstarted.view()["players"]) == 3
    assert event.view()["players"][0] == {"id": leaver.id, "name": None, "withdrawn": True}
    for pairing in event.view()["rounds"][0]["pairings"]:
        assert pairing["scores"] or event.result(1, pairing["table"], 1, 0).is_success
    assert leaver.id not in str(event.pair())
    assert "Deleted player" in event.ask("GET", "standings.csv", area="page").text
    referee.check_standings(event.view())


def test_the_list_has_ones_own_events_and_the_listed_ones(server):
    player = server.register()
    entered, held, listed, private = (
        Organiser(server, players=players, listed=is_listed)
        for players, is_listed in [([player], True), ([], False), ([], True), ([], False)]
    )
    body = {"ids": [held.id, "\0"]}
    found = server.http.post("/page/events", json=body, headers=player.headers).json()
    assert [one["id"] for one in found["own"]] == [held.id, entered.id]
    assert [one["id"] for one in found["others"]] == [listed.id]
    assert private.id not in str(found)


def test_bad_requests_are_refused_with_their_cause_and_change_nothing(server, members):
    for wrong, field in [
        ({"format": "ladder"}, "format"),
        ({"name": " \u200b"}, "name"),
        ({"name": "a\0"}, "name"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"format": "knockout", "rounds": 2}, "body"),
        ({"play": "tables", "rated": True}, "body"),
        ({"expansions": ["castles"]}, "set-up"),
        ({"increment_seconds": 5}, "increment_seconds"),
    ]:
        answer = server.http.post("/api/events", json={"name": "Cup", "format": "swiss"} | wrong)
        assert (answer.status_code, answer.json()["params"]["field"]) == (422, field)
    event = Organiser(server, players=members[:1])
    assert refused(event.ask("POST", "rounds")) == (409, "too_few_players")
    event.add_guests("Ștefan", "Bo")
    event.pair()
    before = event.view()
    for scores in [(1,), (1, 2, 3), (-1, 2), (1.5, 2), ("1", 2), (True, 2), (10**6, 1)]:
        assert refused(event.result(1, 1, *scores)) == (422, "bad_request")
    assert refused(event.result(1, 1, 1, 2, forfeits=["nobody"])) == (422, "bad_request")
    for round, table in [(0, 1), (1, 0), (-1, -1), (2, 1), (1, 10**30)]:
        assert refused(event.result(round, table, 1, 2)) == (404, "table_not_found")
    assert refused(event.result(1, 2, 1, 2)) == (409, "bye_has_no_result")
    twice = event.ask("POST", "guests", names=["Cleo", " \u015fTEFAN"])
    assert refused(twice) == (409, "name_entered")
    assert refused(event.ask("DELETE", "players/%00")) == (404, "not_entered")
    assert refused(server.http.get("/api/events/%00")) == (404, "event_not_found")
    assert event.ask("POST", "players", members[0]).status_code == 201
    assert event.view() == before
    online = Organiser(server, play="online")
    assert refused(online.ask("POST", "guests", names=["Bo"])) == (409, "guests_need_tables")


@pytest.mark.parametrize("damage", [False, True])
def test_an_event_stored_in_version_1_opens_whole_and_a_damaged_one_says_so(server, damage):
    event, text = Organiser(server), (FIXTURES / "event-1.json").read_text("utf-8")
    with server.engine.begin() as connection:
        row = events.update().where(events.c.id == event.id)
        connection.execute(row, {"content": text[:-20] if damage else text})
    if damage:
        assert refused(event.ask("GET")) == (500, "event_damaged")
        return
    view, stored = event.view(), json.loads(text)
    assert [one["name"] for one in view["players"]] == [one["name"] for one in stored["entrants"]]
    assert [tuple(row.values()) for row in view["standings"]] == [
        ("a", 2, 0, 9),
        ("guest-c", 1, 0, 0),
        ("d", 0, 0, 0),
        ("b", 0, 0, -9),
    ]
