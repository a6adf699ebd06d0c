"""Firefox and WebKit play some turns against a bot, on a server's page and on the site."""

from contextlib import ExitStack

import pytest

from tests.server.running import Server
from tests.site.webdriver_player import Player
from tests.site.webdrivers import PHONE, Firefox, WebKit

TURNS = 3


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def player(request, tmp_path_factory):
    with ExitStack() as closing:
        browser = request.param(tmp_path_factory.mktemp("profile"), closing)
        browser.resize(*PHONE)
        yield Player(browser)


def play_some_turns_and_reload(player, address):
    player.go(address)
    assert player.browser.evaluate("return [innerWidth, innerHeight]") == list(PHONE)
    player.press("play")
    laid_by_hand = 0
    while laid_by_hand < TURNS:
        laid_by_hand += player.decide() == "tile"
    table = player.find(".table:has(.deciding)")
    game, tiles = table.get_attribute("data-game"), player.count(".laid")
    assert tiles >= 2 * TURNS  # The start tile, and the bot's between the player's
    assert player.faults() == []

    player.go(f"{address}#/game/{game}")
    player.find(".table:has(.deciding)")
    assert player.count(".laid") == tiles
    player.decide()
    assert player.faults() == []


def test_a_server_s_page_is_played(player, tmp_path):
    with Server(tmp_path / "games.sqlite") as server:
        play_some_turns_and_reload(player, server.url)
        player.leave()


def test_the_site_is_played(player, site):
    play_some_turns_and_reload(player, site.url)
    player.leave()
