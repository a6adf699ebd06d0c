"""The tile that a waiting player will draw next, as if each held one face down.

The tiles stay in the deck, so a view, a record, a hint or a bot knows no more than without them.
"""

from goldmines import TILES, Game, Move
from goldmines._engine import chance

EXTRA_TURN_EXPANSIONS = frozenset({"traders", "messengers"})
SPARE_TILES = 8
"""So many at the bottom of the deck can replace discards, and are shown only one turn ahead."""


def next_tile_of(game: Game, seat: int) -> str | None:
    """None during the seat's own turn, if no tile is left for it, or while it is uncertain."""
    if game.is_over or game.manual_draw or EXTRA_TURN_EXPANSIONS & {*game.expansions}:
        return None
    undrawn = game._undrawn
    draws_before = (seat - game.turn_player) % game.players - (game.tile is not None)
    if draws_before == 0 < len(undrawn):
        return undrawn[0]
    if 0 < draws_before < len(undrawn) - SPARE_TILES and _has_one_pile(game):
        return undrawn[draws_before]
    return None


def played_keeping_next_tiles(game: Game, move: Move | str) -> Game:
    """A discard is replaced from the bottom of the deck, for the next on top is somebody's."""
    undrawn, spares = game._undrawn, 0
    after = game.copy()
    after.play(move)
    while spares < len(undrawn) - len(after._undrawn) - 1 and _has_one_pile(game):
        spares += 1
        order = [undrawn[0], *undrawn[: -spares - 1 : -1], *undrawn[1:-spares]]
        after = game._with_undrawn(order)
        after.play(move)
    return after


def _has_one_pile(game: Game) -> bool:
    """Whether any undrawn tile may come next: the river is laid, and no dragon is held back."""
    return not (TILES[game._undrawn[0]].river or chance.holds_back_dragons(game._state))
