"""A batch beside the single environments that it must equal."""

import numpy as np


def step_alike(batch, singles):
    """One random step of each game in both, whose rewards, scores and endings must agree."""
    actions = batch.sample()
    step = batch.step(actions)
    for number, env in enumerate(singles):
        env.step(actions[number])
        assert np.array_equal(np.float32(list(env.rewards.values())), step.rewards[number])
        assert (env.game.is_over, *env.game.scores) == (step.done[number], *step.scores[number])
        if step.done[number]:
            env.reset()
    return step
