"""The list of this browser's games."""

import json

from playwright.sync_api import expect


def test_games_that_could_not_be_listed_come_with_the_next_try(visit):
    visitor = visit()
    page, matches = visitor.page, [visitor.server.create() for _ in range(12)]
    visitor.go()
    saved = {match.id: {"tokens": match.tokens, "openedAt": 0} for match in matches}
    page.evaluate("text => localStorage['goldmines.games'] = text", json.dumps(saved))
    page.reload()
    rows, more = page.locator(".my-games li"), page.get_by_role("button", name="Show more")
    expect(rows).to_have_count(10)
    page.route("**/page/summaries", lambda route: route.abort())
    more.click()
    expect(page.locator(".notice")).to_be_visible()
    page.unroute("**/page/summaries")
    more.click()
    expect(rows).to_have_count(12)
    visitor.forgive_network_errors()
