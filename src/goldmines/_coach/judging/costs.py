"""What a way to play leads to, and what it cost not to choose a better one."""

from typing import NamedTuple

# Each grade, with the loss from which a turn earns it.
GRADES = {"best": 0, "good": 0.1, "slip": 2, "mistake": 4, "blunder": 8}
SHORT_OF_A_MISTAKE = GRADES["mistake"] - 0.1

_POINTS_A_WIN = 20  # So a fifth of the chance is a mistake, however few points go with it.
_WINS_A_POINT = 0.003  # Among estimates, the lead decides where the chances hardly differ.
_TOO_CLOSE_TO_CALL = 0.002  # Between two estimated chances.


class Outlook(NamedTuple):
    win: float
    lead: float
    is_exact: bool
    """Whether `win` was solved."""

    @property
    def rank(self) -> tuple[float, float]:
        return self.win + (0 if self.is_exact else _WINS_A_POINT * self.lead), self.lead


class Cost(NamedTuple):
    loss: float = 0
    wins: tuple[float, float] | None = None
    """The chances after the worse way and the better, if those say more than the points do."""

    @property
    def is_only_points(self) -> bool:
        """Whether the ending is solved, and no other way was likelier to win it."""
        return self.wins is not None and self.wins[0] == self.wins[1]


def cost_of(chosen: Outlook, other: Outlook) -> Cost:
    """The points of lead that were lost or, if it is more, the chance on the scale of points."""
    wins, is_exact = (chosen.win, other.win), chosen.is_exact and other.is_exact
    chance, points = other.win - chosen.win, other.lead - chosen.lead
    if chance < (0 if is_exact else -_TOO_CLOSE_TO_CALL):
        return Cost()
    if is_exact and not chance:
        loss = min(points, SHORT_OF_A_MISTAKE)
    else:
        loss = max(points, _POINTS_A_WIN * chance, GRADES["good"] if is_exact else 0)
    if round(loss, 1) <= 0:
        return Cost()
    is_about_winning = is_exact or loss >= points + 1
    return Cost(round(loss, 1), wins if is_about_winning else None)
