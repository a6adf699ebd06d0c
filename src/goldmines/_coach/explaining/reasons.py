"""Why one turn is better than another: the facts behind the effects in which they differ most."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

from ..._library.game import Game
from ..._library.values import Event, Phase
from ..judging.analyst import Analyst
from ..positions import Moves, after_turn
from . import expansions, facts
from .facts import Fact
from .gambles import effects_of
from .turn_effects import Effect

GOOD = {*facts.GOOD, *(kind for expansion in expansions.ALL for kind in expansion.good)}
_OFFERS: dict[str, Callable[[Event], object]] = {
    **{kind: test for expansion in expansions.ALL for kind, test in expansion.offers.items()},
    "reply_scores": lambda event: event.points,
}

_MOST_REASONS = 3
_MOST_ON_A_TOPIC = 2
_WORTH_MENTIONING = 0.5  # In points.
_WORTH_A_GENERAL_WORD = 1.5
_NOTABLE_SHARE_OF_DRAWS = 0.15


@dataclass(frozen=True, slots=True)
class Reason:
    about: str
    """`played` for what is wrong with that turn, and `best` for what is right with the better one.

    In a hint, `avoided` is for what would be wrong with another.
    """
    fact: Fact


def why_better(
    analyst: Analyst, position: Game, best: Moves, played: Moves, mover: int
) -> list[Reason]:
    """For the `mover`, whose turn it need not be. Over chance, it is the mean that counts."""
    better, worse = (effects_of(analyst, position, turn, mover) for turn in (best, played))
    reasons = _first_few(_differences(mover, better, worse))
    if len(reasons) < _MOST_REASONS:
        ends = after_turn(position, best), after_turn(position, played)
        reasons += islice(_replies(analyst, mover, *ends), 1)
    return reasons or _own_doing(mover, better, worse) or [Reason("best", Fact("outlook", mover))]


def why_good(
    analyst: Analyst, position: Game, best: Moves, other: Moves | None, mover: int
) -> list[Reason]:
    """For a hint. What the `other` turn would do as well goes without saying."""
    effects = effects_of(analyst, position, best, mover)
    baseline = {} if other is None else effects_of(analyst, position, other, mover)
    found = list(_differences(mover, effects, baseline))
    praise = (reason for reason in found if reason.about == "best")
    if reasons := _first_few(praise) or _own_doing(mover, effects, baseline):
        return reasons
    if dangers := [reason.fact for reason in found if other]:
        return [Reason("avoided", dangers[0])]
    end = after_turn(position, best)
    places_none = end.supply[mover] >= position.supply[mover] and best[-1].kind == "pass"
    if other and end.supply[mover] and places_none and not end.is_over:
        return [Reason("best", Fact("keeps", mover, count=end.supply[mover]))]
    return [Reason("best", Fact("outlook", mover))]


def _own_doing(
    mover: int, better: dict[Hashable, Effect], worse: dict[Hashable, Effect]
) -> list[Reason]:
    """Where no worth stands out, a good thing that only the better turn does."""
    common = {fact for effect in worse.values() for fact in effect.plain_facts}
    merits = (fact for effect in better.values() for fact in effect.plain_facts)
    return [Reason("best", f) for f in merits if f not in common and _favours(f, mover)][:1]


def reasons_json(reasons: list[Reason]) -> list[dict[str, Any]]:
    return [{"about": reason.about, **asdict(reason.fact)} for reason in reasons]


def _first_few(reasons: Iterator[Reason]) -> list[Reason]:
    distinct: dict[Reason, None] = {}
    for reason in reasons:
        distinct[reason] = None
        if len(distinct) == _MOST_REASONS:
            break
    return list(distinct)


def _differences(
    mover: int, better: dict[Hashable, Effect], worse: dict[Hashable, Effect]
) -> Iterator[Reason]:
    pairs = [(better.get(topic, Effect()), worse.get(topic, Effect())) for topic in better | worse]
    for good, bad in sorted(pairs, key=lambda pair: pair[1].worth - pair[0].worth):
        if good.worth - bad.worth >= _WORTH_MENTIONING:
            yield from _contrast(mover, good, bad)[:_MOST_ON_A_TOPIC]


def _contrast(mover: int, good: Effect, bad: Effect) -> list[Reason]:
    merits, faults = good.facts(), bad.facts()
    praise = [fact for fact in merits if _favours(fact, mover) and _is_news(fact, faults)]
    blame = [fact for fact in faults if not _favours(fact, mover) and _is_news(fact, merits)]
    merit_is_greater = good.worth > -bad.worth
    if not (praise or blame) and good.worth - bad.worth >= _WORTH_A_GENERAL_WORD:
        if good.change and (merit_is_greater or not bad.change):
            praise = good.change.in_general(gains=True)
        elif bad.change:
            blame = bad.change.in_general(gains=False)
    sides = [[Reason("best", f) for f in praise], [Reason("played", f) for f in blame]]
    return sides[0] + sides[1] if merit_is_greater else sides[1] + sides[0]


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
    if fact.percents:
        return abs(fact.percents[1] - fact.percents[0])
    return (fact.count or 0) * (-1 if fact.kind == "nears" else 1)


def _replies(analyst: Analyst, mover: int, better: Game, worse: Game) -> Iterator[Reason]:
    """What the played turn offers the next player, and the better one does not."""
    rival = worse.turn_player
    awaits_draws = better.phase == worse.phase == Phase.DRAW
    if not awaits_draws or rival == mover or better.turn_player != rival:
        return
    notable = max(1, _NOTABLE_SHARE_OF_DRAWS * sum(worse.remaining.values()))
    offered, instead = _offers(analyst, worse), _offers(analyst, better)
    for kind, tiles in offered.items():
        if tiles - instead[kind] >= notable:
            yield Reason("played", Fact(kind, rival, count=tiles))


def _offers(analyst: Analyst, position: Game) -> dict[str, int]:
    """With how many of the tiles left the next player's best turn surely does each thing."""
    player, known = position.turn_player, len(position.events)
    tiles = dict.fromkeys(_OFFERS, 0)
    for draw in analyst.draws(position):
        endings = [end._events_after(known) for end, _ in analyst.endings(draw.outcome)]
        own = [[e for e in events if e.player == player and not e.final] for events in endings]
        for kind, happens in _OFFERS.items():
            tiles[kind] += draw.copies * all(any(map(happens, events)) for events in own)
    return tiles
