"""A player's life on the page: joining, another device, a lost one, and a shared tablet."""

from playwright.sync_api import expect

from goldmines import Game
from tests.browser.backups import restore, save
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.hands import Finger
from tests.server.dumps import kept, load_dump
from tests.server.members import games_of, on_new_device
from tests.server.running import Server
from tests.support.slow import slow

PICTURES = False


def join(visitor, name):
    """Returns the recovery code."""
    visitor.page.locator('[name="player-name"]').fill(name)
    visitor.button("register").click()
    code = visitor.page.locator("dialog .code").inner_text()
    visitor.button("done", "dialog").click()
    return code


def my_games(visitor):
    visitor.page.evaluate("location.hash = '#/'")
    visitor.page.wait_for_selector(".home")
    return visitor.page.locator(".my-games li")


def test_a_guests_game_follows_them_to_a_tablet_that_signs_the_lost_phone_out(visit, server, axe):
    phone, tablet = visit(SMALL_PHONE, locale="ro-RO"), visit(PHONE)
    match = phone.sit(Game(2, seed=1), "person", "easy")
    phone.go("#/club")
    recovery = join(phone, "Ștefan")
    stefan = on_new_device(server, recovery)
    assert games_of(server, stefan) == {match.id: [stefan.id, None]}
    phone.button("phone").click()
    phone.button("add-device").click()
    link = phone.page.locator(".shared-link input").input_value()
    phone.check_screen()

    tablet.page.goto(link)
    tablet.button("sign-in").click()
    expect(tablet.page.locator('[aria-pressed="true"]')).to_have_text("Ștefan")
    assert tablet.page.url.endswith("#/club")
    my_games(tablet).locator('[data-action="play"]').click()
    move = match.view()["legal_moves"][0]
    Finger(tablet).play(move)
    assert match.view()["moves"][0] == move

    tablet.go("#/club")
    tablet.button("add-player").click()
    tablet.page.locator('[name="player-name"]').fill("\u015fTEFAN")
    tablet.button("register").click()
    expect(tablet.page.get_by_role("alert")).to_have_text("Another player has that name.")
    join(tablet, "Ioana")
    expect(my_games(tablet)).to_have_count(0)
    tablet.page.get_by_role("link", name="Club · Ioana").click()
    tablet.page.get_by_role("button", name="Ștefan").click()
    expect(tablet.page.locator('[aria-pressed="true"]')).to_have_text("Ștefan")
    expect(my_games(tablet)).to_have_count(1)

    tablet.go("#/club/me")
    tablet.check_access()
    tablet.button("sign-out").first.click()
    tablet.button("confirm", "dialog").click()
    expect(tablet.page.locator(".fault")).to_contain_text("no recovery code")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.locator('[aria-pressed="true"]')).to_have_text("Oaspete")
    expect(my_games(phone)).to_have_count(0)
    for visitor in (phone, tablet):
        visitor.forgive_network_errors()


@slow
def test_an_owner_invites_a_member_who_is_in_their_backup_and_then_removes_them(visit, tmp_path):
    with Server(tmp_path / "club.sqlite", members_only=True) as server:
        visitor = visit(PHONE, at=server)
        page = visitor.page
        visitor.go()
        visitor.button("play").click()
        expect(page.get_by_role("alert")).to_contain_text("for its members")
        visitor.go("#/club/owner")
        page.locator('[name="key"]').fill(server.owner_headers()["Authorization"].split()[1])
        visitor.button("open").click()
        visitor.button("invite").click()
        page.goto(page.locator(".shared-link input").input_value())
        expect(page.locator('[name="invitation"]')).not_to_be_empty()
        join(visitor, "Mara")
        visitor.go("#/")
        visitor.button("play").click()
        page.wait_for_selector(".table")

        visitor.go("#/")
        backup = save(visitor)
        page.evaluate("localStorage.clear()")
        page.reload()
        restore(visitor, backup)
        page.keyboard.press("Escape")
        expect(my_games(visitor)).to_have_count(1)

        cup = {"name": "Cup", "format": "swiss", "play": "tables"}
        [mara] = visitor.stored("players").values()
        server.http.post(
            "/api/events", json=cup, headers={"Authorization": f"Bearer {mara['token']}"}
        )
        visitor.go("#/club/owner")
        visitor.button("take-over").click()
        visitor.button("confirm", "dialog").click()
        expect(visitor.button("manage")).to_be_visible()

        visitor.go("#/club/owner")
        page.get_by_role("button", name="More about Mara").click()
        visitor.button("remove-player").click()
        visitor.button("confirm", "dialog").click()
        expect(page.get_by_text("0 players.")).to_be_visible()
        page.goto("about:blank")
        visitor.forgive_network_errors()


@slow
def test_a_browser_of_format_5_is_still_signed_in_with_its_games_and_the_owners_key(
    visit, tmp_path
):
    database = f"sqlite:///{tmp_path / 'club.sqlite'}"
    load_dump(database, "database-5", tmp_path)
    with Server(database) as server:
        visitor = visit(PHONE, at=server)
        visitor.go()
        visitor.page.evaluate(
            "kept => Object.assign(localStorage, kept)", kept("database-5")["browser"]
        )
        visitor.page.reload()
        expect(my_games(visitor)).to_have_count(3)
        visitor.go("#/club/owner")
        expect(visitor.page.get_by_text("3 players.")).to_be_visible()
        visitor.page.goto("about:blank")
