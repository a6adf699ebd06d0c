"""What the page sends in a game by link, which the server's benchmark must send too."""

import asyncio
import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from benchmarks.simulated_page import LOOKOUT_SECONDS, QUIET_SECONDS, SimulatedPage
from tests.browser.chromium import PHONE
from tests.browser.hands import Finger
from tests.browser.test_by_link import next_choice
from tests.server.running import Server, wait_until

PICTURES = False
MOVES = 3


class Traffic(Counter):
    """How often each request was sent, without its ids and values."""

    def note(self, method, path, body):
        route = re.sub(r"(?<=/games/)[^/]+|(?<==)\d+", "*", path)
        self[method, route, *sorted(body or ())] += 1

    def watch(self, visitor):
        def requested(request):
            path = request.url.removeprefix(visitor.server.url[:-1])
            if re.match("/(api|page)/(?!files/)", path):
                self.note(request.method, path, request.post_data and json.loads(request.post_data))

        def opened(socket):
            self.note("WS", socket.url[socket.url.index("/api/") :], None)
            socket.on("framesent", lambda text: self.note("SAY", "", json.loads(text)))

        visitor.page.on("request", requested)
        visitor.page.on("websocket", opened)


async def simulate(port, note):
    pages = host, guest = [SimulatedPage(port, note) for _ in range(2)]
    await host.invite()
    await guest.join(host.game_id)
    version = 1
    for _ in range(MOVES):
        await host.await_version(version)
        while len((view := host.view)["legal_moves"]) == 1:  # The server makes this move.
            await host.await_version(view["version"] + 1)
        version = await pages[view["to_move"]].move(view["legal_moves"][0], view["version"])
    await host.look_up()
    await host.ping()
    await host.ask_after([host.game_id])
    for page in pages:
        await page.close()


@pytest.fixture
def server(tmp_path):
    """With an address for others, as a host has: a link to loopback gets no QR code."""
    with Server(tmp_path / "games.sqlite", public_url="https://games.example.org") as running:
        yield running


def test_the_benchmark_sends_what_the_page_sends(visit, server):
    real, simulated = Traffic(), Traffic()
    host, guest = visit(PHONE), visit(PHONE, who=1)
    real.watch(host)
    real.watch(guest)
    host.page.clock.install()
    guest.page.clock.install()
    host.go()
    host.page.get_by_role("link", name="Play a friend").click()
    host.button("start").click()
    expect(host.page.locator(".shared-link input")).to_have_value(re.compile("^http"))
    guest.go(host.page.url.removeprefix(server.url))
    guest.page.locator('[name="name"]').fill("Bo")
    guest.button("join").click()
    expect(host.page.locator(".presence.here")).to_have_count(2)
    for _ in range(MOVES):
        view = wait_until(lambda: next_choice(host.view()))
        mover = guest if view["page"]["seats"][view["to_move"]]["name"] == "Bo" else host
        mover.page.wait_for_selector(f'[data-version="{view["version"]}"] .deciding')
        Finger(mover).play(view["legal_moves"][0])
    Finger(host).press("panel")
    with host.page.expect_response(re.compile("/survey")):
        host.page.get_by_role("radio", name="Claims").check()

    ping, lookout = ("SAY", ""), ("POST", "/page/summaries", "ids")

    def sent_within(seconds, request):
        before = real[request]
        host.page.clock.fast_forward(seconds * 1000)
        return wait_until(lambda: host.page.evaluate("true") and real[request] > before)

    assert sent_within(QUIET_SECONDS, ping)
    host.page.clock.fast_forward(LOOKOUT_SECONDS * 1000)
    assert not real[lookout]  # It does not ask after the game that is on show.
    another = {server.create().id: {"tokens": [], "openedAt": 0}}
    host.page.evaluate("more => localStorage['goldmines.games'] = JSON.stringify(more)", another)
    assert sent_within(LOOKOUT_SECONDS, lookout)

    with ThreadPoolExecutor(1) as beside_playwright:
        beside_playwright.submit(asyncio.run, simulate(server.port, simulated.note)).result()
    # The page asks this only if the socket's news outruns the answer to its joining.
    del real["GET", "/page/games/*/seat"], simulated["GET", "/page/games/*/seat"]
    assert real.keys() == simulated.keys()
    # How often these go depends on the clock, or on whether a guest's page shows the lobby's link.
    for varying in (ping, lookout, ("GET", "/page/server"), ("POST", "/page/qr", "link")):
        del real[varying], simulated[varying]
    assert real == simulated
