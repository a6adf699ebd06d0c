"""What holds in every position, with each expansion alone, in pairs and all together."""

import copy
import pickle
import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from goldmines import COMPILED, EXPANSIONS, TILES, Game, IllegalMove, load, save
from goldmines._engine import driver
from goldmines._library.expansions.messengers import CODES as MESSAGES
from goldmines._library.records import from_record, to_record
from goldmines._tiles import ROTATIONS, SPOTS
from tests.support.games import MIXES, everything, played_at_random, random_positions

SETUPS = [(expansions, 2 + number % 5) for number, expansions in enumerate(MIXES)]
if COMPILED:  # The plain source is slow.
    SETUPS += [(EXPANSIONS, players) for players in range(2, 7)]
FIGURES = {"follower": 7, "big": 1, "abbot": 1, "builder": 1, "pig": 1}


@pytest.fixture(params=range(len(SETUPS)), ids=[f"{'+'.join(e)}-{p}" for e, p in SETUPS])
def seed(request):
    return request.param


@pytest.fixture
def game(seed):
    expansions, players = SETUPS[seed]
    chance = random.Random(seed).random
    return Game(
        players,
        expansions=expansions,
        seed=seed,
        manual_draw=chance() < 0.2,
        farmers=chance() < 0.8,
        tiny_city=2 if chance() < 0.2 else 4,
        names=[f"Ștefan {seat}" for seat in range(players)] if chance() < 0.5 else None,
    )


def some_positions(game, seed, share):
    """A share of the positions, with the last one and the first two of each rare phase."""
    chance, met = random.Random(seed).random, Counter()
    for _ in random_positions(game, seed):
        met[game.phase] += 1
        is_rare = game.phase not in ("draw", "tile", "gold", "figure")
        if chance() < share or (is_rare and met[game.phase] <= 2):
            yield game


def test_the_state_keeps_its_invariants(game, seed):
    for _ in some_positions(game, seed, 1 if COMPILED else 0.1):
        game._check()


def test_the_check_of_the_invariants_can_fail():
    game = Game(seed=1)
    driver.put_back(game._state)
    with pytest.raises(AssertionError, match="chance waits only with manual draw"):
        game._check()


def test_chance_decides_only_with_manual_draw_and_its_odds_add_up(game, seed):
    for _ in some_positions(game, seed, 0.1):
        outcomes = dict(game.chance_outcomes())
        assert game.is_chance == (game.phase in ("draw", "roll", "reveal")) == bool(outcomes)
        if game.is_chance:
            assert game.manual_draw
            assert (list(outcomes), sum(outcomes.values())) == (
                game.legal_moves(),
                pytest.approx(1),
            )


def test_figures_nuggets_and_tiles_are_conserved(game, seed):
    tiles = sum(game.remaining.values()) + len(game.discarded) + (game.tile is not None)
    for _ in some_positions(game, seed, 0.25):
        out = Counter((figure.kind, figure.player) for figure in game.figures)
        for kind, in_hand in game.reserve.items():
            assert {count + out[kind, p] for p, count in enumerate(in_hand)} == {FIGURES[kind]}
        board = game.board
        laid = 2 * sum(TILES[tile].gold for tile, _ in board.values()) - (game.phase == "gold")
        lying = sum(game.board_gold.values())
        if game.is_over:
            lying += sum(e.terms[0].count for e in game.events if e.kind == "leftover")
        assert sum(game.gold) + lying == laid
        drawn = len(board) - 1 + len(game.discarded) + (game.phase == "tile")
        assert drawn + sum(game.remaining.values()) == tiles


def test_events_explain_every_point_and_every_nugget(game, seed):
    for _ in some_positions(game, seed, 0.02):
        events = game.events
        assert [event.turn for event in events] == sorted(event.turn for event in events)
        for event in events:
            assert event.points == sum(term.count * term.each for term in event.terms)
        for player in range(game.players):
            own = [event for event in events if event.player == player]
            assert sum(event.points for event in own) == game.scores[player]
            assert sum(event.nuggets for event in own) == game.gold[player]
            assert sum(points[player] for points in game.breakdown.values()) == game.scores[player]


def test_undo_restores_everything_and_repeating_it_gains_nothing(game, seed):
    choose = random.Random(seed).choice
    for _ in some_positions(game, seed, 0.01):
        if not game.is_over:
            twin, before = game.copy(), everything(game)
            for _ in range(2):
                game.play(choose(game.legal_moves()))
                game.undo()
            assert everything(game) == before
            assert game == twin
    end, moves = everything(game), game.moves
    for _ in range(5):
        game.undo()
    for move in moves[-5:]:
        game.play(move)
    assert everything(game) == end


def test_a_copy_is_independent_and_goes_on_the_same(game, seed):
    played_at_random(game, seed, moves=seed % 100)
    twin, before = game.copy(), everything(game)
    played_at_random(twin, seed)
    game.playout(seed)
    assert everything(game) == before
    assert game != twin
    assert everything(played_at_random(game, seed)) == everything(twin)


def test_a_game_saved_or_pickled_in_any_phase_loads_equal(game, seed, tmp_path):
    for _ in some_positions(game, seed, 0.01):
        save(game, tmp_path / "game.json")
        loaded = load(tmp_path / "game.json")
        assert loaded == game == pickle.loads(pickle.dumps(game)) == copy.deepcopy(game)
        assert everything(loaded) == everything(game)


def candidates(game):
    """Every move that might be thought legal, in every spelling."""
    cells = [f"{x},{y}" for x, y in [*game.board, *game.open_cells, (99, 99)]]
    yield from (f"draw {tile}" for tile in TILES)
    yield from (f"{figure} {spot}" for figure in FIGURES for spot in SPOTS)
    yield from ("recall", "pass", *(f"roll {face}" for face in range(5)))
    yield from (f"fly {figure}" for figure in FIGURES)
    yield from ("act", "seal", "crop add", "crop remove", "dismiss mage", "dismiss witch")
    yield from ("advance marker", "advance messenger", *(f"reveal {each}" for each in MESSAGES))
    yield from (f"{kind} {number}" for kind in ("robber", "rob") for number in range(60))
    has_portal = game.phase == "figure" and "portal" in TILES[game.tile].marks
    for cell in cells if has_portal or game.phase in ("land", "add") else cells[:1]:
        yield from (f"{figure} {spot} at {cell}" for figure in FIGURES for spot in SPOTS)
    for cell in cells if game.phase == "magic" else cells[:1]:
        yield from (f"{piece} {spot} at {cell}" for piece in ("mage", "witch") for spot in SPOTS)
    for cell in cells if game.phase == "ferry" else cells[:1]:
        yield from (f"ferry {one} {other} at {cell}" for one, other in permutations("NESW", 2))
    for figure in game.figures:
        named = [f"{figure.kind} {spot} at {figure.cell[0]},{figure.cell[1]}" for spot in SPOTS]
        yield from (f"{kind} {each}" for kind in ("fairy", "remove") for each in named)
        yield from (f"princess {each} of {figure.player}" for each in named)
    for cell in cells if game.phase in ("tile", "gold", "take", "dragon") else cells[:3]:
        yield from (f"gold {cell}", f"take {cell}", f"dragon {cell}")
        yield from (f"tile {cell} {rotation}" for rotation in ROTATIONS)


def test_every_listed_move_plays_and_no_other_does(game, seed):
    for _ in some_positions(game, seed, 0.015):
        played = set()
        trial = game.copy()
        for text in candidates(game):
            try:
                trial.play(text)
            except IllegalMove:
                continue
            played.add(trial.moves[-1])
            trial = game.copy()
        legal = game.legal_moves()
        assert played == set(legal)
        assert len(legal) == len(played)
        assert everything(trial) == everything(game)


def test_at_the_end_the_features_awards_are_the_final_scoring(game, seed):
    played_at_random(game, seed)
    final = [event for event in game.events if event.final and event.spot]
    final = [event for event in final if event.subject != "fairy"]
    features = game.features()
    for player in range(game.players):
        awards = sum(feature.awards[player] for feature in features)
        assert awards == sum(event.points for event in final if event.player == player)
    assert game.projected_scores == game.scores == game.playout(seed)


def test_a_reshuffle_and_a_playout_depend_only_on_what_is_public(game, seed):
    played_at_random(game, seed, moves=seed % 120)
    other = game.reshuffled(1)
    assert everything(other) == everything(game)
    assert other.reshuffled(2) == game.reshuffled(2)
    assert other.playout(3) == game.playout(3)


def test_a_hidden_record_and_a_bots_copy_tell_nothing_that_is_to_come(game, seed):
    for _ in some_positions(game, seed, 0.005):
        other = game.reshuffled(seed)
        hidden = to_record(game, hide_undrawn=True)
        assert hidden == to_record(other, hide_undrawn=True)
        assert game._blind() == other._blind()
        assert game.playout(seed) == other.playout(seed)
        assert hidden.get("dice", []) == ([] if game.manual_draw else list(game.rolls))
        seen = {*game.message_pile, game.message} - {None}
        assert set(hidden.get("messages", seen)) == seen
    assert everything(from_record(hidden)) == everything(game)


@pytest.mark.skipif(not COMPILED, reason="the plain source is slow")
@pytest.mark.parametrize("pair", list(combinations(EXPANSIONS, 2)), ids="+".join)
def test_a_game_with_any_two_expansions_ends_adds_up_and_is_saved(pair):
    """The tests above take every pair only in the slow run."""
    seed = sum(map(EXPANSIONS.index, pair))
    game = Game(2 + seed % 5, expansions=pair, seed=seed)
    for _ in some_positions(game, seed, 0.02):
        game._check()
    for player, score in enumerate(game.scores):
        assert sum(event.points for event in game.events if event.player == player) == score
    loaded = from_record(to_record(game))
    loaded.undo()
    loaded.play(game.moves[-1])
    assert (loaded, loaded.events) == (game, game.events)
