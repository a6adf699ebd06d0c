"""What one turn does to one held feature."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..._library.game import Game
from ..._library.values import Feature
from ..judging.finishing import dead_ends, finishing_chance
from . import expansions
from .facts import Fact

_NOTABLE_PERCENT = 15
_RECALLABLE = {kind for expansion in expansions.ALL for kind in expansion.recallable}


@dataclass(frozen=True, slots=True)
class Change:
    before: Game
    """Before the tile was drawn."""
    after: Game
    parts: list[Feature]
    """The held features that it was before."""
    now: Feature
    scored: dict[int, int]
    """The points that each player had of it in this turn."""
    figure: str | None
    """The kind of figure that the mover put on it."""
    mover: int
    """The player who is judged, whose turn it need not be."""

    def facts(self, gains: bool) -> list[Fact]:
        """The most telling first. `gains` is whether the evaluator likes it for the mover."""
        found = self._scorings() if self.scored else self._prospects(gains)
        return [
            replace(fact, feature=self.now.kind, cells=fact.cells or self.now.cells)
            for fact in found
        ]

    def _scorings(self) -> Iterator[Fact]:
        for player, points in self.scored.items():
            yield Fact("completes" if self.now.complete else "recalls", player, count=points)

    def _prospects(self, gains: bool) -> Iterator[Fact]:
        mover, now = self.mover, self.now
        goes_on = not self.after.is_over and now.kind != "field"
        stuck = sorted({f.player for f in now.figures if f.kind not in _RECALLABLE})
        blocked = dead_ends(self.after, now) if goes_on and stuck else ()
        if blocked and not any(dead_ends(self.before, part) for part in self.parts):
            yield from (Fact("traps", player, cells=blocked) for player in stuck)
        yield from self._intrusions(mover)
        if self.figure:
            yield from self._placing(mover, gains)
        for player in now.owners:
            own = [part for part in self.parts if player in part.owners]
            for expansion in expansions.ALL:
                yield from expansion.prospects(now, own, player)
            if goes_on and not blocked and len(own) == 1 and own[0].owners == now.owners:
                yield from self._chances(player, own[0])
            growth = now.awards[player] - sum(part.awards[player] for part in own)
            if own and growth:
                yield Fact("grows" if growth > 0 else "shrinks", player, count=abs(growth))

    def _intrusions(self, mover: int) -> Iterator[Fact]:
        for part in self.parts:
            for player in part.owners:
                for other in self.now.owners:
                    if other not in part.owners and mover in (player, other):
                        kind = "shared" if player in self.now.owners else "lost"
                        yield Fact(kind, player, other=other)

    def _placing(self, mover: int, gains: bool) -> Iterator[Fact]:
        """A figure that joins only rivals is told as an intrusion."""
        if not gains:
            is_last = self.figure == "follower" and not self.after.supply[mover]
            yield Fact("spends_last" if is_last else "spends", mover, figure=self.figure)
        elif not self.parts:
            kind = "claims" if self.now.points else "stakes"
            yield Fact(kind, mover, figure=self.figure, count=self.now.points)
        elif any(figure.player == mover for part in self.parts for figure in part.figures):
            yield Fact("backs", mover, figure=self.figure)

    def _chances(self, player: int, part: Feature) -> Iterator[Fact]:
        was = _percent(finishing_chance(self.before, part))
        now = _percent(finishing_chance(self.after, self.now))
        if abs(now - was) >= _NOTABLE_PERCENT:
            yield Fact("eases" if now > was else "hinders", player, percents=(was, now))


def _percent(chance: float) -> int:
    """To the nearest five, which is as well as it is known."""
    return 5 * round(20 * chance)
