"""How the boards that two turns leave differ, in counts that a player can check.

Each module compares one aspect, and says roughly what each difference is worth. That owes nothing
to the terms of the evaluation, and so explains a preference of the search or of a network too.
"""

from collections.abc import Iterator

from ...._library.game import Game
from ...._library.values import Phase
from ...judging.analyst import Analyst
from ...positions import Moves, after_turn, before_the_draw, steps
from .. import expansions
from ..expansions.expansion import Fork
from . import approaches, claims, exposure, fields, gaps, hands, links, replies
from .comparison import Comparison, Contrast
from .horizon import Horizon

__all__ = ["Contrast", "contrasts_of"]

_ASPECTS = (gaps, links, approaches, exposure, fields, claims, replies)


def contrasts_of(
    analyst: Analyst, position: Game, best: Moves, other: Moves | None, mover: int
) -> list[Contrast]:
    """Without an `other` turn, with the board as it was. Over chance, only what is sure."""
    before = before_the_draw(position)
    ends = after_turn(position, best), before if other is None else after_turn(position, other)
    better, worse = ([Horizon(end, before) for end, _ in analyst.endings(each)] for each in ends)
    pairs = [(each, worse[0]) for each in better] + [(better[0], each) for each in worse[1:]]
    sure = list(_compared(Comparison(analyst, before, *pairs[0], mover)))
    for pair in pairs[1:]:
        if sure := [contrast for contrast in sure if contrast.reason]:
            again = {each.reason for each in _compared(Comparison(analyst, before, *pair, mover))}
            sure = [contrast for contrast in sure if contrast.reason in again]
    return [*sure, *_at_the_fork(position, best, other or (), ends, mover)]


def _at_the_fork(
    position: Game, best: Moves, other: Moves, ends: tuple[Game, Game], mover: int
) -> Iterator[Contrast]:
    for (step, move), instead in zip(steps(position, best), other, strict=False):
        if move != instead:
            for expansion in expansions.ALL if step.to_move == mover else ():
                for worth, reason in expansion.forks(Fork(step, move, *ends)):
                    yield Contrast(reason.fact.kind, worth, reason)
            return


def _compared(comparison: Comparison) -> Iterator[Contrast]:
    yield from hands.contrasts(comparison)
    if all(side.position.phase == Phase.DRAW and side.is_countable for side in comparison.sides):
        for aspect in _ASPECTS:
            yield from aspect.contrasts(comparison)
