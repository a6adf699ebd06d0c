"""On any phone, either way up: nothing to choose is covered, no word broken, no text tiny."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import goldmines
from goldmines._library.short_deck import short_deck
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.browser.scorekeeping import resume
from tests.browser.test_scorekeeper import SHARED_ROAD
from tests.server.kept_games import kept
from tests.server.positions import EVERYTHING, after, in_phase, random_until
from tests.support.slow import LOCALES

SIDEWAYS = [(568, 320), (640, 360), (667, 375)]
SIZES = [*SIDEWAYS, (360, 640), (320, 568)]
NAMES = [
    "Ștefănescu Alexandru",
    "Constantinescu",
    "Mădălina",
    "Ion",
    "Smaranda-Ioana",
    "Gheorghiță",
]
LEAST_BOARD = {"width": 250, "height": 150}
REPORTED = Path(__file__).parents[3] / "shared" / "faults"
# A new size reaches the camera with the next frame.
BOARD_AFTER_A_FRAME = """async () => {
    await new Promise(resume => requestAnimationFrame(() => setTimeout(resume)));
    return document.querySelector(".board")?.getBoundingClientRect();
}"""
in_both_languages = pytest.mark.parametrize("locale", ["en", "ro"])


def setup(players):
    return {"players": players, "names": NAMES[:players], "expansions": EVERYTHING}


def kinds(game):
    return {move.kind for move in game.legal_moves()}


def faults_at_every_size(visitor, scene, sizes=SIZES):
    faults = []
    for width, height in sizes:
        visitor.page.set_viewport_size({"width": width, "height": height})
        board = visitor.page.evaluate(BOARD_AFTER_A_FRAME)
        found = visitor.layout_faults()
        if board and any(board[side] < least for side, least in LEAST_BOARD.items()):
            found.append(f"cramped: the board has {board['width']}×{board['height']} px")
        faults += [f"{scene} at {width}×{height}: {fault}" for fault in found]
    return faults


def faults_in_play(visitor, game, scene, sizes=SIZES):
    """Against bots, which adds the button for hints. Before a pick, and with one."""
    seats = ["person" if seat == game.to_move else "easy" for seat in range(game.players)]
    match = visitor.sit(game, *seats)
    faults = faults_at_every_size(visitor, scene, sizes)
    visitor.page.keyboard.press("ArrowRight")
    return match, faults + faults_at_every_size(visitor, f"{scene} picked", sizes)


def faults_in_replay(visitor, match, game, scene):
    visitor.go(f"#/replay/{match.id}/{len(game.moves)}")
    visitor.page.wait_for_selector(".replay")
    return faults_at_every_size(visitor, f"{scene} replayed")


@pytest.mark.parametrize("locale", LOCALES)
def test_every_phase_in_play_and_in_a_replay(visit, locale):
    visitor, faults = visit(SMALL_PHONE, locale=locale), []
    positions = {
        "tile": random_until(lambda g: g.turn == 60, **setup(3), tiny_city=2),
        "figures": random_until(lambda g: len(kinds(g)) > 4 and "recall" in kinds(g), **setup(6)),
        "gold": in_phase("gold", **setup(5)),
        "take": in_phase("take", **setup(4)),
    }
    for scene, game in positions.items():
        match, found = faults_in_play(visitor, game, scene)
        faults += found
        if scene in ("tile", "take"):
            faults += faults_in_replay(visitor, match, game, scene)
    game = in_phase("over", **setup(6), deck=short_deck(tuple(EVERYTHING), 0))
    match = visitor.sit(game)
    visitor.page.wait_for_selector("dialog[open]")
    faults += faults_at_every_size(visitor, "score sheet")
    visitor.page.keyboard.press("Escape")
    faults += faults_at_every_size(visitor, "result")
    faults += faults_in_replay(visitor, match, game, "result")
    visitor.go()
    Finger(visitor).press("learn")
    visitor.page.wait_for_selector(".lesson")
    faults += faults_at_every_size(visitor, "lesson")
    assert not faults, "\n".join(faults)


@pytest.mark.skipif(not REPORTED.is_dir(), reason="the reported positions are not at hand")
def test_the_positions_that_were_reported(visit):
    visitor, faults = visit(SMALL_PHONE, locale="ro"), []
    for path in sorted(REPORTED.glob("layout-*.json")):
        faults += faults_in_play(visitor, goldmines.load(path), path.stem, SIDEWAYS)[1]
    assert not faults, "\n".join(faults)


@in_both_languages
def test_the_scorekeeper_s_notes_leave_the_board_in_sight(visit, locale):
    visitor = visit(SMALL_PHONE, locale=locale)
    resume(visitor, kept(f"{SHARED_ROAD}; draw U; tile 1,0 0; pass"))
    expect(visitor.page.locator(".report .chores li")).to_have_count(2)
    faults = faults_at_every_size(visitor, "report")
    visitor.page.locator(".picture:not(.misfit)").first.dispatch_event("click")
    visitor.page.wait_for_selector(".rotations")
    faults += faults_at_every_size(visitor, "kept tile")
    resume(visitor, kept(players=6))
    faults += faults_at_every_size(visitor, "six at the start")
    assert not faults, "\n".join(faults)


def test_the_check_finds_each_kind_of_fault(visit):
    visitor = visit(SMALL_PHONE)
    visitor.sit(after("UU"))
    assert visitor.layout_faults() == []
    visitor.page.evaluate(
        """() => {
            const style = selector => document.querySelector(selector).style;
            style(".prompt b").width = "40px";
            style(".status").fontSize = "11px";
            const card = Object.assign(document.createElement("div"), {className: "card"});
            card.style.cssText = "position: absolute; inset: 0; pointer-events: none";
            document.querySelector(".board-frame").append(card);
        }"""
    )
    assert {
        "covered: fit by card",
        "covered: tile 1,0 0 by card",
        'small: "1 tile left" has 11.0 px',
        'broken: "play" in prompt',
    } <= set(visitor.layout_faults())
