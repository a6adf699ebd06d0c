"""The routes that only the page uses."""

import json
from copy import copy

import pytest

from goldmines import Game
from goldmines._library.records import MAX_RECORD_BYTES
from goldmines._server.storage import Store
from goldmines._tables.model.guide import LESSON
from tests.server.positions import EVERYTHING, after, in_phase
from tests.server.refusals import refused
from tests.server.running import PAGE_SETUP, Match

THREE = [{"name": name, "colour": colour} for colour, name in enumerate("ABC", start=3)]


def names(view):
    return "".join(seat["name"] for seat in view["page"]["seats"])


def test_the_chosen_seat_starts_and_the_seating_order_is_kept(server):
    view = server.invite(seats=THREE, first=1).view()
    assert names(view) == "BCA"
    assert [seat["colour"] for seat in view["page"]["seats"]] == [4, 5, 3]


def test_by_lot_any_seat_may_start(server):
    orders = {names(server.invite(seats=THREE, first=None).view()) for _ in range(60)}
    assert orders == {"ABC", "BCA", "CAB"}


@pytest.mark.parametrize(
    "changes", [{"first": 3}, {"tiny_city": 3}, {"farmers": 1}, {"seats": [{"colour": 0}] * 2}]
)
def test_a_bad_set_up_is_refused(server, changes):
    answer = server.http.post("/page/games", json=PAGE_SETUP | changes)
    assert refused(answer) == (
        422,
        "bad_request",
    )


def test_aids_that_are_off_are_not_sent(server):
    match = server.invite(seats=THREE, show_projected=False, show_remaining=False)
    page = match.view()["page"]
    assert (page["projected"], page["remaining"]) == (None, None)
    assert match.survey(0)["fits"] == []


def test_a_rematch_keeps_the_rules_and_the_tokens_and_the_next_seat_starts(server):
    match = server.invite(seats=THREE, expansions=EVERYTHING, farmers=False, tiny_city=2)
    path = f"/page/games/{match.id}/rematch"
    assert refused(server.http.post(path, headers=match.seat(2))) == (409, "not_over")
    match.resign(1)
    match.resign(2)
    assert refused(server.http.post(path)) == (401, "token_missing")
    offered = match.ask("POST", "rematch", 0).json()["id"]
    rematch = f"/api/games/{server.http.post(path, headers=match.seat(2)).json()['id']}"
    view = server.http.get(rematch).json()
    assert view["page"]["id"] == offered == match.view()["page"]["rematch"]
    assert names(view) == "BCA"
    assert view["page"]["rules"] == {"expansions": EVERYTHING, "farmers": False, "tiny_city": 2}
    assert server.http.get(f"/page/games/{offered}/seat", headers=match.seat(1)).json()["seat"] == 0


def test_a_rematch_that_is_deleted_and_begun_again_shows_nothing_of_the_first(server):
    match = server.create()
    match.resign(0)

    def rematch_surveyed(choice):
        rematch = copy(match)
        rematch.id = match.ask("POST", "rematch", 0).json()["id"]
        rematch.path, rematch.tokens = f"/api/games/{rematch.id}", match.tokens[::-1]
        board = rematch.play(rematch.view()["legal_moves"][choice])["page"]["board"]
        cells = {tuple(c) for feature in rematch.survey(1)["features"] for c in feature["cells"]}
        assert cells == {(x, y) for x, y, *_ in board}
        rematch.ask("DELETE", "", 0, 1).raise_for_status()
        return cells

    assert rematch_surveyed(0) != rematch_surveyed(-1)


def test_a_field_counts_the_unfinished_cities_beside_it(server):
    moves = ["tile 1,0 0", "pass", "tile 0,-1 180", "pass", "tile 1,-1 270"]
    match = server.open(after(["D", "N", "N", "U"], *moves))

    def beside_the_start(moves):
        features = match.survey(moves)["features"]
        [field] = (f for f in features if [[0, 0], "field ENE"] in f["spots"])
        assert not any(f["open_cities"] for f in features if f["kind"] != "field")
        return field["open_cities"]

    assert [beside_the_start(moves) for moves in (0, 2, 4, 5)] == [1, 2, 2, 0]


def test_only_all_the_players_together_delete_a_game(server):
    match, stranger = server.create(), server.create()
    path = f"/page/games/{match.id}"
    assert refused(server.http.delete(path)) == (401, "token_missing")
    assert refused(server.http.delete(path, headers=stranger.seat(0))) == (403, "token_unknown")
    assert refused(match.ask("DELETE", "", 0)) == (403, "not_yours_alone")
    assert match.ask("DELETE", "", 0, 1).is_success
    assert refused(server.http.get(match.path)) == (404, "game_not_found")


def test_an_earlier_view_is_the_view_as_it_was(server):
    match = server.create()
    views = [match.view()] + [match.play() for _ in range(6)]
    for moves, view in enumerate(views):
        earlier = server.http.get(f"/page/games/{match.id}/view", params={"moves": moves}).json()
        assert earlier | {"version": moves, "page": earlier["page"] | {"revision": moves}} == view
    assert refused(server.http.get(f"/page/games/{match.id}/view?moves=-1")) == (422, "bad_request")


@pytest.mark.parametrize("phase", ["tile", "gold", "figure", "take", "over"])
def test_a_downloaded_record_opens_with_the_same_seats_scores_and_player(server, phase):
    game = in_phase(phase, players=3, names=["Ana", "Pink", "Red"])
    match = server.open(game)
    record = json.dumps(match.record()).encode("utf-16")
    opened = server.http.post("/page/records?seats=person,person,person", content=record)
    view, again = match.view(), Match(server, opened).view()
    assert again | {"page": again["page"] | {"id": match.id}} == view
    assert [seat["colour"] for seat in again["page"]["seats"]] == [1, 5, 0]


def test_a_record_remembers_which_seats_were_bots(server):
    record = server.create({"name": "Ana"}, {"bot": "easy"}).record()
    preview = server.http.post("/page/records/preview", json=record).json()
    assert [seat["bot"] for seat in preview["seats"]] == [None, "easy"]


def test_a_record_with_manual_draw_is_played_on_with_the_server_drawing(server):
    match = server.open(after(["U", "V", "W"], manual_draw=True))
    phases = set()
    while not (view := match.view())["is_over"]:
        phases.add(view["phase"])
        match.play()
    assert phases == {"tile", "figure"}


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (b"", (422, "empty")),
        (b'{"format": "goldm', (422, "truncated")),
        (b"[1]", (422, "foreign")),
        (b" " * (MAX_RECORD_BYTES + 1), (413, "body_too_large")),
    ],
    ids=["empty", "cut", "foreign", "huge"],
)
def test_a_bad_record_names_its_fault(server, record, expected):
    assert refused(server.http.post("/page/records/preview", content=record)) == expected


@pytest.mark.parametrize("seats", ["", "person", "person,os:system"])
def test_an_opened_record_needs_a_person_or_a_built_in_bot_in_each_seat(server, seats):
    record = server.open(Game()).record()
    answer = server.http.post("/page/records", params={"seats": seats}, json=record)
    assert refused(answer) == (422, "bad_request")


def test_the_lesson_goes_as_its_tips_say(server):
    match = Match(server, server.http.post("/page/guided-games"))
    while move := (view := match.await_person())["page"]["lesson"]["move"]:
        match.play(move)
    assert view["moves"] == [move for move, _ in LESSON]
    assert (view["scores"], view["gold"]) == ([12, 4], [5, 0])
    assert view["page"]["holdings"]["gold_worth"] == [10, 0]


def test_a_summary_that_is_asked_for_again_follows_its_game(server):
    match = server.invite()

    def listed():
        return server.http.post("/page/summaries", json={"ids": [match.id]}).json()

    assert listed() == listed() != []
    match.join()
    assert [seat["open"] for seat in listed()[0]["seats"]] == [False, False]
    Store(server.engine).delete(Store(server.engine).load(match.id))
    assert listed() == []
