"""Databases that earlier releases wrote, on SQLite and on PostgreSQL."""

import httpx
import pytest

from tests.server.dumps import kept, load_dump
from tests.server.members import games_of, on_new_device, own
from tests.server.rated import standing
from tests.server.running import Match, Member, Server


@pytest.mark.parametrize("name", ["database-3-seats", "database-4-seats"])
def test_every_game_and_seat_of_a_release_is_whole_and_can_become_a_players(
    database, tmp_path, name
):
    load_dump(database, name, tmp_path)
    with Server(database) as server:
        player, games = server.register(), kept(name)
        for game, then in games.items():
            match = Match(server, httpx.Response(201, json=then))
            view = match.view()
            changed = {key for key, value in then["view"].items() if view[key] != value}
            assert changed <= ({"to_move"} if view["is_over"] else set()), game
            assert [seat["colour"] for seat in view["page"]["seats"]] == then["colours"]
            assert view["page"]["chat"] == then["chat"]
            assert match.record()["setup"]["names"] == then["names"]
            held = [seat for seat, token in enumerate(match.tokens) if token]
            assert [match.ask("GET", "seat", seat).json()["seat"] for seat in held] == held

            seat = view["to_move"] if view["to_move"] in held else held[0]
            own(server, player, "POST", "games", tokens={match.id: [match.tokens[seat]]})
            match.tokens[seat] = player.token
            if view["legal_moves"]:
                assert match.play()["version"] > view["version"]
        assert games_of(server, player).keys() == {then["id"] for then in games.values()}


def test_a_club_of_format_5_goes_on_with_its_players_ratings_event_and_push(database, tmp_path):
    load_dump(database, "database-5", tmp_path)
    then = kept("database-5")
    ana, stefan, _ = players = [Member(**player) for player in then["players"]]
    with Server(database) as server:
        get = server.http.get
        assert [list(standing(server, player)) for player in players] == then["ratings"]
        assert get(f"/api/players/{then['deleted']}").status_code == 404
        assert server.http.post("/api/players", json={"name": "\u015fTEFAN"}).status_code == 409
        assert len(games_of(server, on_new_device(server, then["recovery"]))) == 3
        assert then["challenge"] in get("/page/lobby/challenges", headers=ana.headers).text
        assert get("/page/owner/invitations", headers=bearer(then["owner"])).is_success

        assert get("/page/push/key").json()["key"] == then["push_key"]
        (subscription,) = own(server, ana, "GET", "export").json()["notifications"]
        assert subscription["language"] == "ro"

        event = f"/api/events/{then['event']['id']}"
        for now, row in zip(
            get(event).json()["standings"], then["event"]["standings"], strict=True
        ):
            assert row.items() <= now.items()
        paired = server.http.post(f"{event}/rounds", headers=bearer(then["event"]["token"]))
        assert paired.json()["round"] == 2

        match = Match(server, httpx.Response(201, json=then["in_play"]))
        match.play()
        match.resign(1).raise_for_status()
        rating, games = standing(server, stefan)
        assert rating > then["ratings"][1][0]
        assert games == 2


def bearer(token):
    return {"Authorization": f"Bearer {token}"}
