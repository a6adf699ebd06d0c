"""The board's switches, the position editor, the drill and the lessons, on one loaded page."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from goldmines import Game
from goldmines._tables.teaching import drill
from goldmines._tables.teaching.exercises import LESSONS
from tests.browser.backups import fixture, restore, save
from tests.browser.chromium import DESKTOP, SMALL_PHONE
from tests.browser.hands import Finger
from tests.support.positions import EXAMPLES
from tests.support.slow import IS_SLOW_RUN, slow

PICTURES = False
STORED = json.loads(
    (Path(__file__).parents[1] / "fixtures" / "editor-drill-lessons-v1.json").read_bytes()
)
# The monastery in hand joins the fields on both sides of the road.
A_FARMER_ON_EACH_SIDE = (
    "players 2; tiles D 0,0 0 / U 1,0 0 / U -1,0 0; bag E V; hand A; phase tile;"
    " figures follower field ESE at -1,0 of 0 / follower field NNW at 1,0 of 1"
)


@pytest.fixture
def phone(revisit):
    return revisit(SMALL_PHONE, locale="ro")


def check(visitor):
    visitor.check_screen()
    if IS_SLOW_RUN:
        visitor.check_access()


def expect_position(visitor, text):
    """As the editor would hand it to the analysis board."""
    position = quote(Game.from_position(text).position(), safe="*")
    expect(visitor.button("branch")).to_have_attribute("href", f"#/study/position/{position}")


def test_the_switches_follow_the_game_and_the_camera(phone):
    page, finger = phone.page, Finger(phone)
    phone.sit(Game.from_position(A_FARMER_ON_EACH_SIDE, seed=0))
    assert not page.evaluate("performance.getEntries().some(one => /overlays/.test(one.name))")

    def flip_switches():
        finger.press("settings")
        for switch in ("coordinates", "fields"):
            page.locator(f"[name={switch}]").tap()
        finger.press("close", "dialog")

    flip_switches()
    expect(page.locator('.held-field:is([data-owners="0"], [data-owners="1"])')).to_have_count(2)
    finger.play("tile 2,0 90")
    expect(page.locator(".held-field")).to_have_count(1)
    expect(page.locator('.held-field[data-owners="0 1"] pattern image')).to_have_count(2)
    assert phone.stored("settings").items() >= {"coordinates": True, "fields": True}.items()
    phone.settle()
    tile = page.locator(".laid").last.bounding_box()
    column = page.locator(".ruler.columns").get_by_text("2", exact=True).bounding_box()
    row = page.locator(".ruler.rows").get_by_text("0", exact=True).bounding_box()
    for number, start, size in [(column, "x", "width"), (row, "y", "height")]:
        assert abs(number[start] + number[size] / 2 - tile[start] - tile[size] / 2) < 2
    flip_switches()
    expect(page.locator(".held-field, .ruler")).to_have_count(0)


def test_a_position_is_built_by_finger_and_outlasts_a_reload(phone):
    page, finger = phone.page, Finger(phone)
    phone.go("#/edit")
    page.wait_for_selector(".editor")
    page.touchscreen.tap(*phone.point(0.5, -0.5))
    page.locator('[data-tile="GM2 180"]').tap()
    finger.press("more-nuggets")
    finger.press("add-1")
    page.get_by_role("button", name="Oraș, est").tap()
    for _ in range(2):
        finger.press("rotate")
    expect(page.locator(".verdict-row")).to_contain_text("de la 0,-1 nu se potrivește")
    expect(page.locator(".clash")).to_have_count(1)
    check(phone)

    page.reload()
    expect(page.locator(".at-fault")).to_have_attribute("data-cell", "0,-1")
    finger.press("undo")
    finger.press("players")
    page.locator("[name=scores-1]").fill("12")
    finger.press("confirm", "dialog")
    expect_position(
        phone,
        "players 2; expansions gold; tiles D 0,0 0 / GM2 0,-1 270; nuggets 1 at 0,-1;"
        " figures follower city S at 0,-1 of 1; scores 0 12; bag rest; phase draw",
    )


def test_what_was_stored_is_restored_and_a_drill_and_a_lesson_add_to_it(phone):
    page, finger = phone.page, Finger(phone)
    phone.go("#/")
    phone.forget("editor")
    backup = fixture() | {"games": [], "kept": [], "preferences": STORED}
    restore(phone, json.dumps(backup).encode())
    phone.go("#/edit")
    expect(page.locator(".at-fault")).to_have_attribute("data-cell", "3,0")

    phone.go("#/drill/5")
    finger.press(f"digit-{drill.question(5, gold=False)['answer']}")
    expect(page.locator('.drill[data-solved="true"]')).to_contain_text("6 din 8. La rând: 3")
    check(phone)

    phone.go("#/lessons/sharing/steal")
    finger.play("tile 1,-2 180")
    finger.press("pass")
    expect(page.locator('.result[data-solved="true"]')).to_be_visible()
    expect(page.locator(".player .score b")).to_have_text(["14", "0"])
    check(phone)
    finger.press("back")
    expect(page.locator(".lessons .solved")).to_have_count(3)
    phone.go("#/")
    saved = json.loads(save(phone))["preferences"]
    assert (saved["editor"], saved["drill"]["asked"]) == (STORED["editor"], 8)


@slow
def test_the_editor_takes_keys_and_any_text_and_offers_a_damaged_one_for_mending(visit):
    visitor = visit(DESKTOP)
    page = visitor.page
    visitor.go(f"#/edit/{quote('players 2; tiles D 0,0 0; <b>bag')}")
    expect(page.locator("dialog [role=alert]")).to_contain_text("'<b>bag' starts no section")
    visitor.forgive_network_errors()
    page.locator("[name=position]").fill("Players 2;\r\ntiles d 0,0 0;\r\nbag rest; phase draw\r\n")
    visitor.button("confirm", "dialog").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".board").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(visitor.button("add-0")).to_be_visible()
    for key in ("Enter", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_position(
        visitor,
        "players 2; tiles D 0,0 0 / B 0,1 0; figures follower monastery at 0,1 of 0; bag rest;"
        " phase draw",
    )
    for key in ("Delete", "ArrowUp", "Delete", "0"):
        page.keyboard.press(key)
    expect(page.locator(".verdict-row")).to_contain_text("A tile must lie at 0,0")
    for text in EXAMPLES:
        visitor.button("text").click()
        page.locator("[name=position]").fill(f"{visitor.server.url}#/study/position/{quote(text)}.")
        visitor.button("confirm", "dialog").click()
        expect_position(visitor, text)
    for form in ("players", "rules", "hand", "bag", "text"):
        visitor.button(form, ".editor-tools").click()
        check(visitor)
        page.keyboard.press("Escape")


@slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_show_me_leads_through_a_whole_lesson(visit, lesson):
    visitor = visit(DESKTOP)
    page = visitor.page
    visitor.go(f"#/lessons/{lesson}/{next(iter(LESSONS[lesson]))}")
    for name in LESSONS[lesson]:
        page.wait_for_url(f"**/{name}")
        visitor.button("hint").click()
        for version in range(2):
            table = page.locator(f'.table[data-version="{version}"]')
            table.locator('.dock [data-action="confirm"]:not([aria-disabled="true"])').click()
        expect(page.locator('.result[data-solved="true"]')).to_be_visible()
        visitor.check_screen()
        visitor.button("next").click()
    expect(page.locator(".lessons .solved")).to_have_count(len(LESSONS[lesson]))
