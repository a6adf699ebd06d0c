"""The first screen: this browser's games, and what waits in them."""

import json

from playwright.sync_api import expect

from goldmines._library.records import to_record
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import Finger
from tests.server.positions import after
from tests.server.running import wait_until

PICTURES = False


def hold_seat(visitor, matches, seat):
    """As a browser would that had opened them in this order, the last most recently."""
    saved = {
        match.id: {
            "tokens": [token if n == seat else None for n, token in enumerate(match.tokens)],
            "openedAt": number,
        }
        for number, match in enumerate(matches)
    }
    visitor.go()
    visitor.page.evaluate("text => localStorage['goldmines.games'] = text", json.dumps(saved))


def joined(server, **changes):
    match = server.invite(expansions=[], **changes)
    match.join(name="Bo")
    return match


def test_it_leads_back_to_the_last_game_and_has_play_in_view_sideways_too(visit):
    visitor = visit(SMALL_PHONE, locale="ro")
    page, way_back = visitor.page, visitor.page.locator(".way-back")
    match = visitor.sit(after("UU"))
    visitor.go("#/")
    for width, height in [(360, 640), (640, 360), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(way_back).to_be_in_viewport(ratio=1)
        expect(visitor.button("play", ".starts")).to_be_in_viewport(ratio=1)
    expect(way_back).to_have_attribute("href", f"#/game/{match.id}")

    match.resign(0).raise_for_status()
    page.reload()
    expect(visitor.button("sheet", ".my-games")).to_be_visible()
    expect(way_back).to_have_count(0)


def test_what_waits_is_in_view_among_many_games_and_after_an_outage(visit, server, axe):
    turn, ended, chat = (joined(server) for _ in range(3))
    turn.play_until(lambda view: view["to_move"] == 1)
    chat.ask("POST", "chat", 0, text="Hai!")
    ended.resign(0)
    ended.ask("POST", "rematch", 0)
    visitor = visit(SMALL_PHONE, locale="ro")
    page = visitor.page
    hold_seat(visitor, [turn, ended, chat, *(joined(server) for _ in range(11))], 1)
    page.clock.install()
    page.route("**/page/summaries", lambda route: route.abort())
    page.reload()
    expect(page.locator(".my-games")).to_contain_text("Jocurile tale vor apărea")
    page.unroute("**/page/summaries")
    page.clock.run_for(3000)

    calls, rows = page.locator(".call b"), page.locator(".my-games li")
    expect(calls).to_have_text(["O revanșă te așteaptă.", "Este rândul tău", "Mesaj nou de la Ana"])
    expect(calls.last).to_be_in_viewport()
    expect(rows).to_have_count(10)
    expect(rows.nth(3)).to_contain_text("Ana a cedat")
    visitor.check_screen()
    visitor.check_access()
    page.get_by_role("button", name="Arată mai multe").tap()
    expect(rows).to_have_count(15)

    calls.last.tap()
    page.locator(".panel-opener.unread").tap()
    expect(page.locator(".chat li")).to_have_text("Ana Hai!")
    visitor.go("#/")
    expect(calls.last).to_have_text("Ana a cedat.")
    visitor.forgive_network_errors()


def test_the_link_of_a_rematch_brings_one_s_seat_and_a_move_is_sent_from_any_screen(visit, server):
    match, visitor = joined(server), visit(SMALL_PHONE)
    page = visitor.page
    hold_seat(visitor, [match], 1)
    page.evaluate(
        """() => {
            const games = JSON.parse(localStorage["goldmines.games"]);
            Object.values(games)[0].followed = false;
            localStorage["goldmines.games"] = JSON.stringify(games);
        }"""
    )
    match.resign(0)
    rematch = match.ask("POST", "rematch", 0).json()["id"]
    visitor.go(f"#/game/{rematch}")
    expect(page.locator(".deciding")).to_be_visible()

    page.route("**/moves", lambda route: route.abort())
    move = Finger(visitor).decide("tile")
    expect(page.locator(".lost")).to_contain_text("will be sent")
    visitor.button("home").tap()
    expect(page.locator(".my-games")).to_contain_text("Your move will be sent")
    page.reload()
    page.unroute("**/moves")
    assert wait_until(lambda: server.http.get(f"/api/games/{rematch}").json()["moves"])[0] == move
    visitor.forgive_network_errors()


def test_a_double_click_deletes_an_opened_game_of_bots_alone_from_the_server(visit, server):
    visitor = visit()
    game = after("UUU", players=3, names=["Ana", "Bot (easy)", "Bot (easy)"])
    game.forfeit(0)
    game.tags.update(colours="pink green black", date="2020-02-29")
    record = to_record(game)
    visitor.go()
    visitor.drop(json.dumps(record).encode())
    expect(visitor.page.locator(".opened-seat").first).to_contain_text("Resigned. A bot plays on.")
    record["setup"]["names"][0] = "Bot (easy)"
    visitor.drop(json.dumps(record).encode())
    expect(visitor.page.locator(".opened-seat").first).to_contain_text("Easy bot (Pink)")
    visitor.button("play", "dialog").click()
    path = f"/api/games/{visitor.page.locator('.table').get_attribute('data-game')}"
    visitor.go("#/")
    expect(visitor.page.locator(".my-games")).to_contain_text("Feb 29, 2020")
    visitor.button("delete").click()
    visitor.button("delete", "dialog").dblclick()
    expect(visitor.page.locator(".my-games, .notice, dialog")).to_have_count(0)
    assert server.http.get(path).status_code == 404
