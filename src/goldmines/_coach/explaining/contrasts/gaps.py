"""How hard each held road, city, monastery and garden is to finish, and at which cell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...._library.values import Cell, Feature
from ..facts import Fact
from . import worths
from .comparison import Comparison, Contrast
from .horizon import BLOCKS, Horizon


@dataclass(frozen=True, slots=True)
class Version:
    """A feature as one of the turns leaves it."""

    side: Horizon
    feature: Feature

    def chance(self, soon: bool = False) -> float:
        return worths.chance_of_filling(self.side, self.feature, soon)

    def tiles_at(self, cell: Cell) -> float:
        return worths.useful_tiles(self.side.gaps(self.feature)[cell])


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    for part in comparison.better.now:
        good, bad = (Version(side, side.now[part]) for side in comparison.sides)
        owners = good.feature.owners
        if part.kind == "field" or not owners or owners != bad.feature.owners:
            continue
        if not can_differ(good, bad):
            continue
        to_come = min(worths.to_come(each.side, each.feature) for each in (good, bad))
        points = to_come * (good.chance() - bad.chance()) * sum(map(comparison.weight, owners))
        worth = points + (good.chance(True) - bad.chance(True)) * _followers(comparison, good)
        player = comparison.mover if comparison.mover in owners else owners[0]
        easy, hard = (good, bad) if player == comparison.mover else (bad, good)
        topic = good.side.topic_of(good.feature)
        if found := telling_gap(easy, hard, player):
            yield comparison.told(topic, worth, *found)


def can_differ(one: Version, other: Version) -> bool:
    if one.feature.complete or other.feature.complete:
        return False
    return one.feature.open_cells != other.feature.open_cells or any(
        each.side.touches(cell) for each in (one, other) for cell in one.feature.open_cells
    )


def _followers(comparison: Comparison, version: Version) -> float:
    """What it would do to the mover's lead if those on it came back."""
    supply = version.side.position.supply
    return sum(
        comparison.weight(each.player) * worths.follower(version.side, supply[each.player])
        for each in version.feature.figures
    )


def telling_gap(easy: Version, hard: Version, player: int) -> tuple[Horizon, Fact] | None:
    """What most makes one harder to finish than the other, as the doing of one of the turns."""
    easier, harder = easy.side.gaps(easy.feature), hard.side.gaps(hard.feature)
    if not all(gap.fitting for gap in harder.values()) and hard.feature.figures:
        return None  # That is told as a trap.
    pairs = [(cell, cell) for cell in harder if cell in easier]
    own = [[cell for cell in a if cell not in b] for a, b in ((easier, harder), (harder, easier))]
    if all(own) and hard.feature.kind not in BLOCKS:  # One of the turns has moved its end.
        pairs.append((min(own[0], key=easy.tiles_at), min(own[1], key=hard.tiles_at)))
    ratios = {pair: (hard.tiles_at(pair[1]) + 1) / (easy.tiles_at(pair[0]) + 1) for pair in pairs}
    counts = [len(each.feature.open_cells) for each in (easy, hard)]
    fact = Fact("gaps", player, easy.feature.kind)
    if min(ratios.values(), default=1) < min(counts[0] / counts[1], 1):
        cells = min(ratios, key=ratios.__getitem__)
        wide, narrow = easier[cells[0]], harder[cells[1]]
        fewer_fit = (narrow.fitting + 1) / (wide.fitting + 1)
        by_fit = fewer_fit <= (narrow.closing + 1) / (wide.closing + 1)
        counts = [gap.fitting if by_fit else gap.closing for gap in (wide, narrow)]
        at = int(hard.side.touches(cells[1]))
        fact = replace(fact, kind="fitting" if by_fit else "closing", cell=cells[at])
    elif counts[0] < counts[1]:
        at = int(not easy.side.new_cells & set(easy.feature.cells))
    else:
        return None
    doer = (easy, hard)[at]
    lit = (*doer.feature.cells, *([fact.cell] if fact.cell else doer.feature.open_cells))
    return doer.side, replace(fact, count=counts[at], instead=counts[1 - at], cells=lit)
