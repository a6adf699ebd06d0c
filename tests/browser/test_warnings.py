"""What the page says where the browser, or the server's engine, is not up to the game."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from goldmines import COMPILED
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.coach.reviewing import game_with_a_gift
from tests.server.positions import before_a_mine
from tests.server.running import Command
from tests.support.manual import ROOT
from tests.support.needs import need

PICTURES = False
WITHOUT_IN_CSS = """{{
    const supports = CSS.supports;
    CSS.supports = (...asked) => !asked.join().includes("{}") && supports(...asked);
}}"""
OLD_BROWSERS = {
    "no color-mix": WITHOUT_IN_CSS.format("color-mix("),
    "no :has": WITHOUT_IN_CSS.format(":has("),
    "no toSorted": "delete Array.prototype.toSorted",
    "no dialog": "delete window.HTMLDialogElement",
}


@pytest.mark.parametrize("removal", OLD_BROWSERS.values(), ids=OLD_BROWSERS)
def test_an_old_browser_gets_a_message_in_place_of_the_game(visit, removal):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.add_init_script(removal)
    page.goto(visitor.server.url)
    expect(page.get_by_role("heading")).to_have_text(
        ["This browser is too old for the game", "Acest browser este prea vechi pentru joc"]
    )
    assert visitor.layout_faults() == []
    assert page.evaluate("document.documentElement.dataset.theme") is None  # Nothing has started.


def test_the_message_needs_none_of_the_modules(visit):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.add_init_script(OLD_BROWSERS["no toSorted"])
    page.route("**/main.js", lambda route: route.abort())
    page.goto(visitor.server.url)
    expect(page.get_by_text("Safari 16.2").first).to_be_visible()
    visitor.forgive_network_errors()


def test_the_script_for_old_browsers_is_es5():
    acorn = ROOT / "node_modules" / "acorn" / "bin" / "acorn"
    need(acorn.is_file(), "acorn is not installed: run `npm install`")
    script = ROOT / "src" / "goldmines" / "_page" / "old-browser.js"
    subprocess.run(["node", acorn, "--ecma5", "--silent", script], check=True)


def test_without_javascript_the_page_asks_for_it(visit):
    visitor = visit({**SMALL_PHONE, "java_script_enabled": False})
    visitor.page.goto(visitor.server.url)
    headings = visitor.page.locator("h1:visible").all_inner_texts()
    assert headings == ["This game needs JavaScript", "Acest joc are nevoie de JavaScript"]


def test_a_recent_browser_and_a_compiled_engine_get_no_warning(visit):
    visitor = visit(SMALL_PHONE)
    visitor.go()
    expect(visitor.page.get_by_role("heading")).to_have_text(["The Gold Mines"])
    expect(visitor.page.locator(".weakened")).to_have_count(0 if COMPILED else 1)


def test_a_server_whose_engine_is_not_compiled_says_that_its_bots_are_weakened(visit, tmp_path):
    database = f"--db=sqlite:///{tmp_path / 'games.sqlite'}"
    with Command("serve", "--port=0", "--no-browser", database, GOLDMINES_FROM_SOURCE="1") as slow:
        visitor = visit(SMALL_PHONE, at=slow)
        page, hands = visitor.page, Finger(visitor)
        note = page.locator(".weakened")
        visitor.go()
        hands.use(note.get_by_text("The bots and the coach are weakened"))
        expect(note.get_by_text("python run.py compile")).to_be_visible()

        hands.use(page.get_by_role("radio", name="Română"))
        visitor.go("#/new")
        expect(page.locator(".setup .weakened")).to_contain_text("sunt mai slabi")
        visitor.check_screen()

        visitor.sit(before_a_mine(), "person", "easy")
        hands.press("hint")
        expect(page.locator(".card.hint")).to_contain_text("Sfaturile sunt mai slabe")

        visitor.go(f"#/review/{slow.open(game_with_a_gift()).id}")
        expect(page.locator(".review .weakened")).to_be_visible()
        page.goto("about:blank")


def test_a_site_that_is_built_without_a_compiled_engine_does_not_say_so():
    code = "from goldmines._page_files import *; print(page_files('site')['catalogue.json'])"
    from_source = os.environ | {"GOLDMINES_FROM_SOURCE": "1"}
    assert b'"compiled":true' in subprocess.check_output(
        [sys.executable, "-c", code], env=from_source
    )
