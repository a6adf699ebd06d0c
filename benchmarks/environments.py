"""Measures the learning environments on one core, beside two of PettingZoo's own.

    uv run --extra rl --with chess --with pygame-ce benchmarks/environments.py

Every step makes an observation and a mask, and picks a random legal action. The environments take
turns, and each figure is the median of the rounds.
"""

import random
import statistics
import sys
import time
import warnings
from functools import partial

from goldmines import EXPANSIONS, rl

ROUNDS = 5
SECONDS_A_ROUND = 1.0
BATCH_SIZES = (256, 1024, 4096)
EVERYTHING = {"players": 6, "expansions": EXPANSIONS}


def pettingzoo_game(env, seed):
    env.reset(seed=seed)
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(random.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps


def gymnasium_game(env, seed):
    seen, _ = env.reset(seed=seed)
    steps, terminated = 0, False
    while not terminated:
        seen, _, terminated, _, _ = env.step(random.choice(seen["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def batched_games(batch, seed):
    """Until the first game ends and the next begins, so that early and late turns count alike."""
    batch.reset(seed)
    steps = 1
    while not batch.step(batch.sample()).done[0]:
        steps += 1
    return steps * len(batch)


def steps_a_second(play):
    steps, seed, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        steps += play(seed)
        seed += 1
    return steps / spent


def contenders():
    with warnings.catch_warnings(action="ignore"):
        from pettingzoo.classic import chess_v6, connect_four_v3

    batch = partial(rl.Batch, threads=1)
    return {
        "PettingZoo: connect_four_v3": partial(pettingzoo_game, connect_four_v3.env()),
        "PettingZoo: chess_v6": partial(pettingzoo_game, chess_v6.env()),
        "PettingZoo: two players, gold": partial(pettingzoo_game, rl.env()),
        "PettingZoo: six players, everything": partial(pettingzoo_game, rl.env(**EVERYTHING)),
        "Gymnasium, against random": partial(gymnasium_game, rl.SingleSeat()),
        **{f"Batch of {size}": partial(batched_games, batch(size)) for size in BATCH_SIZES},
        "Batch of 1024: six, everything": partial(batched_games, batch(1024, **EVERYTHING)),
    }


def main():
    random.seed(0)
    plays = contenders()
    rounds = []
    for number in range(1, ROUNDS + 1):
        print(f"Round {number} of {ROUNDS}", file=sys.stderr)
        rounds.append([steps_a_second(play) for play in plays.values()])
    for title, rates in zip(plays, zip(*rounds, strict=True), strict=True):
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{title}: {statistics.median(rates):,.0f} steps a second ({spread})")


if __name__ == "__main__":
    main()
