"""The analysis board: from a pasted log to a link, and a study from its file to a backup."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.hands import Finger, Mouse
from tests.browser.test_bga import PASTE
from tests.support.bga_logs import as_log, random_game
from tests.support.slow import IS_SLOW_RUN

PICTURES = False
FIXTURE = Path(__file__).parents[1] / "fixtures" / "study-v1.json"


def downloaded(page, control):
    with page.expect_download() as saving:
        control.click()
    return Path(saving.value.path()).read_bytes()


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize(
    ("device", "hands", "locale", "conceder"),
    [(DESKTOP, Mouse, "en-GB", None), (PHONE, Finger, "ro", 1)],
    ids=["desktop", "phone"],
)
def test_a_pasted_log_is_reviewed_varied_and_shared(visit, device, hands, locale, conceder):
    game = random_game(1, tiles=3) if conceder is None else random_game(1, moves=6)
    visitor = visit(device, locale=locale)
    page, hand = visitor.page, hands(visitor)
    visitor.go()
    hand.use(visitor.under_more("paste-log"))
    page.get_by_role("textbox").evaluate(PASTE, json.dumps(as_log(game, conceder=conceder)))
    expect(page.locator("dialog.bga")).to_have_count(0)
    hand.press("hint", "dialog")
    expect(page.locator(".review")).to_have_attribute("data-state", "done")
    for turn in "12":
        hand.press("next", ".steps")
        expect(page.locator(".review")).to_have_attribute("data-turn", turn)

    hand.press("study", ".verdict")
    expect(page.locator(".ranked .own")).to_have_count(1)
    expect(page.locator(".rank-badge").first).to_be_visible()
    visitor.check_screen()
    if device is PHONE or IS_SLOW_RUN:
        visitor.check_access()
    hand.press("other-tile")
    chosen = page.locator('.draws [data-move="draw B"]')
    expect(chosen).to_contain_text("%")
    hand.use(chosen)
    expect(page.locator(".study")).to_have_attribute("data-phase", "tile")
    hand.pick(0)
    laid = page.locator('.option[aria-selected="true"]').get_attribute("data-move")
    hand.press("confirm", ".study-dock")
    expect(page.locator('.study[data-phase="figure"] .ranked li').first).to_be_visible()
    if device is PHONE:
        hand.use(page.locator('[value="variations"]'))
    page.locator(".annotate textarea").fill("<b>2 + 2</b>")
    hand.press("share", ".bar")
    link = page.locator(".shared-link input").input_value()
    assert "/study/link/" in link

    friend = visit(device, locale=locale, who=1)
    friend.page.goto(f"{link}.")
    expect(friend.page.locator('.study[data-phase="figure"] .laid')).to_have_count(3)
    expect(friend.page.locator(".player .name")).to_have_text(list(game.names))
    expect(friend.page.locator(".tree .comment")).to_have_text("<b>2 + 2</b>")
    assert friend.page.locator(".tree").text_content() == page.locator(".tree").text_content()
    friend.page.wait_for_function("() => history.state")
    assert friend.page.evaluate("history.state.moves.slice(3)") == ["draw B", laid]
    assert not friend.stored("studies")

    if device is DESKTOP:
        hand.press("close", "dialog")
        hand.press("menu")
        hand.press("edit", "dialog")
        hand.press("branch", ".verdict-row")
        expect(page.locator(".tree li")).to_have_count(1)
        expect(page.locator(".player .name")).to_have_text(list(game.names))

    friend.page.goto(link[:-20])
    expect(friend.page.locator(".waiting h1")).to_contain_text("link")


def test_a_study_is_opened_changed_kept_saved_and_restored(visit):
    visitor, original = visit(), json.loads(FIXTURE.read_bytes())
    page = visitor.page
    visitor.go()
    visitor.drop(FIXTURE.read_bytes())
    expect(page.locator(".annotate textarea")).to_have_value("Și drumul?\nOn a second line.")
    visitor.forgive_network_errors()  # It was first tried as a record.
    expect(page.locator('.analysis [data-state="exact"]')).to_be_visible()
    visitor.button("menu").click()
    assert json.loads(downloaded(page, visitor.button("download"))) == original
    visitor.button("close").click()

    visitor.button("promote").click()
    expect(visitor.button("promote")).to_be_disabled()
    page.locator('.tree [data-opens] button:has-text("no figure")').click()
    expect(page.locator(".annotate textarea")).to_have_value("")
    visitor.button("delete", ".annotate").click()
    visitor.button("delete", "dialog").click()
    page.keyboard.press("Home")
    expect(page.locator(".study")).to_have_attribute("data-moves", "0")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".ranked li").first).to_have_attribute(
        "data-moves", "tile 0,-1 180; follower city S"
    )
    page.wait_for_function("() => history.state.moves.length === 1")
    page.reload()
    expect(page.locator(".study")).to_have_attribute("data-moves", "1")
    ((_, kept),) = visitor.stored("studies").items()
    assert [line["moves"][-3:] for line in kept["study"]["lines"]] == [
        original["lines"][1]["moves"],
        original["lines"][0]["moves"][3:],
    ]

    visitor.go("#/")
    backup = json.loads(downloaded(page, visitor.under_more("save-backup")))
    visitor.forget("studies")
    backup["studies"] += [kept, {"study": original | {"version": 2}}]
    visitor.drop(json.dumps(backup).encode())
    visitor.button("open", "dialog").click()
    for words in ("1 study was here already", "Study 3: A newer release"):
        expect(page.locator("dialog")).to_contain_text(words)
    assert list(visitor.stored("studies").values()) == [kept]
    visitor.forgive_network_errors()
