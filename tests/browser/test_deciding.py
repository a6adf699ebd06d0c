"""Making moves on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.hands import Finger, Mouse
from tests.server.positions import EVERYTHING, after, before_a_mine, in_phase, random_until


def shown_moves(page):
    return page.get_by_role("option").evaluate_all("all => all.map(one => one.dataset.move)")


def test_the_tile_shows_on_each_legal_cell_and_turns_through_legal_rotations_only(revisit):
    game, visitor = after(["V", "U"]), revisit()
    match, page = visitor.sit(game), visitor.page
    legal = [str(move) for move in game.legal_moves()]
    options = page.get_by_role("option")
    expect(options.locator("img")).to_have_count(len({move.cell for move in game.legal_moves()}))
    offered = set()
    for option in options.all():
        option.click()
        for _ in range(4):
            offered.add(option.get_attribute("data-move"))
            visitor.button("rotate").click()
    assert offered == set(legal)
    assert match.view()["moves"] == []


def test_stray_taps_commit_nothing(revisit):
    visitor = revisit(PHONE)
    match, page = visitor.sit(after(["V", "U"])), visitor.page
    visitor.button("confirm").tap(force=True)
    for x, y in [(0.5, 0.5), (1.5, 0.5), (1.5, 0.5), (1.5, 0.5), (1.5, 1.5), (0.5, 1.5)]:
        page.touchscreen.tap(*visitor.point(x, y))
    assert match.view()["moves"] == []

    visitor.button("confirm").tap()
    expect(page.locator(".table")).to_have_attribute("data-phase", "figure")
    visitor.button("confirm").tap(force=True)
    visitor.settle()
    assert len(match.view()["moves"]) == 1


def test_buttons_and_spots_are_large_on_a_small_phone(revisit):
    visitor = revisit(SMALL_PHONE, locale="ro")
    visitor.sit(after(["X", "U"], "tile 1,0 0"))
    visitor.settle()
    targets = visitor.page.locator(".dock .button, .option").all()
    assert len(targets) == 3 + 8
    for target in targets:
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 43.5
        expect(target).to_be_in_viewport(ratio=0.99)


def test_every_spot_of_a_crowded_tile_can_be_tapped(revisit):
    visitor = revisit(PHONE)
    visitor.sit(after(["GM7", "U"], "tile 0,-1 90", "gold 0,0"))
    spots = visitor.page.get_by_role("option").all()
    assert len(spots) == 6
    for spot in spots:
        spot.tap()
        expect(spot).to_have_attribute("aria-selected", "true")


@pytest.mark.parametrize(
    ("game", "unasked"),
    [
        (after(["RI7", "U"], expansions=["river"]), "tile 1,0 0"),
        (after(["GM8", "U"], "tile 1,0 0"), "gold 0,0"),
        (after("UUU", "tile 1,0 0", "follower road E", "tile 2,0 0", farmers=False), "pass"),
    ],
    ids=["tile", "nugget", "figure"],
)
def test_a_decision_with_one_option_asks_nothing(revisit, game, unasked):
    visitor = revisit()
    match = visitor.sit(game)
    expect(visitor.page.locator(".deciding")).to_be_visible()
    assert match.view()["moves"][len(game.moves) :] == [unasked]


def test_a_gold_turn_is_played_on_the_board_and_undone_step_by_step(revisit):
    visitor = revisit(PHONE)
    match, page, hands = visitor.sit(before_a_mine()), visitor.page, Finger(visitor)
    for move in ["tile -1,0 0", "gold 0,1", "follower road N"]:
        hands.play(move)
    assert match.view()["page"]["pieces"] == [
        ["nugget", cell, None, 1] for cell in ([0, 1], [-1, 0])
    ]
    for phase, figures, stacks, tiles in [
        ("figure", 0, 2, 4),
        ("gold", 0, 1, 4),
        ("tile", 0, 0, 3),
    ]:
        hands.press("undo")
        expect(page.locator(".table")).to_have_attribute("data-phase", phase)
        counts = [page.locator(pieces).count() for pieces in (".figure", ".stack", ".laid")]
        assert counts == [figures, stacks, tiles]


def test_undo_first_lets_go_of_an_unconfirmed_pick(revisit):
    visitor = revisit()
    match, hands = visitor.sit(before_a_mine()), Mouse(visitor)
    hands.pick(0)
    hands.press("undo")
    expect(visitor.page.get_by_role("option", selected=True)).to_have_count(0)
    assert match.view()["version"] == 0


def test_a_pick_out_of_turn_says_whose_it_is(revisit):
    names = ["Ana", "Bogdan", "Carmen"]
    game, visitor = in_phase("take", players=3, names=names), revisit(PHONE)
    match, page = visitor.sit(game), visitor.page
    expect(page.locator("#prompt")).to_contain_text(f"{names[game.to_move]} picks a nugget")
    expect(page.locator("#prompt")).to_contain_text(f"Out of turn: {names[game.turn_player]}")
    assert sorted(shown_moves(page)) == sorted(map(str, game.legal_moves()))
    Finger(visitor).play(str(game.legal_moves()[-1]))
    assert match.view()["gold"][game.to_move] > game.gold[game.to_move]


@pytest.mark.parametrize("kind", ["big", "abbot", "builder", "pig", "recall"])
def test_each_figure_of_the_expansions_can_be_played(revisit, kind):
    game = random_until(
        lambda g: any(m.kind == kind for m in g.legal_moves()), expansions=EVERYTHING
    )
    visitor = revisit(PHONE)
    match, page = visitor.sit(game), visitor.page
    page.locator(f'[data-kind="{kind}"]').tap()
    page.locator(f'[data-move^="{kind}"]').first.tap()
    visitor.button("confirm").tap()
    expect(page.locator(".table")).not_to_have_attribute("data-version", "0")
    assert match.view()["moves"][len(game.moves)].startswith(kind)


def test_only_a_second_tap_in_a_row_on_a_spot_changes_the_figure(revisit):
    visitor = revisit(PHONE)
    visitor.sit(after("BU", "tile 0,1 0", expansions=["abbot"]))
    abbot = visitor.page.locator('[data-kind="abbot"]')
    picked = visitor.page.get_by_role("option", selected=True)
    # The abbot's button picks his only spot.
    for touched, figure in [(abbot, "abbot"), (picked, "abbot"), (picked, "follower")] * 2:
        touched.tap()
        expect(picked).to_have_attribute("data-move", f"{figure} monastery")


def test_the_opponents_last_tiles_are_marked_with_their_emblems(revisit):
    visitor = revisit()
    visitor.sit(
        after(
            ["U"] * 4, "tile 1,0 0", "pass", "tile 2,0 0", "pass", "tile 3,0 0", "pass", players=3
        )
    )
    marks = visitor.page.locator(".last-move")
    assert marks.evaluate_all("all => all.map(mark => mark.style.left)") == ["200px", "300px"]
    emblems = visitor.page.locator(".player .token img").evaluate_all("all => all.map(i => i.src)")
    assert marks.locator("img").evaluate_all("all => all.map(i => i.src)") == emblems[1:]


def test_the_board_pans_zooms_and_fits_by_mouse(revisit):
    visitor = revisit()
    visitor.sit(random_until(lambda g: g.turn == 70))
    page, start = visitor.page, visitor.point(0, 0)
    size = visitor.point(1, 0)[0] - start[0]
    page.mouse.move(500, 400)
    page.mouse.down()
    page.mouse.move(600, 450, steps=4)
    page.mouse.up()
    assert visitor.point(0, 0) == pytest.approx((start[0] + 100, start[1] + 50), abs=1)
    expect(page.get_by_role("option", selected=True)).to_have_count(0)
    page.mouse.wheel(0, -400)
    assert visitor.point(1, 0)[0] - visitor.point(0, 0)[0] > 1.5 * size
    visitor.button("fit").click()
    assert visitor.point(0, 0) == start
    for tile in page.locator(".laid, .option").all()[::7]:
        expect(tile).to_be_in_viewport(ratio=0.99)


def test_two_fingers_pinch(visit):
    visitor = visit(PHONE)
    visitor.sit(random_until(lambda g: g.turn == 70))
    size = visitor.point(1, 0)[0] - visitor.point(0, 0)[0]
    debugger = visitor.context.new_cdp_session(visitor.page)
    for kind, apart in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": 195 + side * apart, "y": 450, "id": side + 1} for side in (-1, 1) if apart]
        debugger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert visitor.point(1, 0)[0] - visitor.point(0, 0)[0] == pytest.approx(2 * size, rel=0.02)
