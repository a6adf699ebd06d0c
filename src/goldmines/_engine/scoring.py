"""What features are worth, and when they score."""

from . import codes as c
from . import native
from .census import Census
from .expansions import inns, traders
from .features import tile_of
from .state import State


def appraise(state: State, census: Census, player: int) -> int:
    """Add up what a measured feature is worth to a player, or to anyone if that is NONE."""
    census.total.clear()
    if census.kind == c.KIND_FIELD:
        each = 0 if state.rules & c.NO_FARMERS else c.POINTS_A_CITY
        census.total.add(c.TERM_CITIES, census.cities, each)
    elif census.kind == c.KIND_CITY:
        each = 2 if census.complete else 1
        census.total.add(c.TERM_TILES, census.size, each)
        if census.pennants:
            census.total.add(c.TERM_PENNANTS, census.pennants, each)
        if state.rules & c.CHEAP_TINY_CITY and census.complete and census.size == 2:
            census.total.add(c.TERM_TINY_CITY, census.size, -1)
    else:
        census.total.add(c.TERM_TILES, census.size, 1)
    if state.rules & c.ADDING_TERMS:
        add_terms(state, census, player)
    return census.total.points


def add_terms(state: State, census: Census, player: int) -> None:
    if state.rules & c.WITH_INNS:
        inns.add_terms(census)
    if state.rules & c.WITH_TRADERS:
        traders.add_terms(state.base, census, player)
    if state.rules & c.WITH_MAGE:
        state.magic.add_terms(state.base, census)


def category_of(kind: int) -> int:
    if kind == c.KIND_ROAD:
        return c.FOR_ROAD
    if kind == c.KIND_CITY:
        return c.FOR_CITY
    return c.FOR_FIELD if kind == c.KIND_FIELD else c.FOR_MONASTERY


def score(state: State, feature: int) -> None:
    """Each owner scores the feature in full, as it stands. It is left in `state.census`."""
    state.census.measure(state.base, feature)
    owners = state.census.owners
    while owners:
        pay(state, native.lowest_bit(owners))
        owners &= owners - 1


def score_for(state: State, feature: int, player: int) -> None:
    """One player scores the feature as it stands, whoever else is on it."""
    state.census.measure(state.base, feature)
    pay(state, player)


def pay(state: State, player: int) -> None:
    """For the feature in `state.census`."""
    appraise(state, state.census, player)
    award(state, player, category_of(state.census.kind), state.census.feature)


def award(state: State, player: int, category: int, feature: int) -> None:
    """Give a player the points in `census.total`. The score track catches up at its payout."""
    if state.rules & (c.ON_TRACK | c.WITH_FERRIES):
        if state.rules & c.ON_TRACK:
            state.track.add_award(player, state.census.total.points)
        if category != c.FOR_FAIRY and state.base.ledger.logging and feature != c.NONE:
            note_parts(state, feature)
    state.base.ledger.award(player, category, state.census.total, feature)


def note_parts(state: State, feature: int) -> None:
    """A ferry can change a road that has scored, and a message scores what may still grow."""
    segment = feature
    while state.base.features.kind[feature] < c.KIND_MONASTERY:
        state.base.ledger.note(c.LOG_PART, c.NONE, c.NONE, tile_of(segment))
        segment = state.base.features.ring[segment]
        if segment == feature:
            break


def pay_for_fairy(state: State, points: int) -> None:
    """To the owner of her follower."""
    state.census.total.set(c.TERM_FAIRY, 1, points)
    award(state, state.fairy.player, c.FOR_FAIRY, state.fairy.segment)


def score_completed(state: State) -> None:
    for index in range(state.base.features.closed_count):
        feature = state.base.features.closed[index]
        if state.rules & c.WITH_TRADERS:
            state.traders.feature_completed(state.base, feature)
        if state.base.features.holders[feature]:
            score(state, feature)
            if state.rules & c.WITH_GOLD:
                state.gold.feature_completed(state.base, state.census)
            state.base.clear_feature(feature)
    state.base.features.closed_count = 0
    if state.rules & (c.WITH_MAGE | c.WITH_DRAGON):
        settle_pieces(state)


def settle_pieces(state: State) -> None:
    """What completed features mean for the pieces that belong to nobody."""
    state.magic.leave_completed(state.base)
    if state.fairy.player != c.NONE and state.base.is_complete(state.fairy.segment):
        pay_for_fairy(state, c.FAIRY_POINTS_A_FEATURE)
        state.fairy.notice_leaving(state.base)


def score_unfinished(state: State, fields: bool) -> None:
    """Score each held field, or each other held feature, once. Its figures stay on show."""
    for index in range(state.census.list_held(state.base, fields)):
        score(state, state.census.held[index])


def rivals_of(state: State, player: int) -> int:
    """A bit for each other player who can still win or, if none can, for each other player."""
    others = (1 << state.base.players) - 1 ^ 1 << player
    return others & ~state.forfeited or others


def winners(state: State) -> int:
    """A bit for each player who wins: the top scorers, of those who have not forfeited."""
    if state.phase != c.PHASE_OVER:
        return 0
    top = 0
    for player in range(state.base.players):
        if not state.forfeited >> player & 1:
            top = max(top, state.base.ledger.scores[player])
    leaders = 0
    for player in range(state.base.players):
        leaders |= (state.base.ledger.scores[player] == top) << player
    return leaders & ~state.forfeited


def final_scoring(state: State) -> None:
    state.base.ledger.note(c.LOG_END, c.NONE, c.NONE, c.NONE)
    score_unfinished(state, False)
    score_unfinished(state, True)
    if state.rules & c.WITH_DRAGON and state.fairy.player != c.NONE:
        pay_for_fairy(state, c.FAIRY_POINTS_A_FEATURE)
    if state.rules & c.WITH_ROBBERS:
        state.robbers.final_scoring(state.base, state.census.total)
    if state.rules & c.WITH_TRADERS:
        state.traders.final_scoring(state.base, state.census.total)
    if state.rules & c.WITH_GOLD:
        state.gold.final_scoring(state.base, state.census.total)
