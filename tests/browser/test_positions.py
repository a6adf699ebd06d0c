"""A record that starts at a position is opened, reviewed and summed up."""

import json

from playwright.sync_api import expect

from goldmines import Game
from goldmines._library.records import to_record
from tests.browser.chromium import SMALL_PHONE
from tests.browser.test_coach import at_turn
from tests.server.coaching import brisk_coach  # noqa: F401
from tests.support.games import played_at_random

PICTURES = False
# Its first event is a figure's return, which in any other game follows its cause.
AT_A_CROP_CIRCLE = (
    "players 2; expansions crops dragon; tiles D 0,0 0 / U 1,0 0 / U 2,0 0 / CC3 0,1 90;"
    " figures follower field SSW at 0,0 of 0; scores 17 9; bag E V; laid 0,1; phase remove"
)


def test_a_game_from_a_position_is_summed_up_and_reviewed(visit):
    visitor, game = visit(SMALL_PHONE), played_at_random(Game.from_position(AT_A_CROP_CIRCLE, 0), 0)
    page = visitor.page
    visitor.go()
    visitor.drop(json.dumps(to_record(game)).encode())
    expect(page.locator("dialog .score-sheet tbody tr").first.locator("td")).to_have_text(
        ["17", "9"]
    )
    page.locator('dialog [href^="#/review/"]').tap()
    page.wait_for_selector('.review[data-state="done"]')
    for key, turn in [("ArrowRight", 4), ("End", 5), ("ArrowLeft", 4), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        at_turn(page, turn)
