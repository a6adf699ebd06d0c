"""Counts afresh what is said of the boards after two turns, through the public API alone."""

from functools import cache

from goldmines import TILES


def then(game, move):
    later = game.copy()
    later.play(move)
    return later


class Board:
    """A game that is drawn by hand, between two turns."""

    def __init__(self, game):
        self.game = game
        self.laid = cache(self._laid)
        self.features = cache(game.features)

    def _laid(self, cell):
        hands = [(tile, then(self.game, f"draw {tile}")) for tile in self.game.remaining]
        return [
            (tile, then(hand, move))
            for tile, hand in hands
            for move in hand.legal_moves()
            if move.kind == "tile" and move.cell == cell
        ]

    def tiles(self, cell, test=lambda _: True):
        passing = {tile for tile, laid in self.laid(cell) if test(laid)}
        return sum(self.game.remaining[tile] for tile in passing)

    def closing(self, feature, cell):
        known = set(feature.open_cells)
        return self.tiles(cell, lambda laid: set(grown(feature, laid).open_cells) <= known)

    def measures(self, kind, feature, cell=None):
        """At the cell, or at each of the feature's gaps."""
        cells = [each for each in feature.open_cells if cell in (None, each)]
        if kind == "gaps":
            return [len(cells)]
        return [self.tiles(c) if kind == "fitting" else self.closing(feature, c) for c in cells]

    def held_by(self, player, kind):
        return [f for f in self.features() if f.kind == kind and player in f.owners]

    def open_cities(self, field):
        cities = set()
        for cell, spot in field.spots:
            tile, rotation = self.game.board[cell]
            for segment in (each.rotated(rotation) for each in TILES[tile].segments):
                if segment.spot == spot:
                    cities |= {self.game.feature_at(cell, edge) for edge in segment.borders}
        return [c for c in cities if not c.complete and all(map(self.laid, c.open_cells))]

    def links(self, fact, outcome=None):
        """The tiles that join each pair of the two players' features at the fact's cell."""

        def joins(laid, source, target):
            joined = grown(target, laid)
            is_as_said = fact.other in joined.owners and outcome == (fact.player in joined.owners)
            return source.spots[0] in joined.spots and (outcome is None or is_as_said)

        return [
            self.tiles(fact.cell, lambda laid, pair=(source, target): joins(laid, *pair))
            for source in self.held_by(fact.other, fact.feature)
            for target in self.held_by(fact.player, fact.feature)
            if source != target
        ]


def grown(feature, later):
    return later.feature_at(*feature.spots[0])


def twins(feature, candidates):
    return [each for each in candidates if set(each.spots) & set(feature.spots)]


def holds(fact, before, board, other):
    """The fact is about the `board`, and `other` is what the other turn leaves."""
    game, player, kind = board.game, fact.player, fact.kind
    own = board.held_by(player, fact.feature)
    fresh = [f for f in own if f.cells == fact.cells and not set(f.figures) & set(before.figures)]
    match kind.split("_"):
        case ["gaps" | "fitting" | "closing"]:
            return _is_so(fact, kind, (board, own), (other, other.held_by(player, fact.feature)))
        case ["field", "cities"]:
            return any(
                (len(board.open_cities(field)), len(other.open_cities(twin)))
                == (fact.count, fact.instead)
                for field in own
                for twin in twins(field, other.held_by(player, "field"))
            )
        case ["field", measure]:
            sides = [
                (each, [c for f in each.held_by(player, "field") for c in each.open_cities(f)])
                for each in (board, other)
            ]
            return _is_so(fact, measure, *sides)
        case ["link", "shares" | "takes"]:
            return fact.count in board.links(fact, kind == "link_shares") and fact.count > 0
        case ["link", "narrowed"]:
            was = other.links(fact, True) + other.links(fact, False)
            return fact.count in board.links(fact) and fact.count < fact.instead in was
        case ["link", "shut"]:
            was = other.links(fact, True) + other.links(fact, False)
            return 0 in board.links(fact) and 0 < fact.count in was
        case ["approaches"]:
            return fact.count in [
                board.tiles(fact.cell, lambda laid, pair=(one, two): _share_a_gap(laid, *pair))
                for one in board.held_by(fact.other, fact.feature)
                for two in own
                if fact.cell in one.open_cells and not _share_a_gap(game, one, two)
            ]
        case ["exposed"]:
            return any(
                sum(bool(board.laid(gap)) for gap in feature.open_cells) == fact.count
                and sum(bool(other.laid(gap)) for gap in twin.open_cells) == fact.instead
                for feature in own
                for twin in twins(feature, other.held_by(player, fact.feature))
            )
        case ["exposed", "at"]:
            counts = board.tiles(fact.cell), other.tiles(fact.cell)
            return counts == (fact.count, fact.instead) and any(
                fact.cell in f.open_cells for f in own
            )
        case ["in", "hand"]:
            return (game.supply[player], other.game.supply[player]) == (fact.count, fact.instead)
        case ["saves"]:
            return game.reserve[fact.figure][player] > other.game.reserve[fact.figure][player]
        case ["claims"] | ["stays", "for", "good"]:
            return fact.count in [f.points for f in fresh]
        case ["claims", "cities"]:
            return fact.count in [len(board.open_cities(f)) for f in fresh] and fact.count > 0
        case ["claims", "promise"]:
            [claim] = fresh  # Each gap brings a tile, at one to three points.
            more = fact.count - claim.points_if_complete
            return more in [len(claim.open_cells) * points for points in (1, 2, 3)]
        case ["claims", "quick"]:
            [claim] = fresh
            return fact.count == board.tiles(fact.cell, lambda laid: grown(claim, laid).complete)
        case ["stays", "for", "gaps"]:
            return fact.count in [len(f.open_cells) for f in fresh]
        case ["stays", "for", "tile"]:
            return [fact.count] in [board.measures("closing", f, fact.cell) for f in fresh]
        case ["reply", deed]:
            rival = player if deed == "claims" else fact.other
            meant = [f for f in board.features() if (*f.cells, fact.cell) == fact.cells]
            counts = [
                board.tiles(fact.cell, lambda laid, f=f: REPLIES[deed](game, laid, f, fact.cell))
                for f in meant
                if f.kind == fact.feature and f.owners == (() if deed == "claims" else (player,))
            ]
            return game.to_move == rival and 0 < fact.count in counts
        case ["picks", "first"]:
            takers = [
                [e.player for e in each.game.events if e.nuggets and fact.cell in e.cells]
                for each in (board, other)
            ]
            held = game.gold[player], other.game.gold[player]
            is_denied = takers[0].count(fact.other) < takers[1].count(fact.other)
            return is_denied and held == (fact.count, fact.instead) and held[0] > held[1]
        case ["short", "of", "dark"]:
            earns = [
                any((points + fact.count) % 5 == 0 for points in each.game.markers[player])
                for each in (board, other)
            ]
            return earns == [True, False]
    raise AssertionError(f"there is no check of {kind}")


def _is_so(fact, measure, side, other_side):
    (board, features), (other, others) = side, other_side
    return fact.count != fact.instead and any(
        [fact.count] == board.measures(measure, feature, fact.cell)
        and fact.instead
        in other.measures(measure, twin, fact.cell if fact.cell in twin.open_cells else None)
        for feature in features
        for twin in twins(feature, others)
    )


def _claimable(laid, cell):
    while laid.phase != "figure":
        laid = then(laid, laid.legal_moves()[-1])
    spots = (m.spot for m in laid.legal_moves() if m.kind in ("follower", "big") and not m.cell)
    return [laid.feature_at(cell, spot) for spot in spots]


def _share_a_gap(position, one, other):
    one, other = grown(one, position), grown(other, position)
    return one != other and any(
        position.fits(gap) for gap in one.open_cells if gap in other.open_cells
    )


def _claims(_, laid, feature, cell):
    return any(feature.spots[0] in claim.spots for claim in _claimable(laid, cell))


def _nears(_, laid, feature, cell):
    claims = (claim for claim in _claimable(laid, cell) if claim.kind == feature.kind)
    return any(_share_a_gap(laid, claim, feature) for claim in claims)


def _blocks(game, laid, feature, _):
    def fewest(position):
        gaps = set(grown(feature, position).open_cells) & set(position.open_cells)
        fitting = (sum(map(position.remaining.get, position.fits(gap))) for gap in gaps)
        return min(fitting, default=100)

    return fewest(laid) <= 3 and fewest(game) >= 2 * fewest(laid) + 2


REPLIES = {
    "claims": _claims,
    "nears": _nears,
    "blocks": _blocks,
}
