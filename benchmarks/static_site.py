"""How fast the site is in Chromium. Run: python -m benchmarks.static_site

Chromium's own throttling spares workers, where the engine runs. So to slow the CPU, this script
keeps all the browser's processes stopped for three quarters of the time.
"""

import json
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.page import SHOWN, report
from site_build.assembly import site_files
from site_build.engine import runtime_files
from site_build.folder import write_site
from tests.browser.chromium import PHONE, find_chromium, launch
from tests.browser.hands import Finger
from tests.browser.visitor import Visitor
from tests.site.static_host import StaticHost

VISITS = 5
BOT_TURNS = 20
SEARCH_ROUNDS = 7
SLOWDOWN = 4
RUNNING_SECONDS = 0.02

SEARCH = """
import time
from goldmines import Game
from goldmines.bots import create

game, bot = Game(seed=1), create("expert", seed=1, simulations=2000)
started = time.perf_counter()
while game.turn < 40:
    game.play(bot.choose(game))
outcome = f"{time.perf_counter() - started} {game.moves}"
"""
_RUN_IN_THE_WORKER = """async code => {
    const { booting } = await import(location.href);
    return (await booting).runPython(`${code}\noutcome`);
}"""
_TIME_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver(tasks => {
        for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
}"""
_SPIN = """() => {
    const started = performance.now();
    for (let n = 0; n < 2e7; n++) self.spun = Math.sin(n);
    return performance.now() - started;
}"""


@contextmanager
def slowed(profile: Path) -> Iterator[None]:
    is_over = threading.Event()

    def throttle() -> None:
        children = psutil.Process().children(recursive=True)
        browser = next(one for one in children if f"--user-data-dir={profile}" in one.cmdline())
        while not is_over.is_set():
            processes = [browser, *browser.children(recursive=True)]
            for _ in range(10):
                for change, share in (("suspend", SLOWDOWN - 1), ("resume", 1)):
                    for process in processes:
                        with suppress(psutil.NoSuchProcess):
                            getattr(process, change)()
                    time.sleep(share * RUNNING_SECONDS)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


@contextmanager
def opened(playwright: Playwright, profile: Path, timed: str) -> Iterator[Page]:
    """A browser that has just been started. Its `timing` is when that element was first drawn."""
    options = {"executable_path": find_chromium(), "args": ["--disable-gpu"], **PHONE}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        page = context.pages[0]
        page.add_init_script(f"window.timing = ({SHOWN})({json.dumps(timed)})")
        page.wait_for_timeout(1500)  # It is still starting processes.
        yield page


def visits(playwright: Playwright, site: StaticHost, profile: Path) -> dict[str, float]:
    """A first visit that starts a game, and two later ones that return to it."""
    site.sent.clear()
    with opened(playwright, profile, '[data-action="play"]') as page:
        page.goto(site.url)
        found = {"first screen": page.evaluate("timing")}
        page.locator('[data-action="play"]').tap()
        found["first visit's move"] = page.evaluate(SHOWN, ".deciding")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        game = page.url
    found["transferred"] = sum(size for _, size in site.sent) / 1000
    with opened(playwright, profile, ".deciding") as page:
        page.goto(game)
        found["later visit's move"] = page.evaluate("timing")
    with opened(playwright, profile, ".deciding") as page:
        with slowed(profile):
            page.goto(game)
            found["the same, slowed"] = page.evaluate("timing")
            slow = page.workers[0].evaluate(_SPIN)
        found["slowdown"] = 100 * slow / page.workers[0].evaluate(_SPIN)
    return found


def longest_tasks(visitor: Visitor) -> list[float]:
    """For each turn against `expert`, from its last tap to the next decision. Under 50 ms is 0."""
    page, hands, longest = visitor.page, Finger(visitor), []
    visitor.go("#/new")
    page.locator('[name="who-1"]').select_option("expert")
    hands.press("start")
    page.evaluate(_TIME_TASKS)
    while len(longest) < BOT_TURNS:
        table = page.locator(".table:has(.deciding)")
        version, phase = table.get_attribute("data-version"), table.get_attribute("data-phase")
        visitor.settle()
        page.evaluate("longest = 0")
        hands.decide(phase)
        page.wait_for_selector(f'.table:has(.deciding):not([data-version="{version}"])')
        if table.get_attribute("data-phase") == "tile":
            longest.append(page.evaluate("longest"))
    return longest


def search_speeds(page: Page) -> list[float]:
    """In per cent of native speed, in alternating rounds of the same search."""
    shares = []
    for _ in range(SEARCH_ROUNDS):
        exec(SEARCH, variables := {})
        native, native_moves = variables["outcome"].split(" ", 1)
        here, moves = page.workers[0].evaluate(_RUN_IN_THE_WORKER, SEARCH).split(" ", 1)
        assert moves == native_moves
        shares.append(100 * float(native) / float(here))
    return shares


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        write_site(site_files(runtime_files()), folder / "site")
        with StaticHost(folder / "site") as site:
            runs = [visits(playwright, site, folder / str(n)) for n in range(VISITS)]
            for measure, unit, limit in [
                ("transferred", "KB", 8000),
                ("first screen", "ms", 1000),
                ("first visit's move", "ms", None),
                ("later visit's move", "ms", 3000),
                ("the same, slowed", "ms", 8000),
                ("slowdown", "%", None),
            ]:
                report(measure, [run[measure] for run in runs], unit, limit)
            browser = launch(playwright)
            visitor = Visitor(browser.new_context(**PHONE), site, pace="usual")
            report("blocked as a bot thinks", longest_tasks(visitor), "ms", 100)
            shares = search_speeds(visitor.page)
            spread = f"{min(shares):.0f}–{max(shares):.0f}"
            print(f"  the search: {statistics.median(shares):.0f}% of native speed ({spread})")
            print(f"Chromium {browser.version}")


if __name__ == "__main__":
    main()
