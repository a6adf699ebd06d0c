"""The built site in a real browser, served as plain files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from goldmines import load
from goldmines._library.records import to_record
from goldmines._tables.teaching import drill
from site_build import assembly
from site_build.folder import write_site
from tests.browser.chromium import PHONE, find_chromium, launch
from tests.browser.hands import Finger
from tests.browser.scorekeeping import resume
from tests.browser.visitor import Visitor
from tests.coach.reviewing import game_with_a_gift
from tests.server.running import PATIENCE_SECONDS
from tests.site.static_host import PATH, StaticHost
from tests.support.needs import need
from tests.support.slow import slow

expect.set_options(timeout=PATIENCE_SECONDS * 1000)
KEPT = json.loads((Path(__file__).parents[1] / "fixtures" / "scorekeeper-v1.json").read_bytes())
_STORED_VERSION = """async () => {
    const result = asked => new Promise(done => asked.onsuccess = () => done(asked.result));
    const texts = (await result(indexedDB.open("goldmines"))).transaction("texts");
    return JSON.parse(await result(texts.objectStore("texts").getAll())).version;
}"""


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """The visitors of one test are tabs of one phone."""
    context = browser.new_context(**PHONE, device_scale_factor=0.25, reduced_motion="reduce")
    visitors = []

    def new_tab(site):
        if visitors:
            context.add_init_script("sessionStorage.started = true")
        visitors.append(Visitor(context, site))
        return visitors[-1]

    yield new_tab
    context.close()
    for visitor in visitors:
        visitor.check_visit()


def await_installed(page):
    page.wait_for_function(
        "() => navigator.serviceWorker.controller?.state === 'activated'", polling=100
    )


def decide(hands):
    """Makes one decision, and waits for the next. Returns the version then."""
    table = hands.page.locator(".table:has(.deciding)")
    version = table.get_attribute("data-version")
    hands.decide(table.get_attribute("data-phase"))
    expect(table).not_to_have_attribute("data-version", version)
    return table.get_attribute("data-version")


def play_turn(hands):
    """Up to the next tile that is this player's to lay. Returns the version then."""
    while True:
        version = decide(hands)
        if hands.page.locator(".table").get_attribute("data-phase") == "tile":
            return version


def start_against_a_bot(visitor):
    hands = Finger(visitor)
    hands.press("play", ".starts")
    visitor.page.wait_for_selector(".deciding")
    return hands


def test_after_one_visit_everything_works_with_no_server(visit, site, tmp_path):
    visitor = visit(site)
    page, asked = visitor.page, []
    visitor.context.on("request", lambda request: asked.append(request.url))
    visitor.go()
    expect(page.locator(".engine progress")).to_be_visible()
    hands = start_against_a_bot(visitor)
    version = play_turn(hands)
    await_installed(page)
    assert {url for url in asked if not url.startswith((site.url, "blob:"))} == set()
    engine = [path for path, _ in site.sent if path.startswith(f"{PATH}engine/")]
    assert len(engine) == len(set(engine)) > 1

    site.stop()
    page.reload()
    expect(page.locator(".table:has(.deciding)")).to_have_attribute("data-version", version)
    tiles = page.locator(".laid").count()
    later = play_turn(hands)
    assert page.locator(".laid").count() == tiles + 2
    hands.press("hint")
    expect(page.locator(".card.hint")).to_contain_text("Tile at")

    visitor.go("#/")
    with page.expect_download() as download:
        hands.press("download", ".my-games")
    download.value.save_as(tmp_path / "game.json")
    assert len(load(tmp_path / "game.json").moves) == int(later)

    visitor.drop(json.dumps(to_record(game_with_a_gift())).encode())
    hands.use(page.locator('dialog [href^="#/review/"]'))
    page.wait_for_selector('.review[data-state="done"]')
    expect(page.locator(".turning_points")).to_contain_text("A costly choice")
    visitor.go("#/puzzles")
    page.get_by_role("checkbox", name="Red").check()
    expect(page.locator(".puzzle-list .words b").first).to_contain_text("Red")
    visitor.go("#/practice/fields")
    expect(page.locator(".numbers a").first).to_be_visible()

    resume(visitor, next(iter(KEPT.values()))["game"] | {"ended": True})
    hands.press("review")
    page.wait_for_selector('.review[data-state="done"]')
    expect(page.locator(".review")).to_contain_text("Ștefan")

    visitor.go("#/")
    hands.press("learn")
    expect(page.locator(".card.lesson")).to_be_visible()


def test_it_says_what_needs_a_server_and_when_games_may_be_lost(visit, site):
    visitor = visit(site)
    page, hands = visitor.page, Finger(visitor)
    site.withheld = ("python.bin",)
    visitor.go()
    expect(page.locator(".engine")).to_contain_text("not finished downloading")
    visitor.go("#/new")
    note, bar = (page.locator(part).bounding_box() for part in (".engine", ".submit"))
    assert note["y"] + note["height"] <= bar["y"] + 1
    visitor.go("#/")
    visitor.forgive_network_errors()
    site.withheld = ()
    hands.press("rotate", ".engine")
    expect(page.locator(".site-note")).to_have_count(0)

    hands.press("people", ".starts")
    expect(page.locator("dialog")).to_contain_text("python run.py --lan")
    visitor.button("people", "dialog").click()  # A second tap so near would be a double tap.
    page.locator('[name="who-1"]').select_option("open")
    hands.press("close", "dialog.needs-server")
    expect(page.locator('[name="who-1"]')).to_have_value("person")
    hands.use(page.locator('[name="short"]'))
    hands.press("start")
    expect(page.locator(".status")).to_have_text("38 tiles left")
    decide(hands)
    hands.press("share")
    expect(page.locator("dialog")).to_contain_text("need a server")
    for address in ("#/club", "#/events/new", "#/lobby"):
        visitor.go(address)
        expect(page.locator("main")).to_contain_text("The club needs a server")

    assert not page.evaluate("navigator.storage.persisted()")
    visitor.go("#/")
    expect(page.locator(".site-note")).to_contain_text("not promised to keep")
    visitor.check_screen()

    manifest = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.url)
    for icon in manifest["manifest"]["icons"]:
        assert visitor.context.request.get(icon["url"]).body().startswith(b"\x89PNG")


def test_a_move_counts_only_once_there_is_room_to_store_it(visit, site):
    visitor = visit(site)
    page = visitor.page
    page.goto(f"{site.url}#/game/none")
    expect(page.locator("main h1")).to_contain_text("no such game")
    await_installed(page)
    visitor.go("#/")
    devtools = visitor.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("origin")}
    # Chromium asks for the quota again only when the room that it last found is used up.
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 12_000})
    hands = start_against_a_bot(visitor)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    table, alert = page.locator(".table"), page.get_by_role("alert")
    while not alert.count():
        version = table.get_attribute("data-version")
        hands.decide(table.get_attribute("data-phase"))
        page.wait_for_selector(f'[role=alert], .table:not([data-version="{version}"]) .deciding')
    expect(alert).to_contain_text("no room to store")
    version = table.get_attribute("data-version")
    assert page.evaluate(_STORED_VERSION) == int(version)
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    expect(table).not_to_have_attribute("data-version", version)
    expect(alert).to_have_count(0)


def test_two_tabs_share_a_game_and_an_update_waits_for_both(visit, runtime, tmp_path, monkeypatch):
    write_site(assembly.site_files(runtime), tmp_path)
    with StaticHost(tmp_path) as site:
        one = visit(site)
        one.go()
        hands = start_against_a_bot(one)
        await_installed(one.page)
        game, old = one.page.url, release_of(one.page)

        files = assembly.page_files("site")
        files["main.js"] += b"self.isLater = true;"
        monkeypatch.setattr(assembly, "page_files", lambda _: files)
        write_site(assembly.site_files(runtime), tmp_path)
        site.sent.clear()
        other = visit(site)
        other.go()
        expect(other.page.locator(".site-note").first).to_contain_text("A new version is ready")
        assert not [path for path, _ in site.sent if path.startswith(f"{PATH}engine/")]
        other.button("update").tap()
        expect(other.page.locator(".site-note").first).to_contain_text("another tab")

        # The old release is gone from the host.
        other.page.goto(game)
        for mover, watcher in [(hands, other), (Finger(other), one)]:
            version = decide(mover)
            expect(watcher.page.locator(".table")).to_have_attribute("data-version", version)
        other.go("#/puzzles")
        assert release_of(one.page) == release_of(other.page) == old

        one.page.close()
        other.go("#/")
        with other.page.expect_navigation():
            other.button("update").tap()
        assert release_of(other.page) != old
        site.stop()
        other.page.goto(game)
        expect(other.page.locator(".table")).to_have_attribute("data-version", version)
        assert len(other.page.evaluate("caches.keys()")) == 1


def release_of(page):
    """Of every file of the page that has been loaded, which must be one."""
    names = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    [release] = {name.split("/files/")[1].split("/")[0] for name in names if "/files/" in name}
    return release


def test_a_browser_that_only_a_server_could_serve_is_told_what_the_site_needs(browser, site):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.add_init_script("delete window.DecompressionStream")
        page.goto(site.url)
        expect(page.get_by_text("Safari 16.4")).to_have_count(2)
        expect(page.get_by_text("This browser is too old")).to_be_visible()


@slow
def test_the_editor_the_drill_and_the_lessons_need_no_server(visit, site):
    visitor = visit(site)
    page, hands = visitor.page, Finger(visitor)
    visitor.go("#/edit")
    page.touchscreen.tap(*visitor.point(1.5, 0.5))
    page.locator('[data-tile="U 0"]').tap()
    hands.press("rotate")
    expect(page.locator(".verdict-row")).to_contain_text("tile at 1,0 does not match")
    visitor.go("#/drill/5")
    hands.press(f"digit-{drill.question(5, gold=False)['answer']}")
    expect(page.locator('.drill[data-solved="true"]')).to_be_visible()
    visitor.go("#/lessons/fields/outnumber")
    expect(page.locator(".held-field")).to_have_count(2)
    hands.play("tile 2,-2 0")
    hands.press("pass")
    expect(page.locator('.result[data-solved="true"]')).to_be_visible()


@slow
def test_a_study_is_analysed_and_shared_with_no_server(site, visit):
    visitor = visit(site)
    page = visitor.page
    visitor.go()
    visitor.drop((Path(__file__).parents[1] / "fixtures" / "study-v1.json").read_bytes())
    page.locator('.draws [data-move="draw U"]').tap()
    expect(page.locator('.thinking[data-state="exact"]')).to_be_visible()
    visitor.button("share", ".bar").tap()
    link = page.locator(".shared-link input").input_value()
    assert link.startswith(f"{site.url}#/study/link/")
    visitor.forget("studies")
    page.goto(link)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator('.study[data-phase="tile"]')).to_have_attribute("data-moves", "7")
