"""Where JCloisterZone decides what our rules leave open, or leave to a player."""

from collections import Counter, defaultdict
from itertools import cycle

from ...._tiles import EDGES, TILES
from ...cells import SIDE_STEPS
from ...game import Game
from ...move import Move
from ...values import Cell, Phase


def would_place(game: Game) -> bool:
    """It discards a river tile unless the six cells ahead of the river's new end are empty."""
    river = TILES[game.tile or ""].river
    if len(river) < 2:
        return True
    board = game.board
    for move in game.legal_moves():
        x, y = move.cell or (0, 0)
        for edge in river:
            east, south = SIDE_STEPS[(EDGES.index(edge) + (move.rotation or 0) // 90) % 4]
            ahead = (
                (x + east * deep + south * wide, y + south * deep + east * wide)
                for deep in (1, 2)
                for wide in (-1, 0, 1)
            )
            if not any(cell in board for cell in ahead):
                return True
    return False


def unasked_move(game: Game, *, has_big_follower: bool) -> Move | None:
    """The move of a decision that a save leaves out, because it could make no difference."""
    if game.phase in (Phase.GOLD, Phase.MAGIC):
        only, *others = game.legal_moves()
        return None if others else only
    if game.phase == Phase.CROP:
        is_barren = not game.farmers and "pitchfork" in TILES[game.tile or ""].marks
        return Move.parse("crop add") if is_barren or not game.figures else None
    if game.phase == Phase.ADD and not (has_big_follower or game.supply[game.to_move]):
        return Move.parse("pass")
    return None


def end_turn(game: Game, moves: list[Move]) -> None:
    """Play the moves that a COMMIT confirms, and share out contested gold as JCloisterZone does.

    Its picks are worked out whole, because ours that are made unasked may come from another tile
    with the same claimants, and would then upset its tie-break.
    """
    lying = Counter(game.board_gold)
    for move in moves:
        game.play(move)
    if game.phase != Phase.TAKE:
        return
    claimants = _claimants(game, after_recall=any(move.kind == "recall" for move in moves))
    picks = _picks(game, lying, claimants)
    while game.phase == Phase.TAKE:
        taken = lying.total() - sum(game.board_gold.values())
        game.play(next(m for m in game.legal_moves() if claimants[m.cell] == picks[taken]))


def _claimants(game: Game, *, after_recall: bool) -> dict[Cell | None, set[int | None]]:
    """Neither the fairy's points nor a recall's bring a claim."""
    claimants = defaultdict[Cell | None, set[int | None]](set)
    scored_now = [
        event for event in game.events if event.kind == "score" and event.turn == game.turn
    ]
    for event in [event for event in scored_now if event.subject != "fairy"][after_recall:]:
        for cell in event.cells:
            claimants[cell].add(event.player)
    return claimants


def _picks(
    game: Game, lying: Counter[Cell], claimants: dict[Cell | None, set[int | None]]
) -> list[set[int | None]]:
    """For each nugget in the order taken, who had a claim on it."""
    nuggets = sorted(
        (cell for cell in lying.elements() if claimants[cell]),
        key=lambda cell: (-len(claimants[cell]), _hash_order(*cell)),
    )
    picks = []
    seats = cycle((game.turn_player + step) % game.players for step in range(game.players))
    while nuggets:
        player = next(seats)
        if cell := next((cell for cell in nuggets if player in claimants[cell]), None):
            nuggets.remove(cell)
            picks.append(claimants[cell])
    return picks


def _hash_order(x: int, y: int) -> int:
    """Where a cell comes in JCloisterZone's hash map of the claimed cells."""
    return ((~x if y < 0 else x) ^ y) % 16
