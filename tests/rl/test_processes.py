"""Games and environments cross processes, and the package behaves where something is missing."""

import copy
import multiprocessing
import operator
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest
from numpy.testing import assert_equal

from goldmines import rl
from tests.rl.positions import first_legal, out_of_turn_take
from tests.support.games import FROM_SOURCE

TRANSCRIPT = """
import hashlib, goldmines
from goldmines import rl

digest = hashlib.sha256()
batch = rl.Batch(1, 6, goldmines.EXPANSIONS, reward="score")
batch.reset(1)
for _ in range(300):
    digest.update(b"".join(batch.step(batch.sample())))
line = goldmines.Game(deck=["GM8"] * 300)
for x in range(1, 300):
    for move in (f"tile {x},0 0", f"gold {x - 1},0", "pass"):
        line.play(move)
for move in ("tile 300,0 0", "gold 299,0", "pass"):
    digest.update(b"".join(rl.Layout.of(line).observe(line).values()))
    line.play(move)
print(goldmines.COMPILED, digest.hexdigest())
"""


def python(*arguments, env=None):
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True)


def go_on(many, single, batch, steps):
    """What the three environments show as they play on, into their next games."""
    shown = []
    for _ in range(steps):
        many.step(first_legal(many.last()[0]))
        shown += [many.last(), single.step(single.action_masks().argmax())]
        shown.append([array.copy() for array in batch.step(batch.sample())])
        for env in (many, single):
            if env.game.is_over:
                env.reset()
    return shown[-30:]


def test_games_and_environments_are_copied_pickled_and_sent_to_a_spawned_process():
    game = out_of_turn_take()
    envs = (rl.env(reward="score"), rl.SingleSeat(opponent="medium"), rl.Batch(2, reward="score"))
    assert [env.layout for env in pickle.loads(pickle.dumps(envs))] == [rl.Layout()] * 3
    for env in envs:
        env.reset(seed=1)
    go_on(*envs, 30)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        assert other.submit(copy.copy, game).result() == game
        assert (
            other.submit(operator.methodcaller("legal_moves"), game).result() == game.legal_moves()
        )
        returned = other.submit(tuple, envs).result()
    twins = [returned, copy.deepcopy(envs)]
    expected = go_on(*envs, 160)
    for twin in twins:
        assert_equal(go_on(*twin, 160), expected)


def test_the_uncompiled_encoder_whose_arrays_are_bounds_checked_gives_the_same(tmp_path):
    script = tmp_path / "transcript.py"
    script.write_text(TRANSCRIPT)
    installed, plain = python(script), python(script, env=FROM_SOURCE)
    assert plain.stdout.startswith("False "), plain.stderr
    assert installed.stdout.split()[1:] == plain.stdout.split()[1:]


@pytest.mark.parametrize(
    ("missing", "code", "advice"),
    [
        ("numpy", "import goldmines.rl", 'needs numpy, from the extra "rl"'),
        ("pettingzoo", "import goldmines.rl", 'needs pettingzoo, from the extra "rl"'),
        ("pyspiel", "import goldmines.rl.openspiel", "where it has no wheel"),
    ],
)
def test_a_missing_package_is_answered_with_what_to_install(missing, code, advice):
    done = python("-c", f"import sys; sys.modules[{missing!r}] = None; {code}")
    assert done.returncode == 1
    assert advice in done.stderr.splitlines()[-1]
