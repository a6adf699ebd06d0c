"""Which move a part means. What was left out is filled in only if there is one way to do so."""

from collections.abc import Sequence
from dataclasses import replace

from goldmines import TILES, Game, IllegalMove, Move, Phase
from goldmines._library.notation import FORMS
from goldmines._library.parts import CELL, FIGURE, FIGURE_KINDS
from goldmines._library.values import Cell
from goldmines._tiles import HALF_EDGES, ROTATIONS, Segment

from ..facing import Facing, turned_cell, unturned_move
from ..spelling import move_naming, parts_named
from .fault import Choices, Fault
from .parts import Part

_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Seen:
    """A position as it lies on the turned board, where typed moves are meant."""

    def __init__(self, game: Game, degrees: int) -> None:
        self._game = game
        self._degrees = degrees

    def meaning(self, part: Part) -> Move:
        """The game's own move, which is legal."""
        if self._game.is_over:
            raise Fault("game_over", part.text)
        if part.is_figure and self._game.phase == Phase.REMOVE:
            part = replace(part, kind="remove", figure=part.kind or None)
        if part.is_figure and self._game.phase != Phase.ADD:
            move = self._on_a_spot(part)
        elif part.takes("spot") or part.takes("edges"):
            move = self._anywhere(part)
        elif part.takes("cell"):
            move = self._on_a_cell(part)
        else:
            move = self._plain(part)
        return unturned_move(move, self._degrees)

    def awaits(self, part: Part) -> bool:
        """Whether this is the step for its kind of move, be the move legal or not."""
        if part.phase:
            return part.phase == self._game.phase
        if part.is_figure and self._game.phase == Phase.REMOVE:
            return True
        return self._objection(_sample(part.kind or "follower")) != "wrong_phase"

    def choices(self) -> tuple[Choices, list[object]]:
        """What tells the legal moves apart."""
        legal = self._legal()
        cells = self._cells()
        if numbers := [move.number for move in legal if move.number is not None]:
            return "number", [*numbers]
        if any(move.edges or not move.cell for move in legal):
            return "move", [*legal]
        spots = [move.spot for move in legal if move.spot]
        return ("spot", [*spots]) if spots and len(set(cells)) == 1 else ("cell", [*cells])

    def draw(self, part: Part, place: Part | None) -> Move:
        """If it cannot be that tile, the `place` narrows down which it may have been."""
        if part.tile is None:
            raise Fault("which_tile", part.text)
        move = Move.parse(f"draw {part.tile}") if part.tile in TILES else None
        why = self._objection(move) if move else "unknown_tile"
        if why or not move:
            raise Fault(str(why), part.text, "tile", self.tiles_for(place))
        return move

    def tiles_for(self, place: Part | None) -> list[str]:
        cell = _cell_of(place) if place else None
        tiles = []
        for draw in self._game.legal_moves():
            holding = self._game.copy()
            holding.play(draw)
            cells = [move.cell for move in Seen(holding, self._degrees)._legal()]
            if draw.tile and (cell is None or cell in cells):
                tiles.append(draw.tile)
        return tiles

    def _plain(self, part: Part) -> Move:
        """A move that is made nowhere on the board."""
        if part.takes("number"):
            return self._with_a_number(part)
        if part.numbers:
            raise Fault("unexpected", part.text)
        if part.takes("word") and not part.option:
            raise Fault("which_move", part.text, *self.choices())
        move = move_naming(part.kind, figure=self._figure_of(part), word=part.option)
        if why := self._objection(move):
            choices = ("figure", self._figures_for(part)) if part.is_flight else self.choices()
            raise Fault(why, part.text, *choices)
        return move

    def _with_a_number(self, part: Part) -> Move:
        legal = [move for move in self._legal() if move.kind == part.kind]
        meant = [move for move in legal if not part.numbers or [move.number] == part.numbers]
        if len(meant) != 1:
            raise Fault("which_number", part.text, "number", [move.number for move in legal])
        return meant[0]

    def _figure_of(self, part: Part) -> str | None:
        """With none to choose from, any will do to hear the objection."""
        if part.figure or not part.takes("figure"):
            return part.figure
        figure, *others = self._figures_for(part) or [FIGURE.example]
        if others:
            raise Fault("which_figure", part.text, "figure", [figure, *others])
        return figure

    def _figures_for(self, part: Part) -> list[str]:
        named = [move.figure for move in self._legal() if move.kind == part.kind and move.figure]
        return list(dict.fromkeys(named))

    def _on_a_cell(self, part: Part) -> Move:
        legal = [move for move in self._legal() if move.kind == part.kind]
        if len(part.numbers) > 2 + part.takes("rotation"):
            raise Fault("unexpected", str(part.numbers[2 + part.takes("rotation")]))
        if part.sides:
            part = replace(part, numbers=[*self._beside_the_dragon(part)])
        if len(legal) == 1 and not part.numbers:
            return legal[0]
        cell = _cell_of(part)
        if cell is None:
            raise Fault("which_cell", part.text, "cell", self._cells())
        written = f"{part.kind} {CELL.write(cell)}"
        there = [move for move in legal if move.cell == cell]
        if not there:
            move = Move.parse(f"{written} 0" if part.takes("rotation") else written)
            raise Fault(str(self._objection(move)), CELL.write(cell), "cell", self._cells())
        if len(there) == 1 and len(part.numbers) == 2:
            return there[0]
        # A tile may look the same in two rotations, of which only the smaller is listed.
        ways = {rotation: Move.parse(f"{written} {rotation}") for rotation in ROTATIONS}
        fitting = [rotation for rotation, move in ways.items() if not self._objection(move)]
        if len(part.numbers) == 2:
            raise Fault("which_rotation", part.text, "rotation", fitting)
        given = part.numbers[2]
        why = self._objection(ways[given % 360]) if given % 360 in ways else "which_rotation"
        if why:
            raise Fault(why, str(given), "rotation", fitting)
        return ways[given % 360]

    def _beside_the_dragon(self, part: Part) -> Cell:
        step, at = _STEPS.get(part.sides[0]), self._game.dragon
        if not step or not at or part.numbers:
            raise Fault("which_cell", part.text, "cell", self._cells())
        x, y = turned_cell(at, self._degrees)
        return x + step[0], y + step[1]

    def _anywhere(self, part: Part) -> Move:
        """A move that may be made on any tile. It needs only what sets it apart from the others."""
        if len(part.numbers) not in (0, 2, 2 + part.takes("player")):
            raise Fault("unexpected", str(part.numbers[-1]))
        cell, owner = _cell_of(part), part.numbers[2] if part.numbers[2:] else part.owner
        kinds = (part.kind,) if part.kind else FIGURE_KINDS.values()
        legal = [move for move in self._legal() if move.kind in kinds]
        there = [move for move in legal if cell in (None, move.cell)]
        meant = [m for m in there if self._names(part, m) and owner in (None, m.player)]
        if len(meant) == 1:
            return meant[0]
        offered = meant or there or legal
        cells = list(dict.fromkeys(CELL.write(move.cell) for move in offered))
        why = None if meant else self._objection_to(part, cell, legal, owner)
        if len(cells) > 1 or not there:
            raise Fault(why or "which_cell", part.text, "cell", cells)
        raise Fault(why or "which_move", part.text, "move", offered)

    def _names(self, part: Part, move: Move) -> bool:
        if move.edges:
            return set("".join(part.sides)) <= set(move.edges)
        spots = [segment.spot for segment in _named_by(part, self._segments(move.cell))]
        return move.spot in spots and part.figure in (None, move.figure)

    def _objection_to(
        self, part: Part, cell: Cell | None, legal: list[Move], owner: int | None
    ) -> str | None:
        """What the rules have against a part that means no legal move, if it says enough."""
        if not cell and legal and len({move.cell for move in legal}) > 1:
            return "no_such_move"
        like = legal[0] if legal else _sample(part.kind or "follower")
        cell, sides = cell or like.cell, "".join(part.sides)
        spots = [segment.spot for segment in _named_by(part, self._segments(cell))]
        if legal and not (spots or like.edges):
            return "no_such_spot"
        said = {"cell": cell, "figure": part.figure, "player": owner, "edges": tuple(sides)}
        said |= {"spot": spots[0] if spots and legal else None}
        named = parts_named(like) | {name: value for name, value in said.items() if value}
        try:
            return self._objection(move_naming(like.kind, **named)) or "no_such_move"
        except IllegalMove:
            return "no_such_move"

    def _segments(self, cell: Cell | None) -> list[Segment]:
        """Those of the tile there, if any, as it lies on the turned board."""
        laid = cell and self._game.board.get(turned_cell(cell, -self._degrees % 360))
        if not laid:
            return []
        return [each.rotated((laid[1] + self._degrees) % 360) for each in TILES[laid[0]].segments]

    def _on_a_spot(self, part: Part) -> Move:
        legal = [move for move in self._legal() if move.kind in FIGURE_KINDS.values()]
        kinds = list(dict.fromkeys(move.kind for move in legal))
        # Where the figure is optional, "city S" might only say how the tile lies.
        if not part.kind and (len(kinds) != 1 or len(legal) < len(self._legal())):
            raise Fault("which_figure", part.text, "figure", kinds)
        kind = part.kind or kinds[0]
        cell, at = self._tile_for(part, legal)
        named = [
            move_naming(kind, spot=segment.spot, cell=at)
            for segment in _named_by(part, self._segments(cell))
        ]
        allowed = [move for move in named if move in legal]
        if len(allowed) == 1:
            return allowed[0]
        if allowed:
            raise Fault("which_spot", part.text, "spot", [move.spot for move in allowed])
        why = str(self._objection(named[0])) if named else "no_such_spot"
        if spots := [move.spot for move in legal if (move.kind, move.cell) == (kind, at)]:
            raise Fault(why, part.text, "spot", spots)
        raise Fault(why, part.text, "figure", kinds)

    def _tile_for(self, part: Part, legal: list[Move]) -> tuple[Cell, Cell | None]:
        """The cell of the tile that takes the figure, and what its move has after `at`."""
        if len(part.numbers) not in (0, 2):
            raise Fault("unexpected", str(part.numbers[-1]))
        newest = turned_cell(list(self._game.board)[-1], self._degrees)
        written = {move.cell or newest: move.cell for move in legal} or {newest: None}
        cells = [CELL.write(cell) for cell in written]
        cell = _cell_of(part) or (next(iter(written)) if len(written) == 1 else newest)
        if cell in written:
            return cell, written[cell]
        if part.numbers:
            raise Fault("wrong_tile", CELL.write(cell), "cell", cells)
        raise Fault("which_cell", part.text, "cell", cells)

    def _cells(self) -> list[str]:
        return [CELL.write(move.cell) for move in self._legal() if move.cell]

    def _legal(self) -> list[Move]:
        facing, newest = Facing(self._game, self._degrees), list(self._game.board)[-1]
        return [facing.move(move, newest) for move in self._game.legal_moves()]

    def _objection(self, move: Move) -> str | None:
        try:
            self._game.copy().play(unturned_move(move, self._degrees))
        except IllegalMove as error:
            return error.code
        return None


def _sample(kind: str) -> Move:
    return Move.parse(" ".join([kind, *(argument.example for argument in FORMS[kind][0])]))


def _cell_of(part: Part) -> Cell | None:
    return (part.numbers[0], part.numbers[1]) if len(part.numbers) > 1 else None


def _named_by(part: Part, segments: Sequence[Segment]) -> list[Segment]:
    """Without a feature, a side names the road or the city there, and failing that the field."""
    named = [s for s in segments if part.feature in (None, s.kind) and _lies_at(s, part.sides)]
    if part.sides and not part.feature:
        return [segment for segment in named if segment.kind != "field"] or named
    return named


def _lies_at(segment: Segment, sides: Sequence[str]) -> bool:
    if "inner" in sides:
        return not segment.edges
    points = "".join(sides)
    if segment.kind != "field":
        return all(point in segment.edges for point in points)
    # A half-edge is named after its side and then its corner: NNW lies at N, and at NW.
    if len(points) == 2:
        return any(sorted(edge[1:]) == sorted(points) for edge in segment.edges)
    if points in HALF_EDGES:
        return points in segment.edges
    return not points or any(edge[0] == points for edge in segment.edges)
