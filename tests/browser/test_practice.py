"""The Practice screen, the package's puzzles and a player's progress."""

import json
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from checks.puzzles.standard import plans
from goldmines._coach.library import library
from goldmines._coach.positions import steps
from goldmines._library.records import to_record
from tests.browser.backups import fixture, restore, save
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.coach.reviewing import game_with_a_gift
from tests.server.coaching import brisk_coach  # noqa: F401

PICTURES = False
STORED = json.loads((Path(__file__).parents[1] / "fixtures" / "practice-v1.json").read_bytes())
ENDINGS = [entry for entry in library().values() if entry.theme == "endings"]


def play(hands, puzzle, turn):
    """The page makes a move by itself where there is no other."""
    for move in [str(m) for step, m in steps(puzzle.turn.position, turn) if step.legal_moves()[1:]]:
        if move.startswith("tile"):
            hands.aim_at(hands.page.locator(f'[data-move^="{move.rpartition(" ")[0]} "]'))
            picked = hands.page.get_by_role("option", selected=True)
            while picked.get_attribute("data-move") != move:
                hands.settle_with("rotate")
        elif move != "pass":
            hands.aim_at(hands.page.locator(f'[data-move="{move}"]'))
        hands.settle_with("pass" if move == "pass" else "confirm")


def test_a_puzzle_is_missed_solved_and_remembered_in_a_backup(revisit, axe):
    visitor = revisit(SMALL_PHONE)
    page, hands, (first, second, *_) = visitor.page, Finger(visitor), ENDINGS
    visitor.go()
    hands.use(page.get_by_role("link", name="Practice"))
    hands.use(page.get_by_role("link", name="Endings"))
    hands.use(page.get_by_role("link", name="Solve the next"))
    puzzle = first.set_up()
    wrong = next(p for p in plans(puzzle.turn.position) if p not in puzzle.answers)
    play(hands, puzzle, wrong)
    expect(page.locator("#prompt")).to_contain_text("% of the time, and another turn")
    hands.press("undo", ".result")
    play(hands, puzzle, puzzle.solution)
    expect(page.locator("#prompt")).to_contain_text("Solved!")
    study = visitor.button("study").get_attribute("href")
    assert unquote(study) == f"#/study/position/{first.position}"
    hands.press("next", ".result")
    expect(page.locator(".card.puzzle")).to_contain_text("Endings 2 · Easy")
    hands.press("hint")
    expect(page.locator("#prompt")).to_contain_text("The answer Tile at")
    visitor.check_screen()

    visitor.go("#/")
    saved = json.loads(save(visitor))["practice"]
    assert {id: each["solved"] for id, each in saved.items()} == {first.id: True, second.id: False}
    visitor.forget("practice")
    junk = {"__proto__": saved[first.id], "0" * 8: None, "1" * 8: {"version": 2, "solved": True}}
    practice = saved | STORED | junk
    report = restore(
        visitor, fixture() | {"games": [], "kept": [], "preferences": {}, "practice": practice}
    )
    expect(report).to_contain_text("4 results of puzzles")
    assert visitor.stored("practice") == saved | STORED
    visitor.go("#/practice/scoring")
    expect(page.locator(".numbers [data-state=solved]")).to_have_count(1)
    expect(page.locator(".numbers [data-state=missed]")).to_have_count(1)
    visitor.check_access()


def test_an_opened_game_counts_once_its_reader_has_said_who_they_are(revisit, axe):
    visitor = revisit(SMALL_PHONE)
    page, hands = visitor.page, Finger(visitor)
    visitor.go("#/")
    visitor.drop(json.dumps(to_record(game_with_a_gift())).encode())
    page.wait_for_selector('dialog [href^="#/review/"]')
    visitor.go("#/practice/progress")
    hands.use(page.locator('[aria-labelledby=unreviewed] [href^="#/review/"]'))
    page.wait_for_selector('.review[data-state="done"]')
    loss = page.locator(".totals tbody tr").first.locator("td").nth(1).inner_text()
    visitor.go("#/practice/progress")
    expect(page.locator("main")).to_contain_text("Nothing is counted yet")
    page.get_by_role("checkbox", name="Red").check()
    expect(page.locator(".headline")).to_have_text(f"{loss} in 1 reviewed game")
    visitor.check_screen()
    visitor.check_access()
    hands.use(page.locator(".mistakes a").first)
    expect(page.locator(".numbers").first).to_be_visible()

    # Few points went with the gift, but the whole chance of winning did.
    visitor.go("#/puzzles")
    hands.use(page.locator('.entry[href$="/3"]'))
    expect(page.locator(".card.puzzle")).to_contain_text("cut the chance of winning from")


def test_the_trend_compares_the_latest_games_and_weighs_each_by_its_turns(revisit):
    visitor = revisit(SMALL_PHONE)
    visitor.go("#/practice")

    def trend_of(*games):
        parts = [{"stages": [{"turns": turns, "loss": loss}]} for turns, loss in games]
        return visitor.page.evaluate(
            """async parts => {
                const main = document.querySelector("script[type=module]").src;
                const { lossIn, trendIn } = await import(new URL("practice/progress.js", main));
                const trend = trendIn(parts.map(part => ({ parts: [part] })));
                return trend && [trend.count, lossIn(trend.earlier), lossIn(trend.latest)];
            }""",
            parts,
        )

    assert trend_of(*[(10, 10)] * 3) is None
    assert trend_of((10, 99), (10, 40), (30, 40), (10, 0), (30, 20)) == [2, 2, 0.5]
    assert trend_of(*[(10, 99)] * 3, *[(10, 30)] * 5, *[(10, 10)] * 5) == [5, 3, 1]
