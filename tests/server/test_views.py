"""What a view holds, so that a page need ask for nothing after a move."""

import random
from dataclasses import replace

import pytest

from goldmines import Game, Move
from goldmines._tables.model.guide import LESSON, guided_game, next_step
from goldmines._tables.model.history import table_after
from goldmines._tables.model.table import Options, Seat, Table
from goldmines._tables.views.moves import described_line
from goldmines._tables.views.survey import survey
from goldmines._tables.views.view import summary, view
from tests.server.positions import EVERYTHING, after, in_phase

NO_AIDS = Options(show_projected=False, show_remaining=False, hints=False)


def table_of(game, options=None):
    seats = tuple(Seat(colour) for colour in range(game.players))
    return Table("id", 0, seats, options or Options(), game)


def test_the_dead_cells_and_the_features_on_offer_agree_with_the_survey():
    game, chance = Game(expansions=EVERYTHING, seed=3), random.Random(3)
    dead = offered = 0
    while not game.is_over:
        if len(game.moves) % 7 == 0:
            page, whole = view(table_of(game))["page"], survey(table_of(game))
            for_tile_in_hand = {move.cell for move in game.legal_moves() if move.kind == "tile"}
            assert page["dead_cells"] == [
                cell for cell, tiles in whole["fits"] if not tiles and cell not in for_tile_in_hand
            ]
            newest = list(game.board)[-1]
            places = {(move.cell or newest, move.spot) for move in game.legal_moves()}
            wanted = [f for f in whole["features"] if places & set(f["spots"])]
            sent = [feature | {"ask_chance": None} for feature in page["on_offer"]]
            assert [f for f in whole["features"] if f in sent] == wanted
            dead, offered = dead + len(page["dead_cells"]), offered + len(wanted)
        game.play(chance.choice(game.legal_moves()))
    assert dead and offered


def test_a_scoring_names_the_segments_of_its_feature():
    game = after("EU", "tile 0,-1 180", "follower city S")
    [scoring] = (event for event in view(table_of(game))["page"]["events"] if event[0] == "score")
    assert scoring[-1] == (((0, -1), "city S"), ((0, 0), "city N"))


def test_without_aids_no_feature_is_told_until_the_game_is_over():
    table = table_of(in_phase("figure"), NO_AIDS)
    page = view(table)["page"]
    assert (page["on_offer"], page["dead_cells"], summary(table)["aids"]) == ([], [], False)
    assert survey(table)["features"] == survey(table_after(table, 1))["features"] == []
    finished = replace(table, game=in_phase("over"))
    assert survey(finished)["features"]
    assert survey(table_after(finished, 1))["features"]


@pytest.mark.parametrize(
    ("game", "spot", "least"),
    [
        (after("UU"), "city N", 4),
        (after("UU", tiny_city=2), "city N", 2),
        (after("UU"), "road E", 3),
        (after("NU", "tile 0,-1 180", "pass", tiny_city=2), "city N", 6),
    ],
)
def test_an_unfinished_feature_is_worth_its_open_cells_too_when_finished(game, spot, least):
    [feature] = (f for f in survey(table_of(game))["features"] if ((0, 0), spot) in f["spots"])
    assert (feature["least_when_finished"], feature["can_grow"]) == (least, True)


@pytest.mark.parametrize("first_tile", ["M", "N"], ids=["today's", "as first released"])
def test_every_tip_of_the_learner_comes_at_a_real_decision(first_tile):
    names = ["Ana", "Robo"]
    game = guided_game(names)
    if first_tile == "N":
        game = Game(2, deck=["N", "U", "GM6", "GM2", "GM3", "A", "E", "W", "V"], names=names)
    table = table_of(game, Options(guided=True))
    for move, tip in LESSON:
        assert next_step(table) == (move, tip)
        assert game.to_move == 1 or len(game.legal_moves()) > 1
        game.play(move)
    assert (next_step(table), game.to_move) == ((None, "table"), 0)


def test_a_line_says_where_each_move_is_made_and_with_what():
    line = "tile -1,0 0; gold 0,0; pass; tile 0,1 0; abbot monastery; tile 1,1 0; fly follower"
    line += "; follower monastery at 0,1; tile 1,0 0; recall"
    game = Game(deck=["GM8", "B", "FL2", "U"], expansions=["gold", "abbot", "flier"], dice=[1])
    steps = described_line(map(Move.parse, line.split("; ")), game)
    assert [(s["phase"], s["player"], s["cell"], s["spot"], s["piece"]) for s in steps] == [
        ("tile", 0, (-1, 0), None, None),
        ("gold", 0, (0, 0), None, "nugget"),
        ("figure", 0, None, None, None),
        ("tile", 1, (0, 1), None, None),
        ("figure", 1, (0, 1), "monastery", "abbot"),
        ("tile", 0, (1, 1), None, None),
        ("figure", 0, None, None, "follower"),
        ("land", 0, (0, 1), "monastery", "follower"),
        ("tile", 1, (1, 0), None, None),
        ("figure", 1, (0, 1), "monastery", None),
    ]
    assert (steps[0]["rotation"], steps[6]["reach"]) == (0, ((0, 1), (-1, 1), (-2, 1)))
    assert not game.moves
