import copy
import json
import pickle
import random
import subprocess
import sys
from itertools import islice, permutations

import pytest

from checks.samples import marked_deck
from goldmines import EXPANSIONS, TILES, Game, IllegalMove, Phase, RecordError, bots, load, save
from goldmines._coach.hints import hint
from goldmines._library.records import from_record, to_record
from tests.rules.test_gold import ROAD_AND_CITY
from tests.support.games import (
    FROM_SOURCE,
    MIXES,
    after,
    everything,
    played_at_random,
    random_positions,
)
from tests.support.positions import EXAMPLES, play_alike, set_up_again, standing
from tests.support.slow import IS_SLOW_RUN

ON_LAND = [name for name in EXPANSIONS if name != "river"]


def busy_game(expansions, seed, tiles):
    """Its few tiles are mostly those with rules of their own, and may come in any number."""
    chance = random.Random(seed)
    deck = marked_deck(expansions, seed)
    if tiles and "river" not in expansions:
        deck = chance.choices(deck[: chance.choice([12, 40, 200])], k=tiles)
    return Game(
        chance.choice([2, 2, 3, 6]),
        expansions=expansions,
        deck=deck[:tiles],
        seed=seed,
        manual_draw=seed % 2 == 0,
        farmers=seed % 5 != 4,
        tiny_city=2 if seed % 7 == 6 else 4,
    )


def check_every_decision(game, seed, keys, decisions=None):
    chance, phases = random.Random(seed), set()
    for position in islice(random_positions(game, seed), decisions):
        twin = set_up_again(position)
        is_to_the_end = position.phase not in phases or chance.random() < 0.05 * IS_SLOW_RUN
        play_alike(position, twin, chance, None if is_to_the_end else 4)
        assert keys.setdefault(position.key, position.position()) == position.position()
        phases.add(position.phase)
    return phases


@pytest.mark.parametrize("expansions", MIXES, ids="+".join)
def test_a_game_set_up_from_any_decision_plays_on_alike(expansions):
    keys, first = {}, 10 * MIXES.index(expansions)
    for seed in range(first, first + 3) if IS_SLOW_RUN else [first // 10]:
        check_every_decision(busy_game(expansions, seed, 50 if IS_SLOW_RUN else 12), seed, keys)


def test_a_game_is_set_up_in_each_phase_of_the_later_expansions():
    keys, phases = {}, set()
    for seed in range(40 if IS_SLOW_RUN else 4):
        game = busy_game(ON_LAND, seed, None if seed % 10 == 9 else 36)
        phases |= check_every_decision(game, seed, keys)
    assert phases >= set(Phase) - {"land", "take", "rob"}


def test_a_game_is_set_up_in_the_phases_that_random_play_seldom_reaches():
    phases, keys = set(), {}
    for seed, text in enumerate(EXAMPLES):
        phases |= check_every_decision(Game.from_position(text, seed), seed, keys, decisions=12)
    assert phases == set(Phase)


def test_a_game_is_set_up_at_a_pick_of_gold():
    game = after(*ROAD_AND_CITY, "L 1,0 0")
    assert "claims 1 at 0,-1 / 0 1 at 0,0" in game.position()
    play_alike(game, set_up_again(game), random.Random(0))


def test_a_game_that_is_ended_at_any_decision_is_set_up_as_it_ended():
    for number, position in enumerate(random_positions(busy_game(ON_LAND, 2, 20), 2)):
        if not position.is_over:
            ended = position.copy()
            ended.end_now(score=number % 2 == 0)
            twin = set_up_again(ended)
            assert from_record(to_record(twin)).scores == ended.scores


def test_players_who_are_out_stay_out():
    game = played_at_random(Game(3, seed=1), 1, moves=20)
    game.forfeit(1, "time")
    twin = set_up_again(game)
    assert (twin.forfeits, twin.key != game._at(20).key) == ({1: "resigned"}, True)
    twin.play(twin.legal_moves()[0])
    twin.forfeit(0, "time")
    assert from_record(to_record(twin)) == pickle.loads(pickle.dumps(twin)) == twin
    assert (set_up_again(twin).ending, twin.winners) == ("forfeit", (2,))
    twin.undo()
    assert standing(twin) == standing(game)


def test_transposed_orders_give_one_text_and_one_key():
    reds = ["U 1,0 0; follower road E", "E 0,-1 180"]
    blues = ["B 0,1 0; follower monastery", "V -1,0 270"]
    games = [
        after(red, blue, red_again, blue_again, then=("A", *bag))
        for red, red_again in permutations(reds)
        for blue, blue_again in permutations(blues)
        for bag in permutations("CX")
    ]
    assert len({game.moves for game in games}) == 4
    assert len({(game.position(), game.key) for game in games}) == 1


def test_the_text_and_the_key_are_the_same_on_every_platform():
    game = after("U 1,0 180; follower road W", "GM8 2,0 0; gold 1,0", then=("E", "V", "B", "V"))
    assert game.position() == (
        "players 2; expansions gold; tiles D 0,0 0 / U 1,0 0 / GM8 2,0 0;"
        " figures follower road E at 1,0 of 0; scores 0 0; nuggets 1 at 1,0 / 1 at 2,0;"
        " bag B V*2; player 0; hand E; phase tile"
    )
    assert game.key == 16572789815789501388


def test_the_uncompiled_engine_gives_the_same_keys():
    program = "import sys, goldmines as g; print(*(g.Game.from_position(t).key for t in sys.stdin))"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], input="\n".join(EXAMPLES), env=FROM_SOURCE, text=True
    )
    assert printed.split() == [str(Game.from_position(text).key) for text in EXAMPLES]


def test_a_position_by_hand_may_be_in_any_order_and_case_and_have_its_bag_worked_out():
    game = Game.from_position(
        "PHASE tile;hand e ;\n Bag rest less C u*2; tiles u 1, 0 180/D 0,0 0;"
        " figures Follower road w at 1,0 of 1; players 2;"
    )
    assert game.position().startswith(
        "players 2; tiles D 0,0 0 / U 1,0 0; figures follower road E at 1,0 of 1; scores 0 0; bag"
    )
    whole = Game(expansions=[], manual_draw=True).remaining
    del whole["C"]
    assert game.remaining == whole | {"E": whole["E"] - 1, "U": whole["U"] - 3}


def test_the_longest_game_fits_in_a_text():
    game = Game(expansions=[], deck=["U"] * 300)
    for x in range(1, 301):
        game.play(f"tile {-x},0 0")
        if x < 300:
            game.play("pass")
    play_alike(game, set_up_again(game), random.Random(0))


def test_a_game_from_a_position_is_a_game_like_any_other(tmp_path):
    for text in EXAMPLES:
        start = Game.from_position(text, seed=1)
        game = played_at_random(start.copy(), 1, moves=8)
        save(game, tmp_path / "game.json")
        for twin in (load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game))):
            assert (twin, everything(twin)) == (copy.deepcopy(game), everything(game))
        assert from_record(to_record(game, hide_undrawn=True)).position() == game.position()
        assert tuple(map(sum, zip(*game.breakdown.values(), strict=True))) == game.scores
        assert all(start.turn <= event.turn <= game.turn for event in game.events)
        assert len(game.playout(0)) == game.players
        game = game.reshuffled(2)
        while game.moves:
            game.undo()
        assert (game.position(), game.events) == (start.position(), start.events)
        assert game.svg() == start.svg()
        with pytest.raises(IllegalMove, match="no move to take back"):
            game.undo()


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_bot_moves_in_a_game_from_a_position(name):
    for game in map(Game.from_position, EXAMPLES):
        if not game.is_over:
            assert bots.create(name, seed=0, simulations=4).choose(game) in game.legal_moves()


def test_the_seed_deals_the_bag_and_no_dragon_comes_before_a_volcano():
    text = "players 2; expansions dragon; tiles D 0,0 0; bag rest; hand U; phase tile"
    games = [Game.from_position(text, seed) for seed in (1, 1, 2, 3, 4, 5)]
    assert games[0] == games[1] != games[2]
    for game in games:
        marks = [mark for tile in to_record(game)["deck"] for mark in TILES[tile].marks]
        assert marks.index("volcano") < marks.index("dragon")


def test_a_copy_with_manual_draw_keeps_the_past_and_forgets_what_was_dealt():
    game = played_at_random(Game(expansions=EXPANSIONS, seed=3, names=["A", "B"]), 3, moves=200)
    game.tags["event"] = "Cluj"
    twin = game.with_manual_draw()
    assert (twin.manual_draw, game.manual_draw) == (True, False)
    assert everything(twin) | {"moves": None} == everything(game) | {"moves": None}
    assert (twin.position(), twin.key, twin.tags) == (game.position(), game.key, game.tags)
    assert twin == game.reshuffled(9).with_manual_draw() == from_record(to_record(twin))
    assert "draw" in {position.phase for position in random_positions(twin, 0)}


def test_a_deck_that_no_draw_by_hand_allows_gives_a_copy_that_starts_at_the_position():
    game = Game(expansions=["river"], deck=["B", "RI7", "RI2"], names=["A", "B"])
    twin = game.with_manual_draw()
    assert (standing(twin), twin.names, twin.manual_draw) == (standing(game), game.names, True)
    assert from_record(to_record(twin)) == twin


LANDING = (
    "players 2; expansions flier; tiles D 0,0 0 / FL5 1,0 0; flier follower; roll 1;"
    " bag U V; laid 1,0; phase land"
)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"position": 3}, "'position' must be text"),
        ({"position": LANDING.replace("FL5 1,0", "FL5 2,0")}, "in its position, in 'laid'"),
        ({"deck": ["U", "U"]}, "exactly the tiles of its position's bag"),
        ({"dice": [2]}, "must begin with those that its position shows"),
        ({"setup": {"players": 3}}, "other players or rules"),
        ({"setup": {"farmers": False}}, "other players or rules"),
        (
            {
                "position": LANDING.replace("roll 1;", "").replace("land", "roll"),
                "setup": {"manual_draw": False},
            },
            "needs 'manual_draw'",
        ),
    ],
)
def test_a_record_must_agree_with_its_position(change, cause):
    record = json.loads(json.dumps(to_record(Game.from_position(LANDING))))
    assert (record["version"], from_record(record).phase) == (3, "land")
    with pytest.raises(RecordError, match=cause) as refused:
        from_record(record | change)
    assert refused.value.code == "damaged"


def test_a_hint_is_given_at_any_start():
    for game in map(Game.from_position, EXAMPLES):
        if not (game.is_over or game.is_chance):
            assert hint(game)["moves"][0] in map(str, game.legal_moves())
