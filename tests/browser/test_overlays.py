"""The board's switches: coordinates, and who holds each field."""

from playwright.sync_api import expect

from goldmines import Game
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger

PICTURES = False
# The monastery in hand joins the fields on both sides of the road.
A_FARMER_ON_EACH_SIDE = (
    "players 2; tiles D 0,0 0 / U 1,0 0 / U -1,0 0; bag E V; hand A; phase tile;"
    " figures follower field ESE at -1,0 of 0 / follower field NNW at 1,0 of 1"
)


def test_the_switches_follow_the_game_and_the_camera_and_are_remembered(visit):
    visitor = visit(SMALL_PHONE, locale="ro")
    page, finger = visitor.page, Finger(visitor)
    visitor.sit(Game.from_position(A_FARMER_ON_EACH_SIDE, seed=0))
    assert not page.evaluate("performance.getEntries().some(one => /overlays/.test(one.name))")

    def owners():
        return page.eval_on_selector_all(".held-field", "all => all.map(f => f.dataset.owners)")

    finger.press("settings")
    for switch in ("coordinates", "fields"):
        page.locator(f"[name={switch}]").tap()
    finger.press("close", "dialog")
    expect(page.locator(".held-field")).to_have_count(2)
    assert sorted(owners()) == ["0", "1"]
    finger.play("tile 2,0 90")
    expect(page.locator(".held-field")).to_have_count(1)
    assert owners() == ["0 1"]

    page.reload()
    expect(page.locator('.held-field[data-owners="0 1"] pattern image')).to_have_count(2)
    visitor.settle()
    tile = page.locator(".laid").last.bounding_box()
    column = page.locator(".ruler.columns").get_by_text("2", exact=True).bounding_box()
    row = page.locator(".ruler.rows").get_by_text("0", exact=True).bounding_box()
    for number, start, size in [(column, "x", "width"), (row, "y", "height")]:
        assert abs(number[start] + number[size] / 2 - tile[start] - tile[size] / 2) < 2
    visitor.check_screen()
