"""A whole turn's effects, each with its worth to the player, and the facts behind it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from ..._library.game import Game
from ..._library.move import Move
from ..._library.values import Feature
from ...bots._search.evaluator import Evaluator
from ..positions import after_turn, before_the_draw, events_since
from . import expansions
from .facts import Fact
from .feature_change import Change
from .itemised import Itemised, as_they_stand, estimated

Pair = tuple[Feature, Feature]
CLAIM = "claim"
"""The topic of a feature that nobody held before."""


@dataclass(slots=True)
class Effect:
    worth: float = 0
    plain_facts: list[Fact] = field(default_factory=list)
    change: Change | None = None

    def facts(self) -> list[Fact]:
        """Those of a change take some working out, and so wait until they are wanted."""
        return self.plain_facts + (self.change.facts(self.worth >= 0) if self.change else [])


class Effects:
    """Two turns from one position list their effects on the same thing under the same topic."""

    def __init__(self, evaluator: Evaluator, position: Game, turn: Sequence[Move]) -> None:
        self.by_topic: dict[Hashable, Effect] = defaultdict(Effect)
        self.after = after_turn(position, turn)
        self._before = before_the_draw(position)
        self._mover = position.to_move
        self._events = events_since(position, self.after)
        self._old, self._new = (
            as_they_stand(game) if self.after.is_over else estimated(evaluator, game)
            for game in (self._before, self.after)
        )
        self._note_features()
        self._note_joins()
        self._note_expansions()

    def _note_features(self) -> None:
        # What left or came into a hand counts with the feature that it went to or came from.
        holdings = dict(enumerate(_minus(self._new.holdings, self._old.holdings)))
        for change in sorted(self._changes(), key=lambda change: not change.scored):
            worths = list(self._new.features.get(change.now) or [0.0] * self.after.players)
            for part in change.parts:
                worths = _minus(worths, self._old.features[part])
            effect = self.by_topic[change.parts[0] if change.parts else CLAIM]
            for player in change.scored or ([self._mover] if change.figure else []):
                worths[player] += change.scored.get(player, 0) + holdings.pop(player, 0)
                if change.now.complete:
                    for expansion in expansions.ALL:
                        effect.plain_facts += expansion.spoils(self._events, player)
            effect.worth, effect.change = self._for_the_mover(worths), change

    def _changes(self) -> Iterator[Change]:
        parts: dict[Feature, list[Feature]] = defaultdict(list)
        scored: dict[Feature, dict[int, int]] = defaultdict(dict)
        figures: dict[Feature, str | None] = {}
        for part in self._old.features:
            parts[self._now(part)].append(part)
        for event in self._events:
            if event.spot and event.kind == "figure":
                figures[self.after.feature_at(*event.spot)] = event.subject
            elif event.spot and event.kind == "score" and event.player is not None:
                scored[self.after.feature_at(*event.spot)][event.player] = event.points
        for now in {**parts, **figures}:
            yield Change(self._before, self.after, parts[now], now, scored[now], figures.get(now))

    def _note_joins(self) -> None:
        new = dict(self._rival_joins(self._new))
        fresh = dict(new)
        for (own, theirs), (tiles, worth) in self._rival_joins(self._old):
            effect, pair = self.by_topic[own, theirs], (self._now(own), self._now(theirs))
            tiles_now, worth_now = new.get(pair) or new.get(pair[::-1], (0, 0))
            fresh = {other: join for other, join in fresh.items() if set(other) != set(pair)}
            effect.worth = worth_now - worth
            if pair[0] != pair[1] and self._are_rivals(*pair) and tiles_now != tiles:
                gaps = set(pair[0].open_cells) & set(pair[1].open_cells)
                fewer = "narrowed" if any(map(self.after.fits, gaps)) else "secured"
                kind = "widened" if tiles_now > tiles else fewer
                fact = self._join_fact(kind, *pair, by_mover=worth > 0)
                effect.plain_facts.append(replace(fact, count=abs(tiles_now - tiles)))
        for pair, (_, worth) in fresh.items():
            effect = self.by_topic["join", worth > 0]
            effect.worth += worth
            effect.plain_facts.append(self._join_fact("threatened", *pair, by_mover=worth > 0))

    def _rival_joins(self, estimate: Itemised) -> Iterator[tuple[Pair, tuple[int, float]]]:
        """With the mover's feature first."""
        for pair, (tiles, worths) in estimate.joins.items():
            for ordered in (pair, pair[::-1]):
                if self._are_rivals(*ordered):
                    yield ordered, (tiles, self._for_the_mover(worths))
                    break

    def _are_rivals(self, own: Feature, theirs: Feature) -> bool:
        return self._mover in own.owners and bool(set(theirs.owners) - {self._mover})

    def _join_fact(self, kind: str, own: Feature, theirs: Feature, by_mover: bool) -> Fact:
        players = self._mover, min(set(theirs.owners) - {self._mover})
        other, player = players if by_mover else players[::-1]
        return Fact(kind, player, own.kind, other=other, cells=own.cells + theirs.cells)

    def _note_expansions(self) -> None:
        for expansion in expansions.ALL:
            for worth, fact in expansion.effects(self._events, self._mover, self._new.tempo):
                self.by_topic[fact.kind] = Effect(worth, [fact])

    def _now(self, part: Feature) -> Feature:
        return self.after.feature_at(*part.spots[0])

    def _for_the_mover(self, worths: list[float]) -> float:
        rivals = (worth for player, worth in enumerate(worths) if player != self._mover)
        return worths[self._mover] - fmean(rivals)


def _minus(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [one - other for one, other in zip(these, those, strict=True)]
