"""The same for the tables that the later expansions append."""

from collections import Counter

from goldmines import TILES
from goldmines._tiles import EDGES, SPOTS
from tests.rl.oracle import FIGURES, KINDS, STEPS, Oracle

MESSAGES = [None, "city", "farmers", "knights", "monastery", "pennants", "return", "road", "tile"]
CIRCLES = {"club": "road", "shield": "city", "pitchfork": "field"}


class OracleOfBlocks(Oracle):
    def row_of(self, cell):
        return list(self.board).index(cell)

    def offered(self, *kinds):
        return [move for move in self.game.legal_moves() if move.kind in kinds and move.cell]

    def phases(self, *names):
        return 0, {name: self.game.phase == name for name in names}

    def rows_of_posts(self):
        game = self.game
        adding = ("follower", "big") if game.phase == "add" else ()
        for move in self.offered("remove", "fairy", "princess", *adding):
            owner = game.to_move if move.player is None else move.player
            rows = [
                row
                for row, figure in enumerate(game.figures)
                if (figure.player, figure.cell, figure.spot) == (owner, move.cell, move.spot)
                and figure.kind in (adding or (move.figure,))
            ]
            yield rows[-1], self.feature(move.cell, move.spot)

    def rows_of_ferry(self):
        if self.game.phase == "ferry":
            yield 0, {"ferry": 1, "new": "pass" not in map(str, self.game.legal_moves())}

    def rows_of_ferries(self):
        for cell, edges in self.game.ferries.items():
            yield self.row_of(cell), {edge.lower(): 1 for edge in edges}

    def rows_of_lakes(self):
        for row, cell in enumerate(
            sorted({m.cell for m in self.offered("ferry")}, key=self.row_of)
        ):
            yield row, {"tile": self.row_of(cell)}
            for road in (segment for segment in self.segments(cell) if segment.kind == "road"):
                side, feature = road.edges[0].lower(), self.feature(cell, road.spot)
                yield row, {f"{side}_{name}": value for name, value in feature.items()}

    def rows_of_magic(self):
        if self.game.phase == "magic":
            yield 0, {"magic": 1, "late": self.game.moves[-1].kind not in ("tile", "gold")}
        for name in ("mage", "witch"):
            if place := getattr(self.game, name):
                tile, spot = self.row_of(place[0]), SPOTS.index(place[1])
                yield 0, {name: 1, f"{name}_tile": tile, f"{name}_spot": spot}

    def rows_of_targets(self):
        for move in self.offered("witch"):
            row = 4 * self.row_of(move.cell) + EDGES.index(move.spot[-1])
            yield row, self.feature(move.cell, move.spot)

    def rows_of_track(self):
        game = self.game
        for player, markers in enumerate(game.markers):
            spaces = {
                name: n % 50 for name, n in zip(("marker", "messenger"), markers, strict=False)
            }
            owed = 0 if game.is_over else game.scores[player] - sum(markers)
            yield self.seat(player), spaces | {"owed": owed}

    def rows_of_robbery(self):
        yield self.phases("robber", "rob")

    def rows_of_robbers(self):
        for player, space in enumerate(self.game.robbers):
            yield self.seat(player), {"out": space is not None, "space": space or 0}

    def rows_of_spaces(self):
        counts = Counter()
        for player, robber in enumerate(self.game.robbers):
            is_own = player == self.observer
            for points in self.game.markers[player]:
                counts[points % 50, "own_markers" if is_own else "rival_markers"] += 1
            if robber is not None:
                counts[robber, "own_robber" if is_own else "rival_robbers"] += 1
        for (space, name), count in counts.items():
            yield space, {name: count}

    def rows_of_awards(self):
        return ()

    def rows_of_message(self):
        yield self.phases("advance", "reveal", "message")
        yield 0, {"reading": MESSAGES.index(self.game.message)}
        if self.game.message not in (None, "return", "tile"):
            obeyed = self.game.copy()
            obeyed.play("act")
            yield 0, {"worth": obeyed.events[len(self.game.events)].points}

    def rows_of_pile(self):
        for row, message in enumerate(self.game.message_pile):
            yield row, {"message": MESSAGES.index(message)}

    def rows_of_circle(self):
        yield self.phases("crop", "add", "remove")
        for mark in TILES[self.game.tile].marks if self.game.tile else ():
            yield 0, {"kind": KINDS.index(CIRCLES[mark])} if mark in CIRCLES else {}

    def rows_of_dragon(self):
        if path := self.game.dragon_path:
            yield 0, {"dragon": 1, "steps_left": 7 - len(path)}
        if hers := self.game.fairy_follower:
            yield (
                0,
                {"fairy_figure": FIGURES.index(hers.kind), "fairy_spot": SPOTS.index(hers.spot)},
            )
            yield 0, {"fairy_owner": self.seat(hers.player)}

    def rows_of_trail(self):
        game = self.game
        for row, cell in enumerate(self.board):
            yield row, {"dragon": cell == game.dragon, "fairy": cell == game.fairy}
            yield row, {"walked": cell in game.dragon_path}

    def rows_of_steps(self):
        for move in self.offered("dragon"):
            (x, y), (to_x, to_y) = self.game.dragon, move.cell
            own = [f.player == self.observer for f in self.game.figures if f.cell == move.cell]
            row = list(STEPS.values()).index((to_x - x, to_y - y))
            yield row, {"tile": self.row_of(move.cell), "own": sum(own), "rival": own.count(False)}

    def rows_of_arrivals(self):
        for move in self.offered("follower", "big", "abbot") if self.game.phase == "figure" else ():
            spots = [segment.spot for segment in self.segments(move.cell)]
            row = 8 * self.row_of(move.cell) + spots.index(move.spot)
            yield row, {"spot": SPOTS.index(move.spot)} | self.feature(move.cell, move.spot)
