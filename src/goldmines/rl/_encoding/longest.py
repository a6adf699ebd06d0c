"""How long a game can be, for those who must know before it is played."""

from ..._engine import codes as c
from ..._library.game import Game
from ..._tiles import TILES

# Messages follow one another only while a marker lands on a dark space. `tile` pays 2 or nothing,
# so once both markers stand on one it ends the run: it is never passed twice.
_MESSAGES_A_RUN = 2 * c.MESSAGES
_RUNS_A_TURN = 2  # After the fairy's point, and after the scoring.


def most_decisions(opening: Game) -> int:
    """Of the players, in a game with manual draw that waits for its first."""
    players, on = opening.players, opening.expansions
    for_a_mark = {
        "gold": 3,  # One nugget to lay, and two to take.
        "flier": 1,
        "ferry": 1,
        "robber": 6,  # Two are put out, and each picks its loot and a marker.
        "dragon": c.DRAGON_STEPS,
        **dict.fromkeys(("club", "shield", "pitchfork"), 1 + players),
    }
    for_any_tile = 2 + 4 * ("ferries" in on) + 2 * ("mage" in on)
    if "messengers" in on:
        for_any_tile += _RUNS_A_TURN * (players + 2 * _MESSAGES_A_RUN)
    return sum(
        count * (for_any_tile + sum(for_a_mark.get(mark, 0) for mark in TILES[tile_id].marks))
        for tile_id, count in opening.remaining.items()
    )


def most_chances(opening: Game) -> int:
    """The draws, rolls and messages of such a game."""
    messages = _RUNS_A_TURN * _MESSAGES_A_RUN * ("messengers" in opening.expansions)
    return sum(
        count * (1 + ("flier" in TILES[tile_id].marks) + messages)
        for tile_id, count in opening.remaining.items()
    )
