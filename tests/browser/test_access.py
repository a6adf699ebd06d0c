"""Every screen, for a screen reader, a narrow phone and a reader who wants no motion."""

import json

import pytest
from playwright.sync_api import expect

from goldmines._library.records import to_record
from tests.browser.chromium import DESKTOP, HOME_NAME, SMALL_PHONE
from tests.browser.hands import Keyboard, Mouse
from tests.server.positions import EVERYTHING, after, before_a_mine, in_phase, random_until
from tests.support.slow import slow

PICTURES = False


def tour(visitor):
    """Goes through every screen, dialog and phase, and stops at each."""
    page, hands = visitor.page, Mouse(visitor)
    visitor.go("#/new")
    yield
    visitor.sit(random_until(lambda g: g.turn == 25, players=6, expansions=EVERYTHING, tiny_city=2))
    page.keyboard.press("ArrowRight")
    yield
    if visitor.button("panel").is_visible():
        hands.press("panel")
    for tab in ("log", "claims", "tiles"):
        page.locator(f'[value="{tab}"]').check()
        yield
    for dialog in ("rules", "settings"):
        hands.press(dialog)
        yield
        page.keyboard.press("Escape")
    for phase in ("gold", "figure", "take"):
        visitor.sit(in_phase(phase, players=3, expansions=EVERYTHING))
        page.keyboard.press("ArrowRight")
        yield
    visitor.sit(after("UU", "tile 1,0 0", "follower road E"))
    hands.play_to_the_end()
    yield
    visitor.sit(in_phase("over", players=6, expansions=["gold", "abbot"]))
    yield
    hands.press("replay", "dialog")
    page.wait_for_selector(".replay")
    yield
    hands.press("home")
    page.wait_for_selector(".my-games")
    yield
    hands.press("delete")
    yield
    visitor.drop(json.dumps(to_record(before_a_mine())).encode())
    page.wait_for_selector(".opened-seat")
    yield
    page.keyboard.press("Escape")
    visitor.drop(b"?")
    page.wait_for_selector(".notice")
    visitor.forgive_network_errors()
    yield
    hands.press("learn")
    page.wait_for_selector(".lesson")
    yield


@pytest.mark.parametrize(
    ("device", "options"),
    [
        pytest.param(DESKTOP, {}, marks=slow),
        (SMALL_PHONE, {"locale": "ro", "color_scheme": "dark"}),
    ],
    ids=["laptop, light, English", "360 px, dark, Romanian"],
)
def test_every_screen_fits_is_translated_and_passes_axe(visit, axe, device, options):
    visitor = visit(device, **options)
    for _ in tour(visitor):
        visitor.check_access()
        visitor.check_screen()


def test_a_screen_reader_is_told_the_choices_and_what_the_others_do(visit):
    visitor = visit()
    visitor.sit(after(["GM8", "E", "U"], names=["Ana", "Robo"]), "person", "easy")
    page, spoken = visitor.page, visitor.page.locator("#announcements")
    expect(spoken).to_contain_text(
        "Your turn. The tile: road north, east, south and west; gold mine."
    )
    page.keyboard.press("ArrowRight")
    board = page.get_by_role("listbox")
    expect(board).to_be_focused()
    picked = page.locator(f"#{board.get_attribute('aria-activedescendant')}")
    expect(picked).to_have_accessible_name("1 west: road north, east, south and west; gold mine")
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text("Place a figure, or pass.")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("option", selected=True)).to_have_accessible_name(
        "Follower: road, north"
    )
    expect(page.get_by_role("status")).to_contain_text("1 point now")
    Keyboard(visitor).settle_with("pass")
    expect(spoken).to_contain_text("Robo laid a tile: 1 north: city south")
    expect(spoken).to_contain_text("Robo: City: 2 tiles, 4 points")
    expect(spoken).to_contain_text("Scores: Ana 0, Robo 4")


def test_the_arrow_keys_reach_every_option(revisit):
    visitor = revisit()
    visitor.sit(random_until(lambda g: g.turn == 30))
    page, reached = visitor.page, set()
    count = page.get_by_role("option").count()
    for _ in range(count):
        page.keyboard.press("ArrowLeft")
        reached.add(page.get_by_role("option", selected=True).get_attribute("id"))
    assert len(reached) == count > 5


def test_players_differ_by_emblem_and_name_as_well_as_colour(visit):
    visitor = visit(DESKTOP | {"pictures": True})
    visitor.sit(after("UU", players=6))
    emblems = visitor.page.evaluate(
        """async () => {
            const canvas = new OffscreenCanvas(34, 34).getContext("2d", {willReadFrequently: true});
            return Promise.all([...document.querySelectorAll(".token img")].map(async image => {
                await image.decode();
                canvas.clearRect(0, 0, 34, 34);
                canvas.drawImage(image, 0, 0, 34, 34);
                const {data} = canvas.getImageData(10, 10, 14, 14);
                // Only which pixels are white: the colour itself must not count.
                const isWhite = i => i % 4 === 0 && Math.min(...data.slice(i, i + 3)) > 235;
                return [...data.keys()].filter(isWhite).join();
            }));
        }"""
    )
    assert len(set(emblems)) == 6
    assert len(set(visitor.page.locator(".player .name").all_text_contents())) == 6


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(visit, preference, moves):
    visitor = visit(reduced_motion=preference)
    visitor.sit(after(["GM2", "E", "U"], "tile 0,-1 180", "gold 0,0", "follower city E"))
    visitor.settle()
    visitor.page.evaluate(
        """() => {
            window.moved = false;
            addEventListener("animationstart", () => moved = true);
            new MutationObserver(() => moved ||= Boolean(document.querySelector(".flying-nugget")))
                .observe(document.body, {childList: true});
        }"""
    )
    hands = Mouse(visitor)
    hands.play("tile 1,-1 270")
    hands.play("pass")
    visitor.settle()
    assert visitor.view()["gold"] == [2, 0]
    assert visitor.page.evaluate("moved") == moves


def test_a_request_to_another_host_would_fail_any_visit(visit):
    visitor = visit()
    visitor.go()
    elsewhere = f"http://{HOME_NAME}:{visitor.server.port}/health"
    visitor.page.evaluate("address => fetch(address).catch(() => null)", elsewhere)
    visitor.forgive_network_errors()
    with pytest.raises(AssertionError, match="Content Security Policy"):
        visitor.check_visit()
