import random
import threading
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import goldmines
from goldmines import EXPANSIONS, Game, IllegalMove, Move
from goldmines._library.move import move_of
from goldmines._library.setup import tiles_in_play
from goldmines._library.short_deck import short_deck
from goldmines._library.values import Phase
from goldmines.bots import create
from goldmines.bots._endings import Solver, is_within_reach, solve
from goldmines.bots._search.endings import crowd
from goldmines.bots._search.endings.footprint import footprint_of
from goldmines.bots._search.endings.glance import plans_from
from goldmines.bots._search.endings.work import Work
from tests.support.games import played_at_random, random_positions
from tests.support.slow import IS_SLOW_RUN

EFFORT = 3 if IS_SLOW_RUN else 1
SETUPS = [(), *((name,) for name in EXPANSIONS), EXPANSIONS]


def recorded(name, turn):
    game = goldmines.load(Path(__file__).parent / "endings" / f"{name}.json")
    while (game.turn, game.phase) != (turn, "tile"):
        game.undo()
    return game


def after_move(game, move):
    game = game.copy()
    game.play(move)
    return game


def own_tiles(expansions):
    in_play = tiles_in_play(tuple(expansions))
    return sorted(set(in_play) - set(tiles_in_play(()))) or sorted(in_play)


def small_game(expansions, seed, players=2, tiles=9):
    """Each position of a random game, by hand, in which most tiles are the expansions' own."""
    rng = random.Random(seed)
    base = sorted(tiles_in_play(()))
    deck = rng.choices(own_tiles(expansions), k=tiles - 3) + rng.choices(base, k=3)
    game = Game(players, expansions=expansions, deck=deck, manual_draw=True)
    return [position.copy() for position in random_positions(game, seed)]


class TooLarge(Exception):
    pass


class BruteForce:
    """Tries everything through the public API. A value is each player's (win, lead)."""

    def __init__(self, most_positions, is_for_points=False):
        self.positions_left = most_positions
        self.is_for_points = is_for_points
        self.known = {}

    def value(self, game):
        key = game.moves
        if key not in self.known:
            self.positions_left -= 1
            if self.positions_left < 0:
                raise TooLarge
            self.known[key] = self.work_out(game)
        return self.known[key]

    def work_out(self, game):
        seats = range(game.players)
        if game.is_over:
            winners, scores = game.winners, game.scores
            playing = [seat for seat in seats if seat not in game.forfeits]
            rival = [max(scores[other] for other in playing if other != seat) for seat in seats]
            return [
                ((seat in winners) / len(winners), scores[seat] - rival[seat]) for seat in seats
            ]
        if game.is_chance:
            ends = [(self.value(after_move(game, move)), p) for move, p in game.chance_outcomes()]
            return [
                tuple(sum(p * end[seat][part] for end, p in ends) for part in (0, 1))
                for seat in seats
            ]
        ends = [self.value(after_move(game, move)) for move in game.legal_moves()]
        first = int(self.is_for_points)
        return max(ends, key=lambda end: [round(part, 9) for part in end[game.to_move][first:]])

    def backwards(self, positions):
        """The last positions with the mover's value in each, for as long as they are small."""
        for game in reversed(positions):
            try:
                yield game, self.value(game)[game.to_move]
            except TooLarge:
                return


def ends_of_plans(game, mover):
    if game.is_over or game.is_chance or game.to_move != mover:
        return [game]
    return [e for move in game.legal_moves() for e in ends_of_plans(after_move(game, move), mover)]


def check_against_brute_force(positions, most_positions):
    """Of a game for two. Returns how many were small enough."""
    for_win, for_points = BruteForce(most_positions * EFFORT), BruteForce(float("inf"), True)
    checked = 0
    for game, _ in for_win.backwards(positions):
        mover = game.to_move
        win, lead = max(
            (round(for_win.value(end)[mover][0], 9), for_points.value(end)[mover][1])
            for end in ends_of_plans(game, mover)
        )
        [ending] = solve(game)
        assert ending.win == pytest.approx(win)
        assert ending.lead == pytest.approx(lead) or not ending.is_lead_exact
        checked += ending.is_lead_exact
    return checked


def test_the_forced_win_is_found_with_its_lead():
    [ending] = solve(recorded("forced-win", 69))
    assert ending[1:] == (1, 6, True)


def test_the_better_gamble_is_found():
    game = recorded("missed-ending", 69)
    endings = solve(game, top=3)
    assert endings[0].win == 0.75
    assert endings == sorted(endings, key=lambda each: (-each.win, -each.lead))
    for ending in endings:
        assert Solver(game).value(ending.moves) == ending
    assert solve(game, [each.moves for each in reversed(endings)])[0].win == 0.75


@pytest.mark.parametrize("expansions", SETUPS, ids=lambda names: "+".join(names)[:20])
def test_chances_and_leads_are_those_of_brute_force(expansions):
    for seed in range(2 * EFFORT):
        positions = small_game(expansions, seed, tiles=5 + seed % 4)
        assert check_against_brute_force(positions, 600) > 1


def played_by_a_bot(expansions, seed):
    """The positions of the last turn, on a board with fields and monasteries that count."""
    deck = short_deck(expansions, seed)
    game, bot = Game(expansions=expansions, deck=deck), create("medium", seed=seed)
    positions = []
    while not game.is_over:
        positions += [] if game.remaining else [game._blind()]
        game.play(bot.choose(game))
    return positions


def moves_left_out(game, values):
    """How many the solver does not try. None of them may have a value of its own."""
    if game.phase != "tile":
        kept = plans_from(Work(game._state, float("inf"), float("inf")), [])
        assert {values[code] for [code] in kept} == set(values.values())
        return len(values) - len(kept)
    marks = {code: footprint_of(game._state, code) for code in values if not game.remaining}
    alike = [(mark, values[code]) for code, mark in marks.items() if mark != -1]
    assert len(set(alike)) == len(dict(alike))
    return len(alike) - len(set(alike))


def test_moves_that_are_taken_for_the_same_have_the_same_value():
    games = [
        small_game(expansions, seed, tiles=4 + seed % 3 * 5)[:-1]
        for seed, expansions in enumerate(SETUPS * 3 * EFFORT)
    ]
    mixes = [(), ("gold",), ("inns", "traders", "abbot")]
    games += [played_by_a_bot(mix, seed) for seed, mix in enumerate(mixes * 8 * EFFORT)]
    left_out = Counter()
    for positions in games:
        brute_force = BruteForce(400 * EFFORT, True)
        for game, _ in brute_force.backwards(positions):
            moves = [] if game.is_chance else game.legal_moves()
            values = {move._code: brute_force.value(after_move(game, move))[0][1] for move in moves}
            left_out[game.phase] += moves_left_out(game, values) if moves else 0
    assert set(+left_out) == {"tile", "gold", "magic", "figure"}


@pytest.mark.parametrize("players", [3, 4, 6])
def test_more_players_each_play_for_their_own_chance(players):
    for seed, expansions in enumerate([("gold",), ("river",), EXPANSIONS] * EFFORT):
        positions = small_game(expansions, seed, players, tiles=5)
        for game in positions[:-1] if seed % 2 else ():
            game.forfeit(seed % players)
        for game, value in BruteForce(1000 * EFFORT).backwards(positions[:-1]):
            assert Solver(game).value()[1:3] == pytest.approx(value)


@cache
def endings_at_every_phase():
    """For each phase, the first few times that it comes up, with the deck cut short after it."""
    found = {phase: [] for phase in Phase if phase != Phase.OVER}
    rarest = ("gold", "robbers", "flier")
    for seed, name in enumerate(EXPANSIONS * EFFORT + rarest * 60 * EFFORT):
        rng = random.Random(seed)
        deck = [*rng.choices(own_tiles([name]), k=9), *"EHLW" * 3]  # Features then close together.
        game = Game(expansions=[name], deck=deck, manual_draw=True)
        bot = create("hard", seed=seed)
        while not game.is_over:
            if game.turn > 1 and len(found[game.phase]) < 3 * EFFORT:
                found[game.phase].append(cut_short(game, len(found[game.phase]) % 3))
            game.play(rng.choice(game.legal_moves()) if game.is_chance else bot.choose(game))
        if all(len(games) == 3 * EFFORT for games in found.values()):
            break
    return found


def cut_short(game, tiles_left):
    drawn = [str(move).split()[1] for move in game.moves if move.kind == "draw"]
    plain = random.Random(len(drawn)).choices("ABDELUV", k=tiles_left + (game.tile is None))
    short = Game(expansions=game.expansions, deck=drawn + plain, manual_draw=True)
    for move in game.moves:
        short.play(move)
    return short


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase != Phase.OVER])
def test_every_kind_of_decision_is_valued_as_by_brute_force(phase):
    assert sum(check_against_brute_force([game], 700) for game in endings_at_every_phase()[phase])


def test_cut_offs_and_moves_left_out_change_no_chance():
    """Deeper than plain Python can go, against the search for more players, which tries all."""
    chances = set()
    for seed, expansions in enumerate(SETUPS * 2 * EFFORT):
        for game in reversed(small_game(expansions, seed, tiles=4 + seed % 5)):
            work = Work(game._state, float("inf"), 4000 * EFFORT)
            win, _ = crowd.win_and_lead_after(work, [], game.to_move)
            if work.has_ended:
                break
            assert Solver(game).value().win == pytest.approx(win)
            chances.add(round(win, 6))
    assert len(chances) > 3


def test_a_tile_that_fits_nowhere_leaves_the_next_to_the_same_player():
    game = Game(expansions=(), deck=["E", "C", "B"], manual_draw=True)
    for move in ("draw E", "tile 0,-1 180", "pass"):
        game.play(move)
    assert after_move(game, "draw C").discarded == ("C",)
    assert Solver(game).value()[1:3] == BruteForce(1000).value(game)[1] == (1, 3)


def test_a_game_that_is_over_has_its_result():
    game = recorded("forced-win", 69)
    game.forfeit(1)
    assert Solver(game).value().win == (game.to_move == 0)


def test_nothing_that_was_dealt_changes_the_answer_or_the_work():
    deck = small_game(("flier", "messengers"), 3)[0].remaining
    game = Game(expansions=("flier", "messengers"), deck=list(Counter(deck).elements()), seed=1)
    game = next(each for each in random_positions(game, 1) if sum(each.remaining.values()) == 2)
    solvers = [Solver(game.reshuffled(seed)) for seed in range(3)]
    first, *others = [(solver.best(), solver.simulations) for solver in solvers]
    assert others == [first, first]


def test_a_budget_that_runs_out_gives_no_chance_or_an_exact_one():
    game = recorded("missed-ending", 69)
    found = [solve(game, simulations=budget) for budget in (1, 300, 1000, 3000, 10_000)]
    assert found[0] is None
    assert {each[0].win for each in found if each} == {0.75}
    assert solve(game, seconds=0) is None


@pytest.mark.parametrize("players", [2, 3])
def test_another_thread_can_end_a_search_that_would_take_for_ever(players):
    game = played_at_random(Game(players, seed=1), 1, 100)
    assert not is_within_reach(game)
    solver = Solver(game)
    threading.Timer(0.02, solver.end).start()
    assert solver.best() is None


def test_what_is_within_reach_depends_on_the_budget():
    game = recorded("forced-win", 69)
    assert is_within_reach(game, simulations=100_000)
    assert not is_within_reach(game, seconds=1e-4, simulations=100_000)


def test_an_illegal_plan_is_refused():
    with pytest.raises(IllegalMove):
        solve(recorded("forced-win", 69), [[Move.parse("tile 0,0 0")._code]])


def test_a_plan_is_the_movers_whole_turn():
    game = recorded("forced-win", 69)
    for code in solve(game)[0].moves:
        assert game.to_move == 0
        game.play(move_of(code))
    assert (game.to_move, game.phase) == (1, "tile")
