"""The package's puzzles and a player's progress, on a server and on the site's host."""

import asyncio

import pytest

from goldmines._coach.explaining import expansions, facts
from goldmines._coach.library import library
from goldmines._coach.themes import theme_of
from goldmines._tables.coaching.lines import tried_against
from goldmines._tables.coaching.progress import progress_in
from goldmines._tables.coaching.review import Review
from goldmines._tables.model.table import Options, Seat, Table
from tests.coach.reviewing import game_with_a_gift
from tests.server.coaching import brisk_coach, finished_review  # noqa: F401
from tests.server.refusals import refused
from tests.site.tabs import Tab
from tests.support.bga_logs import random_game

ENDING = next(entry for entry in library().values() if entry.theme == "endings")


def post(server, route, **body):
    return server.http.post(f"/page/practice/{route}", json=body)


def reason(kind, player=0, feature="city"):
    return {"kind": kind, "player": player, "feature": feature}


def turn(number, loss, *reasons, **more):
    return {"turn": number, "player": (number - 1) % 2, "loss": loss, "reasons": reasons, **more}


def progress(game, turns):
    table = Table("", 0, (Seat(0), Seat(1)), Options(), game)
    return progress_in(table, Review("done", turns))["players"]


def test_a_puzzle_is_played_move_by_move_and_judged(server):
    listed = server.http.get("/page/practice/puzzles").json()
    assert {"id": ENDING.id, "theme": "endings", "grade": ENDING.grade} in listed
    answer = ENDING.answers[0]
    lines = [post(server, "line", id=ENDING.id, moves=answer[:n]).json() for n in range(3)]
    assert [line["is_answer"] for line in lines] == [False, False, True]
    assert lines[0]["position"] == ENDING.position
    solution = post(server, "answer", id=ENDING.id, moves=[]).json()
    assert (solution["solved"], solution["moves"]) == (True, answer)


@pytest.mark.parametrize("route", ["line", "answer"])
def test_what_is_no_puzzle_or_no_move_is_refused_by_name(server, route):
    assert refused(post(server, route, id="../none", moves=[])) == (404, "no_puzzle")
    assert refused(post(server, route, id=ENDING.id, moves=["tile 90,90 0"]))[0] == 422
    assert refused(post(server, route, id=ENDING.id, moves=["\ud7ff"]))[0] == 422
    assert refused(post(server, route, id=ENDING.id, moves=["pass"] * 101))[1] == "bad_request"


def test_the_site_answers_as_a_server_does(server):
    asked = {"id": ENDING.id, "moves": ENDING.answers[0]}
    questions = [("GET", "puzzles", None), ("POST", "line", asked), ("POST", "answer", asked)]
    for method, route, body in [*questions, ("POST", "progress", {"ids": ["none"]})]:
        path = f"/page/practice/{route}"
        theirs = server.http.request(method, path, json=body).json()
        assert asyncio.run(Tab().ask(method, path, body)) == theirs


def test_progress_agrees_with_the_review_and_waits_for_it(server):
    match, unreviewed = server.open(game_with_a_gift()), server.open(game_with_a_gift())
    review = finished_review(match)
    ids = [match.id, unreviewed.id, server.create().id, "gone"]
    first, second = post(server, "progress", ids=ids).json()
    assert second["players"] == []
    for ours, theirs in zip(first["players"], review["players"], strict=True):
        assert sum(stage["turns"] for stage in ours["stages"]) == theirs["turns"]
        assert sum(stage["loss"] for stage in ours["stages"]) == pytest.approx(theirs["loss"])
        assert sum(ours["mistakes"].values()) == theirs["mistakes"]
    assert first["players"][0]["mistakes"]


def test_a_tried_line_counts_only_from_where_it_left_its_game():
    game = random_game(1, tiles=12)
    fifth = next(moves for moves in range(99) if game._at(moves).turn == 5)
    tried = tried_against(Table("", 0, (Seat(0), Seat(1)), Options(), game), fifth, 0, "easy")
    line = tried.table.game.copy()
    while not line.is_over:
        line.play(line.legal_moves()[0])
    red, _ = progress(line, [turn(3, 9, reason("claims")), turn(5, 4, reason("traps", 1))])
    assert [tuple(stage.values()) for stage in red["stages"]] == [(0, 0), (1, 4), (0, 0)]
    assert red["mistakes"] == {"blocking": 1}


def test_losses_fall_into_thirds_and_mistakes_into_themes():
    out_of_turn = {"player": 0, "loss": 4, "reasons": [reason("outlook")]}
    turns = [
        turn(1, 1, reason("claims")),
        turn(3, 5, reason("outlook"), reason("takes_gold")),
        turn(4, 0, others=[out_of_turn]),
        turn(5, 4, reason("traps", 1)),
        turn(7, 6, reason("shared", 1)),
        turn(9, 8, reason("completes")),
        turn(12, 2),
    ]
    red, blue = progress(random_game(1, tiles=12), turns)
    assert [tuple(stage.values()) for stage in red["stages"]] == [(2, 10), (2, 10), (1, 8)]
    assert [tuple(stage.values()) for stage in blue["stages"]] == [(1, 0), (0, 0), (1, 2)]
    assert red["mistakes"] == {"gold": 1, "other": 1, "blocking": 1, "joining": 1, "endings": 1}
    assert blue["mistakes"] == {}


def test_a_game_that_was_given_up_early_has_only_an_opening():
    game = random_game(1, moves=10)
    game.forfeit(1)
    red, _ = progress(game, [turn(5, 9, reason("claims", feature="field"))])
    assert ([stage["turns"] for stage in red["stages"]], red["mistakes"]) == (
        [1, 0, 0],
        {"fields": 1},
    )


def test_a_gap_is_a_block_only_in_a_rivals_feature():
    assert [theme_of([reason("fitting", player)], 0) for player in (0, 1)] == [
        "scoring",
        "blocking",
    ]


def test_every_reason_of_the_base_game_and_of_gold_has_a_theme():
    gold = expansions.gold.EXPANSION
    kinds = {*facts.GOOD, *facts.BAD, *facts.COMPARED, *gold.good, *gold.compared}
    features = {kind: "field" if kind.startswith("field_") else "city" for kind in kinds}
    without = {kind for kind in kinds if not theme_of([reason(kind, 0, features[kind])], 0)}
    assert without == {"freed", "misses"}  # Only the later expansions bring these.
