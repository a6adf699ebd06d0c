"""A log from Board Game Arena is pasted into the page."""

import json

from playwright.sync_api import expect

from goldmines._library.records import MAX_RECORD_BYTES
from tests.browser.chromium import PHONE
from tests.support.bga_logs import as_log, in_page, random_game

PICTURES = False
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""
TICK_SECOND_SEAT = """id => {
    const key = `goldmines.games/${id}`;
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), own: [1] });
}"""
HOW_MANY_ARE_TICKED = """() =>
    Object.values(localStorage).filter(text => text.includes('"own":[1]')).length"""


def test_a_pasted_log_opens_and_a_refusal_is_in_the_reader_s_language(visit):
    game, visitor, asked = random_game(1, tiles=9), visit(PHONE, locale="ro"), []
    page = visitor.page
    page.on("request", lambda request: asked.append(request.url))
    visitor.go()
    assert not [url for url in asked if "bga" in url.removeprefix(visitor.server.url)]
    visitor.drop(json.dumps(as_log(game)).replace('"normal"', '"mare"').encode())
    expect(page.get_by_role("alert")).to_contain_text("Plasează figurina „mare”")
    visitor.forgive_network_errors()

    visitor.under_more("paste-log").tap()
    field = page.get_by_role("textbox")
    expect(field).to_be_visible()
    visitor.check_screen()
    field.evaluate(PASTE, in_page(as_log(game), " " * MAX_RECORD_BYTES))
    expect(page.locator(".score b")).to_have_text(list(map(str, game.scores)))
    expect(page.locator(".player .name")).to_have_text(list(game.names))

    # The reader says once who they are.
    ((first, _),) = visitor.stored("games").items()
    page.evaluate(TICK_SECOND_SEAT, first)
    visitor.drop(json.dumps(as_log(random_game(2, tiles=3))).encode())
    page.wait_for_function(HOW_MANY_ARE_TICKED + " === 2")
    assert [game["own"] for game in visitor.stored("games").values()] == [[1], [1]]
