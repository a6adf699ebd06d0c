"""Reloads, restarts, refusals and second tabs."""

from playwright.sync_api import expect

from tests.browser.hands import Mouse
from tests.server.positions import after, before_a_mine

PICTURES = False


def test_after_a_reload_in_mid_turn_the_player_has_the_seat_and_moves(visit):
    visitor = visit()
    match, hands = visitor.sit(before_a_mine()), Mouse(visitor)
    hands.play("tile -1,0 0")
    visitor.page.reload()
    hands.play("gold 0,1")
    assert match.view()["moves"][-1] == "gold 0,1"


def test_a_lost_server_is_shown_and_a_move_is_sent_when_it_is_back(visit, server):
    visitor = visit(locale="ro")
    match, page, hands = visitor.sit(after("UUU")), visitor.page, Mouse(visitor)
    server.stop()
    try:
        expect(page.locator(".lost")).to_contain_text("Conexiunea s-a pierdut")
        hands.pick(0)
        hands.settle_with("confirm")
        expect(page.locator(".lost")).to_contain_text("Mutarea ta va fi trimisă")
        visitor.button("settings").click()
        visitor.button("download").click()
        expect(page.locator("dialog .notice")).to_contain_text("Jocul nu a putut fi salvat")
        visitor.check_screen()
        page.keyboard.press("Escape")
    finally:
        server.start()
    expect(page.locator(".lost")).to_have_count(0)
    expect(page.locator(".table")).to_have_attribute("data-phase", "figure")
    assert len(match.view()["moves"]) == 1
    visitor.forgive_network_errors()


def test_a_refusal_by_the_server_is_translated(visit):
    visitor = visit(locale="ro")
    visitor.sit(after("UUU"))
    illegal = {"move": "tile 0,0 0", "version": 0}
    visitor.page.route("**/moves", lambda route: route.continue_(post_data=illegal))
    hands = Mouse(visitor)
    hands.pick(0)
    hands.settle_with("confirm")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Acolo este deja un cartonaș.")
    visitor.check_screen()
    visitor.forgive_network_errors()


def test_a_move_made_elsewhere_shows_here(visit):
    visitor = visit()
    match = visitor.sit(after("UUU"))
    Mouse(visitor).pick(0)
    match.play("tile 1,0 0")
    Mouse(visitor).play("follower road E")
    assert match.view()["moves"] == ["tile 1,0 0", "follower road E"]


def test_someone_without_a_seat_watches_and_cannot_move(visit, server):
    match, visitor = server.open(after("UUU")), visit()
    visitor.go(f"#/game/{match.id}")
    match.play()
    expect(visitor.page.locator(".laid")).to_have_count(2)
    expect(visitor.page.get_by_role("option")).to_have_count(0)
    expect(visitor.page.locator('.dock .button[aria-disabled="false"]')).to_have_count(0)


def test_at_the_usual_pace_a_bot_s_moves_come_one_at_a_time(visit):
    visitor = visit(pace="usual")
    visitor.sit(after("UEUU", "tile 1,0 0"), "person", "easy")
    visitor.page.evaluate(
        """() => {
            const table = document.querySelector(".table");
            window.shown = [];
            new MutationObserver(() => shown.push(table.dataset.version))
                .observe(table, {attributeFilter: ["data-version"]});
        }"""
    )
    Mouse(visitor).play("pass")
    expect(visitor.page.locator('[data-version="3"] .deciding')).to_be_visible()
    assert visitor.page.evaluate("shown") == ["1", "2", "3"]
