"""A copy may reuse the memory of one that was dropped, and never of one that is kept."""

from random import Random

from goldmines import EXPANSIONS, Game
from goldmines._engine.codes import RECYCLED_STATES
from tests.support.games import everything, random_positions


def test_copies_that_are_kept_and_dropped_at_random_leave_each_other_alone():
    setups = [(), ("gold",), ("ferries",), ("dragon", "robbers"), EXPANSIONS]
    games = [
        game.copy()
        for expansions in setups
        for game in random_positions(Game(3, expansions=expansions, seed=1), 1)
    ]
    keys, random, kept = [game.key for game in games], Random(0), []
    for _ in range(3 * RECYCLED_STATES):
        number = random.randrange(len(games))
        kept.append((number, games[number].copy()))
        if random.random() < 0.5:
            number, twin = kept.pop(random.randrange(len(kept)))
            assert twin.key == keys[number]
            if not twin.is_over:
                twin.play(random.choice(twin.legal_moves()))
    assert all(twin.key == keys[number] for number, twin in kept)
    assert [game.key for game in games] == keys


def test_a_copy_in_the_memory_of_a_later_position_plays_as_a_new_game_does():
    for expansions in (["gold"], EXPANSIONS):
        game, twin = (Game(expansions=expansions, seed=3) for _ in range(2))
        *_, ended = random_positions(Game(expansions=expansions, seed=4), 4)
        [ended.copy() for _ in range(RECYCLED_STATES)]
        twin = twin.copy()
        for _ in zip(random_positions(game, 3), random_positions(twin, 3), strict=True):
            assert twin.key == game.key
        twin._check()
        assert everything(twin) == everything(game)
