"""Inns and Cathedrals: the big follower, and roads and cities that score more or nothing."""

from .. import codes as c
from ..survey import Survey
from ..table import Table


def set_up(table: Table) -> None:
    """The big follower goes where a follower goes, and counts as two."""
    table.figures.provide(c.DO_BIG, 1, 2)


def add_terms(survey: Survey) -> None:
    """Each tile and pennant gains a point if the feature is complete, or loses its only one."""
    stake = 1 if survey.complete else -1
    if survey.marks & c.MARK_INN:
        survey.total.add(c.TERM_INN, survey.size, stake)
    if survey.marks & c.MARK_CATHEDRAL:
        survey.total.add(c.TERM_CATHEDRAL, survey.size + survey.pennants, stake)
