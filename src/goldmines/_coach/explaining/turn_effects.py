"""A whole turn's effects, each with its worth to the player, and the facts behind it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import fmean

from ..._library.game import Game
from ..._library.values import Feature
from ...bots._search.evaluator import Evaluator
from ..positions import Moves, after_turn, before_the_draw, events_since, steps
from . import expansions
from .expansions.expansion import Note
from .facts import CLAIM, Fact
from .feature_change import Change
from .itemised import as_they_stand, estimated

_CUT_OFF = "cut off"
_OWN_ONLY = {kind for expansion in expansions.ALL for kind in expansion.own_only}


@dataclass(slots=True)
class Effect:
    worth: float = 0
    plain_facts: list[Fact] = field(default_factory=list)
    change: Change | None = None

    def facts(self) -> list[Fact]:
        """Those of a change take some working out, and so wait until they are wanted."""
        later = self.change.facts(self.worth >= 0) if self.change else []
        return list(dict.fromkeys(self.plain_facts + later))


class Effects:
    """Two turns from one position list their effects on the same thing under the same topic."""

    def __init__(self, evaluator: Evaluator, position: Game, turn: Moves, mover: int) -> None:
        """The `mover` is the player who is judged, whose turn it need not be."""
        self.by_topic: dict[Hashable, Effect] = defaultdict(Effect)
        self.after = after_turn(position, turn)
        self._before = before_the_draw(position)
        self._mover = mover
        self._events = events_since(position, self.after)
        self._old, self._new = (
            as_they_stand(game) if self.after.is_over else estimated(evaluator, game)
            for game in (self._before, self.after)
        )
        self._notes = [
            note
            for step, move in steps(position, turn)
            for expansion in expansions.ALL
            for note in expansion.notes(step, move, self.after)
        ]
        self._note_features()
        self._note_expansions()

    def _note_features(self) -> None:
        # What left or came into a hand counts with the feature that it went to or came from.
        holdings = dict(enumerate(_minus(self._new.holdings, self._old.holdings)))
        for topic, change, placers in sorted(self._changes(), key=lambda each: not each[1].scored):
            notes = [note for note in self._notes if self._feature_of(note) == change.now]
            worths = list(self._new.features.get(change.now) or [0.0] * self.after.players)
            for part in change.parts:
                worths = _minus(worths, self._old.features[part])
            effect = self.by_topic[topic]
            leavers = [note.fact.player for note in notes if note.is_departure]
            for player in dict.fromkeys([*(change.scored or placers), *leavers]):
                worths[player] += change.scored.get(player, 0) + holdings.pop(player, 0)
                if change.now.complete:
                    for expansion in expansions.ALL:
                        effect.plain_facts += expansion.spoils(self._events, player)
            for note in notes:
                worths[note.fact.player] += note.worth
            effect.worth += self._for_the_mover(worths)
            effect.change = change
            self._add(effect, 0, *(self._told(note, change.now, effect.worth) for note in notes))

    def _feature_of(self, note: Note) -> Feature | None:
        return None if isinstance(note.topic, str) else self.after.feature_at(*note.topic)

    def _told(self, note: Note, feature: Feature, worth: float) -> Fact:
        """To lose a figure is a gain if it stood for nothing."""
        fact = replace(note.fact, feature=feature.kind, cells=feature.cells)
        is_welcome = note.is_departure and not note.worth and worth > 0
        return replace(fact, kind="freed") if is_welcome and fact.player == self._mover else fact

    def _changes(self) -> Iterator[tuple[Hashable, Change, list[int]]]:
        """Each with its topic, and the players who put a figure on it."""
        parts: dict[Feature, list[Feature]] = defaultdict(list)
        scored: dict[Feature, dict[int, int]] = defaultdict(dict)
        figures: dict[Feature, dict[int, str | None]] = defaultdict(dict)
        for part in self._old.features:
            parts[self._now(part)].append(part)
        for event in self._events:
            if not event.spot or event.player is None:
                continue
            feature = self.after.feature_at(*event.spot)
            if event.kind == "figure":
                figures[feature][event.player] = event.subject
            elif event.kind == "score" and event.subject == feature.kind:
                scored[feature][event.player] = event.points
        for now in {**parts, **figures, **scored, **self._new.features}:
            topic = parts[now][0] if parts[now] else CLAIM if figures[now] else _CUT_OFF
            figure, mover = figures[now].get(self._mover), self._mover
            change = Change(self._before, self.after, parts[now], now, scored[now], figure, mover)
            yield topic, change, list(figures[now])

    def _note_expansions(self) -> None:
        for note in self._notes:
            if isinstance(note.topic, str):
                self._add(self.by_topic[note.topic], note.worth, note.fact)
        for expansion, player in product(expansions.ALL, range(self.after.players)):
            for worth, fact in expansion.effects(self._events, player, self._new.tempo):
                self._add(self.by_topic[fact.kind, player], worth, fact)

    def _add(self, effect: Effect, worth: float, *facts: Fact) -> None:
        """The worth is to each fact's player."""
        for fact in facts:
            is_own = fact.player == self._mover
            effect.worth += worth if is_own else -worth / (self.after.players - 1)
            if is_own or fact.kind not in _OWN_ONLY:
                effect.plain_facts.append(fact)

    def _now(self, part: Feature) -> Feature:
        """A ferry may have split it."""
        return self.after.feature_at(part.figures[0].cell, part.figures[0].spot)

    def _for_the_mover(self, worths: list[float]) -> float:
        rivals = (worth for player, worth in enumerate(worths) if player != self._mover)
        return worths[self._mover] - fmean(rivals)


def _minus(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [one - other for one, other in zip(these, those, strict=True)]
