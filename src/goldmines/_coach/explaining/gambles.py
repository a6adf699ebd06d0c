"""The effects of a turn that stops where chance decides: their mean, and facts with their odds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ..._library.game import Game
from ..judging.analyst import Analyst
from ..positions import Moves, after, awaits_chance, is_choosing
from .facts import Fact
from .turn_effects import CLAIM, Effect, Effects

_FINEST_ODDS = 100


@dataclass(slots=True)
class _MeanEffect(Effect):
    outcomes: list[tuple[float, Effect]] = field(default_factory=list)

    def facts(self) -> list[Fact]:
        """First those of the outcome that matters most."""
        chances: dict[Fact, float] = defaultdict(float)
        for odds, effect in sorted(self.outcomes, key=lambda each: -abs(each[1].worth)):
            for fact in dict.fromkeys(effect.facts()):
                chances[replace(fact, odds=None)] += odds * fact.chance
        return [_with_odds(fact, chance) for fact, chance in chances.items()]


def effects_of(analyst: Analyst, position: Game, turn: Moves) -> dict[Hashable, Effect]:
    """By topic. Whatever chance brings is taken to be played well."""
    step, mover = after(position, turn), position.to_move
    if not awaits_chance(step):
        return Effects(analyst.evaluator, position, turn).by_topic
    means: dict[Hashable, _MeanEffect] = defaultdict(_MeanEffect)
    for outcome, odds in step.chance_outcomes():
        by_topic = effects_of(analyst, position, turn + analyst.rounded_off(step, [outcome]))
        if not is_choosing(after(step, [outcome]), mover):
            by_topic.setdefault(CLAIM, Effect()).plain_facts.append(Fact("misses", mover))
        for topic, effect in by_topic.items():
            means[topic].worth += odds * effect.worth
            means[topic].outcomes.append((odds, effect))
    return dict(means)


def _with_odds(fact: Fact, chance: float) -> Fact:
    odds = Fraction(chance).limit_denominator(_FINEST_ODDS)
    return fact if odds == 1 else replace(fact, odds=odds.as_integer_ratio())
