"""The learned evaluation, and the search that `master` runs on it."""

import pickle
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from goldmines import EXPANSIONS, Game, load
from goldmines._engine.shapes import TILE_IDS
from goldmines._library.move import move_of
from goldmines.bots import _network, _trial, create
from goldmines.bots._master import Search, lookahead_of_master
from goldmines.bots._search.learned import codes as n
from goldmines.bots._search.learned.network import weights_a_kind
from tests.server.running import wait_until
from tests.support.games import FROM_SOURCE, after, played_at_random

ASSESS = """
import random, goldmines
from goldmines.bots._master import Search
for seed, expansions in enumerate([["gold"], goldmines.EXPANSIONS]):
    chance = random.Random(seed)
    game = goldmines.Game(2 + 2 * seed, expansions=expansions, manual_draw=True)
    while game.turn < 16:
        game.play(chance.choice(game.legal_moves()))
        if game._is_between_turns and game.turn % 4 == 0:
            print(Search().lookahead.assess(game._state))
print(Search().lines(goldmines.Game(seed=3), None, 40, top=2))
"""


def turns_of(game, seed, every):
    chance = random.Random(seed)
    while not game.is_over:
        if game.phase == "tile" and game.turn % every == 0:
            yield game
        game.play(chance.choice(game.legal_moves()))


def played(game, plan):
    position = game._blind()
    for move in plan:
        position.play(move_of(move))
    return position


@pytest.mark.parametrize("expansions", [[], ["gold"], EXPANSIONS], ids=len)
def test_what_a_search_carries_from_plan_to_plan_changes_no_value(expansions):
    searching, compared = lookahead_of_master(), 0
    searching.plays_for_points = True
    for game in turns_of(Game(expansions=expansions, seed=5), 5, every=13):
        if game.turn > 80:  # Later, two cities may share a bit.
            break
        for value, plan in searching.candidates(game._state, 12, 0):
            if (position := played(game, plan))._is_between_turns:
                worths, _ = lookahead_of_master().assess(position._state)
                lead = worths[game.to_move] - worths[1 - game.to_move]
                assert value == pytest.approx(lead, abs=1e-4)
                compared += 1
    assert compared > 20


def test_both_builds_give_the_same_estimates_chances_and_lines():
    installed, plain = (
        subprocess.check_output([sys.executable, "-c", ASSESS], env=env, text=True)
        for env in (None, FROM_SOURCE)
    )
    assert installed == plain
    assert installed.count("\n") > 6


def test_the_chances_add_up_and_leave_out_a_player_who_has_forfeited():
    game = next(turns_of(Game(4, seed=2), 2, every=30))
    game.forfeit(1)
    search = lookahead_of_master()
    worths, chances = search.assess(played(game, search.candidates(game._state, 1, 0)[0][1])._state)
    assert (sum(chances), chances[1]) == (pytest.approx(1), 0)
    assert sorted([0, 2, 3], key=chances.__getitem__) == sorted([0, 2, 3], key=worths.__getitem__)


def test_a_lead_is_over_the_rivals_who_can_still_win():
    tiles = "tiles D 0,0 0; bag U*9 V*9; hand E; phase tile"
    game = Game.from_position(f"players 3; scores 10 90 8; player 0; {tiles}")
    game.forfeit(1)
    [line] = Search().lines(game, None, 200)
    assert 0 < line.lead < 15


def test_a_budget_ends_although_every_tile_to_come_is_discarded():
    game = Game(deck=["E", *"C" * 8])
    game.play("tile 0,-1 180")
    assert len(Search().lines(game._blind(), None, 500, top=2)) == 2


def test_it_outplays_the_linear_evaluation_with_no_search():
    leads = []
    for seed in range(12):
        for seat in range(2):
            game, searches = Game(seed=seed), [create("expert")._lookahead] * 2
            searches[seat] = lookahead_of_master()
            while not game.is_over:
                for move in searches[game.to_move].candidates(game._state, 1, 0)[0][1]:
                    game.play(move_of(move))
            leads.append(game.scores[seat] - game.scores[1 - seat])
    assert sum(leads) / len(leads) > 3


def test_it_takes_the_better_chance_in_an_ending_where_expert_takes_the_points(faults):
    game = load(faults / "missed-ending.json")
    [line] = Search().lines(game, None, 50_000)
    assert (line.win, line.is_exact) == (0.75, True)
    assert create("master", simulations=50_000).choose(game) == move_of(line.moves[0])


def test_a_lap_of_deals_weighs_each_tile_by_its_copies():
    game = after(then=[*"EUUUVVB"])
    lap = list(_trial.deals(game, 1, seed=0))
    total = sum(deal.weight for deal in lap)
    shares = {TILE_IDS[deal.first]: deal.weight / total for deal in lap}
    assert shares == pytest.approx({"U": 3 / 6, "V": 2 / 6, "B": 1 / 6})
    twice = Counter((deal.first, deal.cut % 5) for deal in _trial.deals(game, 2, seed=0))
    assert (len(twice), set(twice.values())) == (3 * 5, {1})
    assert len(list(islice(_trial.deals(game, 3, seed=0), 99))) == 99


def test_two_threads_share_the_work_and_find_what_one_does():
    game, shared = played_at_random(Game(expansions=[], seed=8), 8, moves=80), Search(2)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(shared.lines, game, 3600, None)
        try:
            wait_until(lambda: sum(s.lookahead.evaluations > 20_000 for s in shared._samplers) == 2)
        finally:
            shared.stop()
    [line], [alone] = running.result(), Search(1).lines(game, None, 20_000)
    assert line.lead == pytest.approx(alone.lead, abs=2.5)


def test_a_plan_that_is_included_is_judged_however_poor():
    game = played_at_random(Game(seed=4), 4, moves=40)
    worst = lookahead_of_master().candidates(game._state, 256, 0)[-1][1]
    best, last = Search().lines(game, None, 500, including=[worst])
    assert last.moves == worst
    assert last.lead < best.lead


def test_stopped_it_moves_without_spending_its_budget():
    bot, game = create("master", seed=1, seconds=3600), Game(seed=4)
    bot.stop()
    assert bot.choose(game) in game.legal_moves()
    assert bot._search.evaluations < 200


def test_it_pickles_and_repeats_on_any_number_of_threads():
    games = [played_at_random(Game(seed=seed), seed, moves=40) for seed in range(4)]
    twin = pickle.loads(pickle.dumps(create("master", seed=1, simulations=500, threads=4)))
    bot = create("master", seed=1, simulations=500, threads=1)
    assert list(map(twin.choose, games)) == list(map(bot.choose, games))
    with pytest.raises(ValueError, match="threads must be from 1"):
        create("master", threads=0)


def test_the_shipped_network_is_small_and_no_sum_in_it_can_overflow():
    data = _network.FILE.read_bytes()
    weights = _network.Weights.from_bytes(data)
    assert len(data) < 2_000_000
    assert weights.to_bytes() == data
    for kind in range(n.ROW_KINDS):
        start = kind * weights_a_kind(weights.width)
        for inputs, outputs in (n.INPUTS, weights.width), (weights.width, n.MIDDLE), (n.MIDDLE, 16):
            sizes = Counter()
            for at, weight in enumerate(weights.numbers[start : start + inputs * outputs]):
                sizes[at // 2 % outputs] += abs(weight)
            assert max(sizes.values()) * n.MAX_ACTIVATION < 2**31
            start += (inputs + 1) * outputs


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-2], "number of weights"),
        (lambda data: data.replace(b'"width": ', b'"width": 9', 1), "a width is a multiple"),
        (lambda data: data.replace(b"network/1", b"network/2", 1), "its format"),
        (lambda data: b"", "not a whole network"),
    ],
)
def test_a_damaged_network_is_refused(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        _network.Weights.from_bytes(spoil(_network.FILE.read_bytes()))


def test_it_plays_without_numpy_or_pytorch():
    code = (
        "import sys; sys.modules['numpy'] = sys.modules['torch'] = None; import goldmines.bots;"
        " print(goldmines.bots.create('master', simulations=9).choose(goldmines.Game(seed=1)).kind)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "tile\n"
