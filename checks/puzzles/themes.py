"""Whether a turn does what a theme says, counted on the board and without the coach."""

from goldmines._coach.positions import after, tiles_left

MOST_TILES_IN_AN_ENDING = 2  # In the bag. A person can still think of every order.
_MOST_FITTING_A_BLOCK = 3


def is_true_of(theme, position, turn):
    return _TESTS[theme](position, after(position, turn), position.to_move)


def _scores(before, later, player):
    """It completes a feature of the player's, or claims a road, a city or a monastery."""
    return later.scores[player] > before.scores[player] or any(
        figure.player == player and not figure.spot.startswith("field")
        for figure in set(later.figures) - set(before.figures)
    )


def _blocks(before, later, player):
    """A rival's feature gets a gap that few tiles fit, under half as many as its hardest had."""
    for was, now in _held(before, later):
        if was.kind != "field" and player not in now.owners and not now.complete:
            fitting = _hardest_gap(later, now)
            if fitting <= _MOST_FITTING_A_BLOCK and fitting < _hardest_gap(before, was) / 2:
                return True
    return False


def _joins(before, later, player):
    """The player gets into a rival's city, or puts a knight one tile away from doing so."""
    placed = set(later.figures) - set(before.figures)
    knights = [later.feature_at(f.cell, f.spot) for f in placed if f.spot.startswith("city")]
    for was, now in _held(before, later):
        if was.kind == "city" and set(was.owners) - {player}:
            if player in now.owners and now.owners != was.owners:
                return True
            for own in knights:
                if own != now and any(map(later.fits, set(own.open_cells) & set(now.open_cells))):
                    return True
    return False


def _farms(before, later, player):
    """The fields would pay the player more, against the rival, if the game ended there."""

    def lead(game):
        fields = [each for each in game.features() if each.kind == "field"]
        return sum(2 * each.awards[player] - sum(each.awards) for each in fields)

    return lead(later) > lead(before)


def _wins_gold(before, later, player):
    """The player takes nuggets, or has more of them on their unfinished features."""

    def within_reach(game):
        own = {game.feature_at(f.cell, f.spot) for f in game.figures if f.player == player}
        return sum(feature.nuggets for feature in own if player in feature.owners)

    return later.gold[player] > before.gold[player] or within_reach(later) > within_reach(before)


def _ends(before, later, player):
    return tiles_left(before) <= MOST_TILES_IN_AN_ENDING


def _held(before, later):
    """Each feature that somebody held, with what it has become."""
    held = {before.feature_at(figure.cell, figure.spot) for figure in before.figures}
    return [(was, later.feature_at(was.figures[0].cell, was.figures[0].spot)) for was in held]


def _hardest_gap(game, feature):
    bag = game.remaining
    gaps = set(feature.open_cells) & set(game.open_cells)
    return min((sum(bag[tile] for tile in game.fits(gap)) for gap in gaps), default=0)


_TESTS = {
    "scoring": _scores,
    "blocking": _blocks,
    "joining": _joins,
    "fields": _farms,
    "gold": _wins_gold,
    "endings": _ends,
}
