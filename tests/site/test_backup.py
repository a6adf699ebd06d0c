"""A backup goes from a server's page to the site, and back."""

import json

from playwright.sync_api import expect

from tests.browser.backups import FIXTURE, close_dialog, restore, save
from tests.browser.hands import Finger
from tests.server.running import Server
from tests.site.test_in_chromium import browser, decide, visit  # noqa: F401


def test_games_go_from_a_server_to_the_site_and_come_back_played_on(visit, site, tmp_path):  # noqa: F811
    with Server(tmp_path / "games.sqlite") as server:
        at_home = visit(server)
        at_home.go()
        restore(at_home, FIXTURE.read_bytes())
        from_server = save(at_home)
        timed = json.loads(from_server)["games"][0]

        away = visit(site)
        away.go()
        expect(restore(away, from_server).locator("li")).to_contain_text(
            ["3 jocuri", "1 joc de la o masă", "1 analiză", "1 rezultat", "setările"]
        )
        close_dialog(away)
        away.go("#/puzzles")
        expect(away.page.locator('.entry[data-state="solved"]')).to_have_count(1)
        away.go(f"#/game/{timed['id']}")
        decide(Finger(away))
        away.go("#/")
        expect(away.button("save-backup", ".site-note")).to_be_visible()
        from_site = save(away)
        moves = json.loads(from_site)["games"][0]["table"]["record"]["moves"]
        assert len(moves) > len(timed["table"]["record"]["moves"])

        report = restore(at_home, from_site)
        expect(report).to_contain_text("1 joc era mai avansat")
        expect(report).to_contain_text("3 jocuri erau deja aici")
        assert server.http.get(f"/api/games/{timed['id']}").json()["moves"][: len(moves)] == moves
        at_home.forgive_network_errors()
