"""The later expansions on a phone: each decision by touch and by keyboard, and what is told."""

from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from goldmines._server.storage import Store
from goldmines._server.storage.rows import to_row
from goldmines._tables.model.table import Options
from tests.browser.chromium import SMALL_PHONE
from tests.browser.hands import CHOSEN, Finger
from tests.browser.test_by_link import NOTE_NOTIFICATIONS, seat
from tests.browser.test_layout import faults_in_play, kinds, setup
from tests.server import decisions as at
from tests.server.positions import after, random_until
from tests.support.slow import LOCALES

PICTURES = False

# The position, the button to press first, the move, what the prompt says of it, and the log.
# fmt: off
DECISIONS = [
    (at.new_ferry, "S,W", "ferry S W at 1,0", "an unfinished road of 2 tiles",
     "Ana laid a ferry between south and west"),
    (at.old_ferry, "N,E", "ferry N E at 1,0", "an unfinished road of 2 tiles",
     "Ion moved a ferry, which now joins north and east"),
    (at.hat, "witch", "witch city E at 0,-1", "halves its points", "Ion put the witch in a city"),
    (at.hat_with_nowhere_to_go, "", "dismiss witch", "The witch leaves",
     "Ana took the witch off the board"),
    (at.bag, "", "robber 0", "It waits on 0 for Ana", "Ion sent the robber to space 0"),
    (at.two_awards, "", "rob 2", "takes 2 points",
     "Robber: half of Ion’s 4 points, rounded up, 2 points"),
    (at.two_markers, "", "advance messenger", "from 0 to 5. That brings a message.",
     "Ana got a message: “Score 2 for each of your knights.”"),
    (partial(at.message, "monastery"), "", "act", "That is 5 points",
     "Message, for the poorest monastery: 5 tiles, 5 points"),
    (partial(at.message, "tile"), "", "act", "Take another turn", "thanks to a message"),
    (partial(at.message, "road"), "", "seal", "for the seal", "The seal of a message, 2 points"),
    (partial(at.message, "return"), "", "remove follower city S at 0,1", "scores 1 point for",
     "Message, for a follower taken back: 1 tile, 1 point"),
    (at.crop_circle, "", "crop remove", "must take back a follower on a road",
     "Ana makes everyone take a follower back"),
    (partial(at.crop_circle, "; crop add"), "", "follower road S at 2,0", "Add a follower?",
     "Ion placed a follower on a road"),
    (partial(at.crop_circle, "; crop remove"), "", "remove follower road S at 2,0",
     "scores nothing", "Ion lost a follower on a road to the crop circle"),
    (at.walk, "", "dragon 0,0", "finds nobody there", "The dragon ate Ana’s follower"),
    (at.princess, "princess", "princess follower city E at 0,-1 of 1", "sends Ion’s follower home",
     "The princess sent Ion’s follower home"),
    (at.princess, "fairy", "fairy follower road E at 1,0", "keeps the dragon away",
     "Ana moved the fairy to a follower on a road"),
    (at.portal, "portal", "follower field NNW at 0,-1", "Confirm",
     "Ana used the portal, and placed a follower in a field"),
]
# fmt: on


def by_touch(visitor, button, move):
    hands, page = Finger(visitor), visitor.page
    if button:
        hands.use(page.locator(f'[data-kind="{button}"]'))
    if not page.locator(f'[data-move="{move}"]').and_(page.locator(CHOSEN)).count():
        hands.use(page.locator(f'[data-move="{move}"]'))
    return lambda: hands.settle_with("confirm")


def by_keyboard(visitor, _button, move):
    """The arrows lead to every place and plain move, and R to every piece or berth there."""
    page = visitor.page
    for key in (
        ["ArrowRight", *"rrrrr"] if move[:5] in ("ferry", "witch") else ["ArrowRight"]
    ) * 12:
        page.keyboard.press(key)
        if page.locator(CHOSEN).get_attribute("data-move") == move:
            break
    return lambda: page.keyboard.press("Enter")


@pytest.mark.parametrize("choose", [by_touch, by_keyboard])
def test_each_kind_of_decision_is_made_and_told(revisit, choose):
    visitor = revisit(SMALL_PHONE)
    page = visitor.page
    for position, button, move, outcome, told in DECISIONS:
        game = position()
        match = visitor.sit(game, held=[game.to_move])
        confirm = choose(visitor, button, move)
        expect(page.locator(CHOSEN)).to_have_attribute("data-move", move)
        expect(page.locator("#prompt")).to_contain_text(outcome)
        confirm()
        expect(page.locator(".log")).to_contain_text(told)
        assert match.view()["moves"][len(game.moves)] == move


def test_those_who_wait_are_told_who_decides_what_and_why(revisit):
    visitor = revisit(SMALL_PHONE)
    for game, prompt in [
        (at.bag(), "Ion may send a robber Ana laid a bag, so one more robber may wait"),
        (at.message("knights"), "Ana reads a message Score 2 for each of your knights."),
        (at.crop_circle("; crop remove"), "Ion takes one back Ana’s crop circle: each must"),
        (at.walk(), "Ana moves the dragon Step 1 of 6"),
    ]:
        visitor.sit(game, held=[1 - game.to_move])
        expect(visitor.page.locator("#prompt")).to_contain_text(prompt)
    expect(visitor.page.locator('[data-piece="dragon"]')).to_be_in_viewport(ratio=1)


def test_the_track_shows_every_marker_and_the_messages_that_have_been_seen(revisit, axe):
    visitor, game = revisit(SMALL_PHONE), at.two_markers()
    visitor.sit(game)
    lefts = [pawn.bounding_box()["x"] for pawn in visitor.page.locator(".pawn").all()]
    assert lefts[0] > max(lefts[1:])  # Only Ana's marker has left 0.
    Finger(visitor).press("track")
    expect(visitor.page.locator(".positions li")).to_have_text(
        ["Ana: marker on 5, messenger on 0", "Ion: marker on 0, messenger on 0"]
    )
    expect(visitor.page.locator(".pile li")).to_have_text(
        ["Not yet seen"] * 7 + ["Score your poorest monastery."]
    )
    visitor.check_access()
    visitor.page.keyboard.press("Escape")


def test_a_scoring_leaves_the_track_in_sight_while_a_marker_is_chosen(revisit):
    visitor, game = revisit(SMALL_PHONE), at.message("knights")
    visitor.sit(game, held=[game.to_move])
    by_touch(visitor, "", "seal")()
    expect(visitor.page.locator('[data-move="advance marker"]')).to_be_visible()
    visitor.button("panel").tap()
    visitor.page.locator(".log .boxed").first.tap()  # Its card stays, unlike one that is told.
    card, track = (visitor.page.locator(one).bounding_box() for one in (".card.moment", ".track"))
    assert card["y"] >= track["y"] + track["height"]


def test_a_builder_that_the_dragon_leaves_alone_is_told_apart_from_its_meal(revisit):
    moves = "tile 1,0 0; follower road E; tile 0,1 0; pass; tile 2,0 0; builder road E;"
    moves += "tile 1,1 180; pass; dragon 1,1; dragon 1,0"
    game = after(["U", "PD1", "U", "PD4", "V"], *moves.split(";"), expansions=["traders", "dragon"])
    visitor = revisit(SMALL_PHONE)
    visitor.sit(game)
    expect(visitor.page.locator(".log li")).to_contain_text(
        ["With no follower beside it, Red’s builder went back", "The dragon ate Red’s follower"]
    )


def test_a_player_who_is_asked_twice_in_another_s_turn_is_notified_twice(visit, server):
    moves = "tile 1,0 0; pass; tile 0,1 0; pass; tile 1,1 0; pass; tile 2,0 0; pass;"
    moves += "tile -1,0 0; pass; tile 0,-1 180; pass; tile 2,1 180; pass"
    deck = ["U", "PD1", "B", "U", "U", "E", "PD4", "V"]
    match, visitor = server.open(after(deck, *moves.split(";"), expansions=["dragon"])), visit()
    store = Store(server.engine)
    by_link = replace(store.load(match.id), options=Options(by_link=True), revision=1)
    assert store.replace({match.id: to_row(by_link)})
    visitor.page.add_init_script(NOTE_NOTIFICATIONS)
    seat(visitor, match, 1)
    expect(visitor.page).to_have_title("Red moves the dragon · The Gold Mines")
    for step in ("1,1", "1,0", "0,0"):
        match.play(f"dragon {step}")
    expect(visitor.page.locator("#prompt")).to_contain_text("Step 4 of 6")
    assert visitor.page.evaluate("notified") == ["You move the dragon"] * 2


@pytest.mark.parametrize("locale", LOCALES)
def test_the_fullest_decisions_fit_every_phone(visit, locale):
    visitor, faults = visit(SMALL_PHONE, locale=locale), []
    scenes = {
        "robber": lambda g: g.phase == "robber" and len(g.legal_moves()) > 6,
        "message": lambda g: "act" in kinds(g),
        "add": lambda g: g.phase == "add" and g.to_move != g.turn_player,
        "dragon": lambda g: g.phase == "dragon" and len(g.legal_moves()) > 2,
    }
    for scene, wanted in scenes.items():
        game = random_until(wanted, **setup(6))
        faults += faults_in_play(visitor, game, scene, [(568, 320), (320, 568)])[1]
    assert not faults, "\n".join(faults)
