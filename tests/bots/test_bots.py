import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldmines import EXPANSIONS, Game, IllegalMove
from goldmines._library.move import move_of
from goldmines.bots import NAMES, Bot, create
from goldmines.bots._search.dominance import sensible_moves
from tests.support.games import after, options, played_at_random


class FirstMove:
    def __init__(self, seed=None):
        self.seed = seed

    def choose(self, game):
        return game.legal_moves()[0]


def quick(name, seed=1):
    return create(name, seed=seed, simulations=300)


def play_on(game, bots):
    while not game.is_over:
        before = game.copy()
        move = bots[game.to_move].choose(game)
        assert game == before
        assert move in game.legal_moves()
        game.play(move)
    return game


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_moves_legally_in_every_phase_with_every_expansion(name):
    game = Game(3, expansions=EXPANSIONS, manual_draw=True)
    play_on(game, [create(name, seed=seat, simulations=100) for seat in range(3)])
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    assert quick(name).choose(after(*turns, "L 1,0 0")).kind == "take"
    with pytest.raises(IllegalMove, match="the game is over"):
        quick(name).choose(game)


@pytest.mark.parametrize("name", NAMES)
def test_a_seeded_bot_chooses_the_same_whatever_the_order_of_the_undrawn_tiles(name):
    for moves in (0, 41, 100, 155):
        game = played_at_random(Game(seed=moves), 1, moves)
        assert len({quick(name).choose(game.reshuffled(seed)) for seed in range(4)}) == 1


def test_random_picks_every_legal_move():
    game, bot = after(then=["V"]), create("random", seed=1)
    assert {bot.choose(game) for _ in range(100)} == set(game.legal_moves())


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_bot_lays_the_second_nugget_on_its_own_feature(name):
    game = after(
        "E 0,1 180; follower city S",
        "U 1,0 0; follower road E",
        "GM8 -1,0 0...",
        then=[*"EUVNJKEV"] * 3,
    )
    assert str(quick(name).choose(game)) == "gold 0,1"


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_bot_takes_the_contested_nugget_first(name):
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    assert str(quick(name).choose(after(*turns, "L 1,0 0"))) == "take 0,0"


@pytest.mark.parametrize("name", NAMES[1:])
def test_on_its_last_turn_a_bot_plays_for_the_final_score_fields_included(name):
    game = after("H 0,-1 0", "H 0,-2 0", then=["E"])
    assert play_on(game, [quick(name)] * 2).scores == (6, 0)


@pytest.mark.parametrize("name", NAMES[2:])
def test_a_bot_completes_its_feature_for_the_gold_rather_than_for_a_few_more_points(name):
    road = ("A -1,0 270; follower road E", "GM8 1,0 0; gold 0,0", "GM8 2,0 0; gold 1,0")
    game = after(*road, "B 0,1 0", then=["L", *"BUV" * 2])
    bot = quick(name)
    while game.turn == 5:
        game.play(bot.choose(game))
    assert game.gold == (4, 0)


@pytest.mark.parametrize("name", NAMES[3:])
def test_a_strong_bot_steals_gold_with_a_small_city_before_its_rival_closes_the_road(name):
    road = ("U -1,0 0", "GM8 1,0 0; gold 0,0; follower road E", "GM1 0,1 0; gold 0,0")
    game = after(*road, "GM2 -1,1 270; gold 0,0", then=["E", *"WALX" * 3])
    bot = quick(name)
    while game.turn == 5:
        game.play(bot.choose(game))
    assert game.gold == (3, 0)


@pytest.mark.parametrize("name", NAMES[2:])
def test_a_strong_bot_does_not_waste_the_big_follower_where_an_ordinary_one_would_do(name):
    game = after("B 0,1 0...", then=[*"EUVNJKEV"] * 5, expansions=["inns"])
    assert str(quick(name).choose(game)) == "follower monastery"


DOMINATED = {
    "the big follower on a monastery": (("B 0,1 0...",), 40, "big monastery"),
    "the big follower on what is complete": (("E 0,-1 180...",), 40, "big city S"),
    "the big follower on a field that is shut in": (("IC3 0,-1 0...",), 40, "big field inner"),
    "the big follower on the last tile": (("U 1,0 0...",), 0, "big road E"),
    "passing up points that cost nothing": (("E 0,-1 180...",), 40, "pass"),
    "keeping a follower in one's last turn": (("U 1,0 0...",), 1, "pass"),
    "a farmer in a ring of road": (
        ("V 0,1 270", "V 1,1 0", "V 1,2 90", "V 0,2 180..."),
        40,
        "follower field NNE",
    ),
}


@pytest.mark.parametrize("case", DOMINATED)
def test_no_bot_considers_a_move_that_another_is_sure_to_equal_or_beat(case):
    turns, tiles_left, dominated = DOMINATED[case]
    game = after(*turns, then=["V"] * tiles_left, expansions=["inns"])
    searched = quick("expert")._lookahead.candidates(game._state, 24, 0)
    considered = [str(move_of(move)) for move in sensible_moves(game._state)]
    assert sorted(considered) == sorted(str(move_of(plan[0])) for _, plan in searched)
    assert dominated in set(options(game)) - set(considered)


def test_the_big_follower_is_considered_where_it_can_matter_or_is_the_last_in_hand():
    game = after("U 1,0 0...", then=["V"] * 40, expansions=["inns"])
    assert sensible_moves(game._state) == [move._code for move in game.legal_moves()]
    monks = [f"B {x},1 0; follower monastery" for x in range(14)]
    game = after(*monks, "B 14,1 0...", then=["V"] * 40, expansions=["inns"])
    assert "big monastery" in [str(move_of(move)) for move in sensible_moves(game._state)]


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_bot_with_one_ordinary_follower_left_still_keeps_the_big_one(name):
    monks = [f"B {x},1 0; follower monastery" for x in range(12)]
    game = after(*monks, "B 1,2 0...", then=[*"EUVNJKEV"] * 2, expansions=["inns"])
    assert (game.supply[0], quick(name).choose(game).kind != "big") == (1, True)


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_that_reports_a_roll_picks_it_by_the_odds(name):
    game = Game(expansions=["flier"], manual_draw=True)
    for move in ("draw FL2", "tile 0,1 90", "fly follower"):  # Only a 1 would land.
        game.play(move)
    bot = quick(name)
    rolls = Counter(bot.choose(game).number for _ in range(300))
    assert set(rolls) == {1, 2, 3}
    assert min(rolls.values()) > 70


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_bot_flies_into_a_feature_worth_sharing_whatever_it_is_about_to_roll(name):
    road = ["U 1,0 0; follower road E", *(f"U {x},0 0" for x in range(2, 8))]
    for coming in (1, 2, 3):
        game = after(*road, "FL5 8,0 0...", then=(), expansions=["flier"], dice=[coming])
        bot = quick(name)
        assert str(bot.choose(game)) == "fly follower"
        assert play_on(game, [bot, bot]).scores == (9, 9)


def test_a_stopped_bot_moves_without_spending_its_budget():
    bot, game = create("expert", seed=1, simulations=10**9), Game(seed=4)
    bot.stop()
    assert bot.choose(game) in game.legal_moves()
    assert bot._lookahead.simulations < 100


def test_a_turn_is_planned_once_and_planned_anew_for_another_position():
    bot, game = quick("expert"), Game(seed=4)
    game.play(bot.choose(game))
    searched = bot._lookahead.simulations
    assert bot.choose(game.reshuffled(9)) in game.legal_moves()
    assert bot._lookahead.simulations == searched >= 300 // 2
    other = played_at_random(Game(seed=5), 1, moves=1)
    assert bot.choose(other) == quick("expert").choose(other)


def test_one_bot_can_be_pickled_or_shared_between_threads():
    games = [played_at_random(Game(seed=seed), seed, moves=40) for seed in range(16)]
    bot = quick("expert")
    twin = pickle.loads(pickle.dumps(bot))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, games)) == [twin.choose(game) for game in games]


def test_create_loads_a_users_class_and_hands_it_the_options_that_it_takes():
    bot = create(f"{__name__}:FirstMove", seed=5, seconds=1)
    assert isinstance(bot, Bot)
    assert bot.seed == 5


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        ("genius", {}, ValueError, "unknown bot 'genius': there are random, easy"),
        ("no.such.module:Bot", {}, ValueError, "No module named 'no'"),
        ("json:Nobody", {}, ValueError, "no attribute 'Nobody'"),
        ("json:JSONDecoder", {}, ValueError, "no method choose"),
        (None, {}, TypeError, "name is text"),
        ("easy", {"seconds": 0}, ValueError, "seconds must be above 0"),
        ("easy", {"seconds": float("nan")}, ValueError, "seconds must be above 0"),
        ("easy", {"seconds": 10**400}, ValueError, "at most a day"),
        ("easy", {"simulations": 2.5}, TypeError, "simulations must be an integer"),
        ("easy", {"seed": -1}, ValueError, "seed must be from 0"),
    ],
)
def test_a_wrong_name_or_budget_is_refused_with_the_cause(name, options, error, cause):
    with pytest.raises(error, match=cause):
        create(name, **options)
