"""What features are worth, and when they score."""

from . import codes as c
from . import native
from .expansions import inns, traders
from .state import State
from .survey import Survey


def appraise(state: State, survey: Survey, player: int) -> int:
    """Add up what a surveyed feature is worth to a player, or to anyone if that is NONE."""
    survey.total.clear()
    if survey.kind == c.KIND_FIELD:
        each = 0 if state.rules & c.NO_FARMERS else c.POINTS_A_CITY
        survey.total.add(c.TERM_CITIES, survey.cities, each)
    elif survey.kind == c.KIND_CITY:
        each = 2 if survey.complete else 1
        survey.total.add(c.TERM_TILES, survey.size, each)
        if survey.pennants:
            survey.total.add(c.TERM_PENNANTS, survey.pennants, each)
        if state.rules & c.CHEAP_TINY_CITY and survey.complete and survey.size == 2:
            survey.total.add(c.TERM_TINY_CITY, survey.size, -1)
    else:
        survey.total.add(c.TERM_TILES, survey.size, 1)
    if state.rules & c.WITH_INNS:
        inns.add_terms(survey)
    if state.rules & c.WITH_TRADERS:
        traders.add_terms(state.table, survey, player)
    return survey.total.points


def category_of(kind: int) -> int:
    if kind == c.KIND_ROAD:
        return c.FOR_ROAD
    if kind == c.KIND_CITY:
        return c.FOR_CITY
    return c.FOR_FIELD if kind == c.KIND_FIELD else c.FOR_MONASTERY


def score(state: State, feature: int) -> None:
    """Each owner scores the feature in full, as it stands. It is left in `state.survey`."""
    state.survey.measure(state.table, feature)
    owners = state.survey.owners
    while owners:
        player = native.lowest_bit(owners)
        owners &= owners - 1
        appraise(state, state.survey, player)
        category = category_of(state.survey.kind)
        state.table.ledger.award(player, category, state.survey.total, feature)


def score_completed(state: State) -> None:
    for index in range(state.table.features.closed_count):
        feature = state.table.features.closed[index]
        if state.rules & c.WITH_TRADERS:
            state.traders.collect_goods(state.table, feature)
        if state.table.features.holders[feature]:
            score(state, feature)
            if state.rules & c.WITH_GOLD:
                state.gold.claim(state.table, state.survey)
            state.table.clear_feature(feature)
    state.table.features.closed_count = 0


def score_unfinished(state: State, fields: bool) -> None:
    """Score each held field, or each other held feature, once. Its figures stay on show."""
    for index in range(state.survey.list_held(state.table, fields)):
        score(state, state.survey.held[index])


def winners(state: State) -> int:
    """A bit for each player who wins: the top scorers, of those who have not forfeited."""
    if state.phase != c.PHASE_OVER:
        return 0
    top = 0
    for player in range(state.table.players):
        if not state.forfeited >> player & 1:
            top = max(top, state.table.ledger.scores[player])
    leaders = 0
    for player in range(state.table.players):
        leaders |= (state.table.ledger.scores[player] == top) << player
    return leaders & ~state.forfeited


def final_scoring(state: State) -> None:
    state.table.ledger.note(c.LOG_END, c.NONE, c.NONE, c.NONE)
    score_unfinished(state, False)
    score_unfinished(state, True)
    if state.rules & c.WITH_TRADERS:
        state.traders.final_scoring(state.table, state.survey.total)
    if state.rules & c.WITH_GOLD:
        state.gold.final_scoring(state.table, state.survey.total)
