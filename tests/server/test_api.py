"""The public routes, as docs/http.md describes them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import goldmines
from goldmines._library.records import from_record
from tests.server.positions import EVERYTHING, in_phase, random_until
from tests.server.refusals import refused
from tests.support import short_decks

PUBLIC_KEYS = "version phase to_move tile legal_moves moves scores gold is_over".split()  # noqa: SIM905


def test_a_new_game_has_a_token_for_each_person_and_seat_0_starts(server):
    match = server.create({"name": "Ana"}, {"bot": "easy"}, {"name": "Bo"})
    ana, bot, bo = match.tokens
    assert bot is None
    assert ana != bo
    assert min(len(ana), len(bo), len(match.id)) >= 22
    view = match.view()
    assert list(view) == [*PUBLIC_KEYS, "winners", "open_seats", "clock", "page"]
    assert (view["version"], view["phase"], view["to_move"]) == (0, "tile", 0)
    assert (view["moves"], view["scores"], view["gold"]) == ([], [0, 0, 0], [0, 0, 0])


@pytest.mark.parametrize(("given", "played"), [({}, ["gold"]), ({"expansions": []}, [])])
def test_gold_is_on_unless_the_expansions_are_named(server, given, played):
    assert server.create(**given).record()["setup"]["expansions"] == played


def test_a_whole_game_agrees_with_its_record(server, tmp_path, monkeypatch):
    short_decks.shorten(monkeypatch.setattr)
    match = server.create({"name": "Ana"}, {"bot": "random"}, expansions=EVERYTHING)
    while not (view := match.await_person())["is_over"]:
        match.send(0, view["legal_moves"][-1], view["version"]).raise_for_status()
    path = tmp_path / "game.json"
    path.write_text(json.dumps(match.record()))
    game = goldmines.load(path)
    assert game.is_over
    assert (list(game.scores), list(game.gold)) == (view["scores"], view["gold"])
    assert [str(move) for move in game.moves] == view["moves"]
    assert view["version"] == len(game.moves)
    assert refused(match.send(0, "pass", view["version"])) == (422, "game_over")


def test_a_move_needs_the_token_of_the_seat_to_move(server):
    match, other = server.create(), server.create()
    body = {"move": match.view()["legal_moves"][0], "version": 0}

    def post(headers):
        return refused(server.http.post(f"{match.path}/moves", json=body, headers=headers))

    assert post({}) == (401, "token_missing")
    assert post({"Authorization": f"Basic {match.tokens[0]}"}) == (401, "token_missing")
    assert post({"Authorization": b"Bearer \xff\xfe"}) == (403, "token_unknown")
    assert post(other.seat(0)) == (403, "token_unknown")
    assert post(match.seat(1)) == (403, "not_your_move")
    assert match.view()["version"] == 0


def test_a_contested_nugget_is_picked_with_the_token_of_the_picker(server):
    game = in_phase("take", players=3)
    match, move = server.open(game), str(game.legal_moves()[0])
    assert refused(match.send(game.turn_player, move, 0)) == (403, "not_your_move")
    assert match.send(game.to_move, move, 0).status_code == 200


@pytest.mark.parametrize("version", [0, 2, -1, 10**30])
def test_any_version_but_the_current_one_is_a_conflict(server, version):
    match = server.create()
    view = match.play()
    answer = match.send(0, view["legal_moves"][0], version)
    assert refused(answer) == (409, "stale_version")
    assert answer.json()["params"] == {"version": 1}


def test_of_moves_raced_on_one_version_exactly_one_is_played(server):
    match = server.create()
    move = match.view()["legal_moves"][0]
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: match.send(0, move, 0).status_code, range(8))
    assert sorted(statuses) == [200] + [409] * 7
    assert match.view()["moves"] == [move]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("tile 0,0 0", "cell_taken"),
        ("tile 5,5 0", "not_adjacent"),
        ("pass", "wrong_phase"),
        ("?", "unreadable"),
    ],
)
def test_an_illegal_move_names_the_rule_and_changes_nothing(server, move, code):
    match = server.create()
    before = match.view()
    assert refused(match.send(0, move, 0)) == (422, code)
    assert match.view() == before


def test_no_route_tells_the_order_of_the_deck_before_the_end(server):
    """Two games that differ only in that order look the same from everywhere."""
    game = random_until(lambda g: g.turn == 10)
    moves = len(game.moves)

    def everything_told(match):
        page = f"/page/games/{match.id}"
        paths = [match.path, f"{match.path}/record"]
        paths += [
            f"{page}/{part}?moves={n}" for part in ("view", "survey") for n in (0, moves, 999)
        ]
        answers = [server.http.get(path) for path in paths]
        answers.append(server.http.post("/page/summaries", json={"ids": [match.id]}))
        return [answer.raise_for_status().text.replace(match.id, "") for answer in answers]

    one, other = server.open(game.reshuffled(1)), server.open(game.reshuffled(2))
    assert everything_told(one) == everything_told(other)
    assert from_record(one.record()).remaining == game.remaining


def test_the_record_of_a_finished_game_is_the_whole_game(server):
    game = in_phase("over")
    assert from_record(server.open(game).record()) == game


def test_names_come_back_as_typed(server):
    names = ["<img src=x onerror=alert(1)>'; --", "Ștefan 🐉"]
    match = server.create(*({"name": name} for name in names))
    assert match.record()["setup"]["names"] == names
    assert [seat["name"] for seat in match.view()["page"]["seats"]] == names


def test_a_game_takes_every_setting_of_the_page(server):
    rules = {"expansions": ["river"], "farmers": False, "tiny_city": 2, "short": True}
    options = {"show_projected": False, "show_remaining": False, "hints": True, "undo": False}
    options |= {"next_tile": True, "slow": True, "out_of_time": "bot"}
    options |= {"clock_seconds": 60, "increment_seconds": 5}
    seats = [{"name": "Ana"}, {"open": True, "colour": 0}, {"name": "Bo", "colour": 5}]
    made = server.http.post("/api/games", json={"seats": seats, "first": 1, **rules, **options})
    assert (made.json()["first"], [*map(bool, made.json()["tokens"])]) == (1, [False, True, True])
    page = server.http.get(f"/api/games/{made.json()['id']}").json()["page"]
    assert [(s["name"], s["colour"]) for s in page["seats"]] == [(None, 0), ("Bo", 5), ("Ana", 1)]
    assert page["rules"] == rules
    assert options.items() <= page["options"].items()
