"""Bots with arguments."""

import pytest

from goldmines import Game
from goldmines._arena.schedule import Tournament
from goldmines.bots import create

NET = "tests.arena.contestants:Net"


def test_a_class_gets_its_literals_and_they_win_over_the_options():
    bot = create(rf"{NET}( weights='a@b (1).npz', depth=[2, -0.5, None], seed=3, )", seed=9)
    assert (bot.weights, bot.depth, bot.seed) == ("a@b (1).npz", [2, -0.5, None], 3)
    assert create(f"{NET}()", seed=9).seed == 9


def test_one_of_ours_takes_its_own_budget_in_place_of_the_common_one():
    game = Game(seed=1)
    for _ in range(20):
        expected = create("expert", seed=4, simulations=200).choose(game)
        assert create("expert(simulations=200)", seed=4, seconds=1e-6).choose(game) == expected
        game.play(expected)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (f"{NET}(weights=b.npz)", "weights must be a Python literal, and text needs quotes"),
        (f"{NET}(weights=print(1))", "weights must be a Python literal"),
        (f"{NET}(depth={{[]: 1}})", "depth must be a Python literal"),
        (f"{NET}(depth={10**400}+1j)", "depth must be a Python literal"),
        (f"{NET}('b.npz')", "each needs a name"),
        (f"{NET}(**{{}})", "each needs a name"),
        (f"{NET}(depth=1, depth=2)", "depth is given twice"),
        (f"{NET}(depth=1", "never closed"),
        (f"{NET}(depth=1)(depth=2)", "nothing may follow"),
        (f"{NET}(depth={'-' * 4000}1)", "nested too deeply|must be a Python literal"),
        (f"{NET}(depth='{'x' * 5000}')", "at most 4096 characters"),
        (f"{NET}(dept=2)", "takes no argument dept"),
        ("easy(depth=2)", "easy takes seed, seconds, simulations, threads, and no depth"),
        ("cmd:", "needs a command"),
        ("cmd:node 'bot.js", "No closing quotation"),
        ("cmd:no-such-program x", "there is no program 'no-such-program'"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_wrong_name_gets_its_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        create(name)


@pytest.mark.parametrize("name", ["a:B(w='x@1')", "cmd:npx @club/bot", "cmd:ssh me@host bot"])
def test_an_at_sign_inside_a_name_is_no_budget(name):
    tournament = Tournament([name, f"{name}@0.5"], 2, [], True, 4, 2.0, None, 0)
    bots = [tournament.bot(entrant) for entrant in (0, 1)]
    assert [(bot["name"], bot["seconds"]) for bot in bots] == [(name, 2), (name, 0.5)]
