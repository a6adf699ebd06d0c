"""Fits the model to where its games went from each position: temporal differences, TD(λ)."""

from collections.abc import Iterable

import torch
from torch import Tensor

from .batches import Batch
from .model import Model

_LAMBDA = 0.75
_WEIGHT_DECAY = 0.2
_WEIGHT_OF_SCORES = 0.02  # Beside the leads. It only keeps an estimate near the final score.
_WEIGHT_OF_SPREAD = 0.3
_STEPS_TO_WARM_UP = 30


def fit(model: Model, batches: Iterable[Batch], steps: int, learning_rate: float) -> None:
    """The rate falls to nothing over the steps, which averages the luck of the draws away."""
    groups = [
        {"params": model.layers.parameters(), "weight_decay": _WEIGHT_DECAY},
        {"params": [model.sharpness], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, lr=learning_rate, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _STEPS_TO_WARM_UP, 1 - step / steps)
    )
    for batch in batches:
        optimiser.zero_grad()
        torch.autograd.backward(loss(model, batch))
        optimiser.step()
        schedule.step()
        model.keep_in_range()


def loss(model: Model, batch: Batch) -> Tensor:
    worths, spread = model(batch)
    with torch.no_grad():
        is_last = batch.to_end == 0
        following = torch.where(is_last[:, None], batch.final_scores, worths.roll(-1, 0))
        # What a player gave up by exploring says nothing of the position before.
        surprises = following + batch.given_up - worths
        targets = worths + _discounted_sums(surprises, batch.to_end)
        # A lead's variance is that of the next surprise, plus the variance that is then left.
        variance = spread**2
        steps = _as_of_leads(surprises) + variance.roll(-1) * ~is_last - variance
        variance_target = variance + _discounted_sums(steps[:, None], batch.to_end)[:, 0]
    errors = worths - targets
    # By the logarithm, games with large swings do not drown the others.
    of_worths = (_as_of_leads(errors) + _WEIGHT_OF_SCORES * errors.mean(1) ** 2).mean().log()
    of_spread = (variance_target / spread**2 + 2 * spread.log()).mean()
    logits = (worths / spread[:, None]).detach() * model.sharpness[batch.players - 2]
    of_chances = torch.nn.functional.cross_entropy(logits, batch.shares_of_win)
    return of_worths + _WEIGHT_OF_SPREAD * of_spread + of_chances


def _as_of_leads(errors: Tensor) -> Tensor:
    """The mean square of the difference between two players' errors."""
    return 2 * errors.var(1)


def _discounted_sums(steps: Tensor, to_end: Tensor) -> Tensor:
    """Of each position's and those after it in its game. The span doubles until λ has died away."""
    for span in (1, 2, 4, 8, 16):
        steps = steps + _LAMBDA**span * steps.roll(-span, 0) * (to_end >= span)[:, None]
    return steps
