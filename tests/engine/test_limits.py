"""The longest deck fits the engine's fixed arrays, in any shape of board.

Compiled arrays are not bounds-checked. Uncompiled ones are, so there an overrun fails these tests.
"""

import pytest

from goldmines import EXPANSIONS, TILES, Game
from goldmines._coach.judging.finishing import finishing_chance
from goldmines._engine import codes, names
from goldmines._library.refusals import REASONS
from goldmines._library.setup import MAX_DECK
from tests.support.games import played_at_random

SHAPES = {
    "east": lambda x, y: (-x, abs(y)),
    "west": lambda x, y: (x, abs(y)),
    "north": lambda x, y: (y, abs(x)),
    "south": lambda x, y: (-y, abs(x)),
    "staircase": lambda x, y: (-x - y, abs(x - y)),
    "block": lambda x, y: x * x + y * y,
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("tile", ["B", "X", "GM4"])
def test_the_longest_deck_plays_in_any_shape(tile, shape):
    game = Game(6, expansions=["gold", "abbot", "inns", "traders"], deck=[tile] * MAX_DECK)
    while not game.is_over:
        moves = game.legal_moves()
        is_placing = game.phase == "tile"
        game.play(min(moves, key=lambda m: SHAPES[shape](*m.cell)) if is_placing else moves[0])
    assert len(game.board) == MAX_DECK + 1 >= 251
    assert sum(event.points for event in game.events) == sum(game.scores) > 0
    assert sum(len(f.spots) for f in game.features()) == 4 + MAX_DECK * len(TILES[tile].segments)


def test_one_road_can_run_the_whole_deck_and_bring_six_hundred_nuggets():
    game = Game(deck=["A", *["GM8"] * (MAX_DECK - 2), "A"])
    game.play("tile -1,0 270")
    game.play("follower road E")
    for x in range(1, MAX_DECK - 1):
        for move in (f"tile {x},0 0", f"gold {x - 1},0", "pass"):
            game.play(move)
    game.play(f"tile {MAX_DECK - 1},0 90")
    game.play("pass")
    assert game.gold == (596, 0)
    assert game.scores == (301 + 4 * 596, 0)


def test_a_long_deck_of_every_tile_plays_to_its_end():
    deck = ([tile for tile in TILES if tile != "RI1"] * 4)[:MAX_DECK]
    for seed in range(3):
        game = Game(6, expansions=EXPANSIONS, deck=deck).reshuffled(seed)
        assert sum(game.playout(seed)) > 0
        played_at_random(game, seed)
        assert len(game.board) - 1 + len(game.discarded) == MAX_DECK


def test_the_tiles_and_the_actions_fit_their_tables():
    assert len(TILES) <= codes.MAX_TYPES
    assert max(names.by_code("DO_")) << codes.ACTION_SHIFT < 2**31
    assert codes.LAST_FIGURE < codes.SUPPLY_SLOTS


def test_no_two_codes_of_a_family_clash_and_every_objection_has_its_words():
    for family in ("WITH_", "PHASE_", "DO_", "KIND_", "MARK_", "FOR_", "TERM_", "LOG_", "WHY_"):
        assert len(names.by_word(family)) == len(names.by_code(family)), family
    assert names.by_word("WHY_").keys() == REASONS.keys()


def test_tiles_that_the_coach_lays_without_scoring_complete_each_monastery_once():
    """Listed again with each later tile, eighteen would overrun the features that a turn closes."""
    game = Game(6, expansions=[], deck=["B"] * 100)
    steps_from_middle = {(x, y): max(abs(x), abs(y - 4)) for x in range(-3, 4) for y in range(1, 8)}
    to_lay = [cell for cell, steps in steps_from_middle.items() if steps >= 2] + [(0, 3), (0, 4)]
    while to_lay:
        x, y = cell = next(cell for cell in to_lay if cell in game.open_cells)
        to_lay.remove(cell)
        game.play(f"tile {x},{y} 0")
        game.play("follower monastery" if steps_from_middle[cell] <= 2 else "pass")
    assert len(game.figures) == 18
    assert finishing_chance(game, game.feature_at((0, 4), "monastery")) == 1
