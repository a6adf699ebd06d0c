"""What serves the page in the browser answers as a server does, and loses nothing."""

import asyncio
import json
import re
from functools import wraps
from pathlib import Path

import pytest

from goldmines import Game
from goldmines._browser import host
from goldmines._browser.routes import all_routes
from goldmines._page_files import PAGE
from tests.server.positions import EVERYTHING, in_phase, random_until
from tests.server.running import PAGE_SETUP, Server
from tests.site.tabs import Tab, Texts, until

FIXTURES = Path(__file__).parents[1] / "fixtures"
AT_ONE_SCREEN = PAGE_SETUP | {
    "seats": [{"name": "Ana", "bot": None, "colour": 0}, {"name": None, "bot": None, "colour": 1}]
}
# All that reaches another device.
ONLY_ON_A_SERVER = {"server", "qr", "seat", "bots", "removal", "stand-in", "chat", "undo/refusal"}


def in_a_loop(test):
    return wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


def short_finished_game():
    return in_phase("over", deck=["E", "V", "GM8", "E", "U", "N"])


async def move(tab, game_id, tokens):
    view = await tab.view(game_id)
    body = {"move": view["legal_moves"][0], "version": view["version"]}
    return await tab.reply("POST", f"/page/games/{game_id}/moves", body, tokens[view["to_move"]])


def test_all_that_the_page_asks_for_one_device_is_answered():
    backend = (PAGE / "core" / "backend.js").read_text("utf-8")
    asked = set(
        re.findall(r"(?:/page/|/api/|\$\{game\(id\)\}/)(?:games/\$\{id\}/)?([a-z/-]+)", backend)
    )
    answered = {re.sub(r".* /(page|api)/(games/\{id\}/)?", "", route) for route in all_routes()}
    assert asked - answered - {"games/"} == ONLY_ON_A_SERVER


@in_a_loop
async def test_the_answers_are_a_servers(tmp_path):
    game, tab = random_until(lambda game: game.turn == 9 and game.phase == "tile"), Tab()
    kept = json.loads((FIXTURES / "scorekeeper-v1.json").read_bytes()).popitem()[1]["game"]
    first = {"move": str(game.legal_moves()[0]), "version": len(game.moves)}
    questions = [
        ("GET", "/api/games/ID", None),
        ("GET", "/page/games/ID/view?moves=4", None),
        ("GET", "/page/games/ID/survey?moves=6", None),
        ("POST", "/page/games/ID/line", {"moves": 0, "then": []}),
        ("POST", "/page/games/ID/review", None),
        ("POST", "/page/games/ID/moves", first | {"move": "tile 40,40 0"}),
        ("POST", "/page/games/ID/moves", first),
        ("POST", "/page/games/ID/moves", first),
        ("POST", "/page/games/ID/undo", {"version": first["version"] + 1}),
        ("POST", "/api/games/ID/resignation", None),
        ("GET", "/api/games/ID/record", None),
        ("POST", "/page/summaries", {"ids": ["none"]}),
        ("POST", "/page/scorekeeper/position", {"game": kept}),
        ("POST", "/page/scorekeeper/record", kept),
        ("DELETE", "/page/games/ID", None),
        ("GET", "/api/games/ID", None),
    ]

    def plain(answer, game_id):
        text = json.dumps(answer).replace(game_id, "ID")
        return json.loads(re.sub(r"\b1\d{9}\.\d+", "0", text))  # Without the time of day.

    game_id, tokens = await tab.open(game)
    with Server(tmp_path / "games.sqlite") as server:
        match = server.open(game)
        for method, path, body in questions:
            seats = slice(None) if method == "DELETE" else slice(game.to_move, game.to_move + 1)
            headers = {"Authorization": f"Bearer {','.join(match.tokens[seats])}"}
            theirs = server.http.request(
                method, path.replace("ID", match.id), json=body, headers=headers
            )
            ours = await tab.reply(
                method, path.replace("ID", game_id), body, ",".join(tokens[seats])
            )
            expected = {"answer" if theirs.is_success else "refusal": theirs.json()}
            assert plain(ours, game_id) == plain(expected, match.id), (method, path)


@in_a_loop
async def test_a_game_with_everything_is_played_to_its_end_and_never_waits_for_a_lone_move():
    deck = ["PD1", "FE3", "MW5", "RO4", "PD4", "CC1", "FL5", "GM8", "PD18", "PD2", "E", "PD14"]
    without_river = [name for name in EVERYTHING if name != "river"]
    game, tab = Game(3, expansions=without_river, deck=deck, seed=1), Tab()
    game_id, tokens = await tab.open(game, "person", "easy", "person")
    phases = set()
    while not (view := await tab.view(game_id))["is_over"]:
        if view["page"]["waits_for"] is None:
            await asyncio.sleep(host.QUIET_SECONDS * 2)
            continue
        assert len(view["legal_moves"]) > 1
        phases.add(view["phase"])
        assert "answer" in await move(tab, game_id, tokens)
    assert {"magic", "robber", "dragon", "crop"} <= phases


@in_a_loop
async def test_a_seat_for_a_link_needs_a_server_and_nothing_is_stored():
    tab = Tab()
    seats = [AT_ONE_SCREEN["seats"][0], {"name": None, "bot": None, "colour": 1, "open": True}]
    reply = await tab.reply("POST", "/page/games", PAGE_SETUP | {"seats": seats})
    assert (reply["refusal"]["code"], tab.texts) == ("needs_server", {})


@pytest.mark.parametrize("name", ["\x07", "\ud83d"])
@in_a_loop
async def test_a_name_that_cannot_be_printed_is_refused(name):
    seats = [AT_ONE_SCREEN["seats"][0] | {"name": name}, AT_ONE_SCREEN["seats"][1]]
    reply = await Tab().reply("POST", "/page/games", PAGE_SETUP | {"seats": seats})
    assert reply["refusal"]["code"] == "bad_request"


@in_a_loop
async def test_of_two_tabs_that_move_at_once_one_counts_and_both_see_it():
    one = Tab()
    other = one.another()
    game_id, tokens = await one.open(Game(seed=1))
    legal = (await one.view(game_id))["legal_moves"]
    for tab in (one, other):
        tab.host.watch(game_id)
    path = f"/page/games/{game_id}/moves"
    won, lost = await asyncio.gather(
        one.reply("POST", path, {"move": legal[0], "version": 0}, tokens[0]),
        other.reply("POST", path, {"move": legal[1], "version": 0}, tokens[0]),
    )
    assert (won["answer"]["moves"], lost["refusal"]["code"]) == (legal[:1], "stale_version")
    await until(lambda: other.shown[-1]["moves"] == legal[:1])


@in_a_loop
async def test_two_tabs_that_both_run_the_bots_make_one_game(monkeypatch):
    monkeypatch.setattr(host, "BOT_OVERDUE_SECONDS", 0)
    one = Tab()
    other = one.another()
    game_id, _ = await one.open(Game(deck=["E", "V", "GM8", "E", "U", "N"]), "random", "random")
    for tab in (one, other):
        tab.host.watch(game_id)
    await until(lambda: all(tab.shown and tab.shown[-1]["is_over"] for tab in (one, other)))
    final = (await one.view(game_id))["moves"]
    assert all(view["moves"] == final[: view["version"]] for view in one.shown + other.shown)


@in_a_loop
async def test_a_move_that_cannot_be_stored_does_not_count():
    tab = Tab()
    game_id, tokens = await tab.open(Game(seed=1))
    tab.host.watch(game_id)
    tab.texts.is_full = True
    refusal = (await move(tab, game_id, tokens))["refusal"]
    assert (refusal["code"], refusal["params"]) == ("storage_failed", {"fault": "browser_full"})
    assert {view["version"] for view in [*tab.shown, await tab.view(game_id)]} == {0}


@in_a_loop
async def test_a_bot_plays_on_once_there_is_room(monkeypatch):
    monkeypatch.setattr(host, "STORAGE_RETRY_SECONDS", 0.01)
    tab = Tab()
    game_id, _ = await tab.open(Game(seed=1), "random", "person")
    tab.texts.is_full = True
    tab.host.watch(game_id)
    await asyncio.sleep(0.1)
    assert [view["version"] for view in tab.shown] == [0]
    tab.texts.is_full = False
    await until(lambda: tab.shown[-1]["to_move"] == 1)


@in_a_loop
async def test_time_runs_out_with_nobody_asking():
    tab = Tab()
    created = await tab.ask("POST", "/page/games", AT_ONE_SCREEN | {"clock_seconds": 1})
    tab.host.watch(created["id"])
    while not (await tab.view(created["id"]))["page"]["turn"] > 2:
        await move(tab, created["id"], created["tokens"])
    await until(lambda: tab.shown[-1]["is_over"])
    assert any(seat["forfeit"] for seat in tab.shown[-1]["page"]["seats"])


@in_a_loop
async def test_a_review_that_a_closed_tab_left_is_finished_by_the_next():
    tab = Tab()
    game_id, _ = await tab.open(short_finished_game())
    path, key = f"/page/games/{game_id}/review", f"review/{game_id}"
    await tab.ask("POST", path)
    await until(lambda: json.loads(tab.texts[key])["turns"])
    later = Tab(Texts(tab.texts))
    assert (await tab.ask("DELETE", path))["state"] == "cancelled"
    assert (await later.ask("GET", path))["state"] == "running"
    await until(lambda: json.loads(later.texts[key])["state"] == "done")
    assert [turn["turn"] for turn in json.loads(later.texts[key])["turns"]] == [1, 2, 3, 4, 5, 6]
    await later.ask("DELETE", f"/page/games/{game_id}")
    assert not any(later.texts.values())


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: text[:-9], "game_damaged"),
        (lambda _: "[]", "game_damaged"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "too_new"),
    ],
)
@in_a_loop
async def test_a_game_that_cannot_be_read_is_left_as_it_is_and_spoils_no_other(damage, code):
    tab = Tab()
    (bad, tokens), (good, _) = await tab.open(Game(seed=1)), await tab.open(Game(seed=2))
    tab.texts[f"table/{bad}"] = text = damage(tab.texts[f"table/{bad}"])
    reply = await tab.reply("POST", f"/api/games/{bad}/resignation", token=tokens[0])
    assert (reply["refusal"]["code"], tab.texts[f"table/{bad}"]) == (code, text)
    listed = await tab.ask("POST", "/page/summaries", {"ids": [bad, good]})
    assert [game["id"] for game in listed] == [good]


@in_a_loop
async def test_games_stored_in_format_1_open_whole():
    fixture = json.loads((FIXTURES / "site-games-v1.json").read_bytes())
    tab, (playing, reviewed) = Tab(Texts(fixture["texts"])), fixture["games"]
    for game in (playing, reviewed):
        view = await tab.view(game["id"])
        assert (view["moves"], view["scores"]) == (game["moves"], game["scores"])
    assert "answer" in await move(tab, playing["id"], playing["tokens"])
    review = await tab.ask("GET", f"/page/games/{reviewed['id']}/review")
    assert (review["state"], len(review["turns"])) == ("done", 6)
