"""The scorekeeper, as it is used beside a real table."""

import json
import re
from itertools import chain
from pathlib import Path
from statistics import mean, median

import pytest
from playwright.sync_api import expect

import goldmines
from goldmines import Move
from goldmines._tables.scorekeeping.turns import turns_of
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.scorekeeping import Scorekeeper, fill_storage, moves_stored, resume, stored
from tests.browser.visitor import Visitor
from tests.server.coaching import brisk_coach  # noqa: F401
from tests.server.kept_games import at_a_real_table, kept, texts_of
from tests.support.games import played_at_random, reference_games
from tests.support.slow import IS_SLOW_RUN

FIXTURE = Path(__file__).parents[1] / "fixtures" / "scorekeeper-v1.json"
# Red's city is closed in turn 3, with an N where the table has an M.
SLIP = (
    "draw N; tile 0,-1 180; follower city E; draw U; tile -1,0 0; pass;"
    "draw E; tile 1,-1 270; pass; draw U; tile -2,0 0; follower road E"
)
# Red and Blue each hold one end of a road with two nuggets, and Red's tile will join them.
SHARED_ROAD = (
    "draw A; tile -1,0 270; follower road E; draw B; tile 0,1 0; pass; draw B; tile 1,1 0; pass;"
    "draw A; tile 2,1 180; follower road N; draw GM1; tile 2,0 90; gold 2,1; pass;"
    "draw B; tile 0,2 0; pass"
)
KEYED = (
    "draw V; tile 0,1 270; follower road E; draw GM6; tile 0,-1 270; gold 0,0; pass;"
    "draw B; tile -1,1 0; pass; draw W; tile -1,0 180; follower road W; draw N"
)


@pytest.fixture(scope="module")
def open_page(contexts, server):
    """Loading the page costs more than most of these tests, so they share one for each device."""
    visitors = {}

    def visitor_with(device):
        profile = json.dumps({**device, "locale": "en-GB", "pictures": True})
        if profile not in visitors:
            visitors[profile] = Visitor(contexts(profile, 0), server)
            visitors[profile].page.emulate_media(reduced_motion="reduce")
        return visitors[profile]

    yield visitor_with
    for visitor in visitors.values():
        visitor.page.close()
        visitor.check_visit()


def parsed(text):
    return [Move.parse(move) for move in text.split(";")]


def expect_scores(page, scores):
    expect(page.locator(".score b")).to_have_text(list(map(str, scores)))


def has_a_pick_out_of_turn(game):
    replayed = goldmines.Game(game.players, expansions=game.expansions, manual_draw=True)
    for move in game.moves:
        if replayed.to_move != replayed.turn_player:
            return True
        replayed.play(move)
    return False


def turns_to_tap(game):
    """All in a slow run. Otherwise the opening, the discards, the picks of gold and the last."""
    turns = list(turns_of(game))
    for index, turn in enumerate(turns):
        is_rare = turn.discarded or any(move.kind == "take" for move in turn.moves)
        if IS_SLOW_RUN or is_rare or not 12 <= index < len(turns) - 1:
            yield index, turn


def test_a_reference_game_is_entered_by_taps_on_a_phone(open_page, reference, tmp_path):
    record, game = next(
        (record, game)
        for record in reference_games(reference, "gold")
        if (game := at_a_real_table(record)).discarded and has_a_pick_out_of_turn(game)
    )
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    fill_storage(visitor, "{}")
    visitor.go("#/")
    page.locator('a[href="#/scorekeeper"]').tap()
    for _ in range(record["players"] - 2):
        visitor.button("plus").tap()
    page.locator('[name="name-0"]').fill("Ana")
    visitor.button("start").tap()

    taps = {"tile first": [], "place first": []}
    made = 0
    for index, turn in turns_to_tap(game):
        if turn.start > made:
            resume(visitor, stored(visitor)["game"] | {"moves": texts_of(game)[: turn.start]})
        way, made = list(taps)[index // record["players"] % 2], turn.start + len(turn.moves)
        taps[way].append(keeper.enter(list(turn.moves), place_first=way == "place first"))
    assert moves_stored(visitor) == texts_of(game)
    for way, counts in {**taps, "all": list(chain(*taps.values()))}.items():
        few = sum(count <= 5 for count in counts)
        print(
            f"{record['id']}, {way}: mean {mean(counts):.2f} taps, median {median(counts)},"
            f" worst {max(counts)}; five or fewer in {few} of {len(counts)} turns"
        )
        assert mean(counts) <= 5
        assert median(counts) <= 5

    keeper.press("next")
    while not page.locator(".city-number").count():
        keeper.press("next")
    cities = page.locator(".city-number").count()
    expect(page.locator(".card.moment")).to_contain_text(f"{cities} × 3 = {3 * cities}")
    keeper.press("skip")
    final = record["final"]["scores"]
    expect(page.locator(".score-sheet tfoot td")).to_have_text(list(map(str, final)))

    with page.expect_download() as download:
        visitor.button("download", "dialog").tap()
    download.value.save_as(tmp_path / "game.json")
    loaded = goldmines.load(tmp_path / "game.json")
    assert (list(loaded.scores), list(loaded.gold)) == (final, record["final"]["gold"])
    visitor.button("replay", "dialog").tap()
    page.wait_for_selector(".replay")
    assert visitor.view()["scores"] == final
    assert visitor.view()["page"]["seats"][0]["name"] == "Ana"


def test_a_flight_its_roll_and_its_landing_are_tapped_on_a_phone(open_page):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    resume(visitor, kept(expansions=["flier", "inns"]))
    keeper.tap('[data-filter="mark-flier"]')
    expect(page.locator(".picture .tile-id")).to_have_text([re.compile("FL")] * 8)

    turn = "draw FL2; tile 0,1 90; fly big; roll 1; big city N at 0,0"
    keeper.enter(parsed(turn))
    assert moves_stored(visitor) == turn.split("; ")
    expect(page.locator(".report")).to_contain_text("Red rolled 1")

    keeper.press("undo")
    keeper.press("undo")
    page.wait_for_selector('.table[data-phase="roll"]:not([data-sending])')
    page.keyboard.press("3")
    expect(page.locator(".report")).to_contain_text("no tile lies there")
    assert moves_stored(visitor)[2:] == ["fly big", "roll 3"]


def test_a_scoring_says_what_to_move_and_how_the_gold_is_shared(open_page, axe):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    resume(visitor, kept(SHARED_ROAD))
    keeper.enter(parsed("draw U; tile 1,0 0; pass"))
    report = page.locator(".report")
    expect(report).to_contain_text("in seating order: Red, Blue")
    expect(report.locator(".chores li")).to_have_text(
        [
            re.compile(rf"{name}: marker from 0 to 5; take back 1 follower; take 1 nugget")
            for name in ("Red", "Blue")
        ]
    )
    visitor.check_access()

    visitor.button("turns").tap()
    expect(page.locator(".turn-list .scored")).to_have_text(["Red: 5 points; Blue: 5 points"])
    page.locator(".turn-list button").first.tap()
    visitor.button("slip-extra").tap()
    expect(page.locator(".holding")).to_have_text(re.compile(r"Gold\s*Red 1 → 0\s*Blue 1 → 0"))


def test_pictures_are_narrowed_by_edges_marks_and_place(open_page):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    resume(visitor, kept("draw G; tile 0,-1 90; pass"))
    shown = page.locator(".picture .tile-id")
    keeper.tap('[data-filter="city-2"]')
    keeper.tap('[data-filter="road-0"]')
    expect(shown).to_have_text(["H", "GM2", "I", "M", "N", "F"])  # The only G is on the table.
    keeper.tap('[data-filter="mark-pennant"]')
    expect(shown).to_have_text(["M", "F"])
    expect(page.locator('[data-filter="road-1"]')).to_be_disabled()
    keeper.tap("#option_0_-2_")
    expect(shown).to_have_text(["M", "M", "F"])
    keeper.tap("#picture_M_270")
    # The second half of a double tap lands on whatever has come in the picture's place.
    keeper.find(".rotations")
    visitor.button("confirm").dispatch_event("click", {"detail": 2})
    assert moves_stored(visitor)[3:] == ["draw M", "tile 0,-2 270"]


def test_the_board_turns_to_match_the_table_and_the_game_survives_interruptions(open_page):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    fill_storage(visitor, "{}")
    page.evaluate(
        """() => {
            navigator.wakeLock.request = async () => (awake = true, {release: () => awake = false});
        }"""
    )
    resume(visitor, kept())
    assert page.evaluate("awake")
    visitor.button("home").tap()
    page.wait_for_function("() => !awake")
    page.go_back()
    keeper.tap('.note [data-action="turn_board"]')
    keeper.enter(parsed("draw E; tile 1,0 270"))
    page.reload()
    keeper.tap('[data-move="follower city W"]')
    visitor.context.set_offline(True)
    try:
        keeper.press("confirm")
        expect(page.locator(".lost")).to_be_visible()
    finally:
        visitor.context.set_offline(False)
    expect_scores(page, [4, 0])
    assert moves_stored(visitor) == ["draw E", "tile 0,-1 180", "follower city S"]
    visitor.forgive_network_errors()

    other_tab = visitor.context.new_page()
    other_tab.goto(page.url)
    other_tab.locator('.dock [data-action="undo"]').tap()
    expect_scores(page, [0, 0])
    other_tab.close()


def correct(visitor, start, slip):
    visitor.button("turns").tap()
    visitor.page.locator(f'[data-start="{start}"]').tap()
    visitor.button(f"slip-{slip}").tap()


def test_a_slip_is_corrected_with_the_later_turns_kept_and_that_can_be_undone(open_page):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    game = kept(SLIP)
    resume(visitor, game)
    page.touchscreen.tap(*visitor.point(0.7, -0.3))
    page.get_by_role("button", name="Correct turn 1").tap()
    visitor.button("slip-draw").tap()
    keeper.enter(parsed("draw M; tile 0,-1 180"), place_first=True)
    keeper.press("confirm")  # The turn's follower is offered again.
    outcome = page.locator(".outcome")
    expect(outcome).to_contain_text("3 later turns are kept. Nothing is dropped.")
    expect(outcome).to_contain_text("6 → 8")
    assert moves_stored(visitor) == game["moves"]
    keeper.press("apply")
    assert moves_stored(visitor) == ["draw M", *game["moves"][1:]]

    visitor.button("home").tap()
    page.go_back()
    keeper.press("undo")
    expect_scores(page, [6, 0])
    assert moves_stored(visitor) == game["moves"]


def test_what_a_correction_drops_is_said_first_and_can_be_entered_again(open_page):
    visitor = open_page(PHONE)
    page, keeper = visitor.page, Scorekeeper(visitor)
    game = kept(SLIP)
    resume(visitor, game)
    correct(visitor, 3, "extra")
    expect(page.locator(".outcome")).to_contain_text("1 turn goes to another player")
    keeper.press("cancel")
    assert moves_stored(visitor) == game["moves"]

    correct(visitor, 3, "tile")
    keeper.enter(parsed("tile 1,0 0; pass"))
    expect(page.locator(".losses li")).to_contain_text(["Turn 4 is dropped. A tile must touch"])
    keeper.press("mend")
    keeper.enter(parsed("draw U; tile 2,0 0; pass"))
    keeper.press("apply")
    moved = SLIP.replace("tile -1,0", "tile 1,0").replace("tile -2,0", "tile 2,0")
    assert moves_stored(visitor) == kept(moved)["moves"]

    correct(visitor, 9, "missed")
    keeper.enter(parsed("draw B; tile 0,1 0; pass"))
    keeper.press("apply")
    expect(page.locator(".hand")).to_have_text(["6", "7"])


def test_a_game_that_ended_early_is_reviewed_and_stored_only_once_even_if_corrected(open_page):
    visitor = open_page(PHONE)
    resume(visitor, kept(SLIP, ended=True))
    reviewed = []
    for _ in range(2):
        visitor.button("review").tap()
        visitor.page.wait_for_selector('.review[data-state="done"]')
        reviewed.append(visitor.page.url)
        visitor.page.go_back()
    assert reviewed[0] == reviewed[1]

    outdated = stored(visitor)["stored"]
    correct(visitor, 9, "extra")
    Scorekeeper(visitor).press("apply")
    copy = stored(visitor)["stored"]
    listed = visitor.stored("games")
    assert (outdated in listed, copy in listed) == (False, True)
    assert visitor.server.http.get(f"/api/games/{outdated}").status_code == 404
    assert visitor.server.http.get(f"/api/games/{copy}").json()["moves"] == kept(SLIP)["moves"][:9]


def test_a_game_from_another_site_is_brought_in_by_keyboard_alone(open_page):
    visitor = open_page(DESKTOP)
    page, keys = visitor.page, visitor.page.keyboard
    fill_storage(visitor, "{}")
    visitor.go("#/scorekeeper")
    page.locator('[name="name-0"]').fill("blue")
    page.locator('[name="name-0"]').press("Enter")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("the same name")
    page.locator('[name="name-0"]').fill("")
    page.locator('[name="name-0"]').press("Enter")
    expect(page.locator('[name="tile"]')).to_be_focused()
    # Each answer is held back, so every key after the first Enter is pressed ahead of the page.
    page.evaluate(
        """() => {
            const [send, typed] = [fetch, new Promise(done => window.typed = done)];
            window.fetch = (...request) => typed.then(() => send(...request));
        }"""
    )
    turns = [
        "v Enter ArrowLeft r Enter ArrowRight Enter",
        "2 2 ArrowRight Enter ArrowDown Enter r Enter",
        "u Enter u x Backspace b Enter ArrowRight Enter Enter Control+z p",
    ]
    for key in " ".join(turns).split():
        keys.press(key)
    page.evaluate("typed()")
    expect(page.locator(".laid")).to_have_count(4)
    expect(page.locator('.table:not([data-sending]) [name="tile"]')).to_be_focused()
    keys.type("w -1,0 180 follower road w\nn\n")
    expect(page.locator('.table[data-phase="tile"]')).to_be_visible()
    assert moves_stored(visitor) == kept(KEYED)["moves"]


def test_pasted_moves_stop_for_a_missing_pick_and_go_on_after_it(open_page, reference):
    game = next(
        game
        for game in map(at_a_real_table, reference_games(reference, "all"))
        if game.players == 6 and any(move.kind == "take" for move in game.moves)
    )
    moves = texts_of(game)
    pick = next(index for index, move in enumerate(moves) if move.startswith("take"))
    picks = next(count for count, move in enumerate(moves[pick:]) if move.startswith("draw"))
    visitor = open_page(DESKTOP)
    page = visitor.page
    resume(visitor, kept(players=6, expansions=list(game.expansions)))
    visitor.context.grant_permissions(["clipboard-write"])
    text = "\n".join(moves[:pick] + moves[pick + picks :])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator('[name="tile"]').press("ControlOrMeta+v")
    expect(page.get_by_role("alert")).to_contain_text("A pick of gold comes first")
    visitor.button("close", "dialog").click()
    for take in moves[pick : pick + picks]:
        page.locator(f'[data-move="{take}"]').click()
        visitor.button("confirm", ".dock").click()
        stored(visitor)
    visitor.button("turns").click()
    visitor.button("keyboard").click()
    page.locator("textarea").press("Control+Enter")
    expect_scores(page, game.scores)
    assert moves_stored(visitor) == moves


def test_every_screen_is_accessible_and_fits_a_small_phone_in_romanian(visit, axe):
    visitor = visit(SMALL_PHONE, locale="ro", color_scheme="dark")
    page, keeper = visitor.page, Scorekeeper(visitor)

    def check():
        visitor.check_screen()
        visitor.check_access()

    resume(visitor, kept(SLIP, expansions=["gold", "abbot", "inns", "traders"]))
    check()
    keeper.enter(parsed("draw B; tile 0,1 0"))
    check()
    keeper.enter(parsed("abbot monastery"))
    page.locator('[name="tile"]').fill("U -3,0 0 cavaler")
    page.keyboard.press("Enter")
    expect(page.locator(".stopped")).to_contain_text("„cavaler”:")
    expect(page.locator(".stopped")).to_contain_text("Poziții posibile: câmp, nord-nord-vest")
    check()
    visitor.button("close", "dialog").tap()
    visitor.button("turns").tap()
    check()
    visitor.button("setup").tap()
    page.locator('[name="abbot"]').tap()
    visitor.button("confirm", "dialog").tap()
    expect(page.locator(".losses li")).to_contain_text(["Turul 5: figurina se pierde."])
    check()
    keeper.press("cancel")
    visitor.button("turns").tap()
    visitor.button("flag").tap()
    visitor.button("flag").tap()
    keeper.press("next")
    check()
    keeper.press("skip")
    expect(page.locator(".score-sheet tfoot td")).to_have_text(["9", "3"])
    visitor.button("close", "dialog").tap()
    check()
    visitor.go("#/scorekeeper")
    check()


def test_games_stored_in_format_1_open_and_others_are_left_alone(open_page):
    visitor = open_page(DESKTOP)
    page = visitor.page
    games = json.loads(FIXTURE.read_text("utf-8"))
    (game_id,) = games
    games |= {"later": {"version": 2}, "junk": [None]}
    fill_storage(visitor, json.dumps(games))
    visitor.go("#/scorekeeper")
    page.get_by_role("link", name="Resume").click()
    expect_scores(page, [8, 0])
    expect(page.locator(".name")).to_have_text(["Ștefan", "Green"])
    visitor.button("settings").click()
    with page.expect_download() as download:
        visitor.button("download", "dialog").click()
    tags = goldmines.load(download.value.path()).tags
    assert (tags["date"][:7], tags["colours"].split()[1]) == ("2025-12", "green")
    page.keyboard.press("Escape")
    visitor.button("undo-leap").click()
    expect_scores(page, [6, 0])

    for name, text in {"later": "newer release", "junk": "damaged", "none": "no such"}.items():
        page.goto(f"{visitor.server.url}#/scorekeeper/{name}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(text)
    visitor.go("#/scorekeeper")
    visitor.button("delete").click()
    visitor.button("delete", "dialog").click()
    del games[game_id]
    assert visitor.stored("scorekeeper") == games


def test_a_game_is_listed_as_over_only_once_its_last_turn_is_entered(open_page):
    game = played_at_random(goldmines.Game(expansions=["gold"], manual_draw=True), 1)
    *earlier, last_turn = turns_of(game)
    draw, *rest = map(str, last_turn.moves)
    visitor = open_page(DESKTOP)
    resume(visitor, kept([str(move) for turn in earlier for move in turn.moves]))
    for typed, link in [(draw, "Resume"), ("; ".join(rest), "Result")]:
        visitor.button("turns").click()
        visitor.button("keyboard").click()
        visitor.page.locator("textarea").fill(typed)
        visitor.button("confirm", "dialog").click()
        expect(visitor.page.locator("dialog")).to_have_count(0)
        visitor.go("#/scorekeeper")
        expect(visitor.page.locator(".my-games a").first).to_have_text(link)
        visitor.page.go_back()


def test_it_says_when_the_browser_cannot_keep_the_game(visit):
    visitor = visit()
    visitor.go("#/scorekeeper")
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    visitor.button("start").click()
    visitor.page.wait_for_selector(".table")
    visitor.page.keyboard.type("u\n")
    expect(visitor.page.get_by_role("alert")).to_contain_text("will not survive a reload")
