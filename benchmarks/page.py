"""How fast the page is in Chromium with the CPU slowed four times. Run: python -m benchmarks.page

The server, the browser and this script share the machine, and Chromium draws without a GPU.
"""

import statistics
import tempfile
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from goldmines import Game
from goldmines.bots import create
from tests.browser.chromium import DESKTOP, PHONE, launch
from tests.browser.hands import Mouse
from tests.browser.visitor import Visitor
from tests.server.positions import EVERYTHING
from tests.server.running import Client, Command

SLOWDOWN = 4
LOADS = 5
TIMED_TURNS = 15
PAN_STEPS = 240

# Resolves just after the first frame that shows an element, with the page's own clock.
SHOWN = """selector => new Promise(done => {
    const afterFrame = () => setTimeout(() => done(performance.now()));
    const look = () => document.querySelector(selector) ? afterFrame() : soon();
    const soon = () => requestAnimationFrame(look);
    soon();
})"""

# Clicks Play as soon as it is drawn, and notes when a place for the first tile is.
_TIME_LOAD = f"""window.timings = (async shown => {{
    const firstScreen = await shown('[data-action="play"]');
    document.querySelector('[data-action="play"]').click();
    return {{firstScreen, ready: await shown(".table")}};
}})({SHOWN})"""

# The click's own frame shows the move, and the browser's Event Timing says when that was presented.
# It reports no event shorter than 16 ms.
_TIME_MOVE = f"""() => {{
    const {{version}} = document.querySelector(".table").dataset;
    const next = `.table:not([data-version="${{version}}"])`;
    window.moveTime = {{shown: 16}};
    const observer = new PerformanceObserver(events => {{
        for (const click of events.getEntriesByName("click")) moveTime.shown = click.duration;
    }});
    observer.observe({{type: "event", durationThreshold: 16}});
    addEventListener("click", async click => {{
        moveTime.isOnShow = Boolean(document.querySelector("[data-sending]"));
        moveTime.answered = await ({SHOWN})(next) - click.timeStamp;
    }}, {{once: true}});
}}"""

_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"

_TIME_FRAMES = """() => {
    window.frameTimes = [];
    const note = time => frameTimes.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def load(browser: Browser, server: Client, device: dict[str, Any]) -> dict[str, float]:
    """With an empty cache: from the request for the page to the board of a new game."""
    page = browser.new_page(**device)
    page.add_init_script(_TIME_LOAD)
    page.wait_for_timeout(1500)  # The browser is still starting processes for the new profile.
    slow_down(page)
    page.goto(server.url)
    timings = page.evaluate("timings")
    page.wait_for_load_state("networkidle")
    timings["kilobytes"] = page.evaluate(_BYTES) / 1000
    page.close()
    return timings


def seated(browser: Browser, server: Client, device: dict[str, Any], tiles_left: int) -> Visitor:
    visitor = Visitor(browser.new_context(**device), server, pace="usual")
    visitor.sit(late_game(tiles_left))
    slow_down(visitor.page)
    return visitor


def late_game(tiles_left: int) -> Game:
    game, bot = Game(4, expansions=EVERYTHING, seed=1), create("easy", seed=1)
    while sum(game.remaining.values()) > tiles_left or game.phase != "tile":
        game.play(bot.choose(game))
    return game


def move_times(browser: Browser, server: Client, device: dict[str, Any]) -> list[dict[str, float]]:
    """From a click on Confirm or Pass to the frames that show the move and the server's answer."""
    visitor = seated(browser, server, device, TIMED_TURNS)
    page, hands, times = visitor.page, Mouse(visitor), []
    while visitor.view()["page"]["tiles_left"]:
        page.wait_for_selector(".deciding")
        table = page.locator(".table")
        phase, version = table.get_attribute("data-phase"), table.get_attribute("data-version")
        if phase not in ("tile", "figure"):
            hands.decide(phase)
            page.wait_for_selector(f'.table:not([data-version="{version}"])')
            continue
        passes = phase == "figure"
        if not passes:
            hands.pick(0)
        visitor.settle()
        page.evaluate(_TIME_MOVE)
        hands.settle_with("pass" if passes else "confirm")
        page.wait_for_function("() => moveTime.answered", polling=500)
        visitor.settle()
        times.append(page.evaluate("moveTime"))
        assert times[-1]["isOnShow"]
    visitor.context.close()
    return times


def pan_frames(browser: Browser, server: Client, device: dict[str, Any]) -> list[float]:
    """The time between frames while the board is dragged to and fro, whole and then zoomed in."""
    visitor = seated(browser, server, device, tiles_left=0)
    page, gaps = visitor.page, []
    width, height = device["viewport"]["width"], device["viewport"]["height"]
    for zoom_steps in (0, 3):
        for _ in range(zoom_steps):
            page.keyboard.press("+")
        page.mouse.move(width * 0.35, height * 0.55)
        visitor.settle()
        page.evaluate(_TIME_FRAMES if not gaps else "frameTimes.length = 0")
        page.mouse.down()
        for x, y in [(0.65, 0.75), (0.05, 0.75), (0.05, 0.35), (0.65, 0.35)]:
            page.mouse.move(width * x, height * y, steps=PAN_STEPS // 8)
        times = page.evaluate("frameTimes")
        page.mouse.up()
        gaps += [later - earlier for earlier, later in pairwise(times)]
    visitor.context.close()
    return gaps


def report(name: str, values: list[float], unit: str, limit: float | None = None) -> None:
    line = f"  {name:<22} median {statistics.median(values):6.0f}  worst {max(values):6.0f} {unit}"
    over = "" if limit is None else f", {sum(value > limit for value in values)} over {limit}"
    print(f"{line}  ({len(values)} measured{over})")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Command("serve", "--port=0", "--no-browser", f"--db=sqlite:///{folder}/games") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        print(f"Chromium {browser.version}, CPU slowed {SLOWDOWN} times")
        for name, device in [("1440×900", DESKTOP), ("390×844", PHONE)]:
            print(name)
            loads = [load(browser, server, device) for _ in range(LOADS)]
            report("transferred", [one["kilobytes"] for one in loads], "KB", 300)
            report("first screen", [one["firstScreen"] for one in loads], "ms")
            report("ready to play", [one["ready"] for one in loads], "ms", 2000)
            moves = move_times(browser, server, device)
            report("a move shown", [move["shown"] for move in moves], "ms", 100)
            report("the next decision", [move["answered"] for move in moves], "ms")
            report("a frame while panning", pan_frames(browser, server, device), "ms", 50)


if __name__ == "__main__":
    main()
