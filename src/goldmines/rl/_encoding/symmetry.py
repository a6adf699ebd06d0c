"""The board's symmetries: four rotations about the start tile, each with or without a mirror."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ..._engine import reading
from ..._engine.shapes import DISTINCT_ROTATIONS, TILE_IDS, TYPE_OF
from ..._library.cells import checked_cell
from ..._library.checking import as_integer, checked_switch
from ..._library.errors import brief
from ..._library.game import Game
from ..._library.move import Move, move_of
from ..._library.position_text.reader import read_position
from ..._library.values import Cell
from ..._tiles import EDGES, HALF_EDGES, ROTATIONS, TILES
from .mirror_images import mirror_images, moved_edge, without_an_image

_CELL = re.compile(r"(-?\d+),(-?\d+)")
_EDGE = re.compile(r"\b[NESW]{1,3}\b")
_TILE_ID = re.compile(r"\b[A-Z]\w*")
_LAID_TILE = re.compile(r"(\w+) (\S+,\S+) (\d+)")


@dataclass(frozen=True)
class Symmetry:
    """If `mirrored`, east and west are swapped. The board is then turned clockwise."""

    rotation: int = 0
    mirrored: bool = False

    def __post_init__(self) -> None:
        if as_integer("rotation", self.rotation) not in ROTATIONS:
            raise ValueError(f"rotation must be 0, 90, 180 or 270, not {brief(self.rotation)}")
        checked_switch("mirrored", self.mirrored)

    @property
    def inverse(self) -> "Symmetry":
        return self if self.mirrored else Symmetry(-self.rotation % 360)

    def cell(self, cell: Cell) -> Cell:
        return self._point(*checked_cell(cell))

    def game(self, game: Game) -> Game:
        """A game that starts at the image of this position, with the image of the same deal."""
        expansions = _checked_game(game).expansions
        sections = game.position().split("; ")
        start = read_position("; ".join(self._section(expansions, each) for each in sections))
        undrawn = [TILE_IDS[tile_type] for tile_type in reading.undrawn(game._state)]
        bag = bytes(TYPE_OF[self._tile(expansions, tile_id, 0)[0]] for tile_id in undrawn)
        dice = start.dice + game._dice[len(game.rolls) :]
        unseen = bytes(message for message in game._messages if message not in start.messages)
        image = object.__new__(Game)
        setup = replace(start.setup, manual_draw=game.manual_draw, names=game.names)
        image._begin(setup, start, bag, dice, start.messages + unseen, 0)
        return image

    def move(self, game: Game, move: Move | str) -> Move:
        """The image of a move that is legal in a game, as the game's image lists it."""
        trial = _checked_game(game).copy()
        trial.play(move)
        move = move_of(trial._moves[-1])
        if move.tile:
            return Move.parse(f"draw {self._tile(game.expansions, move.tile, 0)[0]}")
        text = self._cells_moved(str(move))
        if move.rotation is not None and game.tile:
            rotation = self._tile(game.expansions, game.tile, move.rotation)[1]
            text = f"{text.rpartition(' ')[0]} {rotation}"
        elif move.edges:
            edges = sorted(map(self._place, move.edges), key=EDGES.index)
            text = text.replace(" ".join(move.edges), " ".join(edges))
        elif move.spot:
            text = text.replace(move.spot, self._spot(game, move.cell, move.spot))
        return Move.parse(text)

    def _point(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Of numbers, or of arrays."""
        x = -x if self.mirrored else x
        for _ in range(self.rotation // 90):
            x, y = -y, x
        return x, y

    def _place(self, place: str) -> str:
        is_edge = place in EDGES or place in HALF_EDGES
        return moved_edge(place, self.rotation, self.mirrored) if is_edge else place

    def _tile(self, expansions: tuple[str, ...], tile_id: str, rotation: int) -> tuple[str, int]:
        """The image of a tile as it lies, with the smallest rotation that looks so."""
        tile_id, rotation = self._turned_tile(expansions, tile_id, rotation)
        return tile_id, rotation % (90 * DISTINCT_ROTATIONS[TYPE_OF[tile_id]])

    def _turned_tile(
        self, expansions: tuple[str, ...], tile_id: str, rotation: int
    ) -> tuple[str, int]:
        if self.mirrored:
            if lacking := without_an_image(expansions):
                raise ValueError(f"these tiles have no mirror image in play: {', '.join(lacking)}")
            tile_id, as_unturned = mirror_images(expansions)[tile_id]
            rotation = as_unturned - rotation
        return tile_id, (rotation + self.rotation) % 360

    def _spot(self, game: Game, cell: Cell | None, spot: str) -> str:
        """A segment is named after its first edge, which a symmetry can change."""
        board = game.board
        tile_id, rotation = board[cell or list(board)[-1]]
        segments = (segment.rotated(rotation) for segment in TILES[tile_id].segments)
        segment = next(segment for segment in segments if segment.spot == spot)
        edges = sorted(map(self._place, segment.edges), key=(*EDGES, *HALF_EDGES).index)
        return replace(segment, edges=tuple(edges)).spot

    def _section(self, expansions: tuple[str, ...], text: str) -> str:
        """Of a position. Its reader takes any name of a spot. Some tile ids look like edges."""

        def laid(found: re.Match[str]) -> str:
            tile_id, rotation = self._tile(expansions, found[1], int(found[3]))
            return f"{tile_id} {found[2]} {rotation}"

        if text.startswith("tiles "):
            text = _LAID_TILE.sub(laid, text)
        elif text.startswith(("bag ", "hand ")):
            text = _TILE_ID.sub(lambda found: self._tile(expansions, found[0], 0)[0], text)
        else:
            text = _EDGE.sub(lambda found: self._place(found[0]), text)
        return self._cells_moved(text)

    def _cells_moved(self, text: str) -> str:
        return _CELL.sub(lambda at: "{},{}".format(*self._point(int(at[1]), int(at[2]))), text)


def symmetries(expansions: Iterable[str] = ("gold",)) -> tuple[Symmetry, ...]:
    """The four rotations and, if every tile in play has its mirror image, the four reflections."""
    lacking = without_an_image(Game(expansions=expansions, deck=[]).expansions)
    ways = (False,) if lacking else (False, True)
    return tuple(Symmetry(rotation, mirrored) for mirrored in ways for rotation in ROTATIONS)


def checked_symmetry(symmetry: Symmetry) -> Symmetry:
    if not isinstance(symmetry, Symmetry):
        raise TypeError(f"a symmetry is one of rl.symmetries(), not {brief(symmetry)}")
    return symmetry


def _checked_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"a symmetry needs a Game, not {brief(game)}")
    return game
