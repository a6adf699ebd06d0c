"""The score, and what can be learned from the board."""

import re

import pytest
from playwright.sync_api import expect

from goldmines import TILES
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.hands import Finger, Mouse
from tests.server.positions import EVERYTHING, after, in_phase

PICTURES = False
# Red's city of three tiles has a pennant and two nuggets, and the tile in hand closes it.
CITY_DECK = ["F", "GM7", "E", "U", "B"]
CITY_MOVES = ["tile 0,-1 90", "follower city N", "tile 0,-2 90", "gold 0,-1", "follower field ENE"]


def before_closing(**setup):
    return after(CITY_DECK, *CITY_MOVES, **setup)


def close_the_city(visitor):
    hands = Mouse(visitor)
    hands.play("tile 0,-3 180")
    hands.play("pass")


@pytest.mark.parametrize(
    ("locale", "explained"),
    [
        ("en", "City: 4 tiles and 1 pennant, 10 points; 2 nuggets"),
        ("ro", "Oraș: 4 cartonașe și 1 blazon, 10 puncte; 2 bulgări"),
    ],
)
def test_a_scoring_is_shown_spoken_and_logged_with_its_sum(visit, locale, explained):
    visitor = visit(locale=locale, pace="calm", reduced_motion="no-preference")
    visitor.sit(before_closing())
    page = visitor.page
    page.evaluate(
        """() => new MutationObserver(() => {
            for (const name of ["rising", "moment", "flying-nugget"]) {
                window[name] ??= document.querySelector(`.${name}`)?.textContent;
            }
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    close_the_city(visitor)
    entry = page.locator(".entry").filter(has_text=explained)
    expect(entry.locator(".sum")).to_have_text("4 × 2 + 1 × 2 = 10")
    expect(page.locator("#announcements")).to_contain_text(explained)
    assert page.evaluate("rising").strip() == "+10"
    assert explained in page.evaluate("moment")
    assert page.evaluate("window['flying-nugget']") is not None

    expect(page.locator(".lit-segment")).to_have_count(0)
    entry.click()
    expect(page.locator(".lit-segment")).to_have_count(4)


def test_the_parts_of_every_score_add_up_to_the_totals(revisit):
    game, visitor = in_phase("over", expansions=EVERYTHING, tiny_city=2, players=4), revisit()
    visitor.sit(game)
    sums = visitor.page.locator(".entry .sum").all_text_contents()
    assert len(sums) == sum(event.kind == "score" for event in game.events)
    total = 0
    for text in sums:
        parts = re.findall(r"(−?) ?(\d+) × (\d+)", text)
        points = sum(int(count) * int(each) * (-1 if minus else 1) for minus, count, each in parts)
        assert text.endswith(f"= {points}")
        total += points
    assert total == sum(game.scores)


def test_pointing_at_a_feature_shows_its_extent_owners_worth_and_gold(revisit):
    visitor = revisit()
    visitor.sit(before_closing())
    page, card = visitor.page, visitor.page.locator(".card.feature")
    page.mouse.move(*visitor.point(0.5, -0.5))
    expect(card).to_have_text(
        re.compile(r"3 tiles\s+· 2 nuggets\s+4 points now, at least 10 points when finished.\s+Red")
    )
    expect(page.locator(".lit-segment")).to_have_count(3)
    page.mouse.move(*visitor.point(3.5, 0.5))
    expect(card).to_have_count(0)


def test_tapping_a_field_shows_it_too(revisit):
    visitor = revisit(PHONE)
    game = after("EDU", "tile 0,-1 180", "pass", "tile 1,0 0", "follower field ENE")
    visitor.sit(game)
    visitor.page.wait_for_load_state("networkidle")
    visitor.page.touchscreen.tap(*visitor.point(1.9, 0.35))
    expect(visitor.page.locator(".card.feature")).to_have_text(
        re.compile(
            r"Field · 2 tiles\s+3 points now. 1 city beside it will add 3 when finished.\s+Blue"
        )
    )
    expect(visitor.page.locator(".lit-segment")).to_have_count(2)


def test_the_gold_table_and_everyone_s_gold_are_on_show_on_a_small_phone(revisit):
    visitor = revisit(SMALL_PHONE)
    game = in_phase("take", players=6)
    visitor.sit(game)
    page = visitor.page
    expect(page.locator(".gold-table td")).to_have_text(
        ["1–3", "4–6", "7–9", "10+", "×1", "×2", "×3", "×4"]
    )
    for part in [page.locator(".gold-table"), *page.locator(".purse").all()]:
        expect(part).to_be_in_viewport(ratio=0.99)
    visitor.check_screen()


def test_a_player_s_gold_shows_its_worth_and_the_way_to_the_next_step(revisit):
    visitor = revisit()
    visitor.sit(before_closing())
    close_the_city(visitor)
    expect(visitor.page.locator(".purse").first).to_have_text(
        "2 = 2 pt 2 more for ×2", use_inner_text=True
    )
    expect(visitor.page.locator(".gold-table").get_by_role("img", name="Red")).to_be_visible()


def test_projected_scores_and_the_tiles_that_fit_a_cell(revisit):
    game, visitor = before_closing(), revisit()
    visitor.sit(game)
    page = visitor.page
    expect(page.locator(".projected")).to_have_text([f"→ {n}" for n in game.projected_scores])
    page.get_by_role("radio", name="Tiles").check()
    expect(page.locator(".remaining li")).to_have_count(2)
    page.mouse.move(*visitor.point(1.5, 0.5))
    expect(page.locator(".remaining .fit [role=img]")).to_have_accessible_name(
        "1 × road east and west: fits"
    )
    expect(page.locator(".card.fits")).to_contain_text("1 of the tiles to come fits here.")


def test_a_cell_that_can_never_be_filled_is_crossed_out(revisit):
    visitor = revisit()
    visitor.sit(after("UUU"))
    expect(visitor.page.locator(".dead")).to_have_attribute("style", "left: 0px; top: -100px;")


def test_a_discarded_tile_stays_on_show(revisit):
    visitor = revisit(PHONE)
    visitor.sit(after("ECUU", "tile 0,-1 180", "pass", "tile 1,0 0", "pass"))
    discarded = visitor.page.locator(".discards").get_by_role("img")
    expect(discarded).to_have_accessible_name("city north, east, south and west; pennant")
    expect(discarded).to_be_in_viewport()


def test_the_end_walks_through_unfinished_features_fields_and_gold_to_the_sheet(visit):
    game = before_closing()
    for move in ["tile 0,-3 180", "pass", "tile 1,0 0", "follower road E", "tile 0,1 0"]:
        game.play(move)
    # A device of its own, since a stopped clock stays with the browser's profile.
    visitor = visit({"viewport": {"width": 1280, "height": 720}})
    page = visitor.page
    page.clock.install(time=0)
    visitor.sit(game)
    page.clock.pause_at(3600)
    page.keyboard.press("p")
    for stage, scores in [("unfinished features", [10, 2]), ("fields", [10, 5]), ("gold", [12, 5])]:
        expect(page.locator("#prompt")).to_contain_text(f"Final scoring: {stage}")
        expect(page.locator(".score b")).to_have_text(list(map(str, scores)))
        page.clock.run_for(2600)
    expect(page.get_by_role("dialog")).to_have_accessible_name("Red wins")
    expect(page.locator(".score-sheet tbody td > span")).to_have_text(
        ["0", "2", "10", "0", "0", "0", "0", "3", "2", "0"]
    )
    expect(page.locator(".chart > svg .line")).to_have_count(2)


@pytest.mark.parametrize(
    ("setup", "said", "unsaid"),
    [
        ({}, ["two tiles scores 4 points", "is a farmer", "a mine"], ["House rule", "abbot"]),
        (
            {"tiny_city": 2, "farmers": False, "expansions": []},
            ["two tiles scores only 2 points", "there are no farmers"],
            ["4 points", "nugget"],
        ),
        ({"expansions": EVERYTHING}, ["Our reading", "in full", "lake", "pig", "inn"], []),
    ],
)
def test_the_help_describes_the_rules_in_force(visit, setup, said, unsaid):
    visitor = visit()
    visitor.sit(after("UU", **setup))
    expect(visitor.page.locator(".house-rules")).to_have_count(int("tiny_city" in setup))
    visitor.button("rules").click()
    text = visitor.page.get_by_role("dialog").inner_text()
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_every_illustration_is_a_position_that_can_arise(visit):
    visitor = visit()
    visitor.go()
    scenes = visitor.page.evaluate(
        "async () => (await import('/page/files/any/help/scenes.js')).SCENES"
    )
    for name, scene in scenes.items():
        edges = {
            (x, y): [TILES[tile].edges[side - rotation // 90] for side in range(4)]
            for x, y, tile, rotation in scene["tiles"]
        }
        for (x, y), (_, east, south, _) in edges.items():
            assert edges.get((x + 1, y), [east] * 4)[3] == east, (name, x, y)
            assert edges.get((x, y + 1), [south] * 4)[0] == south, (name, x, y)


def test_a_move_is_the_only_request_until_something_is_pointed_at(visit):
    visitor = visit(PHONE)
    visitor.sit(before_closing())
    page, hands = visitor.page, Finger(visitor)
    paths = []
    page.on("request", lambda request: paths.append(request.url))

    def asked():
        return [re.split("[/?]", path)[6] for path in paths if "/games/" in path]

    hands.play("tile 0,-3 180")
    hands.pick(0)
    expect(page.locator(".card.feature")).to_contain_text("Field")
    hands.press("undo", ".dock")
    hands.play("pass")
    expect(page.locator(".lit-segment")).to_have_count(4)
    assert asked() == ["moves", "moves"]
    hands.press("panel")
    page.get_by_role("radio", name="Claims").check()
    expect(page.locator(".panel .entry")).to_contain_text("Field")
    assert asked() == ["moves", "moves", "survey"]
