"""The Flier at the table: the choice to fly, the die, a landing and a flight that fails."""

import pytest
from playwright.sync_api import expect

from goldmines import Game
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.hands import Finger
from tests.browser.test_layout import faults_at_every_size, faults_in_play, kinds, setup
from tests.server.positions import after, random_until
from tests.support.slow import LOCALES

NAMES = ["Ana", "Ion"]


def before_three_flights() -> Game:
    """Ana holds the road, with its gold. The first machine can fly back along it."""
    return after(
        ["GM8", "FL5", "FL2", "FL1"],
        *["tile -1,0 0", "gold 0,0", "follower road E"],
        expansions=["gold", "flier"],
        dice=[1, 3, 1],
        names=NAMES,
    )


def test_a_game_with_gold_and_flights_is_played_to_its_end(visit, axe):
    visitor = visit(PHONE)
    page, hands = visitor.page, Finger(visitor)
    match = visitor.sit(before_three_flights())
    card, said = page.locator(".moment"), page.locator("#announcements")
    fly = page.locator('[data-move="fly follower"]')

    hands.play("tile 1,0 0")
    expect(page.locator(".reach")).to_have_count(3)
    expect(fly).to_have_accessible_name(
        "Fly a follower. A 1 leads to the start tile: city north; road east and west."
        " A 2 leads to 1 west: road north, east, south and west; gold mine."
        " A 3 leads to 2 west: no tile"
    )
    hands.use(fly)
    for cell in page.locator(".reach.chosen").all():
        expect(cell).to_be_in_viewport(ratio=1)
    visitor.check_access()
    hands.settle_with("confirm")
    expect(card).to_have_text("Ion rolled 1 and is about to land")
    expect(page.locator("#prompt")).to_contain_text("The die shows 1")
    assert match.view()["legal_moves"] == ["follower road E at 0,0", "follower city N at 0,0"]
    hands.play("follower road E at 0,0")

    hands.play("tile 0,1 0")
    page.keyboard.press("ArrowLeft")
    expect(said).to_contain_text("Fly a follower. A 1 leads to 1 west, 1 south: no tile")
    page.keyboard.press("Enter")
    expect(card).to_have_text("Ana rolled 3, but no tile lies there. The figure stays in hand.")
    expect(page.locator(".missed")).to_have_count(1)

    hands.play("tile 1,1 0")
    hands.play("fly follower")
    expect(page.locator("#prompt")).to_contain_text("The die shows 1")
    hands.play("follower road E at 0,0")
    hands.press("skip")
    page.wait_for_selector("dialog[open] .score-sheet")
    assert match.view()["scores"] == [0, 3]
    page.keyboard.press("Escape")
    assert len({figure.bounding_box()["x"] for figure in page.locator(".figure").all()}) == 3
    expect(page.locator(".log")).to_contain_text("Ion rolled 1 and flew a follower, who landed")
    visitor.check_screen()

    visitor.go(f"#/replay/{match.id}/7")
    page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("Ana rolled 3, but no tile lies there")
    expect(page.locator(".rolled")).to_be_in_viewport()


def test_the_log_gives_the_true_reason_why_a_figure_did_not_land(visit):
    game = after(
        ["FL2", "FL2", "FL5", "U"],
        *["tile 0,1 0", "fly follower", "tile -1,1 180", "fly follower"],
        *["tile 1,0 0", "fly follower"],
        expansions=["flier"],
        dice=[1, 1, 1],
        names=NAMES,
    )
    game.forfeit(0)
    visitor = visit()
    visitor.sit(game)
    expect(visitor.page.locator(".log li", has_text="rolled")).to_contain_text(
        ["ended with no landing", "nothing unfinished", "no tile lies there"]
    )


@pytest.mark.parametrize("locale", LOCALES)
def test_a_flight_s_choice_and_a_landing_fit_every_phone(visit, locale):
    visitor = visit(SMALL_PHONE, locale=locale)
    rules = setup(4)

    def has_many_buttons(game):
        flights = [move for move in game.legal_moves() if move.kind == "fly"]
        return len(flights) == 3 and len(kinds(game)) > 4

    _, faults = faults_in_play(visitor, random_until(has_many_buttons, **rules), "machine")
    Finger(visitor).use(visitor.page.locator('[data-move="fly abbot"]'))
    faults += faults_at_every_size(visitor, "flight")
    visitor.check_screen()
    landing = after(
        ["U", "FL5", "U"],
        *["tile -1,0 0", "pass", "tile 1,0 0", "fly big"],
        **setup(6) | {"expansions": ["inns", "flier"], "dice": [1]},
    )
    faults += faults_in_play(visitor, landing, "landing")[1]
    assert not faults, "\n".join(faults)
