"""The scorekeeper and the coach with the later expansions, on a small phone."""

from playwright.sync_api import expect

from goldmines import Game
from goldmines._tables.scorekeeping.turns import forced_move, turns_of
from goldmines._tables.scorekeeping.typed import play_typed
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.browser.scorekeeping import Scorekeeper, moves_stored, resume
from tests.coach.reviewing import dragon_at_a_fork
from tests.server.coaching import brisk_coach, finished_review  # noqa: F401
from tests.server.kept_games import kept, texts_of

PICTURES = False
SETS = ["ferries", "mage", "robbers", "messengers", "crops", "dragon"]
OPENING = "U 1,0 follower road; N 0,-1 180 knight; B 0,1 monk; PD1 1,1; U 2,0; W 3,0 0"
TURNS = """
    MW5 0,2 90 witch city at 0,-1, fairy at 0,1
    RO2 0,3 0 robber 0 robber 0 follower road
    FE2 -1,0 0 ferry S W, messenger, message monastery, obey, marker
    PD16 1,3 0 dragon north west north, messenger
    CC1 0,4 0 crop add follower at 0,3
"""


def at_the_table(*texts):
    game, stop = play_typed(Game(manual_draw=True, expansions=SETS), "\n".join(texts), 0)
    assert stop is None
    return game


def test_each_new_decision_is_entered_by_finger_and_undone(revisit):
    visitor, start, game = (
        revisit(SMALL_PHONE),
        at_the_table(OPENING, "pass"),
        at_the_table(OPENING, TURNS),
    )
    resume(visitor, kept(texts_of(start), expansions=SETS))
    finger = Scorekeeper(visitor)
    for made in range(len(start.moves), len(game.moves)):
        if not forced_move(game._at(made)):
            finger.enter([game.moves[made]])
    assert moves_stored(visitor) == texts_of(game)
    phases = {step.phase for turn in turns_of(game) for step in turn.steps}
    assert phases > {"magic", "robber", "ferry", "reveal", "message", "advance", "dragon", "add"}
    finger.press("undo")
    assert moves_stored(visitor) == texts_of(game)[:-1]


def test_tiles_that_look_alike_say_what_sets_them_apart(revisit):
    visitor = revisit(SMALL_PHONE)
    resume(visitor, kept(expansions=SETS))
    differences = visitor.page.locator(":is(#picture_PD18_0, #picture_PD20_0) .difference")
    expect(differences).to_have_text(["2 fields", "1 field"])
    expect(visitor.page.locator("#prompt")).to_contain_text("a dragon tile is shuffled back")


def test_a_mistake_out_of_turn_is_reviewed_and_solved(revisit):
    visitor, game = revisit(SMALL_PHONE), dragon_at_a_fork("0,0", "0,-1", then="UV")
    game.end_now()
    page, hands = visitor.page, Finger(visitor)
    match = visitor.sit(game, "person", "person")
    finished_review(match)
    visitor.go(f"#/review/{match.id}/7")
    hands.use(page.locator('[data-part="7-1"]'))
    expect(page.locator(".verdict header")).to_contain_text("In Red’s turn")
    expect(page.locator(".side.best")).to_contain_text("Dragon west")
    expect(page.locator(".side.best")).to_contain_text("the dragon after Red’s follower")
    visitor.check_screen()
    hands.use(page.locator('.verdict [href^="#/puzzles/"]'))
    hands.use(page.locator('[data-move="dragon -1,1"]'))
    hands.settle_with("confirm")
    page.wait_for_selector('[data-solved="true"]')
