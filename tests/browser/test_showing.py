"""The table says what is so: claims, last tiles, a lone recall, and how a game ended."""

import re

from playwright.sync_api import expect

from goldmines._library import showing
from tests.browser.chromium import PHONE
from tests.browser.hands import Finger, Mouse
from tests.server.positions import after, in_phase, random_until

PICTURES = False


def test_what_the_board_and_the_dock_say_of_a_decision(visit):
    visitor = visit(PHONE)
    page, hands = visitor.page, Finger(visitor)

    game = in_phase("take", players=3, names=["Ana", "Ion", "Eva"])
    visitor.sit(game)
    claims = {cell: players for _, cell, players in showing.marks(game)}
    rivals = {
        str(move): [game.names[p] for p in claims[move.cell] if p != game.to_move]
        for move in game.legal_moves()
    }
    for move, names in rivals.items():
        expect(page.locator(f'[data-move="{move}"] .rivals img')).to_have_count(len(names))
    contested = max(rivals, key=lambda move: len(rivals[move]))
    hands.use(page.locator(f'[data-move="{contested}"]'))
    expect(page.locator("#prompt")).to_contain_text(f"Also claimed by {rivals[contested][0]}")

    builder = "tile 1,0 0; follower road E; tile 0,1 0; pass; tile 2,0 0; builder road E"
    double_turn = "tile 1,1 0; pass; tile 3,0 0; pass; tile 4,0 0; pass"
    moves = f"{builder}; {double_turn}".split("; ")
    visitor.sit(after("UBUBUUU", *moves, expansions=["traders"]))
    expect(page.locator(".last-move")).to_have_count(2)

    def can_only_recall(game):
        return [str(move) for move in game.legal_moves()] == ["recall", "pass"]

    visitor.sit(random_until(can_only_recall, expansions=["abbot"]))
    recall = page.locator('[data-kind="recall"]')
    expect(recall).to_have_attribute("aria-pressed", "false")
    hands.use(recall)
    expect(recall).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("confirm")).to_be_enabled()


def test_the_panel_explains_a_tile_counted_once_and_leaves_the_arrows_to_the_board(visit):
    game = random_until(scored_two_parts_of_a_tile, expansions=[])
    visitor = visit()
    visitor.sit(game)
    page = visitor.page
    page.locator(".entry").filter(has_text="counts once").click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("option", selected=True)).to_have_count(1)
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Tiles").check()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("option", selected=True)).to_have_count(1)

    Mouse(visitor).press("settings")
    names = set()
    for _ in range(2):
        with page.expect_download() as download:
            visitor.button("download").click()
        names.add(download.value.suggested_filename)
    assert len(names) == 2


def scored_two_parts_of_a_tile(game):
    if game.phase != "tile":
        return False
    scored = [game.feature_at(*e.spot) for e in game.events if e.kind == "score"]
    return any(len(feature.spots) > len(feature.cells) for feature in scored)


def test_a_replay_hurries_the_final_scoring_and_then_says_how_the_game_ended(visit):
    game = after("UBUU", "tile 1,0 0", "follower road E", "tile 0,1 0", "follower monastery")
    game.play("tile 2,0 0")
    game.end_now()
    # A device of its own, since a stopped clock stays with the browser's profile.
    visitor = visit({"viewport": {"width": 568, "height": 320}})
    page, prompt = visitor.page, visitor.page.locator("#prompt")
    page.clock.install(time=0)
    match = visitor.sit(game)
    ending = re.compile("ended early, with 1 tile undrawn")
    expect(page.locator(".sheet .ending")).to_contain_text(ending)
    visitor.go(f"#/replay/{match.id}/4")
    page.wait_for_selector(".replay")
    page.clock.pause_at(3600)
    page.keyboard.press("ArrowRight")
    for scores in (["3", "0"], ["3", "3"]):
        expect(prompt).to_contain_text("Final scoring")
        expect(page.locator(".score b")).to_have_text(scores)
        visitor.button("next").click()
    expect(prompt).to_contain_text("Red and Blue share the win")
    expect(prompt).to_contain_text(ending)

    game = after("UUU", "tile 1,0 0", "follower road E")
    game.forfeit(0, "time")
    visitor.sit(game)
    for place in (prompt, page.locator(".sheet .ending")):
        expect(place).to_contain_text("Red ran out of time. There was no final scoring.")
