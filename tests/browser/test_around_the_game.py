"""The first screen, setting up, my games, files and the guided game."""

import json

import pytest
from playwright.sync_api import expect

import goldmines
from goldmines._library.records import to_record
from goldmines._tables.model.guide import LESSON
from goldmines.bots import NAMES
from tests.browser.chromium import PHONE
from tests.browser.hands import Finger, Mouse
from tests.server.positions import after, before_a_mine, in_phase
from tests.support.saves import a_save

PICTURES = False
ODD_NAMES = ["<img src=x onerror=alert(1)>", "Ștefan 🐉"]


@pytest.mark.parametrize(("locale", "language"), [("ro-MD", "ro"), ("en-US", "en"), ("de", "en")])
def test_the_first_screen_follows_the_browser_s_language(visit, locale, language):
    visitor = visit(locale=locale)
    visitor.go()
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    visitor.check_screen()


def test_the_chosen_language_and_look_are_remembered(visit):
    visitor = visit(color_scheme="dark")
    visitor.go()
    page, root = visitor.page, visitor.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    page.get_by_role("radio", name="Română").click()
    page.get_by_role("button", name="Setări").click()
    page.get_by_role("radio", name="Luminos").click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Minele de aur")
    expect(root).to_have_attribute("lang", "ro")
    expect(root).to_have_attribute("data-theme", "light")


def test_a_game_is_set_up_as_the_form_says_and_names_show_as_typed(visit):
    visitor = visit()
    visitor.go("#/new")
    page = visitor.page
    expect(page.locator('[name="who-1"] option')).to_have_count(2 + len(NAMES))
    visitor.button("plus").click()
    page.locator('[name="name-0"]').fill(ODD_NAMES[0])
    page.locator('[name="name-2"]').fill(ODD_NAMES[1])
    page.locator('[name="who-1"]').select_option("random")
    page.locator('[name="colour-0"]').select_option(label="Blue")
    page.locator('[name="first"]').select_option(label=ODD_NAMES[1])
    visitor.button("expansions").click()
    for switch in ["gold", "inns", "no_farmers", "tiny_city", "show_projected", "show_remaining"]:
        page.locator(f'[name="{switch}"]').click()
    visitor.button("start").click()

    expect(page.locator(".player .name")).to_have_text([ODD_NAMES[1], ODD_NAMES[0], "Random bot"])
    game = visitor.view()["page"]
    assert [seat["colour"] for seat in game["seats"]] == [2, 1, 0]
    assert game["rules"] == {"expansions": ["inns"], "farmers": False, "tiny_city": 2}
    expect(page.locator(".house-rules")).to_contain_text("no farmers and two-tile cities score 2")
    expect(page.locator(".projected, .gold-table, [value=tiles]")).to_have_count(0)
    assert page.title().startswith(ODD_NAMES[1])


def test_names_show_as_typed_at_the_end_and_in_my_games(visit):
    visitor = visit(PHONE)
    visitor.sit(in_phase("over", names=ODD_NAMES))
    page = visitor.page
    for place in (".score-sheet bdi", ".chart bdi"):
        expect(page.locator(place)).to_have_text(ODD_NAMES)
    assert set(page.locator(".entry .who").all_text_contents()) == set(ODD_NAMES)
    visitor.check_screen()
    visitor.go()
    expect(page.locator(".my-games bdi")).to_have_text(ODD_NAMES)
    visitor.check_screen()


def test_my_games_resumes_downloads_and_deletes(visit):
    visitor = visit()
    match, page = visitor.sit(before_a_mine()), visitor.page
    visitor.button("home").click()
    visitor.button("play", ".my-games").click()
    Mouse(visitor).play("tile -1,0 0")

    visitor.button("home").click()
    with page.expect_download() as download:
        visitor.button("download").click()
    assert list(map(str, goldmines.load(download.value.path()).moves)) == match.view()["moves"]

    visitor.button("delete").click()
    visitor.button("delete", "dialog").click()
    expect(page.locator(".my-games")).to_have_count(0)
    assert visitor.server.http.get(match.path).status_code == 404
    page.goto(f"{visitor.server.url}#/game/{match.id}")
    expect(page.get_by_role("heading")).to_contain_text("There is no such game")


def test_the_record_is_at_hand_in_the_middle_of_a_game(visit):
    visitor = visit(PHONE)
    visitor.sit(before_a_mine())
    visitor.button("settings").tap()
    with visitor.page.expect_download() as download:
        visitor.button("download").tap()
    assert goldmines.load(download.value.path()).board == before_a_mine().board


def test_a_replay_steps_with_the_arrow_keys(visit):
    game, visitor = in_phase("over"), visit()
    visitor.sit(game)
    page, tiles = visitor.page, visitor.page.locator(".laid")
    visitor.button("replay", "dialog").click()
    expect(tiles).to_have_count(1)
    for key, count in [("ArrowRight", 2), ("ArrowLeft", 1), ("End", len(game.board)), ("Home", 1)]:
        page.keyboard.press(key)
        expect(tiles).to_have_count(count)
    for _ in range(30):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_contain_text("step 30 of")
    stops = [count for count, move in enumerate(game.moves) if move.kind != "pass"]
    expect(page.locator(".replay")).to_have_attribute("data-moves", str(stops[30]))


def test_a_dropped_record_is_played_on_against_a_bot(visit):
    visitor = visit()
    visitor.go()
    visitor.drop(json.dumps(to_record(after("UVVV", "tile 1,0 0", names=["Ana", "Bo"]))).encode())
    visitor.page.locator('[name="who-1"]').select_option("easy")
    visitor.button("play", "dialog").click()
    Mouse(visitor).play("follower road E")
    expect(visitor.page.locator(".laid")).to_have_count(3)
    expect(visitor.page.locator("#prompt")).to_contain_text("Your turn")


@pytest.mark.parametrize("name", ["all-unfinished.jcz", "abbot-house-rules.jcz"])
def test_a_jcz_opens_with_its_scores_and_if_unfinished_is_played_on(visit, reference, name):
    expected = json.loads((reference / "jcz" / "expected.json").read_text())[name]
    visitor = visit()
    visitor.go()
    page = visitor.page
    with page.expect_file_chooser() as chooser:
        visitor.under_more("open").click()
    chooser.value.set_files(reference / "jcz" / name)
    if not expected["is_over"]:
        visitor.button("play", "dialog").click()
    expect(page.locator(".score b")).to_have_text(list(map(str, expected["scores"])))
    if not expected["is_over"]:
        Mouse(visitor).play(page.get_by_role("option").first.get_attribute("data-move"))
        assert visitor.view()["version"] > 0


def test_a_file_that_cannot_be_opened_says_why_in_the_reader_s_language(visit):
    illegal = to_record(after("U")) | {"moves": ["tile 5,5 0"]}
    files = {
        "Este gol.": "",
        "Este incomplet": '{"format": "goldmines", "ver',
        "Mutarea 1: Un cartonaș trebuie să atingă": json.dumps(illegal),
        "Folosește „tower:1”": json.dumps(a_save(setup={"sets": {"tower:1": 1}})),
        "pentru un singur jucător": json.dumps(a_save(players=[{"name": "Ana"}])),
    }
    visitor = visit(locale="ro")
    visitor.go()
    for why, content in files.items():
        visitor.drop(content.encode())
        expect(visitor.page.get_by_role("alert")).to_contain_text(why)
        visitor.check_screen()
    visitor.forgive_network_errors()


def test_the_guided_game_teaches_the_gold(visit):
    visitor = visit(PHONE)
    visitor.go()
    page, hands = visitor.page, Finger(visitor)
    hands.press("learn")
    learner = [move for move, tip in LESSON if not tip.startswith(("rival", "race", "too_late"))]
    tips = set()
    for move in learner:
        expect(page.locator(".deciding")).to_be_visible()
        tips.add(page.locator(".lesson").inner_text())
        assert page.get_by_role("option").count() == (move != "pass")
        hands.play(move)
    assert len(tips) == len(learner)
    expect(page.locator(".purse").first).to_contain_text("5 = 10 pt")
    expect(page.locator(".table:has(.deciding) .lesson")).to_contain_text("only at the end")
    hands.play_to_the_end()
    hands.press("skip")
    expect(page.get_by_role("dialog")).to_have_accessible_name("You win!")


def test_sounds_play_until_they_are_muted(visit):
    visitor = visit()
    visitor.page.add_init_script(
        "window.tones = 0; OscillatorNode.prototype.start = () => tones++;"
        "OscillatorNode.prototype.stop = () => {}"
    )
    visitor.sit(after("UUU"))
    hands = Mouse(visitor)
    hands.play("tile 1,0 0")
    tones = visitor.page.evaluate("tones")
    assert tones > 0
    hands.press("sound")
    hands.play("follower road E")
    assert visitor.page.evaluate("tones") == tones


# Chromium's own audio, which `lock` stops as iOS does. A tone is heard if it plays to its end.
_AUDIO_OF_AN_IPHONE = """
    window.heard = 0;
    window.OscillatorNode = class extends OscillatorNode {
        start(time) {
            this.onended = () => heard++;
            super.start(time);
        }
    };
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.device = this;
        }
        get state() {
            return this.isLocked ? "interrupted" : super.state;
        }
        lock(forGood) {
            Object.assign(this, { isLocked: true, forGood });
            return this.suspend();
        }
        resume() {
            if (this.forGood) return Promise.reject(new DOMException("", "InvalidStateError"));
            this.isLocked = false;
            return super.resume();
        }
    };
"""


def test_sound_comes_back_after_a_phone_was_locked(visit):
    visitor = visit(PHONE)
    page, hands = visitor.page, Finger(visitor)
    page.add_init_script(_AUDIO_OF_AN_IPHONE)
    match = visitor.sit(after("UUUU"))
    hands.play("tile 1,0 0")
    page.wait_for_function("() => heard === 2")

    page.evaluate("device.lock(false)")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    match.play("follower road E")  # From elsewhere, so with no tap.
    page.wait_for_function("() => heard === 4")

    page.evaluate("device.lock(true)")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    hands.play("tile 2,0 0")
    page.wait_for_function("() => heard >= 6")
