"""What the page keeps in local storage, with two tabs, and where there is no room."""

import json

from playwright.sync_api import expect

from tests.browser.backups import save

PICTURES = False
EACH = 100

# Each tab writes without a pause, and so without hearing of what the other has written.
WRITE_AT_ONCE = """async ([tab, count, start]) => {
    const main = document.querySelector("script[type=module]").src;
    const { saveGame } = await import(new URL("core/saved-games.js", main));
    const { noteTry } = await import(new URL("coach/puzzle-book.js", main));
    const write = () => {
        for (let n = 0; n < count; n++) {
            saveGame({ id: `${tab}-${n}`, tokens: ["token"] });
            noteTry(`${tab}-${n}`, 1, true);
        }
    };
    window.channel = Object.assign(new BroadcastChannel("go"), { onmessage: write });
    if (start) (channel.postMessage(""), write());
}"""
FILL = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage[`filler${n}`] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


def test_two_tabs_that_write_at_once_lose_no_seat_and_no_puzzle(visit):
    tabs = [visit(), visit()]
    for tab in tabs:
        tab.go()
    for number, tab in enumerate(tabs):
        tab.page.evaluate(WRITE_AT_ONCE, [number, EACH, number == 1])
    first = tabs[0]
    first.page.wait_for_function("count => localStorage.length > count", arg=4 * EACH)
    assert len(first.stored("games")) == len(first.stored("puzzles")) == 2 * EACH


def test_full_storage_is_told_of_and_the_game_can_still_be_saved(visit):
    visitor = visit()
    visitor.go()
    visitor.page.evaluate(FILL)
    visitor.button("learn").click()
    visitor.page.wait_for_selector(".deciding")
    expect(visitor.page.get_by_role("alert")).to_contain_text("storage is full")
    visitor.button("close", ".notice").click()
    visitor.go("#/")
    assert visitor.stored("games") == {}
    (game,) = json.loads(save(visitor))["games"]
    assert game["table"]["options"]["guided"]


def test_refused_storage_is_told_of_and_play_goes_on(visit):
    visitor = visit()
    visitor.go()
    visitor.page.evaluate(
        """() => void Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("", "SecurityError"); },
        })"""
    )
    visitor.button("learn").click()
    visitor.page.wait_for_selector(".deciding")
    expect(visitor.page.get_by_role("alert")).to_contain_text("does not let this site store")
