"""The effects of a turn that stops where chance decides: their mean, and facts with their odds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ..._library.game import Game
from ..._library.values import Phase
from ..judging.analyst import Analyst, outcomes
from ..positions import Moves, after, awaits_chance
from .facts import CLAIM, Fact
from .turn_effects import Effect, Effects

_FINEST_ODDS = 100


@dataclass(slots=True)
class _MeanEffect(Effect):
    outcomes: list[tuple[float, Effect]] = field(default_factory=list)
    tells_odds: bool = True
    """Otherwise it tells only what is sure."""

    def facts(self) -> list[Fact]:
        """First those of the outcome that matters most."""
        chances: dict[Fact, float] = defaultdict(float)
        for odds, effect in sorted(self.outcomes, key=lambda each: -abs(each[1].worth)):
            for fact in dict.fromkeys(effect.facts()):
                chances[replace(fact, odds=None)] += odds * fact.chance
        found = (_with_odds(fact, chance) for fact, chance in chances.items())
        return [fact for fact in found if self.tells_odds or not fact.odds]


def effects_of(
    analyst: Analyst, position: Game, turn: Moves, mover: int, odds: float = 1.0
) -> dict[Hashable, Effect]:
    """By topic. Whatever chance brings is taken to be played well."""
    step = after(position, turn)
    if not awaits_chance(step):
        return Effects(analyst.evaluator, position, turn, mover).by_topic
    is_roll = step.phase == Phase.ROLL  # Messages are too many to go through.
    means: dict[Hashable, _MeanEffect] = defaultdict(lambda: _MeanEffect(tells_odds=is_roll))
    for outcome, share in outcomes(step, odds):
        further = turn + analyst.rounded_off(step, [outcome])
        by_topic = effects_of(analyst, position, further, mover, odds * share)
        if is_roll and after(step, [outcome]).phase != Phase.LAND:
            by_topic.setdefault(CLAIM, Effect()).plain_facts.append(Fact("misses", mover))
        for topic, effect in by_topic.items():
            means[topic].worth += share * effect.worth
            means[topic].outcomes.append((share, effect))
    return dict(means)


def _with_odds(fact: Fact, chance: float) -> Fact:
    odds = Fraction(chance).limit_denominator(_FINEST_ODDS)
    return fact if odds == 1 else replace(fact, odds=odds.as_integer_ratio())
