"""Playing by link, each in a browser of their own."""

import io
import re
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from goldmines._server.storage import Store
from goldmines._server.storage.rows import to_row
from goldmines._tables.changes import seats
from goldmines._tables.model.table import Options
from tests.browser.chromium import HOME_NAME, PHONE, SMALL_PHONE
from tests.browser.hands import Finger, Mouse
from tests.server.positions import after, in_phase
from tests.server.running import Server, serve, wait_until
from tests.support.relay import Relay

PICTURES = False
pytestmark = pytest.mark.usefixtures("fixed_decks")

NOTE_NOTIFICATIONS = """
    window.notified = [];
    window.Notification = class extends Notification {
        static permission = "granted";  // The headless shell grants it to nobody.
        constructor(title, options) { super(title, options); notified.push(title); }
    };
    document.hasFocus = () => false;
"""


def shared_link(visitor):
    field = visitor.page.locator(".shared-link input")
    expect(field).to_have_value(re.compile("^http"))
    return field.input_value()


def join(visitor, game_id, name):
    visitor.go(f"#/game/{game_id}")
    visitor.page.locator('[name="name"]').fill(name)
    visitor.button("join").click()


def seat(visitor, match, number):
    """By the private link."""
    visitor.go(f"#/seat/{match.id}/{match.tokens[number]}")
    expect(visitor.page).to_have_url(f"{visitor.server.url}#/game/{match.id}")


@pytest.fixture
def two(visit, server):
    """A game that has started, with Ana on a laptop and Bo on a small phone."""

    def seated(**changes):
        match = server.invite(expansions=[], **changes)
        match.join(name="Bo")
        ana, bo = visit(), visit(SMALL_PHONE)
        seat(ana, match, 0)
        seat(bo, match, 1)
        return match, ana, bo

    return seated


def test_three_browsers_play_and_watch_through_a_lost_line_and_a_restart(
    visit, postgresql, short_games
):
    with serve(postgresql.new_database()) as server, Relay(server.port) as line:
        host, guest = visit(at=server), visit(PHONE, locale="ro", at=line)
        onlooker = visit(at=server, who=1)
        host.go()
        host.page.get_by_role("link", name="Play a friend").click()
        for number in (2, 3):
            host.button("plus").click()
            host.page.locator(f'[name="who-{number}"]').select_option("easy")
        host.page.locator('[name="time"]').select_option("1800")
        host.button("start").click()
        game_id = shared_link(host).rpartition("/")[2]
        onlooker.go(f"#/game/{game_id}")
        guest.go(f"#/game/{game_id}")
        guest.page.locator('[name="name"]').fill("Ștefan")
        guest.page.locator('[name="colours"][value="5"]').check()
        guest.check_screen()
        guest.button("join").tap()
        expect(onlooker.page.locator(".presence.here")).to_have_count(2)
        expect(host.page.locator(".bar")).to_contain_text("1 onlooker")

        hands, made = {0: Mouse(host), 5: Finger(guest)}, {}
        everyone, line_was_cut = (host, guest, onlooker), False

        while not (view := wait_until(lambda: next_choice(host.view())))["is_over"]:
            hand = hands[view["page"]["seats"][view["to_move"]]["colour"]]
            hand.page.wait_for_selector(f'[data-version="{view["version"]}"] .deciding')
            is_cut = hand.visitor is guest and len(made) > 2 and not line_was_cut
            if is_cut:
                line.cut()
                expect(guest.page.locator(".lost")).to_be_visible()
                expect(host.page.locator(".presence.away")).to_have_count(1)
            if len(made) == 8:
                server.kill()
                for visitor in everyone:
                    expect(visitor.page.locator(".lost")).to_be_visible()
                server.revive()
            made[len(view["moves"])] = hand.decide(view["phase"])
            if is_cut:
                expect(guest.page.locator(".lost")).to_contain_text("va fi trimisă")
                line.mend()
                line_was_cut = True
            wait_until(lambda old=view: host.view()["version"] > old["version"])

        assert (line_was_cut, len(made) > 8, view["page"]["tiles_left"]) == (True, True, 0)
        assert {number: view["moves"][number] for number in made} == made
        for visitor in everyone:
            visitor.button("skip").click()
            totals = visitor.page.locator(".score-sheet tfoot td")
            expect(totals).to_have_text([str(score) for score in view["scores"]])
            visitor.check_screen()
        host.button("rematch", "dialog").click()
        expect(guest.button("rematch", "dialog")).to_have_text("Intră în revanșă")
        guest.button("rematch", "dialog").tap()
        expect(host.page.locator(".presence.here")).to_have_count(2)
        assert host.view()["page"]["id"] != game_id
        for visitor in everyone:
            visitor.page.goto("about:blank")
            visitor.forgive_network_errors()


def next_choice(view):
    """The view, if a person has something to choose in it or the game is over."""
    asks = view["page"]["waits_for"] is not None and len(view["legal_moves"]) > 1
    return view if asks or view["is_over"] else None


def test_on_loopback_share_says_how_to_let_phones_in(visit, server, axe):
    visitor = visit(SMALL_PHONE, locale="ro")
    seat(visitor, server.invite(), 0)
    expect(visitor.page.locator(".local-only")).to_contain_text("goldmines --lan")
    expect(visitor.page.locator(".qr")).to_have_count(0)
    visitor.check_screen()
    visitor.check_access()


def test_on_the_home_network_the_link_and_its_code_carry_that_address(visit, tmp_path, monkeypatch):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ("172.17.0.1", "192.168.1.20")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    with Server(tmp_path / "games.sqlite", host="0.0.0.0") as server:
        visitor, match = visit(at=server), server.invite()
        seat(visitor, match, 0)
        address = f"http://192.168.1.20:{server.port}/"
        for link in (f"#/game/{match.id}", f"#/seat/{match.id}/{match.tokens[0]}"):
            code = visitor.page.locator(".qr").last
            expect(visitor.page.locator(".shared-link input").last).to_have_value(address + link)
            expect(code.locator("path")).to_have_attribute("d", re.compile("M"))
            picture = Image.open(io.BytesIO(code.screenshot()))
            assert zxingcpp.read_barcode(picture).text == address + link
            visitor.button("phone").dispatch_event("click")

        phone = visit(PHONE, at=SimpleNamespace(url=f"http://{HOME_NAME}:{server.port}/"))
        join(phone, match.id, "Bo")
        assert not phone.page.evaluate("isSecureContext")
        match.play_until(lambda view: view["to_move"] == 1 and view["phase"] == "tile")
        expect(phone.page.locator('[data-phase="tile"] .deciding')).to_be_visible()
        move = Finger(phone).decide("tile")
        phone.button("share").tap()
        phone.button("copy").tap()
        expect(phone.button("copy")).to_have_text("Copied")
        assert wait_until(lambda: move in match.view()["moves"])
        for leaving in (visitor, phone):
            leaving.page.goto("about:blank")


def test_a_seat_that_is_left_from_another_device_can_be_taken_again_here(visit, server):
    match, visitor = server.create({"name": "Ana"}, {"open": True}, {"open": True}), visit()
    match.join()
    seat(visitor, match, 1)
    expect(visitor.button("leave")).to_be_visible()
    match.ask("DELETE", "seat", 1).raise_for_status()
    visitor.button("join").click()
    expect(visitor.button("leave")).to_be_visible()
    assert match.view()["open_seats"] == [2]


def test_a_move_that_cannot_be_stored_is_said_to_wait_and_goes_through_later(visit, server):
    visitor = visit()
    match = visitor.sit(after("UUU"))
    full = f"CREATE TRIGGER full BEFORE UPDATE ON games WHEN old.id = '{match.id}'"
    with server.engine.begin() as connection:
        connection.exec_driver_sql(f"{full} BEGIN SELECT RAISE(FAIL, 'full'); END")
    move = Mouse(visitor).decide("tile")
    expect(visitor.page.get_by_role("alert")).to_contain_text("cannot store your move")
    with server.engine.begin() as connection:
        connection.exec_driver_sql("DROP TRIGGER full")
    expect(visitor.page.locator(".table")).to_have_attribute("data-phase", "figure")
    assert match.view()["moves"] == [move]
    visitor.forgive_network_errors()


def test_an_undo_is_asked_for_and_refused_or_agreed(two, axe):
    match, ana, bo = two()
    match.play()
    match.play("pass")
    expect(bo.page.locator(".deciding")).to_be_visible()
    ana.button("undo").click()
    expect(bo.page.locator(".request")).to_contain_text("Ana asks to take back")
    bo.check_screen()
    bo.check_access()
    bo.button("refuse").tap()
    expect(ana.page.locator(".request")).to_have_text("The undo was refused.")
    match.play()
    expect(bo.page.locator('[data-phase="figure"] .deciding')).to_be_visible()
    bo.button("undo").tap()
    ana.button("agree").dblclick()
    expect(bo.page.locator('[data-phase="tile"] .deciding')).to_be_visible()
    assert len(match.view()["moves"]) == 2
    expect(ana.page.locator(".notice")).to_have_count(0)


def test_chat_stays_text_and_its_keys_are_not_the_game_s(two, axe):
    match, ana, bo = two()
    ana.page.locator('[value="chat"]').check()
    ana.page.locator('[name="chat"]').press_sequentially("up 0 <img src=x onerror=alert(1)>\n")
    expect(bo.page.locator(".card.said")).to_have_text("Ana up 0 <img src=x onerror=alert(1)>")
    bo.page.locator(".panel-opener.unread").tap()
    expect(bo.page.locator(".chat li")).to_have_count(1)
    bo.check_screen()
    bo.check_access()
    assert match.view()["version"] == 1


def test_the_tournament_preset_and_a_loss_by_resigning(visit):
    host, guest = visit(), visit(PHONE)
    host.go("#/new")
    host.button("plus").click()
    host.button("expansions").click()
    host.page.locator('[name="river"]').check()
    for _ in range(2):
        host.button("tournament").click()
    expect(host.page.locator(".seat")).to_have_count(3)
    expect(host.page.locator('[name="river"]')).to_be_checked()
    host.page.locator('[name="name-2"]').fill("red")
    expect(host.button("start")).to_be_disabled()
    host.button("tournament").click()
    host.button("start").click()
    join(guest, shared_link(host).rpartition("/")[2], "Bo")
    expect(host.page.locator(".clock")).to_have_text(["15:00", "15:00"])
    page = host.view()["page"]
    assert page["rules"] == {"expansions": [], "farmers": True, "tiny_city": 4}
    assert not any(
        page["options"][aid] for aid in ("undo", "hints", "show_projected", "show_remaining")
    )
    assert (page["options"]["out_of_time"], page["takes_stand_ins"]) == ("loses", False)
    guest.page.touchscreen.tap(*guest.point(0.5, 0.85))
    guest.button("settings").tap()
    expect(guest.button("flag")).to_be_visible()
    expect(
        guest.page.locator('.feature, [value="claims"], [data-action="download"]')
    ).to_have_count(0)
    guest.button("flag").tap()
    guest.button("resign").tap()
    expect(host.page.get_by_role("dialog")).to_contain_text("You win!")
    expect(host.page.get_by_role("dialog")).to_contain_text("Bo resigned.")


def test_a_clock_runs_down_on_screen_and_its_player_loses(two, server):
    match, _, bo = two(clock_seconds=900)
    match.play_until(lambda view: view["clock"]["running"] is not None)
    expect(bo.page.locator(".clock.running")).to_have_text(re.compile("14:"))
    with server.engine.begin() as connection:
        late = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = ?"
        connection.exec_driver_sql(late, (match.id,))
    expect(bo.page.get_by_role("dialog")).to_contain_text("Ana ran out of time.")


def test_a_bot_stands_in_for_someone_who_left_until_they_are_back(two, monkeypatch):
    monkeypatch.setattr(seats, "LIVE_PATIENCE_SECONDS", 0)
    match, ana, bo = two()
    expect(bo.page.locator(".presence.here")).to_have_count(2)
    expect(bo.page.locator(".absence")).to_have_count(0)
    ana.go("#/")
    bo.button("bot", ".absence").tap()
    expect(bo.page.locator(".deciding")).to_be_visible()
    expect(bo.page.locator(".seat-news")).to_contain_text("A bot is playing for Ana.")
    ana.page.get_by_role("link", name="Resume").click()
    ana.button("take-back").click()
    expect(bo.page.locator(".presence.here")).to_have_count(2)
    assert match.view()["page"]["seats"][0]["stand_in"] is None


def test_a_tournament_is_called_off_only_without_its_player_and_after_a_question(two, monkeypatch):
    monkeypatch.setattr(seats, "LIVE_PATIENCE_SECONDS", 0)
    match, ana, bo = two(clock_seconds=900)
    expect(bo.page.locator(".presence.here")).to_have_count(2)
    expect(bo.page.locator(".absence")).to_have_count(0)
    ana.go("#/")
    bo.button("close", ".absence").tap()
    assert not match.view()["is_over"]
    bo.button("delete", "dialog").tap()
    expect(bo.page.locator(".home")).to_be_visible()
    assert match.server.http.get(match.path).status_code == 404


def test_the_host_alone_fills_and_opens_seats_and_no_name_is_taken_twice(visit, server, axe):
    match = server.create({"name": "Ana"}, {"open": True}, {"open": True})
    host, guest = visit(SMALL_PHONE, locale="ro"), visit(PHONE)
    seat(host, match, 0)
    guest.go(f"#/game/{match.id}")
    guest.page.locator('[name="name"]').fill("ana")
    expect(guest.page.get_by_role("alert")).to_have_text("Another player has that name.")
    join(guest, match.id, "Bo")
    expect(guest.button("leave")).to_be_visible()
    expect(guest.page.locator('[name="bot"], [data-action="remove"]')).to_have_count(0)
    host.page.locator('[name="bot"]').press("ArrowUp")
    expect(host.button("remove")).to_have_count(1)
    host.check_screen()
    host.check_access()
    assert match.view()["open_seats"] == [2]
    host.button("seat-bot").tap()
    host.button("settings").tap()
    host.button("remove").first.tap()
    host.button("remove", ".question").tap()
    expect(guest.page.locator(".join")).to_contain_text("Your seat has been opened again.")
    host.button("remove").tap()
    expect(host.page.locator(".vacant")).to_have_count(2)


def test_your_turn_is_in_my_games_the_title_and_a_notification(visit, server):
    match, bo = server.invite(slow=True, expansions=[]), visit()
    match.join()
    bo.page.add_init_script(NOTE_NOTIFICATIONS)
    bo.page.clock.install()
    seat(bo, match, 1)
    bo.button("home").click()
    expect(bo.page.locator(".my-games")).to_contain_text("Ana to play")
    match.play_until(lambda view: view["to_move"] == 1)
    bo.page.clock.run_for(15_000)
    expect(bo.page.locator(".my-turn")).to_contain_text("Your turn")
    expect(bo.page).to_have_title("(1) Your turn · The Gold Mines")
    bo.page.get_by_role("link", name="Resume").click()
    expect(bo.page).to_have_title("Your turn · The Gold Mines")
    assert bo.page.evaluate("notified") == ["Your turn"]


def test_a_pick_of_gold_out_of_turn_notifies_the_chooser(visit, server):
    game = in_phase("take")
    chooser, last = game.to_move, game.moves[-1]
    game.undo()
    match, visitor = server.open(game), visit()
    store = Store(server.engine)
    table = store.load(match.id)
    assert store.replace(
        {match.id: to_row(replace(table, options=Options(by_link=True), revision=1))}
    )
    visitor.page.add_init_script(NOTE_NOTIFICATIONS)
    seat(visitor, match, chooser)
    expect(visitor.page.locator(".table")).to_be_visible()
    match.play(str(last))
    expect(visitor.page).to_have_title("You pick a nugget · The Gold Mines")
    assert visitor.page.evaluate("notified")[-1] == "You pick a nugget"


def test_a_second_tab_gets_the_seat_that_the_first_takes(visit, server):
    match, one, other = server.invite(first=1, expansions=[]), visit(), visit()
    other.go(f"#/game/{match.id}")
    join(one, match.id, "Bo")
    for tab in (one, other):
        expect(tab.page.locator(".deciding")).to_be_visible()
    Mouse(other).play(match.view()["legal_moves"][0])
    Mouse(one).play("pass")
    expect(other.page).to_have_title("Ana to play · The Gold Mines")


def test_a_line_that_dies_without_a_sign_is_noticed_and_replaced(visit, server):
    match = server.create()
    with Relay(server.port) as line:
        visitor = visit(PHONE, at=line)
        visitor.page.clock.install()
        seat(visitor, match, 1)
        expect(visitor.page.locator(".laid")).to_have_count(1)
        line.swallows = True
        match.play()
        visitor.page.clock.run_for(27_000)
        expect(visitor.page.locator(".lost")).to_be_visible()
        line.mend()
        visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(visitor.page.locator(".laid")).to_have_count(2)
        expect(visitor.page.locator(".lost")).to_have_count(0)
        visitor.page.goto("about:blank")
    visitor.forgive_network_errors()


def test_a_seat_whose_answer_was_lost_is_still_one_s_own(visit, server):
    match, visitor = server.invite(first=1), visit()

    def lose_the_answer(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch()
        return route.abort()

    visitor.page.route("**/seat", lose_the_answer)
    join(visitor, match.id, "Bo")
    expect(visitor.page.locator(".deciding")).to_be_visible()
    visitor.forgive_network_errors()


def test_a_page_of_another_origin_can_neither_open_the_socket_nor_post(visit, server, tmp_path):
    match = server.invite()
    (tmp_path / "index.html").write_text("<title>Elsewhere</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as elsewhere:
        threading.Thread(target=elsewhere.serve_forever, daemon=True).start()
        page = visit().context.new_page()
        page.goto(f"http://127.0.0.1:{elsewhere.server_port}/")
        opened = page.evaluate(
            """async url => {
                const post = {method: "POST", body: "{}", mode: "no-cors"};
                await fetch(`${url}/seats`, post).catch(String);
                const socket = new WebSocket(`${url.replace("http", "ws")}/live`);
                return new Promise(done => socket.onopen = socket.onerror = ({type}) => done(type));
            }""",
            server.url + match.path[1:],
        )
        page.close()
        elsewhere.shutdown()
    assert (opened, match.view()["open_seats"]) == ("error", [1])
