"""How soon the analysis board ranks turns in Chromium. Run: python -m benchmarks.study [--site]

It steps through a game, and times each tap on Step on until that position's turns are drawn.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page import SHOWN, report
from goldmines import EXPANSIONS, Game
from goldmines._library.records import to_record
from goldmines.bots import create
from site_build.assembly import site_files
from site_build.engine import runtime_files
from site_build.folder import write_site
from tests.browser.chromium import PHONE, launch
from tests.browser.visitor import Visitor
from tests.server.running import Client, Command
from tests.site.static_host import StaticHost

PLACES = 8
AIM_MS = 500
ANALYSTS = 16
GAMES = {"the base game": (), "every expansion": EXPANSIONS}

_TIME_STEP = f"""async () => {{
    const {{moves}} = document.querySelector(".study").dataset;
    const started = performance.now();
    document.querySelector('.study-dock [data-action="next"]').click();
    return await ({SHOWN})(`.study:not([data-moves="${{moves}}"]) .ranked li`) - started;
}}"""


def played(expansions: tuple[str, ...]) -> Game:
    game, bot = Game(expansions=expansions, seed=1), create("easy", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def time_rankings(visitor: Visitor, game: Game) -> tuple[list[float], list[float]]:
    """For a step once the last position has been thought through, and for one straight after."""
    page, rested, hurried = visitor.page, [], []
    visitor.go("#/study")
    visitor.button("menu").click()
    with page.expect_file_chooser() as asking:
        visitor.button("open", "dialog").click()
    record = json.dumps(to_record(game)).encode()
    asking.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": record})
    page.wait_for_selector('.study[data-phase="over"]')
    rows = page.locator(".tree button")
    for place in range(PLACES):
        rows.nth(1 + place * (rows.count() - 5) // (PLACES - 1)).dispatch_event("click")
        page.wait_for_selector('.thinking[data-state="thinking"]', state="attached")
        page.wait_for_selector('.thinking:not([data-state="thinking"])', state="attached")
        rested.append(page.evaluate(_TIME_STEP))
        page.wait_for_timeout(300)  # The next search has just begun.
        hurried.append(page.evaluate(_TIME_STEP))
    visitor.button("share", ".bar").click()
    print(f"  its link has {len(page.locator('.shared-link input').input_value())} characters")
    visitor.button("close").click()
    return rested, hurried


def time_moves(server: Client) -> list[float]:
    match, times = server.create(), []
    for _ in range(60):
        view = match.view()
        started = time.perf_counter()
        match.send(view["to_move"], view["legal_moves"][0], view["version"]).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(0.03)
    return times


def time_moves_beside_analysis(server: Client) -> list[float]:
    """While many clients ask for quick and long searches as fast as they are answered."""
    position, times = played(())._at(60).position(), []

    def analyse(seconds: float) -> None:
        while not times:
            body = {"position": position, "seconds": seconds}
            if server.http.post("/page/positions/turns", json=body).is_error:
                time.sleep(0.1)

    with ThreadPoolExecutor(ANALYSTS) as pool:
        for number in range(ANALYSTS):
            pool.submit(analyse, 0.1 if number % 2 else 1.2)
        times += time_moves(server)
    return times


@contextmanager
def host(is_site: bool) -> Iterator[Client | StaticHost]:
    with tempfile.TemporaryDirectory() as folder:
        if is_site:
            write_site(site_files(runtime_files()), Path(folder))
        serve = ("serve", "--port=0", "--no-browser", f"--db=sqlite:///{folder}/games")
        with StaticHost(Path(folder)) if is_site else Command(*serve) as running:
            yield running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", action="store_true", help="build the site, and measure that")
    is_site = parser.parse_args().site
    with host(is_site) as running, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright).new_context(**PHONE), running)
        for name, expansions in GAMES.items():
            print(name)
            rested, hurried = time_rankings(visitor, played(expansions))
            report("first ranked turns", rested, "ms", AIM_MS)
            report("the same, as it thinks", hurried, "ms", AIM_MS)
        if not is_site:
            print("a move in a game")
            report("alone", time_moves(running), "ms")
            report("beside analysis", time_moves_beside_analysis(running), "ms")


if __name__ == "__main__":
    main()
