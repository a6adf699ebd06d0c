"""What docs/learning.md says that an observation holds, worked out from `Game`'s public face."""

import numpy as np

from goldmines import TILES
from goldmines._tiles import EDGES, SPOTS

KINDS = [None, "road", "city", "field", "river", "monastery", "garden"]
FIGURES = [None, "follower", "big", "abbot", "builder", "pig"]
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}
A_HALF_OF = {"N": "NNW", "E": "ENE", "S": "SSE", "W": "WSW"}
# `Game` does not show these, so tests of their own do.
UNSHOWN = {
    "game": ("extra_turn", "builder_extended", "river_bend"),
    "tiles": ("claimants",),
    "robbery": ("loot",),
    "awards": ("points", "player", "moved", "space"),
    "message": ("extra_turns", "moved"),
}


class Oracle:
    def __init__(self, layout, game, observer):
        self.layout, self.game, self.observer = layout, game, observer
        self.board = game.board
        self.held = [game.feature_at(figure.cell, figure.spot) for figure in game.figures]

    def observation(self):
        observation = np.zeros(self.layout.observation_size, np.int16)
        for part, table in self.layout.split(observation).items():
            for row, values in getattr(self, f"rows_of_{part}")():
                for name, value in values.items():
                    table[row, self.layout.columns[part].index(name)] = value
        return observation

    def seat(self, player):
        return (player - self.observer) % self.game.players

    def number(self, tile_id):
        return self.layout.tile_ids.index(tile_id) + 1 if tile_id else 0

    def segments(self, cell):
        tile_id, rotation = self.board[cell]
        return [segment.rotated(rotation) for segment in TILES[tile_id].segments]

    def owners(self, features):
        owners = {owner for feature in features for owner in feature.owners}
        return {"own": self.observer in owners, "rival": bool(owners - {self.observer})}

    def feature(self, cell, spot):
        feature = self.game.feature_at(cell, spot)
        ends = [
            (x + STEPS[edge][0], y + STEPS[edge][1])
            for (x, y), name in (feature.spots if feature.kind in ("road", "city") else ())
            for segment in self.segments((x, y))
            for edge in (segment.edges if segment.spot == name else ())
        ]
        if feature.kind in ("monastery", "garden"):
            ends = feature.open_cells
        return self.owners([feature]) | {
            "kind": KINDS.index(feature.kind),
            "points": feature.points,
            "open_ends": sum(end not in self.board for end in ends),
            "nuggets": feature.nuggets,
        }

    def rows_of_game(self):
        game = self.game
        left = sum(game.remaining.values())
        yield 0, {"tiles_left": left, "tiles_placed": len(self.board), "seat": self.observer}
        if not game.is_over:
            yield 0, {game.phase: 1} if game.phase in self.layout.columns["game"] else {}
            yield 0, {"hand": self.number(game.tile)}
            yield (
                0,
                {"turn_player": self.seat(game.turn_player), "to_move": self.seat(game.to_move)},
            )

    def rows_of_hand(self):
        tile = TILES.get(self.game.tile)
        for side, edge in enumerate(EDGES if tile else ()):
            reach = sum(len(segment.edges) for segment in tile.segments if edge in segment.edges)
            yield side, {"kind": KINDS.index(tile.edges[side]), "reach": reach}

    def rows_of_players(self):
        game = self.game
        held = {"score": game.scores, "nuggets": game.gold}
        held |= game.reserve | game.goods
        for player in range(game.players):
            yield self.seat(player), {name: counts[player] for name, counts in held.items()}

    def rows_of_remaining(self):
        for tile_id, count in self.game.remaining.items():
            yield self.layout.tile_ids.index(tile_id), {"count": count}

    def rows_of_spots(self):
        last = list(self.board)[-1]
        for segment in self.segments(last) if self.game.phase in ("gold", "figure") else ():
            yield SPOTS.index(segment.spot), self.feature(last, segment.spot)

    def machine(self):
        """One cell of this turn's flight, if it has a machine."""
        marks = TILES[self.game.tile].marks if self.game.tile else ()
        if "flier" in marks:
            east, south = -1, -("diagonal" in marks)
            rotation = 0 if self.game.phase == "tile" else list(self.board.values())[-1][1]
            for _ in range(rotation // 90):
                east, south = -south, east
            yield east, south

    def rows_of_flight(self):
        for east, south in self.machine():
            yield 0, {"east": east, "south": south}
        if self.game.phase in ("roll", "land"):
            flier = next(move.figure for move in reversed(self.game.moves) if move.kind == "fly")
            yield 0, {self.game.phase: 1, "figure": FIGURES.index(flier)}
            yield 0, {"die": self.game.rolls[-1] if self.game.phase == "land" else 0}

    def rows_of_landings(self):
        x, y = list(self.board)[-1]
        for east, south in self.machine() if self.game.phase != "tile" else ():
            for face, cell in enumerate((x + far * east, y + far * south) for far in (1, 2, 3)):
                for segment in self.segments(cell) if cell in self.board else ():
                    row = face * len(SPOTS) + SPOTS.index(segment.spot)
                    yield row, self.feature(cell, segment.spot)

    def rows_of_figures(self):
        for row, figure in enumerate(self.game.figures):
            yield row, {"tile": list(self.board).index(figure.cell)}
            yield row, {"figure": FIGURES.index(figure.kind), "owner": self.seat(figure.player)}
            yield row, {"spot": SPOTS.index(figure.spot)}

    def rows_of_tiles(self):
        nuggets, cells = self.game.board_gold, list(self.board)
        for row, ((x, y), (tile_id, rotation)) in enumerate(self.board.items()):
            yield row, {"x": x, "y": y, "id": self.number(tile_id), "turns": rotation // 90}
            yield row, {"nuggets": nuggets.get((x, y), 0)}
            if self.game.phase in ("gold", "take"):
                covering = (f for f in self.held if f.kind != "field" and (x, y) in f.cells)
                yield row, self.owners(covering)
        for figure in self.game.figures:
            row = cells.index(figure.cell)
            yield (
                row,
                {"figure": FIGURES.index(figure.kind), "figure_spot": SPOTS.index(figure.spot)},
            )
            yield row, {"figure_owner": self.seat(figure.player)}

    def rows_of_cells(self):
        fitting = {move.cell for move in self.game.legal_moves()}
        held = zip(self.game.figures, self.held, strict=True)
        blocks = [(figure.player, f) for figure, f in held if f.kind in ("monastery", "garden")]
        for row, (x, y) in enumerate(self.game.open_cells if self.game.phase == "tile" else ()):
            own = [player == self.observer for player, f in blocks if (x, y) in f.open_cells]
            yield row, {"x": x, "y": y, "own_blocks": sum(own), "rival_blocks": own.count(False)}
            for edge, (east, south) in STEPS.items():
                if (x + east, y + south) in self.board:
                    side = self.side((x + east, y + south), FACING[edge])
                    if (x, y) not in fitting:
                        side = {"kind": side["kind"]}
                    yield row, {f"{edge.lower()}_{name}": value for name, value in side.items()}

    def side(self, cell, edge):
        tile_id, rotation = self.board[cell]
        kind = TILES[tile_id].edges[EDGES.index(edge) - rotation // 90]
        if kind == "river":
            return {"kind": KINDS.index(kind)}
        if kind == "field":
            return self.feature(cell, A_HALF_OF[edge]) | {"points": 0}
        return self.feature(cell, edge)
