"""Events, with the organiser and each player in a browser of their own."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser import backups
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.hands import Mouse
from tests.events import referee
from tests.events.organiser import Organiser
from tests.support.slow import IS_SLOW_RUN

PICTURES = False
pytestmark = pytest.mark.usefixtures("fixed_decks")


def shared_address(visitor):
    field = visitor.page.locator(".shared-link input")
    expect(field).to_have_value(re.compile("^http"))
    address = "#" + field.input_value().partition("#")[2]
    visitor.page.keyboard.press("Escape")
    return address


def enter(visitor, address, name):
    visitor.go(address)
    visitor.button("enter").click()
    visitor.page.locator('[name="player-name"]').fill(name)
    visitor.button("register").click()
    visitor.page.wait_for_selector("dialog .code")
    visitor.page.keyboard.press("Escape")  # However the recovery code is put away, they enter.
    expect(visitor.page.locator(".own-place h2")).to_have_text(name)


def finish(server, game, tokens):
    """The rest of a game, as the pages would send it."""
    view = server.http.get(f"/api/games/{game}").json()
    while not view["is_over"]:
        headers = {"Authorization": f"Bearer {tokens[view['to_move']]}"}
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        answer = server.http.post(f"/page/games/{game}/moves", json=body, headers=headers)
        view = (answer if answer.is_success else server.http.get(f"/api/games/{game}")).json()
    return view["scores"]


def resign(server, game, tokens):
    headers = {"Authorization": f"Bearer {tokens[0]}"}
    return server.http.post(f"/api/games/{game}/resignation", headers=headers).json()["scores"]


def change_device(old, new):
    """By the player's private link."""
    old.go("#/club/me")
    old.button("add-device").click()
    new.go(shared_address(old))
    old.page.close()
    new.button("sign-in").click()
    expect(new.page.locator('[aria-pressed="true"]')).to_be_visible()
    new.button("flag").click()
    new.button("next", ".my-games").first.click()


@pytest.mark.usefixtures("short_games")
def test_an_organiser_and_four_players_finish_two_rounds_and_one_changes_device(visit, server):
    organiser = visit()
    organiser.go("#/events")
    organiser.button("plus").click()
    organiser.page.locator('[name="event-name"]').fill("Winter <b>Cup")
    organiser.page.locator('[name="play"][value="online"]').check()
    organiser.page.locator('[name="rounds"]').select_option("2")
    organiser.button("start").click()
    organiser.button("share").click()
    address = shared_address(organiser)
    path = f"/api{address[1:]}"

    players = {}
    for who, name in enumerate(["Ana Cup", "Bo Cup", "Cleo Cup", "Dan Cup"], 1):
        enter(visitor := visit(PHONE, who=who), address, name)
        [player] = visitor.stored("players")
        players[player] = visitor
    expect(organiser.page.locator(".entries li")).to_have_count(4)

    for round in (1, 2):
        expect(organiser.button("pair")).to_be_enabled()
        organiser.button("pair").dblclick()
        expect(organiser.page.locator(".event-stage")).to_have_text(f"Round {round} of 2")
        for pairing in server.http.get(path).json()["rounds"][-1]["pairings"]:
            seated = [players[player] for player in pairing["players"]]
            for visitor in seated:
                visitor.page.wait_for_selector(f'.table[data-game="{pairing["game"]}"]')
            if round == 2:
                seated[0].page.wait_for_selector(".deciding")
                Mouse(seated[0]).decide("tile")
                expect(seated[1].page.locator(".laid")).to_have_count(2)
            tokens = [players[one].stored("players")[one]["token"] for one in pairing["players"]]
            is_played_out = IS_SLOW_RUN or (round, pairing["table"]) == (2, 1)
            scores = (finish if is_played_out else resign)(server, pairing["game"], tokens)
            row = organiser.page.locator(f'[data-table="{pairing["table"]}"] .points')
            expect(row).to_have_text([str(score) for score in scores])
            for visitor in seated:
                if is_played_out:
                    visitor.button("skip").click()
                visitor.button("flag", "dialog").click()
                visitor.page.wait_for_selector(".event-standings")
        if round == 1:
            ana, new = next(iter(players)), visit(SMALL_PHONE, who=5)
            change_device(players[ana], new)
            expect(new.page.locator(".own-place h2")).to_have_text("Ana Cup")
            players[ana] = new

    view = server.http.get(path).json()
    referee.check_swiss(view)
    names = {player["id"]: player["name"] for player in view["players"]}
    ranked = [names[row["player"]] for row in view["standings"]]
    for visitor in (organiser, *players.values()):
        expect(visitor.page.locator(".champion")).to_contain_text(ranked[0])
        expect(visitor.page.locator(".event-standings bdi")).to_have_text(ranked)
        expect(visitor.page.locator("main h1")).to_have_text("Winter <b>Cup")


def test_an_evening_at_real_tables(visit, server, axe):
    event = Organiser(server, rounds=1)
    organiser, player = visit(SMALL_PHONE, locale="ro"), visit(DESKTOP, who=1, locale="ro")
    page, address = organiser.page, f"#/events/{event.id}"
    organiser.go(f"{address}/key/{event.token}")
    expect(page).to_have_url(server.url + address)
    organiser.button("people").click()
    page.locator("textarea").fill(" Ștefan \t Popa\r\n\r\n=1+1\r\nIoana\r\n")
    organiser.button("add").click()
    enter(player, address, "Ilinca")
    expect(page.locator(".entries li")).to_have_text(["Ștefan Popa", "=1+1", "Ioana", "Ilinca"])
    organiser.button("pair").click()

    player.button("keep-score").click()
    [own] = player.stored("players")
    kept, other = sorted(
        event.view()["rounds"][0]["pairings"], key=lambda p: own not in p["players"]
    )
    player.page.get_by_role("combobox").fill("E 0,-1 180 follower city")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".laid")).to_have_count(2)
    player.button("turns").click()
    player.button("flag", "dialog").click()
    player.page.locator("dialog.question .dialog-foot button").last.click()
    player.button("skip").click()
    player.button("flag", "dialog").click()
    expect(player.page.locator(f'[data-table="{kept["table"]}"] .points')).to_have_text(["4", "0"])

    organiser.button("edit", f'[data-table="{other["table"]}"]').click()
    page.locator('[name="absent-0"]').check()
    organiser.check_screen()
    if IS_SLOW_RUN:
        organiser.check_access()
    organiser.button("save").click()
    expect(page.locator(".champion")).to_be_visible()
    assert event.view()["winners"] == kept["players"][:1]
    organiser.check_screen()
    organiser.check_access()
    with page.expect_download() as download:
        organiser.button("csv").click()
    text = download.value.path().read_text("utf-8-sig")
    names = {row["Nume"] for row in csv.DictReader(io.StringIO(text), delimiter=";")}
    assert names == {"Ștefan Popa", "'=1+1", "Ioana", "Ilinca"}

    player.button("fit").click()
    event.result(1, other["table"], 7, 70)
    row = player.page.locator(f'.projector [data-table="{other["table"]}"] .points')
    expect(row).to_have_text(["7", "70"])
    player.check_screen()

    organiser.button("manage").click()
    organiser.button("move_key").click()
    assert shared_address(organiser) == f"{address}/key/{event.token}"
    organiser.go("#/")
    player.go("#/")
    backups.restore(player, backups.save(organiser))
    assert player.stored("events")[event.id]["token"] == event.token
