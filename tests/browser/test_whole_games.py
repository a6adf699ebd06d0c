"""Whole games, from the first screen to the score sheet."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.server.positions import EVERYTHING
from tests.support.slow import slow


def play_and_check(hands):
    """Plays the game out. The server must have the moves shown, and the sheet its scores."""
    visitor = hands.visitor
    made = hands.play_to_the_end()
    view = visitor.view()
    assert view["is_over"]
    assert len(made) > 6
    assert [(number, view["moves"][number]) for number, _ in made] == made
    visitor.check_screen()
    hands.press("skip")
    expect(visitor.page.locator(".score-sheet tfoot td")).to_have_text(
        list(map(str, view["scores"]))
    )
    visitor.check_screen()
    return view


@slow
def test_by_mouse_on_a_laptop_with_gold_in_english(visit, short_games):
    visitor = visit(reduced_motion="no-preference")
    visitor.go()
    hands = Mouse(visitor)
    hands.press("play")
    view = play_and_check(hands)
    assert view["page"]["rules"]["expansions"] == ["gold"]
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")


def test_by_touch_on_a_phone_with_everything_in_romanian(visit, short_games):
    visitor = visit(PHONE, locale="ro")
    visitor.go()
    hands, page = Finger(visitor), visitor.page
    hands.use(page.get_by_role("link", name="Pregătește un joc"))
    for seat in (2, 3):
        hands.press("plus")
        page.locator(f'[name="who-{seat}"]').select_option("easy")
    hands.press("expansions")
    for expansion in EVERYTHING[1:]:
        hands.use(page.locator(f'[name="{expansion}"]'))
    visitor.check_screen()
    hands.press("start")
    view = play_and_check(hands)
    assert view["page"]["rules"]["expansions"] == EVERYTHING
    expect(page.locator("html")).to_have_attribute("lang", "ro")


def test_by_keyboard_alone_with_gold_in_romanian(visit, short_games):
    visitor = visit(locale="ro")
    visitor.go()
    hands = Keyboard(visitor)
    hands.press("play")
    view = play_and_check(hands)
    hands.press("rematch", "dialog")
    expect(visitor.page).not_to_have_url(f"{visitor.server.url}#/game/{view['page']['id']}")
    assert visitor.view()["page"]["seats"] == view["page"]["seats"][::-1]
    expect(visitor.page.get_by_text("Este rândul tău", exact=True)).to_be_visible()
