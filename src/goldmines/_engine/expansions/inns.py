"""Inns and Cathedrals: the big follower, and roads and cities that score more or nothing."""

from .. import codes as c
from ..base_game import BaseGame
from ..census import Census


def set_up(base: BaseGame) -> None:
    """The big follower goes where a follower goes, and counts as two."""
    base.figures.provide(c.DO_BIG, 1, 2)


def add_terms(census: Census) -> None:
    """Each tile and pennant gains a point if the feature is complete, or loses its only one."""
    stake = 1 if census.complete else -1
    if census.marks & c.MARK_INN:
        census.total.add(c.TERM_INN, census.size, stake)
    if census.marks & c.MARK_CATHEDRAL:
        census.total.add(c.TERM_CATHEDRAL, census.size + census.pennants, stake)
