"""Finding a rival in the lobby, and the ratings that come of it."""

import json
import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.server.rated import offer

PICTURES = False


def signed_in(visitor, member):
    stored = {
        f"goldmines.players/{member.id}": json.dumps({"name": member.name, "token": member.token}),
        "goldmines.current-player": json.dumps({"id": member.id}),
    }
    visitor.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    return visitor


def test_two_players_decline_a_challenge_are_paired_and_find_their_ratings(visit, server, axe):
    anca, bogdan = server.register("Anca <b>"), server.register("Bogdan")
    host = signed_in(visit(PHONE), anca)
    guest = signed_in(visit(SMALL_PHONE, locale="ro"), bogdan)

    host.go("#/lobby/challenge")
    host.page.fill('[name="player"]', "bog")
    host.button("suggestion").click()
    host.button("start").click()
    expect(host.page.get_by_text("Waiting for Bogdan to answer.")).to_be_visible()
    guest.go()
    guest.page.get_by_text("Anca <b> te provoacă").click()
    guest.button("decline").click()
    expect(host.page.get_by_text("Bogdan has declined.")).to_be_visible()

    host.go("#/lobby")
    for visitor in (host, guest):
        visitor.button("seek-fast").click()
    expect(host.page.locator(".table")).to_contain_text("Rated game")
    expect(guest.page).to_have_url(host.page.url)
    game = f"/api/games/{host.view()['page']['id']}"
    server.http.post(f"{game}/resignation", headers=anca.headers).raise_for_status()
    result = guest.page.locator(".rating-changes li", has_text="Bogdan")
    expect(result).to_contain_text(re.compile(r"1579\s+\+79"))

    result.get_by_role("link").click()
    expect(guest.page.locator(".history li")).to_contain_text("Victorie")
    guest.check_screen()
    guest.button("back").click()
    expect(guest.page.locator('.ladder [aria-current="true"]')).to_contain_text("1579?")
    guest.check_screen()

    match = offer(server, anca, listed=True, clock_seconds=600)
    guest.go("#/lobby")
    join = guest.button("join", f'[data-game="{match.id}"]')
    expect(join).to_have_text("Intră, cu rating")
    guest.check_screen()
    guest.check_access()
    join.click()
    guest.page.wait_for_selector(f'.table[data-game="{match.id}"]')
    assert match.view()["page"]["seats"][1]["player"] == bogdan.id
