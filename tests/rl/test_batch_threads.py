import multiprocessing
import signal
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from goldmines import COMPILED, Game, IllegalMove, rl

pytestmark = pytest.mark.skipif(not COMPILED, reason="plain Python uses no threads, and is slow")

SIZE = 770  # Enough for three threads, of which the last has fewer games.
DECK = ["GM1", "E", "N", "GM2", "L", "W"]


def started(threads):
    batch = rl.Batch(SIZE, deck=DECK, reward="score", threads=threads)
    batch.reset(1)
    return batch


def digest(batch, steps=1):
    seen = 0
    for _ in range(steps):
        for array in batch.step(batch.sample()):
            seen = zlib.crc32(array, seen)
    return seen


def test_any_number_of_threads_plays_the_same_games():
    alone, shared = started(1), started(3)
    assert digest(shared, 20) == digest(alone, 20)
    leaves = [Game(seed=1, manual_draw=True)] * 600
    alone.load(leaves), shared.load(leaves)
    assert digest(shared, 5) == digest(alone, 5)
    assert [shared.game(number) for number in (300, 769)] == [alone.game(300), alone.game(769)]


def test_a_bad_action_in_the_last_threads_games_moves_none_in_the_first():
    alone, shared = started(1), started(3)
    actions = shared.sample()
    with pytest.raises(IllegalMove, match="game 769: action 0 is masked"):
        shared.step([*actions[:-1], 0])
    assert np.array_equal(alone.sample(), actions)
    assert digest(shared, 2) == digest(alone, 2)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="it has no fork")
def test_parent_and_child_both_go_on_after_a_fork():
    batch, forking = started(3), multiprocessing.get_context("fork")
    digest(batch)
    results = forking.Queue()
    child = forking.Process(target=lambda: results.put(digest(batch, 3)), daemon=True)
    child.start()
    assert results.get(timeout=60) == digest(batch, 3)
    child.join()


def test_another_thread_reads_whole_games_while_it_steps():
    batch = started(3)
    with ThreadPoolExecutor(1) as pool:
        stepping = pool.submit(digest, batch, 30)
        while not stepping.done():
            batch.game(400)._check()
    assert stepping.result() == digest(started(1), 30)


@pytest.mark.skipif(not hasattr(signal, "SIGVTALRM"), reason="it has no timer of CPU time")
def test_ctrl_c_leaves_no_step_half_done():
    batch = rl.Batch(SIZE, threads=3)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    for _ in range(10):
        batch.reset(1)
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.001)
            for _ in range(100):
                batch.step(batch.sample())
        except KeyboardInterrupt:
            pass
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        assert len({len(batch.game(number).moves) for number in (0, 400, 769)}) == 1
    signal.signal(signal.SIGVTALRM, before)
