"""Open games, challenges, quick pairing and games to watch."""

import pytest

from goldmines._server.storage import schema
from tests.server.rated import OPEN, accept, offer, rated_game, standing
from tests.server.refusals import refused
from tests.server.running import at_once, wait_until

SEEK = "/page/lobby/seek"


def lists_with(match, reader=None):
    lobby = match.server.http.get("/page/lobby", headers=reader.headers if reader else {}).json()
    names = ("challenges", "own", "open", "playing")
    return [name for name in names if match.id in [game["id"] for game in lobby[name]]]


def set_back(server, column, seconds, **which):
    with server.engine.begin() as connection:
        change = column.table.update().filter_by(**which)
        connection.execute(change.values({column: column - seconds}))


@pytest.fixture
def seek(two_servers):
    """Starts a member's seek if it has a pace, and otherwise asks again."""

    def ask(member, pace=None, at=0):
        method, body = ("POST", {"pace": pace}) if pace else ("PUT", None)
        answer = two_servers[at].http.request(method, SEEK, json=body, headers=member.headers)
        return answer.raise_for_status().json()["game"]

    yield ask
    with two_servers[0].engine.begin() as connection:
        connection.execute(schema.seeks.delete())


def test_a_listed_game_is_there_to_join_then_to_watch_and_then_gone(two_servers):
    server, other = two_servers
    ana = server.register()
    match = offer(server, ana, rated=False, listed=True)
    assert (lists_with(match.through(other)), lists_with(match, ana)) == (["open"], ["own"])
    match.join(name="Guest").raise_for_status()
    assert lists_with(match.through(other)) == lists_with(match, ana) == ["playing"]
    lobby = other.http.get("/page/lobby").json()
    assert [seat["name"] for seat in lobby["playing"][0]["seats"]] == [ana.name, "Guest"]
    assert lobby["players"][ana.id]["rating"] == 1500
    match.resign(1)
    assert lists_with(match) == []
    assert standing(server, ana) == (1500, 0)
    assert match.ask("POST", "rematch", 0).json()["id"] not in other.http.get("/page/lobby").text


def test_private_games_are_never_listed(server):
    ana, bo = server.register(), server.register()
    for match in (
        server.invite(),
        server.create(),
        offer(server, ana),
        rated_game(server, ana, bo),
    ):
        assert lists_with(match) == lists_with(match, bo) == []
    unsigned = server.http.post("/api/games", json={"seats": [{}, OPEN], "listed": True})
    assert refused(unsigned) == (401, "player_missing")


def test_a_live_offer_is_listed_while_its_host_waits_and_a_slow_one_for_days(server):
    live, slow = (offer(server, server.register(), listed=True, slow=on) for on in (False, True))
    for match in (live, slow):
        set_back(server, schema.games.c.listed_at, 3600, id=match.id)
    assert (lists_with(live), lists_with(slow)) == ([], ["open"])
    with live.watch() as socket:
        socket.send(f'{{"token": "{live.tokens[0]}"}}')
        assert wait_until(lambda: lists_with(live)) == ["open"]
    set_back(server, schema.games.c.listed_at, 14 * 24 * 3600, id=slow.id)
    assert lists_with(slow) == []


def test_one_player_cannot_fill_the_lobby(server):
    ana = server.register()
    matches = [offer(server, ana, listed=True) for _ in range(5)]
    body = {"seats": [{}, OPEN], "listed": True}
    sixth = server.http.post("/api/games", json=body, headers=ana.headers)
    assert refused(sixth) == (409, "too_many_offers")
    matches[0].ask("DELETE", "", 0).raise_for_status()
    assert lists_with(offer(server, ana, listed=True)) == ["open"]


def test_a_challenge_is_seen_and_taken_only_by_the_named_player(two_servers):
    server = two_servers[0]
    ana, bo, cleo = (server.register() for _ in range(3))
    match = offer(server, ana, challenge=f" {bo.name.upper()} ", listed=True)
    assert [lists_with(match, one) for one in (ana, bo, cleo)] == [["own"], ["challenges"], []]
    assert refused(accept(match, cleo)) == refused(match.join()) == (403, "seat_kept")
    not_theirs = server.http.delete(f"/page/games/{match.id}/challenge", headers=cleo.headers)
    assert refused(not_theirs) == (409, "no_challenge")
    assert accept(match, bo).json()["seat"] == 1
    assert lists_with(match, bo) == ["playing"]


def test_the_challenger_sees_that_a_challenge_is_declined(server):
    ana, bo = server.register(), server.register()
    match = offer(server, ana, challenge=bo.name)
    server.http.delete(f"/page/games/{match.id}/challenge", headers=bo.headers).raise_for_status()
    assert server.http.get("/page/lobby/challenges", headers=bo.headers).json() == []
    (own,) = server.http.get("/page/lobby", headers=ana.headers).json()["own"]
    assert own["seats"][1]["has_declined"]
    assert refused(accept(match, bo)) == (403, "seat_kept")


def test_a_challenge_names_one_other_player(server):
    ana, bo = server.register(), server.register()

    def challenge(name, *seats):
        body = {"seats": [{}, *seats], "challenge": name}
        return refused(server.http.post("/api/games", json=body, headers=ana.headers))

    assert challenge("Nobody at all", OPEN) == (404, "player_not_found")
    assert challenge(ana.name, OPEN) == (422, "own_challenge")
    assert (
        challenge(bo.name, OPEN, OPEN)
        == challenge(bo.name, {"bot": "easy"})
        == (422, "bad_request")
    )


def test_of_players_who_race_for_one_seat_one_gets_it(two_servers):
    host, *rivals = (two_servers[0].register() for _ in range(7))
    match = offer(two_servers[0], host, listed=True)
    tries = [(match.through(two_servers[n % 2]), rival) for n, rival in enumerate(rivals)]
    statuses = [answer.status_code for answer in at_once(accept, tries)]
    assert sorted(statuses) == [201] + [409] * 5
    assert match.view()["page"]["seats"][1]["player"] == rivals[statuses.index(201)].id


def test_players_who_seek_at_once_each_get_one_game_and_the_odd_one_waits(two_servers, seek):
    seven = [two_servers[0].register() for _ in range(7)]
    at_once(seek, [(one, "fast", n % 2) for n, one in enumerate(seven)])
    for _ in range(2):
        games = at_once(seek, [(one, None, n % 2) for n, one in enumerate(seven)])
    assert games.count(None) == 1
    for game in set(games) - {None}:
        page = two_servers[0].http.get(f"/api/games/{game}").json()["page"]
        told = {one.id for one, theirs in zip(seven, games, strict=True) if theirs == game}
        assert {seat["player"] for seat in page["seats"]} == told
        assert (page["options"]["rated"], page["options"]["clock_seconds"]) == (True, 300)
    with two_servers[0].engine.connect() as connection:
        seated = schema.seats.select().where(schema.seats.c.player_id.in_(p.id for p in seven))
        assert len(connection.execute(seated).all()) == 6


def test_the_nearest_rating_is_paired_and_a_distant_one_after_a_wait(two_servers, seek):
    server = two_servers[0]
    strong, weak, newcomer, late = (server.register() for _ in range(4))
    with server.engine.begin() as connection:
        for one, mu in ((strong, 1640), (weak, 1400), (late, 1000)):
            row = {"player_id": one.id, "mu": mu, "sigma": 99, "games": 9, "wins": 4}
            connection.execute(schema.ratings.insert(), row)
    assert [seek(one, "usual") for one in (strong, weak, late)] == [None] * 3
    assert seek(newcomer, "usual") == seek(weak) is not None
    assert seek(strong) is None
    set_back(server, schema.seeks.c.since, 30, player_id=strong.id)
    assert seek(late) == seek(strong) is not None


def test_nobody_is_paired_who_has_left_or_wants_another_pace(two_servers, seek):
    server = two_servers[0]
    silent, stopped, slower, ana = (server.register() for _ in range(4))
    seek(silent, "fast")
    set_back(server, schema.seeks.c.seen_at, 10, player_id=silent.id)
    seek(stopped, "fast")
    assert server.http.delete(SEEK, headers=stopped.headers).json()["game"] is None
    assert [seek(slower, "usual"), seek(ana, "fast"), seek(ana, "fast"), seek(stopped)] == [
        None
    ] * 4
    assert [pool["waiting"] for pool in server.http.get("/page/lobby").json()["pools"]] == [1, 1]
    game = seek(silent)
    assert game == server.http.delete(SEEK, headers=ana.headers).json()["game"] is not None
