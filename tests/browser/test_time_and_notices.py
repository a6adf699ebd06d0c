"""Clocks, the next tile, chat before the start, and Web Push, as the page offers them."""

import json
from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.scorekeeping import fill_storage, stored
from tests.server.running import Match

PICTURES = False
KEPT_WITH_A_CLOCK = Path(__file__).parents[1] / "fixtures" / "scorekeeper-v1-clock.json"

# The browser's own subscription would be made with its maker's service.
SUBSCRIBE_AT_THE_MOCK = """subscription => {
    window.Notification = class { static permission = "granted"; };
    Notification.requestPermission = async () => "granted";
    const made = { toJSON: () => subscription, unsubscribe: async () => true };
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => made;
}"""


def type_turn(visitor, text):
    field = visitor.page.locator(".dock input[type=text]")
    field.fill(text)
    field.press("Enter")
    return stored(visitor)


def test_a_game_over_days_from_its_set_up_to_a_push(visit, server, push_service, fixed_decks):
    ana, phone = visit(SMALL_PHONE, locale="ro-RO"), push_service.browser()
    page, subscription = ana.page, {"endpoint": phone.endpoint, "keys": phone.keys}
    page.add_init_script(f"({SUBSCRIBE_AT_THE_MOCK})({json.dumps(subscription)})")
    ana.go("#/new/friend")
    page.select_option('[name="time"]', "600")
    page.select_option('[name="increment"]', "5")
    page.select_option('[name="time"]', "days-3")
    page.select_option('[name="first"]', "1")
    page.check('[name="next_tile"]')
    with page.expect_response("**/page/games") as created:
        ana.button("start").tap()
    match = Match(server, httpx.Response(201, json=created.value.json()))
    expect(page.locator(".lobby")).to_contain_text("3 zile pe mutare · îți vezi următorul cartonaș")
    page.fill('[name="chat"]', "Vii?")
    ana.button("say").tap()
    expect(page.locator(".lobby .chat")).to_contain_text("Vii?")
    ana.button("bell").tap()
    expect(page.locator(".lobby")).to_contain_text("chiar dacă nu ai nicio filă deschisă")
    ana.check_screen()

    match.join(name="Bo")
    expect(page.locator(".clock")).to_have_text(["3 z"] * 2)
    shown = page.locator(".next-tile").get_attribute("data-tile")
    ana.check_screen()
    page.goto("about:blank")
    assert match.play_until(lambda view: view["to_move"] == 1)["tile"] == shown
    assert phone.messages(1)[0]["body"] == "Jocul tău cu Bo"

    ana.go(f"#/game/{match.id}")
    expect(page.locator(".dock-box.deciding")).to_be_visible()
    expect(page.locator(".next-tile")).to_have_count(0)
    ana.button("settings").tap()
    with page.expect_response("**/page/push/subscription") as switched_off:
        ana.button("bell").tap()
    assert (switched_off.value.request.method, switched_off.value.status) == ("DELETE", 200)
    expect(ana.button("bell")).to_have_text("Anunță-mă când e rândul meu")


def test_the_scorekeeper_s_clock(visit):
    keeper = visit(SMALL_PHONE)
    page, clocks = keeper.page, keeper.page.locator(".clock")
    page.clock.set_fixed_time(now := 1_800_000_000)

    def wait(seconds):
        nonlocal now
        page.clock.set_fixed_time(now := now + seconds)

    keeper.go("#/scorekeeper")
    page.select_option('[name="time"]', "180")
    page.select_option('[name="increment"]', "10")
    keeper.button("start").tap()
    expect(page.locator(".bar")).to_contain_text("The clock is paused")
    wait(500)
    keeper.button("pause").tap()
    wait(30)
    expect(clocks).to_have_text(["2:30", "3:00"])
    type_turn(keeper, "U 1,0 0 pass")
    expect(clocks).to_have_text(["2:40", "3:00"])
    keeper.button("undo", ".dock").tap()
    stored(keeper)
    keeper.button("confirm").tap()
    expect(page.locator(".player").last.locator(".running")).to_be_visible()
    wait(185)
    page.reload()
    expect(clocks).to_have_text(["2:40", "−0:05"])
    keeper.button("pause").tap()
    wait(1000)
    expect(page.locator(".bar")).to_contain_text("The clock is paused")
    expect(clocks).to_have_text(["2:40", "−0:05"])
    keeper.check_screen()

    fill_storage(keeper, text := KEPT_WITH_A_CLOCK.read_text(encoding="utf-8"))
    keeper.go(f"#/scorekeeper/{next(iter(json.loads(text)))}")
    expect(clocks).to_have_text(["9:00", "9:35"])
