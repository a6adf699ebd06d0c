"""Firefox and WebKit play some turns against a bot, on a server's page and on the site."""

from contextlib import ExitStack

import pytest

from tests.server.running import Server
from tests.site.webdriver_player import Player
from tests.site.webdrivers import PHONE, Firefox, WebKit
from tests.support.slow import slow

TURNS = 2


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def player(request, tmp_path_factory):
    with ExitStack() as closing:
        browser = request.param(tmp_path_factory.mktemp("profile"), closing)
        browser.resize(*PHONE)
        yield Player(browser)


def play_some_turns(player, address):
    player.go(address)
    assert player.browser.evaluate("return [innerWidth, innerHeight]") == list(PHONE)
    player.press("play")
    laid_by_hand = 0
    while laid_by_hand < TURNS:
        laid_by_hand += player.decide() == "tile"
    player.find(".deciding")
    assert player.count(".laid") >= 2 * TURNS  # The start tile, and the bot's between the player's
    assert player.faults() == []


def reload_and_play_on(player):
    tiles = player.count(".laid")
    player.go(player.browser.evaluate("return location.href"))
    player.find(".deciding")
    assert player.count(".laid") == tiles
    player.decide()
    assert player.faults() == []
    player.leave()


@slow
def test_a_server_s_page_is_played(player, tmp_path):
    with Server(tmp_path / "games.sqlite") as server:
        play_some_turns(player, server.url)
        reload_and_play_on(player)


def test_the_site_is_played_and_goes_on_offline(player, site):
    play_some_turns(player, site.url)
    player.wait_until("return navigator.serviceWorker.controller?.state === 'activated'")
    site.stop()
    reload_and_play_on(player)
