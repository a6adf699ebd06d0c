"""However a game ends on a server, its record opens as the table showed it."""

import json
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from goldmines import Game
from goldmines._library.records import from_record, to_record
from goldmines._library.results import MAX_TAGS
from goldmines._server.storage import Store
from goldmines._server.storage.rows import to_row
from goldmines._tables.changes.seats import call_time
from tests.server.positions import after
from tests.server.refusals import refused
from tests.server.running import Match, Server, wait_until
from tests.server.test_storage import run_sql

FIXTURES = Path(__file__).parent / "fixtures"
ANA, BO = {"name": "Ana", "colour": 3}, {"name": "Bo", "colour": 5}
BOTS = [{"bot": "easy", "colour": colour} for colour in (4, 0)]
A_CITY = ("tile 0,-1 180", "follower city S")


def at_turn(match, turn):
    match.play_until(lambda view: view["page"]["turn"] >= turn)
    return match


def resigned(server):
    match = server.open(after("EUVW", *A_CITY))
    match.resign(0)
    return match


def out_of_time(server):
    match, store = (
        at_turn(server.invite(seats=[ANA, BO], clock_seconds=60), 3),
        Store(server.engine),
    )
    table = call_time(store.load(match.id), time.time() + 61)
    assert store.replace({match.id: to_row(replace(table, revision=table.revision + 1))})
    return match


def no_person_left(server):
    match = at_turn(server.invite(seats=[ANA, *BOTS]), 4)
    match.resign(0)
    return match


def played_out_after_a_forfeit(server):
    match = server.open(after("EUVW", *A_CITY, players=3))
    match.resign(0)
    match.play_until(lambda view: view["is_over"])
    return match


def played_out(server):
    match = server.open(after("EUV", *A_CITY))
    match.play_until(lambda view: view["is_over"])
    return match


def ended_early(server):
    setup = {"seats": [ANA, BO], "expansions": ["gold"], "farmers": True, "tiny_city": 4}
    moves = ["draw N", "tile 0,-1 180", "follower city S", "draw U", "tile 1,0 0", "pass"]
    kept = {"setup": setup, "moves": moves, "ended": True}
    return Match(server, server.http.post("/page/scorekeeper/games", json=kept))


ENDINGS = {
    resigned: ("forfeit", {0: "resigned"}),
    out_of_time: ("forfeit", {0: "time"}),
    no_person_left: ("forfeit", {0: "resigned"}),
    played_out_after_a_forfeit: ("played_out", {0: "resigned"}),
    played_out: ("played_out", {}),
    ended_early: ("ended_early", {}),
}


def opened(server, record):
    """As the page opens a file."""
    seats = server.http.post("/page/records/preview", json=record).json()["seats"]
    query = {"seats": ",".join(seat["bot"] or "person" for seat in seats)}
    return Match(server, server.http.post("/page/records", params=query, json=record))


def shown(match):
    page = match.view()["page"]
    seats = [[seat[key] for key in ("name", "bot", "colour", "forfeit")] for seat in page["seats"]]
    keys = ("scores", "winners", "is_over", "ending", "date", "tiles_left", "events")
    return {"seats": seats} | {key: page[key] for key in keys}


def review(match):
    match.ask("POST", "review").raise_for_status()
    return wait_until(lambda: (r := match.ask("GET", "review").json())["state"] == "done" and r)


@pytest.mark.parametrize("end", ENDINGS, ids=lambda end: end.__name__)
def test_a_record_opens_and_reviews_as_its_game_does(server, end):
    match = end(server)
    record, table = match.record(), shown(match)
    game = from_record(record)
    assert (game.ending, game.forfeits) == ENDINGS[end]
    assert (game.ending, list(game.winners)) == (table["ending"], table["winners"])
    assert list(game.scores) == table["scores"]
    assert bool(game.remaining) == (game.ending != "played_out")
    assert game.tags["date"] == table["date"] <= date.today().isoformat()
    assert game.tags.get("clock") == ("60" if end is out_of_time else None)
    again = opened(server, record)
    assert (shown(again), again.record()) == (table, record)
    assert review(again)["turns"] == review(match)["turns"] != []


def test_an_unfinished_record_hides_the_deck_and_goes_on_with_a_bot_for_a_forfeit(server):
    match = at_turn(server.invite(seats=[ANA, BO, {"colour": 1}]), 3)
    match.resign(0)
    record = match.record()
    assert (len(record["deck"]), record["tags"]["colours"]) == (3, "green pink blue")
    again = at_turn(opened(server, record), 4)
    assert (again.view()["to_move"], shown(again)["seats"][0]) == (1, ["Ana", None, 3, "resigned"])
    assert refused(again.ask("DELETE", "stand-in", 0, seat=0)) == (403, "bot_has_seat")


@pytest.mark.parametrize(
    ("tags", "colours"),
    [
        ({"colours": "Pink, GREEN", "date": "<b>Crăciun\0"}, [5, 3]),
        ({"Colours": "black red"}, [4, 0]),
        ({"colours": "pink pink", "clock": "soon"}, [0, 1]),
        ({"colours": "pink green red"}, [0, 1]),
        ({"colours": "pink mauve"}, [0, 1]),
        ({str(number): "" for number in range(MAX_TAGS)}, [0, 1]),
    ],
)
def test_tags_may_hold_anything(server, tags, colours):
    match = opened(server, to_record(Game()) | {"tags": tags})
    assert [seat[2] for seat in shown(match)["seats"]] == colours
    assert match.record()["tags"]["date"] == tags.get("date", shown(match)["date"])


def test_games_stored_in_format_3_get_whole_records(tmp_path):
    dump = (FIXTURES / "database-3-endings.sql").read_text(encoding="utf-8")
    as_shown_then = json.loads((FIXTURES / "database-3-endings.json").read_text(encoding="utf-8"))
    endings = {end.__name__: ending for end, (ending, _) in ENDINGS.items()}
    waiting = as_shown_then.pop("waiting")["id"]
    damage = f"UPDATE games SET company = '[' WHERE id = '{waiting}'"
    run_sql(tmp_path / "old.sqlite", f"{dump}{damage}")
    with Server(tmp_path / "old.sqlite") as server:
        assert refused(server.http.get(f"/api/games/{waiting}")) == (500, "game_damaged")
        for name, then in as_shown_then.items():
            record = server.http.get(f"/api/games/{then['id']}/record").json()
            now = shown(opened(server, record))
            assert (now["ending"], now["date"]) == (endings.get(name), "2026-12-29")
            assert [seat[2] for seat in now["seats"]] == then["colours"]
            assert [seat[3] for seat in now["seats"]] == then["forfeits"]
            for key in ("scores", "winners", "is_over", "tiles_left"):
                assert now[key] == then[key], (name, key)
            assert record["tags"].get("clock") == ("3" if name == "out_of_time" else None)
