"""The server's owner, a server for members only, and the limit on wrong codes."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from goldmines._cli import app
from tests.server.members import code_of, invitation, on_new_device, own, page_game
from tests.server.refusals import refused
from tests.server.running import PAGE_SETUP, ROOMY, Server, next_message


def test_the_command_makes_a_key_for_a_running_server_and_ends_the_one_before(club):
    def new_key():
        done = CliRunner().invoke(app, ["owner", f"--db={club.database}"])
        assert done.exit_code == 0, done.output
        return {"Authorization": f"Bearer {done.output.splitlines()[1]}"}

    earlier, key = new_key(), new_key()
    assert club.http.get("/page/owner/invitations", headers=key).is_success
    for wrong in (earlier, {}):
        answer = club.http.get("/page/owner/invitations", headers=wrong)
        assert refused(answer) == (403, "not_the_owner")


def test_the_owner_finds_rescues_and_removes_a_player_and_removes_a_game(club):
    owner, rude = club.owner_headers(), club.register("100% Rude_")
    club.register("100 Ruder")

    def ask(method, what, **body):
        return club.http.request(method, f"/page/owner/{what}", json=body or None, headers=owner)

    assert [one["id"] for one in ask("POST", "players", name="0% rude_").json()["players"]] == [
        rude.id
    ]
    assert ask("POST", "players", name="rude_").json()["count"] == 1
    match = page_game(club, rude, {}, {"open": True})
    assert [game["id"] for game in ask("GET", f"players/{rude.id}/games").json()] == [match.id]
    with match.watch() as socket:
        next_message(socket)
        assert ask("DELETE", f"games/{match.id}").is_success
        assert next_message(socket)["code"] == "game_not_found"
    for game_id in (match.id, "%00"):
        assert refused(ask("DELETE", f"games/{game_id}")) == (404, "game_not_found")

    rescued = on_new_device(club, ask("POST", f"players/{rude.id}/code").json()["code"])
    assert rescued.id == rude.id
    assert ask("DELETE", f"players/{rude.id}").is_success
    assert refused(own(club, rescued, "GET", "")) == (403, "player_unknown")
    assert refused(ask("DELETE", f"players/{rude.id}")) == (404, "player_not_found")


@pytest.fixture
def closed(club):
    """A second process on the same database."""
    with Server(club.database, members_only=True) as server:
        yield server


def test_only_the_invited_join_and_play_on_a_server_for_members(club, closed):
    def join(name, **more):
        return closed.http.post("/api/players", json={"name": name, **more})

    owner, earlier = closed.owner_headers(), club.create()
    assert refused(join("Mara")) == (403, "members_only")
    assert refused(join("Mara", invitation="AAAA")) == (403, "code_unknown")
    code = invitation(closed, owner, people=3)
    mara = closed.register("Mara", invitation=code)
    assert refused(join("mara", invitation=code)) == (409, "name_taken")
    with ThreadPoolExecutor() as crowd:
        answers = crowd.map(lambda n: join(f"Guest {n}", invitation=code).status_code, range(4))
    assert sorted(answers) == [201, 201, 403, 403]

    withdrawn = invitation(closed, owner)
    (listed,) = closed.http.get("/page/owner/invitations", headers=owner).json()
    closed.http.delete(f"/page/owner/invitations/{listed['id']}", headers=owner)
    assert refused(join("Late", invitation=withdrawn)) == (403, "code_unknown")

    match = page_game(closed, mara, {}, {"open": True})
    for answer in (
        closed.http.post("/api/games", json={"seats": [{}, {}]}),
        closed.http.post("/page/games", json=PAGE_SETUP, headers=earlier.seat(0)),
        closed.http.get(f"/api/players/{mara.id}"),
        closed.http.get("/page/lobby"),
        closed.http.get("/page/ladder"),
        closed.http.post("/page/events", json={"ids": []}),
        closed.http.post("/api/events", json={"name": "Cup", "format": "swiss", "play": "online"}),
        match.join(),
        match.ask("POST", "seat", token="t" * 32),
        earlier.through(closed).ask("POST", "rematch", 0),
        earlier.through(closed).ask("POST", "try", moves=0, player=0, bot="easy"),
    ):
        assert refused(answer) == (403, "members_only")
    assert on_new_device(closed, code_of(closed, mara, "device")).id == mara.id
    assert earlier.through(closed).play()  # A guest finishes what they began.
    assert closed.http.get("/").is_success
    seats = [{"name": None, "colour": colour} for colour in (0, 1)]
    kept = {
        "setup": {"seats": seats, "expansions": [], "farmers": True, "tiny_city": 4},
        "moves": [],
    }
    assert closed.http.post("/page/scorekeeper/position", json={"game": kept}).is_success
    assert refused(closed.http.post("/page/scorekeeper/games", json=kept)) == (403, "members_only")
    with match.watch() as socket:
        assert next_message(socket)["open_seats"] == [1]


def test_wrong_codes_are_counted_across_processes_and_right_ones_are_not(database):
    limits = replace(ROOMY, guess_burst=4, guesses_per_hour=1)
    with Server(database, limits=limits) as one, Server(database, limits=limits) as other:
        right = code_of(one, one.register(), "recovery")
        for _ in range(5):
            on_new_device(other, right)

        def guess(server, code="AAAA-AAAA-AAAA"):
            return server.http.post("/page/devices", json={"code": code})

        with ThreadPoolExecutor() as crowd:
            statuses = [answer.status_code for answer in crowd.map(guess, [one, other] * 4)]
        assert sorted(statuses) == [403] * 4 + [429] * 4
        assert refused(answer := guess(one, right)) == (429, "too_many_guesses")
        assert 3500 < int(answer.headers["Retry-After"]) <= 3600
