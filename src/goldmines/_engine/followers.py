"""Followers on the board, as moves name them. Those of one kind, owner and segment are alike."""

from . import codes as c
from . import tiles
from .base_game import BaseGame
from .features import tile_of
from .moves import Moves, packed


def key_of(base: BaseGame, segment: int) -> int:
    return base.board.key_of_tile(tile_of(segment))


def spot_of(base: BaseGame, segment: int) -> int:
    return tiles.SPOT[base.features.face[segment]]


def belongs_to(base: BaseGame, figure: int, player: int) -> bool:
    """Whether a figure on the board is one of a player's followers."""
    return (base.figures.player[figure] == player) & (base.figures.kind[figure] <= c.LAST_FOLLOWER)


def ground_of(base: BaseGame, figure: int) -> int:
    """The kind of feature that a figure stands on."""
    return base.features.kind[base.figures.segment[figure]]


def feature_of(base: BaseGame, figure: int) -> int:
    return base.features.root[base.figures.segment[figure]]


def find(base: BaseGame, player: int, kind: int, segment: int) -> int:
    """The last placed of such figures, or NONE."""
    for figure in range(base.figures.count - 1, -1, -1):
        if (
            base.figures.segment[figure] == segment
            and base.figures.kind[figure] == kind
            and base.figures.player[figure] == player
        ):
            return figure
    return c.NONE


def named(base: BaseGame, player: int, target: int, detail: int) -> int:
    """The player's follower that a move names, or NONE."""
    segment = base.segment_named(target, detail // c.FOLLOWER_KINDS)
    return find(base, player, c.FIRST_FIGURE + detail % c.FOLLOWER_KINDS, segment)


def move_naming(base: BaseGame, action: int, figure: int) -> int:
    segment = base.figures.segment[figure]
    detail = spot_of(base, segment) * c.FOLLOWER_KINDS + base.figures.kind[figure] - c.FIRST_FIGURE
    return packed(action, key_of(base, segment), detail)


def offer(base: BaseGame, action: int, figure: int, moves: Moves) -> None:
    moves.add_once(move_naming(base, action, figure))


def send_back(base: BaseGame, figure: int) -> None:
    """It scores nothing, and a builder or pig that it leaves alone goes too."""
    feature, player = feature_of(base, figure), base.figures.player[figure]
    base.take_off(figure)
    if base.features.holders[feature] >> player & 1:
        send_back_the_lonely(base)


def send_back_the_lonely(base: BaseGame) -> None:
    """A builder or pig comes back when its feature holds no follower of its owner."""
    for figure in range(base.figures.count - 1, -1, -1):
        if base.figures.kind[figure] > c.LAST_FOLLOWER and not has_company(base, figure):
            base.take_off(figure)


def has_company(base: BaseGame, figure: int) -> bool:
    feature, player = feature_of(base, figure), base.figures.player[figure]
    for other in range(base.figures.count):
        if feature_of(base, other) == feature and belongs_to(base, other, player):
            return True
    return False
