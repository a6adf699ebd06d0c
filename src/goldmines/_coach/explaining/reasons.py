"""Why one turn is better than another: the facts on the topics in which they differ most."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from math import inf
from typing import Any

from ..._library.game import Game
from ..judging.analyst import Analyst
from ..positions import Moves, after_turn
from . import expansions, facts
from .contrasts import Contrast, contrasts_of
from .facts import Fact, Reason
from .gambles import effects_of
from .turn_effects import Effect

__all__ = ["GOOD", "Reason", "reasons_json", "why_better", "why_good"]

GOOD = {*facts.GOOD, *(kind for expansion in expansions.ALL for kind in expansion.good)}

_MOST_REASONS = 3
_WORTH_MENTIONING = 0.5  # In points.
_WORTH_A_LAST_RESORT = 0.25
_SHARE_OF_THE_WEIGHTIEST = 0.2  # Beside that, a lesser topic would only distract.
_BENEFIT_OF_THE_DOUBT = 2  # The rules of thumb may be out by this factor.
_VAGUE = ("eases", "hinders", *facts.GENERAL)


@dataclass(slots=True)
class _Topic:
    """One thing in which two turns may differ, such as a feature."""

    good: Effect = field(default_factory=Effect)
    bad: Effect = field(default_factory=Effect)
    contrasts: list[Contrast] = field(default_factory=list)

    @property
    def worth(self) -> float:
        """The evaluator's terms can speak against what the boards show, or find more in it."""
        by_terms = self.good.worth - self.bad.worth
        by_boards = sum(contrast.worth for contrast in self.contrasts)
        if by_terms >= _WORTH_MENTIONING:
            return max(by_terms, by_boards)
        return by_boards + min(by_terms, 0)

    def reasons(self, mover: int) -> dict[Reason, float]:
        """The most telling first, each with the points that it can account for."""
        sizes = {reason: _accounts_for(reason.fact) for reason in self._deeds(mover)}
        is_last = any(reason.fact.kind == "spends_last" for reason in sizes)
        least = _SHARE_OF_THE_WEIGHTIEST * min(self.worth, 2)
        for each in self.contrasts:
            is_said = is_last and each.reason and each.reason.fact.kind == "in_hand"
            if each.reason and each.worth >= least and not is_said:
                sizes.setdefault(each.reason, each.worth)
        return dict(sorted(sizes.items(), key=lambda each: (each[0].fact.kind in _VAGUE, -each[1])))

    def _deeds(self, mover: int) -> list[Reason]:
        merits, faults = self.good.facts(), self.bad.facts()
        praise = [Reason("best", f) for f in merits if _favours(f, mover) and _is_news(f, faults)]
        blame = [
            Reason("played", f) for f in faults if not _favours(f, mover) and _is_news(f, merits)
        ]
        return praise + blame if self.good.worth > -self.bad.worth else blame + praise


def why_better(
    analyst: Analyst, position: Game, best: Moves, played: Moves, mover: int
) -> list[Reason]:
    """For the `mover`, whose turn it need not be. Over chance, it is the mean that counts."""
    topics = _topics(analyst, position, best, played, mover)
    found = [*_weighty(topics, mover)]
    specific = [reason for reason in found if reason.fact.kind not in facts.GENERAL]
    reasons = _first_few(specific or [*_last_resorts(topics, mover)][:1] + found)
    return reasons or [Reason("best", Fact("outlook", mover))]


def why_good(
    analyst: Analyst, position: Game, best: Moves, other: Moves | None, mover: int
) -> list[Reason]:
    """For a hint. What the `other` turn would do as well goes without saying."""
    topics = _topics(analyst, position, best, other, mover)
    found = [*_weighty(topics, mover)]
    for reasons in (found, [*_last_resorts(topics, mover)][:1]):
        if praise := _first_few(reason for reason in reasons if reason.about == "best"):
            return praise
        if reasons and other:
            return [Reason("avoided", reasons[0].fact)]
    end = after_turn(position, best)
    places_none = end.supply[mover] >= position.supply[mover] and best[-1].kind == "pass"
    if other and end.supply[mover] and places_none and not end.is_over:
        return [Reason("best", Fact("keeps", mover, count=end.supply[mover]))]
    return [Reason("best", Fact("outlook", mover))]


def reasons_json(reasons: list[Reason]) -> list[dict[str, Any]]:
    return [{"about": reason.about, **asdict(reason.fact)} for reason in reasons]


def _topics(
    analyst: Analyst, position: Game, best: Moves, other: Moves | None, mover: int
) -> list[_Topic]:
    """The weightiest first."""
    topics: dict[Hashable, _Topic] = defaultdict(_Topic)
    for topic, effect in effects_of(analyst, position, best, mover).items():
        topics[topic].good = effect
    for topic, effect in effects_of(analyst, position, other, mover).items() if other else ():
        topics[topic].bad = effect
    for contrast in contrasts_of(analyst, position, best, other, mover):
        topics[contrast.topic].contrasts.append(contrast)
    return sorted(topics.values(), key=lambda topic: -topic.worth)


def _weighty(topics: list[_Topic], mover: int) -> Iterator[Reason]:
    """The main fact of each topic, and then further details.

    A topic counts only as far as its facts bear it out, since the evaluator's terms for one feature
    also move with the followers that come back from another.
    """
    found = []
    for topic in topics:
        if topic.worth >= _WORTH_MENTIONING and (reasons := topic.reasons(mover)):
            found.append((min(topic.worth, _BENEFIT_OF_THE_DOUBT * sum(reasons.values())), reasons))
    found.sort(key=lambda each: -each[0])
    details = []
    for worth, reasons in found:
        first, *others = reasons
        # Every outcome of a roll is worth telling.
        share = 0 if first.fact.odds else _SHARE_OF_THE_WEIGHTIEST
        if worth >= max(_WORTH_MENTIONING, share * found[0][0]):
            yield first
            for second in others[:1]:
                if second.fact.kind == "completes":  # It comes after its spoils, and explains them.
                    yield second
                elif second.fact.kind not in facts.GENERAL:
                    details.append(second)
    yield from details


def _last_resorts(topics: list[_Topic], mover: int) -> Iterator[Reason]:
    """Where no topic favours the better turn on balance, the most that it has on its side.

    The search has then found that to be worth more than the rules of thumb do.
    """
    contrasts = (each for topic in topics for each in topic.contrasts)
    for contrast in sorted(contrasts, key=lambda each: -each.worth):
        if contrast.reason and contrast.worth >= _WORTH_A_LAST_RESORT:
            yield contrast.reason
    merits = [fact for topic in topics for fact in topic.good.plain_facts]
    faults = [fact for topic in topics for fact in topic.bad.plain_facts]
    yield from (Reason("best", f) for f in merits if f not in faults and _favours(f, mover))
    yield from (Reason("played", f) for f in faults if f not in merits and not _favours(f, mover))


def _first_few(reasons: Iterable[Reason]) -> list[Reason]:
    distinct: dict[Reason, None] = {}
    for reason in reasons:
        distinct[reason] = None
        if len(distinct) == _MOST_REASONS:
            break
    return list(distinct)


def _accounts_for(deed: Fact) -> float:
    return deed.count or 0 if deed.kind in ("grows", "shrinks") else inf


def _favours(fact: Fact, mover: int) -> bool:
    return (fact.kind in GOOD) == (fact.player == mover)


def _is_news(fact: Fact, of_other_turn: list[Fact]) -> bool:
    """Not if the other turn does as much of the same, and as surely."""
    return not any(
        (other.kind, other.player, other.feature) == (fact.kind, fact.player, fact.feature)
        and _size(other) >= _size(fact)
        and other.chance >= fact.chance
        for other in of_other_turn
    )


def _size(fact: Fact) -> int:
    return abs(fact.percents[1] - fact.percents[0]) if fact.percents else fact.count or 0
