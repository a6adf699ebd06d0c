"""`playout` has the distribution of uniformly random `legal_moves()`, worked out exactly."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, stdev

import pytest

from goldmines import COMPILED, EXPANSIONS, Game
from tests.support.games import after, options, played_at_random

SAMPLES = 10_000
GAMES = 1000 if COMPILED else 30


def exact_distribution(game, chance=1.0, found=None):
    found = Counter() if found is None else found
    if game.is_over:
        found[game.scores] += chance
        return found
    moves = game.legal_moves()
    weights = [game.remaining[move.tile] if move.kind == "draw" else 1 for move in moves]
    for move, weight in zip(moves, weights, strict=True):
        branch = game.copy()
        branch.play(move)
        exact_distribution(branch, chance * weight / sum(weights), found)
    return found


def last_turn(seed):
    game = played_at_random(Game(expansions=EXPANSIONS[:6], seed=seed), seed)
    while game.phase != "tile":
        game.undo()
    return game


def contested_gold():
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    return after(*turns, "L 1,0 0...", then=())


def three_cells_among_many():
    """So few guesses fit that the playout often falls back on listing the placements."""
    line = [f"B 0,{y} 0" for y in range(2, 60)]
    return after("G 0,1 0; follower city E", *line, then=["C"])


def last_tile(tile, words):
    """With everything on, just after a short game's last tile, where a move has some words."""
    deck = [*"ELUV", "PD1", "FE2", "CC1", "RO5", "MW1", "GM4", "IC12", "Ug", "B", "PD18", tile]
    for seed in range(100):
        game = played_at_random(Game(expansions=EXPANSIONS, deck=deck, seed=seed), seed)
        while game.moves[-1].kind != "tile":
            game.undo()
        game = game._blind()  # Chance's moves are then listed.
        if words in " ".join(options(game)) and len(exact_distribution(game)) > 2:
            return game
    raise AssertionError("no seed gives such a position")


def alike_followers():
    doubled = "CC1 -1,0 0; pass; crop add; follower road E at 1,0"
    turns = ("U 1,0 0; follower road E", doubled, "W 2,0 0...")
    return after(*turns, expansions=["crops", "dragon"], then=())


POSITIONS = {
    "symmetric and gold tiles": lambda: Game(deck=["U", "GM7"], manual_draw=True),
    "unequal counts and a discard": lambda: Game(deck=["E", "C", "C"], manual_draw=True),
    "three players and no farmers": lambda: Game(
        3, expansions=[], deck=["E", "A"], farmers=False, manual_draw=True
    ),
    "the river": lambda: Game(expansions=["river"], deck=["RI8", "RI9"], manual_draw=True),
    "contested gold": contested_gold,
    "few placements": three_cells_among_many,
    "six expansions": lambda: last_turn(5),
    "the fairy and alike followers": alike_followers,
    "a portal": lambda: last_tile("PD8", "follower field"),
    "the princess": lambda: last_tile("PD11", "princess"),
    "the dragon": lambda: last_tile("PD14", "fairy"),
    "a hat": lambda: last_tile("MW5", "witch"),
    "a machine": lambda: last_tile("FL2", "fly"),
    "a lake": lambda: last_tile("FE3", "follower road"),
    "a crop circle": lambda: last_tile("CC2", "fairy"),
    "a dragon tile held back": lambda: Game(
        expansions=["dragon"], deck=["PD1", "PD4"], manual_draw=True
    ),
}


@pytest.mark.parametrize("position", POSITIONS)
def test_playouts_follow_the_exact_distribution(position):
    game = POSITIONS[position]()
    expected = exact_distribution(game)
    seen = Counter(game.playout(seed) for seed in range(SAMPLES))
    assert len(expected) > 1
    assert seen.keys() <= expected.keys()
    for scores, chance in expected.items():
        deviation = (SAMPLES * chance * (1 - chance)) ** 0.5
        assert abs(seen[scores] - SAMPLES * chance) <= 4 * deviation + 1, scores


def test_whole_playouts_score_as_games_by_legal_moves_do():
    """Only a long game has players without followers, and tiles with many neighbours."""
    start = Game(3, manual_draw=True)
    quick = [start.playout(seed) for seed in range(GAMES)]
    listed = [played_at_random(Game(3, seed=seed), seed).scores for seed in range(GAMES)]
    for ours, theirs in zip(zip(*quick, strict=True), zip(*listed, strict=True), strict=True):
        assert abs(mean(ours) - mean(theirs)) < 4 * stdev(theirs) * (2 / GAMES) ** 0.5


def test_a_playout_reshuffles_the_undrawn_tiles():
    game = after("U 1,0 0...", then=["C", "E"], expansions=[])
    by_hand = Game(deck=["U", "C", "E"], expansions=[], manual_draw=True)
    for move in ("draw U", "tile 1,0 0"):
        by_hand.play(move)
    assert [game.playout(seed) for seed in range(50)] == [by_hand.playout(s) for s in range(50)]


def test_threads_can_play_out_one_game_together():
    game = Game(seed=1)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(game.playout, range(100))) == [game.playout(s) for s in range(100)]
