"""A graph says what the library says of a position, and nothing of how it came about."""

import pickle
from collections import Counter
from hashlib import sha256
from operator import attrgetter, itemgetter

import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, TILES, Game, Phase, rl
from tests.rl.samples import encoder_for, groups, named
from tests.support.games import after, played

KINDS = {"road": 1, "city": 2, "field": 3, "monastery": 5, "garden": 6}
FIGURES = ["follower", "big", "abbot", "builder", "pig"]


def graphs():
    for games in groups():
        encoder = encoder_for(rl.GraphEncoder, games)
        for game in games:
            yield game, encoder, named(encoder, encoder.encode([game]))


def first_of(places):
    return next(name for bit, name in enumerate(rl.GraphEncoder.places) if places >> bit & 1)


def test_the_samples_have_every_phase_and_kind_of_move():
    games = [game for games in groups() for game in games]
    assert {game.phase for game in games} == set(Phase)
    kinds = {move.kind for game in games for move in game.legal_moves()}
    assert kinds == set(rl.GraphEncoder.kinds)


def test_the_features_and_figures_are_the_librarys():
    for game, _, graph in graphs():
        seats = [(player - game.to_move) % game.players for player in range(game.players)]
        cells = [(cell["x"], cell["y"]) for cell in graph["cells"]]
        assert cells == list(game.open_cells)
        reached = [set() for _ in graph["features"]]
        for end in graph["ends"]:
            reached[end["feature"]].add(cells[end["cell"]])
        sizes = Counter(segment["feature"] for segment in graph["segments"])
        standing = Counter(figure["feature"] for figure in graph["figures"])
        shared = ("points", "points_if_complete", "complete", "nuggets")
        found, expected = Counter(), Counter()
        for at, row in enumerate(graph["features"]):
            links = sizes[at], standing[at], frozenset(reached[at])
            found[row["kind"], row["owners"], itemgetter(*shared)(row), links] += 1
        for each in game.features():
            owners = sum(1 << seats[owner] for owner in each.owners)
            links = len(each.spots), len(each.figures), frozenset(each.open_cells) & set(cells)
            expected[KINDS[each.kind], owners, attrgetter(*shared)(each), links] += 1
        assert found == expected
        assert [row["projected"] for row in graph["players"]] == [
            game.projected_scores[seats.index(seat)] for seat in range(game.players)
        ]


def test_the_actions_are_the_legal_moves_in_order():
    for game, encoder, graph in graphs():
        moves = [] if game.is_chance else game.legal_moves()
        for move, action in zip(moves, graph["actions"], strict=True):
            assert encoder.kinds[action["kind"]] == move.kind
            assert action["turns"] * 90 == (move.rotation or 0)
            assert move.number in (None, action["number"])
            if figure := move.figure or (move.kind in FIGURES and move.kind):
                assert FIGURES[action["figure"] - 1] == figure
            if move.cell or move.spot:
                table = "cell" if move.kind == "tile" else "tile"
                row = graph[f"{table}s"][action[table]]
                assert (row["x"], row["y"]) == (move.cell or list(game.board)[-1])
            if move.spot:
                assert first_of(action["places"]) == (move.spot.partition(" ")[2] or "block")
        assert len({tuple(action.values()) for action in graph["actions"]}) == len(moves)


def test_a_small_board_in_full():
    game = after("N 0,-1 180; follower city E", then=("E", "E", "U", "B"))
    encoder = rl.GraphEncoder()
    graph = named(encoder, encoder.encode([game]))
    [at] = [at for at, row in enumerate(graph["features"]) if row["kind"] == KINDS["city"]]
    city = {name: value for name, value in graph["features"][at].items() if value}
    assert city == {
        **{"kind": 2, "size": 2, "open_ends": 1, "points": 2, "points_if_complete": 4},
        **{"cells": 1, "fitting": 1, "closing": 1, "owners": 0b10, "rival": 1},
    }
    assert Counter(border["city"] for border in graph["borders"]) == {at: 2}
    [touch] = [touch for touch in graph["touches"] if touch["feature"] == at]
    assert str(game.legal_moves()[touch["action"]]) == "tile 1,-1 270"
    assert touch["open_ends"] == 0
    assert {tile: n for tile, n in graph["bag"][0].items() if n} == {"B": 1, "E": 1, "U": 1}


@pytest.mark.parametrize("kind", [rl.GraphEncoder, rl.PlaneEncoder])
def test_two_orders_of_moves_give_one_encoding(kind):
    turns = ["tile 1,0 0; follower road E", "tile 0,1 0; pass", "tile 0,-1 180; pass"]
    turns = [f"draw {tile}; {turn}" for tile, turn in zip("UBE", turns, strict=True)]
    one, other = (played(*order, "draw V", manual_draw=True) for order in (turns, turns[::-1]))
    assert_equal(kind().encode([one]), kind().encode([other]))
    old = [rl.Layout().observe(game)["observation"] for game in (one, other)]
    assert not np.array_equal(*old)


def test_a_game_rebuilt_from_its_text_has_the_same_graph_whatever_is_dealt():
    for games in groups():
        encoder = encoder_for(rl.GraphEncoder, games)
        twins = [Game.from_position(game.position(), seed) for seed, game in enumerate(games)]
        assert_equal(encoder.encode(twins), encoder.encode(games))


def test_a_graph_of_many_is_their_graphs_with_the_rows_counted_on():
    links = {"tile": "tiles", "segment": "segments", "cell": "cells", "action": "actions"}
    links |= dict.fromkeys(["feature", "field", "city"], "features")
    games = groups()[2]
    encoder = encoder_for(rl.GraphEncoder, games)
    expected = {table: [] for table in encoder.columns}
    for number, game in enumerate(games):
        firsts = {link: len(expected[table]) for link, table in links.items()}
        for table, rows in named(encoder, encoder.encode([game])).items():
            for row in rows:
                linked = [n for n in links if row.get(n, -1) >= 0 and table not in ("bag", "pile")]
                moved = {name: row[name] + firsts[name] for name in linked}
                expected[table].append(row | moved | {"game": number})
    assert named(encoder, encoder.encode(games)) == expected


@pytest.mark.parametrize(
    ("kind", "digest"),
    [(rl.GraphEncoder, "2ac629781069c2d3"), (rl.PlaneEncoder, "ca4995684f17d25b")],
)
def test_version_1_has_not_changed(kind, digest):
    """Trained networks depend on it. Never edit these digests: add a version."""
    game, games = Game(3, expansions=EXPANSIONS[:12], seed=1), []
    while not game.is_over:
        moves = game.legal_moves()
        game.play(moves[7 * len(game.moves) % len(moves)])
        if len(game.moves) % 97 == 0:
            games.append(game.copy())
    arrays = kind(3, expansions=game.expansions).encode(games)
    data = b"".join(arrays[name].astype("<i4").tobytes() for name in sorted(arrays))
    assert (kind.version, sha256(data).hexdigest()[:16]) == (1, digest)


def test_the_longest_line_fits():
    game = Game(expansions=[], deck=["U"] * 300)
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    graph = rl.GraphEncoder(expansions=[]).encode([game])
    assert (len(graph["tiles"]), len(graph["cells"])) == (301, 604)


def test_no_tile_has_two_segments_in_one_place():
    for tile in TILES.values():
        places = [edge for s in tile.segments for edge in s.edges or [s.kind == "field"]]
        assert len(set(places)) == len(places)


@pytest.mark.parametrize("kind", [rl.GraphEncoder, rl.PlaneEncoder])
def test_an_encoder_pickles_takes_no_games_and_refuses_what_is_not_its_own(kind):
    encoder, game = kind(), Game(seed=1)
    assert_equal(pickle.loads(pickle.dumps(encoder)).encode([game]), encoder.encode([game]))
    assert not any(len(array) for array in encoder.encode([]).values())
    with pytest.raises(ValueError, match="this game has 3 players"):
        encoder.encode([game, Game(3)])
    with pytest.raises(TypeError, match="a list of games"):
        encoder.encode(game)
    with pytest.raises(TypeError, match="a list of Game, which holds 'x'"):
        encoder.encode(["x"])


@pytest.mark.parametrize("kind", [rl.GraphEncoder, rl.PlaneEncoder])
def test_an_encoder_transforms_only_a_whole_encoding_of_its_own(kind):
    encoder, turn = kind(), rl.Symmetry(90)
    own = encoder.encode([Game(seed=1)])
    other = kind(expansions=["inns"]).encode([Game(expansions=["inns"], seed=1)])
    for wrong, cause in [
        (Game(seed=1), "returns, not <Game"),
        (dict(list(own.items())[1:]), "is missing"),
        ({name: array[:1].ravel() for name, array in own.items()}, "not the shape"),
        (other, "has rows of"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            encoder.transform(wrong, turn)
