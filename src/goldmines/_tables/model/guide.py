"""The guided first game: a short deck and the moves that the lesson goes through.

The learner builds a city, piles five nuggets on it, and takes the one on the start tile from
under the other player's road. The last turn is the learner's own. The city has a pennant, so that
its points are not mistaken for those of the gold. Whatever must be learnt is said at one of the
learner's decisions, where a tip stays until it has been read.
"""

from goldmines import Game

from .table import Table

_DECK = ("M", "U", "GM6", "GM2", "GM3", "A", "E", "W", "V")

# Each move, with the name of the tip that the page shows before it.
LESSON = (
    ("tile 0,-1 180", "tile"),
    ("follower city E", "follower"),
    ("tile -1,0 0", "rival"),
    ("follower road E", "rival"),
    ("tile 1,-1 0", "mine"),
    ("gold 0,-1", "second_nugget"),
    ("pass", "pass"),
    ("tile -1,1 180", "rival_gold"),
    ("gold 0,0", "rival_gold"),
    ("follower monastery", "rival_gold"),
    ("tile 1,-2 270", "shared_tile"),
    ("gold 1,-1", "stack"),
    ("pass", "keep"),
    ("tile -2,0 270", "race"),
    ("pass", "race"),
    ("tile 0,-2 90", "finish"),
    ("follower field NNW", "farmer"),
    ("tile 1,0 180", "too_late"),
    ("pass", "too_late"),
)
LAST_TIP = "table"


def guided_game(names: list[str]) -> Game:
    return Game(2, expansions=["gold"], deck=_DECK, names=names)


def next_step(table: Table) -> tuple[str | None, str] | None:
    """The lesson's next move and its tip; no move once the learner is free; None off the lesson."""
    if not table.options.guided or table.is_over:
        return None
    played = table.game._move_texts
    if any(move != taught for move, (taught, _) in zip(played, LESSON, strict=False)):
        return None
    return LESSON[len(played)] if len(played) < len(LESSON) else (None, LAST_TIP)
