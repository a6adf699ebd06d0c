"""The set-up's ready-made games, the shorter game, and the expansions' rules cards."""

import json

from playwright.sync_api import expect

from goldmines._tiles import EXPANSIONS
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.server.positions import after

PICTURES = False
NARROW = {"width": 320, "height": 568}
MINIS = ["gold", "flier", "ferries", "mage", "robbers", "messengers", "crops"]
# As a release stored it that had no shorter game.
OLD_SETUP = {
    "seats": [{"name": "Ana", "bot": None, "colour": 2}, {"name": None, "bot": None, "colour": 1}],
    "first": 0,
    "expansions": ["river", "gold"],
    "farmers": False,
    "tiny_city": 4,
    "show_projected": True,
    "show_remaining": True,
}
_CLIPPED = """() => [...document.querySelectorAll("form :not(.colour) > select")]
.filter(one => {
    const twin = one.cloneNode(true);
    twin.style = "position: fixed; width: auto; max-width: none";
    one.after(twin);
    const needed = twin.offsetWidth;
    twin.remove();
    return needed > one.offsetWidth;
}).map(one => one.name)"""


def test_a_kind_of_game_is_one_tap_and_the_shorter_game_another(visit):
    visitor = visit(SMALL_PHONE)
    visitor.go("#/new")
    page = visitor.page
    sizes, summary = page.locator(".kinds-of-game .size"), page.locator(".submit p")
    expect(sizes).to_contain_text(["72 tiles", "80 tiles", "118 tiles", "202 tiles"])
    expect(page.locator('[value="gold"]')).to_be_checked()
    page.locator('[value="first"]').tap()
    expect(page.locator('[name="no_farmers"]')).to_be_checked()
    expect(summary).to_have_text("72 tiles about 20 min")
    page.locator('[name="who-1"]').select_option("person")
    expect(summary).to_have_text("72 tiles about 35 min")
    page.locator('[value="minis"]').tap()
    page.locator('[name="short"]').tap()
    expect(summary).to_have_text("59 tiles about 30 min")
    visitor.button("start").tap()

    expect(page.locator(".status")).to_contain_text("57 tiles left")
    rules = {"expansions": MINIS, "farmers": True, "tiny_city": 4, "short": True}
    assert visitor.view()["page"]["rules"] == rules
    visitor.go("#/new")
    expect(page.locator('[value="minis"]')).to_be_checked()
    visitor.button("tournament").tap()
    expect(summary).to_contain_text("72 tiles")

    page.evaluate(f"localStorage['goldmines.setup'] = '{json.dumps(OLD_SETUP)}'")
    visitor.go("#/")
    visitor.go("#/new")
    expect(page.locator('[name="kind"]:checked')).to_have_count(0)
    expect(page.locator('[name="river"]')).to_be_visible()
    expect(summary).to_contain_text("92 tiles")
    visitor.button("start").tap()
    expect(page.locator(".status")).to_contain_text("90 tiles left")

    visitor.go("#/scorekeeper")
    page.locator('[value="minis"]').tap()
    expect(summary).to_have_text("118 tiles about 60 min")
    visitor.button("start").tap()
    expect(page.locator(".status")).to_contain_text("117 tiles left")


def test_on_a_narrow_phone_nothing_is_clipped_and_each_expansion_has_its_card(visit):
    visitor = visit(SMALL_PHONE, locale="ro")
    page = visitor.page
    page.set_viewport_size(NARROW)
    visitor.go("#/new")
    page.locator('[name="time"]').select_option("900")
    assert page.evaluate(_CLIPPED) == []
    fields, bar = (page.locator(part).bounding_box() for part in (".scroller", ".submit"))
    assert fields["y"] + fields["height"] <= bar["y"] < NARROW["height"] - 44
    page.locator('[value="everything"]').tap()
    visitor.button("expansions").tap()
    visitor.check_screen()
    marked = {"ours": [], "unconfirmed": []}
    for name in EXPANSIONS[EXPANSIONS.index("abbot") :]:
        visitor.button(f"card-{name}").tap()
        expect(page.locator(f'[data-chapter="{name}"] figure img')).to_have_count(1)
        visitor.check_screen()
        for mark, names in marked.items():
            names += [name] * bool(page.locator(f".caveats.{mark}").count())
        visitor.button("confirm", "dialog").tap()
    assert marked == {
        "ours": ["abbot", "flier", "ferries", "robbers", "messengers", "dragon"],
        "unconfirmed": ["robbers", "messengers"],
    }


def test_a_card_is_offered_once_for_a_round_and_never_moves_the_board(visit):
    visitor = visit(SMALL_PHONE)
    page, hands = visitor.page, Finger(visitor)
    offer, board = page.locator(".card-offer"), page.locator(".stage")
    visitor.sit(after(["GM8", "U"], expansions=["gold", "flier"]))
    expect(offer).to_have_count(0)

    match = visitor.sit(after(["FL5", *"UUUUU"], expansions=["flier"]))
    expect(offer).to_have_accessible_name("New rules: The Flier")
    assert visitor.layout_faults() == []
    with_offer = board.bounding_box()
    for x in (1, 2, 3):
        expect(offer).to_be_visible()
        match.play(f"tile {x},0 0")
        match.play("pass")
    expect(offer).to_have_count(0)
    assert board.bounding_box() == with_offer

    visitor.sit(after(["FL5", "U"], expansions=["flier"]))
    expect(offer).to_have_count(0)
    visitor.sit(after(["RO2", "U"], expansions=["robbers"]))
    hands.press("card-robbers")
    expect(page.locator("dialog h2")).to_have_text("The Robbers")
    hands.press("confirm", "dialog")
    expect(offer).to_have_count(0)
    page.reload()
    expect(page.locator(".status")).to_have_text("1 tile left")
