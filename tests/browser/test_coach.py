"""The review, other lines, shared positions, puzzles and hints, as a player meets them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from goldmines import Game, Move
from goldmines._coach.effort import Effort
from goldmines._library.records import to_record
from goldmines._server.coaching import runner
from goldmines._tables.views.moves import described_line
from tests.browser.chromium import DESKTOP, SMALL_PHONE
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.coach.reviewing import (
    FLIGHT,
    LANDINGS,
    RIVALS_ROAD,
    SOME_TILES,
    before_a_flight,
    game_with_a_gift,
)
from tests.server.coaching import brisk_coach, finished_review  # noqa: F401
from tests.support.games import after, played_at_random
from tests.support.slow import slow

PICTURES = False
STORED_TRIES = Path(__file__).parents[1] / "fixtures" / "puzzles-v1.json"
GIFT_REASON = "Leaves 2 nuggets to Blue."


def sit_at_reviewed_game(visitor):
    match = visitor.sit(game_with_a_gift(), "person", "easy")
    return match, finished_review(match)["turns"][2]["verdict"]["best"]


def at_turn(page, number, side="played"):
    page.wait_for_selector(f'.review[data-turn="{number}"][data-side="{side}"]')


def place(hands, move):
    """Picks a place, turns the tile until it lies as wanted, and confirms."""
    if move.startswith("tile"):
        cell = move.rpartition(" ")[0]
        hands.use(hands.page.locator(f'[data-move^="{cell} "]'))
        while hands.page.get_by_role("option", selected=True).get_attribute("data-move") != move:
            hands.settle_with("rotate")
    elif move != "pass":
        hands.use(hands.page.locator(f'[data-move="{move}"]'))
    hands.settle_with("pass" if move == "pass" else "confirm")


def test_the_review_of_a_game_from_a_position_begins_at_its_turn(revisit):
    visitor = revisit()
    start = after(*RIVALS_ROAD, then=["A", "E"]).position()
    match = visitor.sit(played_at_random(Game.from_position(start, seed=1), 1), "person", "master")
    finished_review(match)
    visitor.go(f"#/review/{match.id}")
    for key, number in (("ArrowRight", 3), ("End", 4), ("ArrowLeft", 3), ("ArrowLeft", 0)):
        visitor.page.keyboard.press(key)
        at_turn(visitor.page, number)


def test_a_dropped_game_is_reviewed_and_stepped_through(visit):
    visitor, game = visit(), game_with_a_gift()
    page, hands = visitor.page, Keyboard(visitor)
    visitor.go()
    visitor.drop(json.dumps(to_record(game)).encode())
    hands.use(page.locator('dialog [href^="#/review/"]'))
    page.wait_for_selector('.review[data-state="done"]')
    expect(page.locator(".turning_points")).to_contain_text("A costly choice")
    expect(page.locator(".chances polygon")).to_have_count(2)
    for number in range(1, 8):
        page.keyboard.press("ArrowRight")
        at_turn(page, number)
        expect(page.locator(".laid")).to_have_count(number + 1)
        expect(page.locator(".verdict h2")).to_contain_text(f"Turn {number}")
    hands.use(page.locator(".mistakes button", has_text="Turn 3"))
    at_turn(page, 3)
    expect(page.locator(".side.played")).to_contain_text(GIFT_REASON)
    expect(page.locator(".turn-mark.best.ghost")).to_be_visible()
    expect(page.locator(".stack")).to_have_count(0)
    page.keyboard.press("b")
    at_turn(page, 3, "best")
    expect(page.locator(".stack")).not_to_have_count(0)
    visitor.button("share").click()
    expect(page.locator("dialog input")).to_have_value(re.compile(r"/3/best$"))
    visitor.button("close", "dialog").click()
    hands.use(page.get_by_role("button", name=GIFT_REASON, exact=True))
    at_turn(page, 3)
    expect(page.locator(".lit-cell")).to_have_count(2)
    expect(page).to_have_url(re.compile(r"/3$"))
    page.reload()
    at_turn(page, 3)

    # Nobody has said yet who they are in this record.
    visitor.go("#/puzzles")
    expect(page.locator(".puzzle-list")).to_have_count(0)
    page.get_by_role("checkbox", name="Red").check()
    expect(page.locator(".puzzle-list .words b").first).to_contain_text("Red")
    expect(page.locator(".puzzle-list .words b", has_text="Blue")).to_have_count(0)


def test_turns_that_differ_only_in_a_rotation_or_a_side_read_differently(visit):
    visitor = visit()
    visitor.go()
    played, best = (
        described_line(map(Move.parse, turn), Game(deck=["V", "U"]))
        for turn in (["tile 1,0 0", "follower field NNW"], ["tile 1,0 90", "follower field SSW"])
    )
    assert visitor.page.evaluate(
        """async ([one, other]) => {
            const main = document.querySelector("script[type=module]").src;
            const { turnText } = await import(new URL("coach/words.js", main));
            const pairs = [[one, other], [other, one], [one, one]];
            return pairs.map(([steps, twin]) => turnText(steps, [], twin));
        }""",
        [played, best],
    ) == [
        "Tile at 1 east, turned 0°; a follower in a field (north-north-west)",
        "Tile at 1 east, turned 90°; a follower in a field (south-south-west)",
        "Tile at 1 east; a follower in a field",
    ]


def test_a_review_fills_in_and_can_be_stopped(visit, monkeypatch):
    monkeypatch.setattr(runner, "EFFORT", Effort(simulations=150_000))
    visitor = visit()
    match = visitor.server.open(played_at_random(Game(seed=1), 1))
    visitor.go(f"#/review/{match.id}/1")
    page = visitor.page
    expect(page.locator(".verdict .grade")).to_be_visible()
    expect(page.locator("progress")).to_have_attribute("max", "79")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".status")).to_contain_text(re.compile(r"Stopped at \d+ of 79"))
    page.keyboard.press("End")
    expect(page.locator(".verdict")).to_contain_text("has not come to this turn")
    page.get_by_role("button", name="Carry on").click()
    page.get_by_role("button", name="Stop").click()
    page.wait_for_selector('.review[data-state="cancelled"]')


def test_a_position_is_shared_and_played_on_against_a_bot(visit):
    visitor, friend = visit(), visit()
    match = visitor.server.open(game_with_a_gift())
    visitor.go(f"#/replay/{match.id}")
    for _ in range(4):
        visitor.page.keyboard.press("ArrowRight")
    visitor.page.wait_for_selector('.replay[data-moves="5"]')
    visitor.button("share").click()
    friend.page.goto(visitor.page.locator("dialog input").input_value())
    friend.page.wait_for_selector('.replay[data-moves="5"]')
    friend.button("branch").click()
    friend.page.locator('[name="against"]').select_option("easy")
    friend.button("play", "dialog").click()
    expect(friend.page.locator("#prompt")).to_contain_text("Your turn")
    view = friend.view()
    assert (len(view["moves"]), view["tile"], view["page"]["seats"][1]["bot"]) == (5, "A", "easy")


def test_a_mistake_comes_back_as_a_puzzle_until_it_is_solved(visit):
    visitor = visit(SMALL_PHONE)
    page, hands = visitor.page, Finger(visitor)
    match, best = sit_at_reviewed_game(visitor)
    stored = STORED_TRIES.read_text().replace("GAME", match.id)
    page.evaluate("text => localStorage['goldmines.puzzles'] = text", stored)
    visitor.go("#/puzzles")
    puzzle = page.locator(f'[href="#/puzzles/{match.id}/3"].entry')
    expect(puzzle).to_have_attribute("data-state", "missed")
    expect(page.locator(".puzzle-list .words b")).not_to_contain_text(["Easy bot"])
    hands.use(puzzle)
    for move in ("tile -2,0 270", "pass"):
        place(hands, move)
    expect(page.locator("#prompt")).to_contain_text("Not yet")
    expect(page.locator(".card.puzzle")).to_contain_text("Leaves 2 nuggets to Easy bot.")
    hands.press("undo", ".result")
    for move in best:
        place(hands, move)
    expect(page.locator("#prompt")).to_contain_text("Solved!")
    visitor.go("#/puzzles")
    hands.use(puzzle)
    hands.press("hint")
    at_turn(page, 3, "best")
    visitor.go("#/puzzles")
    expect(puzzle).to_have_attribute("data-state", "solved")


def test_a_hint_leads_through_the_turn_and_a_feature_tells_its_chance(revisit):
    visitor = revisit()
    page = visitor.page
    match = visitor.sit(after(*RIVALS_ROAD, "U 0,1 0", then=["A", "U", "V"]), "easy", "person")
    page.locator('[value="claims"]').check()
    expect(page.locator(".panel .chance")).to_have_text("Chance that Blue can finish it: over 95%")
    visitor.button("hint").click()
    expect(page.locator(".card.hint")).to_contain_text("Takes 2 nuggets.")
    picked = page.get_by_role("option", selected=True)
    expect(picked).to_have_attribute("data-move", "tile -2,0 270")
    visitor.button("confirm", ".dock").click()
    page.wait_for_selector('.table[data-phase="figure"]')
    expect(picked).to_have_attribute("data-move", "follower monastery")
    visitor.button("confirm", ".dock").click()
    expect(page.locator(".card.hint")).to_have_count(0)
    assert match.view()["gold"] == [0, 2]


def test_a_flight_is_hinted_reviewed_and_set_as_a_puzzle(visit):
    visitor, game = visit(SMALL_PHONE), before_a_flight(2)
    page, hands = visitor.page, Finger(visitor)
    odds = "Gets you a share of Easy bot’s city, with a 2 in 3 chance."
    match = visitor.sit(game, "person", "easy")
    hands.press("hint")
    expect(page.locator(".card.hint")).to_contain_text(f"fly a follower. {odds}")
    for _ in FLIGHT:
        hands.settle_with("confirm")
    page.wait_for_selector('.table[data-phase="land"]')
    hands.press("hint")
    expect(page.get_by_role("option", selected=True)).to_have_attribute("data-move", LANDINGS[2])

    for move in ("tile 0,2 270", "fly follower"):
        game.play(move)
    game.end_now()
    match = visitor.sit(game, "person", "easy")
    finished_review(match)
    visitor.go(f"#/review/{match.id}/5/best")
    at_turn(page, 5, "best")
    expect(page.locator(".side.played .moves")).to_contain_text("fly a follower; the die shows 2")
    expect(page.locator(".side.best")).to_contain_text(odds)
    expect(page.locator(".reach:not(.chosen)")).to_have_count(3)
    visitor.go(f"#/puzzles/{match.id}/5")
    place(hands, FLIGHT[0])
    place(hands, FLIGHT[1])
    expect(page.locator("#prompt")).to_contain_text("Solved!")
    expect(page.locator(".card.puzzle")).to_contain_text(odds)


def test_a_hint_of_no_figure_is_confirmed_like_any_other(revisit):
    visitor = revisit()
    # The road is taken, and a farmer would have no city.
    game = after("U 1,0 0; follower road E", "U 2,0 0...", then=SOME_TILES)
    match = visitor.sit(game, "easy", "person")
    visitor.button("hint").click()
    expect(visitor.page.locator(".card.hint")).to_contain_text("No figure.")
    visitor.button("confirm", ".dock").click()
    expect(visitor.page.locator(".card.hint")).to_have_count(0)
    assert match.view()["moves"][3] == "pass"


def test_a_tap_on_the_place_of_a_hint_leaves_the_tile_as_hinted(revisit):
    visitor = revisit()
    visitor.sit(after(then=["V", *SOME_TILES]), "person", "easy")
    visitor.button("hint").click()
    picked = visitor.page.get_by_role("option", selected=True)
    hinted = picked.get_attribute("data-move")
    picked.click()
    expect(picked).to_have_attribute("data-move", hinted)
    picked.click()
    expect(picked).not_to_have_attribute("data-move", hinted)


def test_between_people_there_is_no_hint_and_no_chance(visit):
    visitor = visit()
    match = visitor.sit(after(*RIVALS_ROAD, then=SOME_TILES))
    visitor.page.locator('[value="claims"]').check()
    expect(visitor.page.locator(".panel .worth")).to_be_visible()
    expect(visitor.page.locator('.chance, [data-action="hint"]')).to_have_count(0)
    visitor.go(f"#/replay/{match.id}")
    expect(visitor.button("share")).to_be_visible()
    expect(visitor.button("branch")).to_have_count(0)


def tour(visitor):
    page, hands = visitor.page, Mouse(visitor)
    match, _ = sit_at_reviewed_game(visitor)
    visitor.go(f"#/review/{match.id}")
    at_turn(page, 0)
    yield
    hands.use(page.locator(".mistakes button").first)
    page.wait_for_selector(".turn-mark")
    yield
    hands.press("branch")
    yield
    visitor.go("#/puzzles")
    page.wait_for_selector(".puzzle-list")
    yield
    visitor.go(f"#/puzzles/{match.id}/3")
    for move in ("tile -2,0 270", "pass"):
        place(hands, move)
    page.wait_for_selector(".result")
    yield
    visitor.sit(after(*RIVALS_ROAD, then=SOME_TILES), "person", "easy")
    hands.press("hint")
    page.wait_for_selector('[aria-selected="true"]')
    yield


@pytest.mark.parametrize(
    ("device", "options"),
    [
        pytest.param(DESKTOP, {}, marks=slow),
        (SMALL_PHONE, {"locale": "ro", "color_scheme": "dark"}),
    ],
    ids=["laptop, light, English", "360 px, dark, Romanian"],
)
def test_the_coachs_screens_fit_are_translated_and_pass_axe(visit, axe, device, options):
    visitor = visit(device, **options)
    for _ in tour(visitor):
        visitor.check_access()
        visitor.check_screen()
