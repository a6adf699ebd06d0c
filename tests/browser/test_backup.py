"""The buttons that save everything to a file and restore it, on a server's page."""

import gzip
import json
import secrets

import pytest
from playwright.sync_api import expect

from goldmines._server.limits import read_limits
from tests.browser.backups import FIXTURE, choose, fixture, restore, save
from tests.browser.chromium import SMALL_PHONE
from tests.server.running import Server

PICTURES = False
# A game that was saved before these options existed is played without them.
OPTIONS_ADDED_SINCE = {"next_tile": False, "increment_seconds": 0, "days_per_move": None}
STORAGE = "() => ({...localStorage})"


@pytest.fixture
def other_server(tmp_path):
    with Server(tmp_path / "other.sqlite") as running:
        yield running


def fresh_games(count):
    """A backup with that many games that no server has yet."""
    game = next(game for game in fixture()["games"] if game["table"] and game["table"]["clock"])
    games = [json.loads(json.dumps(game)) | {"id": secrets.token_hex(11)} for _ in range(count)]
    return fixture() | {"games": games, "kept": [], "preferences": {}}


def test_everything_of_version_1_is_restored_once_and_saved_again(visit, other_server, axe):
    visitor = visit(SMALL_PHONE, at=other_server)
    page = visitor.page
    visitor.go()
    report = restore(visitor, FIXTURE.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    expect(report.locator("li")).to_contain_text(
        ["3 jocuri", "1 joc de la o masă", "1 analiză", "1 rezultat", "setările"]
    )
    expect(report).to_contain_text("1 joc nu este aici")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".my-games li")).to_have_count(3)
    visitor.check_access()

    before = page.evaluate(STORAGE)
    assert json.loads(before["goldmines.settings"])["pace"] == "instant"  # It was chosen here.
    expect(restore(visitor, FIXTURE.read_bytes())).to_contain_text("Nu s-a adăugat nimic")
    assert page.evaluate(STORAGE) == before

    again, first = json.loads(save(visitor)), fixture()
    assert again["kept"] == first["kept"]
    for table in filter(None, (game["table"] for game in first["games"])):
        table["options"] |= OPTIONS_ADDED_SINCE
    for key in ("id", "tokens", "opener", "openedAt", "puzzles", "table"):
        assert [game.get(key) for game in again["games"]] == [g.get(key) for g in first["games"]]

    drill = {"version": 1, "gold": False, "asked": 9, "right": 5, "streak": 1, "best": 2, "last": 7}
    here = {
        "lessons": {"version": 1, "solved": ["fields/a"]},
        "drill": drill | {"asked": 5, "best": 4},
        "editor": {"version": 1, "texts": ["one", "two"], "at": 1},
    }
    there = {
        "lessons": {"version": 1, "solved": ["fields/b", "fields/a"]},
        "drill": drill,
        "editor": {"version": 1, "texts": ["three", "four"], "at": 1},
    }
    for preferences in (here, there, there):
        report = restore(visitor, first | {"games": [], "kept": [], "preferences": preferences})
    expect(report).to_contain_text("Nu s-a adăugat nimic")
    assert visitor.stored("lessons")["solved"] == ["fields/a", "fields/b"]
    assert visitor.stored("drill") == drill | {"best": 4}
    assert visitor.stored("editor") == {"version": 1, "texts": ["four", "one", "two"], "at": 2}

    visitor.go("#/puzzles")
    expect(page.locator('.entry[data-state="solved"]')).to_have_count(1)
    visitor.go("#/new")
    expect(page.locator("[name=name-0]")).to_have_value("Ana")
    visitor.forgive_network_errors()  # Saving asked for the game that is on another server.


def test_another_device_gets_the_seat_in_a_game_by_link(visit, server):
    match = server.invite()
    match.join(name="Bo")
    phone, laptop = visit(SMALL_PHONE), visit()
    phone.go(f"#/seat/{match.id}/{match.tokens[0]}")
    phone.go("#/")
    backup = save(phone)
    expect(phone.page.locator("dialog")).to_contain_text("In 1 game only your seat is saved")
    phone.check_screen()
    assert match.tokens[1].encode() not in backup

    laptop.go()
    laptop.drop(backup)
    laptop.button("open", "dialog").click()
    expect(laptop.page.locator("dialog.finished li")).to_have_text("1 game")
    expect(laptop.page.locator(".call")).to_contain_text("Your turn")


def test_bad_files_are_named_and_one_damaged_game_stops_no_other(visit):
    visitor, backup = visit(), fresh_games(3)
    visitor.go()
    whole = json.dumps(backup).encode()
    for content, told in [
        (backup | {"version": 2}, "A newer release saved this backup"),
        (backup["games"][0]["table"]["record"], "Choose “Open a saved game”"),
        (whole[:-99], "cut short"),
        (b'{"games":' + b"[" * 10**6, "limit of 20 levels"),
        (gzip.compress(whole), "unpack it"),
        (backup | {"games": [0] * 50_001}, "limit of 50000 games"),
        (backup | {"kept": None}, "“kept” is missing or wrong"),
    ]:
        choose(visitor, content)
        expect(visitor.page.get_by_role("alert")).to_contain_text(told)

    record = backup["games"][1]["table"]["record"]
    record["moves"][0], record["setup"]["names"][0] = "tile 9,9 0", "<b>Ana</b>"
    backup["games"][0] |= {"seen": {"seats": 1}, "own": "x", "openedAt": {}, "puzzles": [None]}
    backup["games"].insert(0, None)
    backup["preferences"] = {"setup": {"seats": [None]}, "settings": {"theme": []}}
    backup["preferences"]["player"] = {"name": "Ana\0"}
    report = restore(visitor, backup | {"kept": [{"id": "a", "version": 2}]})
    expect(report.locator("h2")).to_have_text("Partly restored")
    expect(report.locator("li")).to_contain_text(
        [
            "2 games",
            "Game 1 from a real table: A newer release",
            "Game 1: It is damaged",
            "Game 3 (<b>Ana</b> and Bot (easy)): Move 1: A tile must touch",
        ]
    )
    expect(visitor.page.locator(".my-games li")).to_have_count(2)
    assert "goldmines.player" not in visitor.page.evaluate(STORAGE)
    visitor.go("#/new")
    visitor.forgive_network_errors()


def test_a_kept_game_catches_up_or_is_kept_both_ways(visit):
    visitor, (kept,) = visit(), fixture()["kept"]
    moves = kept["game"]["moves"]
    clock = {"clock_seconds": 600, "increment_seconds": 5, "used": [9], "turn": 2, "seat": 1}
    kept["clock"] = clock | {"since": 1_800_000_000_000}
    visitor.go()

    def told_of(moves):
        backup = fresh_games(0) | {"kept": [kept | {"game": kept["game"] | {"moves": moves}}]}
        return restore(visitor, backup)

    expect(told_of(moves[:3])).to_contain_text("1 game from a real table")
    expect(told_of(moves)).to_contain_text("has caught up")
    expect(told_of(moves[:3])).to_contain_text("here already")
    expect(told_of([*moves[:2], "pass"])).to_contain_text("both versions")
    expect(told_of([*moves[:2], "pass"])).to_contain_text("here already")
    held = visitor.stored("scorekeeper")
    assert held[kept["id"]]["clock"] == clock | {"since": None}
    assert held.pop(kept["id"])["game"]["moves"] == moves
    assert [other["game"]["moves"] for other in held.values()] == [[*moves[:2], "pass"]]


def test_it_waits_for_a_server_s_limit_and_goes_on_after_a_stop(visit, tmp_path):
    limits = read_limits(["game-burst=2", "games-per-hour=1"])
    with Server(tmp_path / "games.sqlite", limits=limits) as server:
        visitor, backup = visit(at=server), fresh_games(3)
        dialog = visitor.page.locator("dialog")
        visitor.go()
        choose(visitor, backup)
        expect(dialog).to_contain_text("the rest go slowly")
        expect(dialog).to_contain_text("2 of 3")
        visitor.button("stop").click()
        expect(dialog).to_contain_text("1 game is still to be restored")
        server.restart()
        expect(restore(visitor, backup)).to_contain_text("2 games were here already")
        expect(visitor.page.locator(".my-games li")).to_have_count(3)
    visitor.button("confirm", "dialog").click()
    visitor.under_more("save-backup").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("No backup was saved")
    visitor.forgive_network_errors()
