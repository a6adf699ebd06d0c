"""The best ways to play on from one decision."""

from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

from .._coach.effort import WHILE_WAITING, Effort
from .._coach.judging.analyst import Analyst
from .._coach.judging.costs import Outlook
from .._coach.positions import Moves, own_part
from .._cores import usable_cores
from .._library.checking import checked_integer
from .._library.errors import IllegalMove
from .._library.game import Game
from .._library.move import Move
from ..bots._thinking import DEFAULT_SECONDS
from ._checking import checked_budget
from ._reasons import reasons_for

_MOST_LINES = 2**31 - 1
_PATIENCE = 0.05  # In seconds. On Windows a wait is deaf to Ctrl-C.


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """One way for the player to move to finish their part of the turn."""

    moves: tuple[Move, ...]
    """Up to the turn's end, or until chance or another player decides."""
    win: float
    """That player's chance of winning, from 0 to 1. Players who tie share the win."""
    lead: float
    """Their expected final lead over the strongest rival, in points."""
    exact: bool
    """Whether `win` was solved, and not estimated."""
    reasons: tuple[str, ...]
    """English sentences."""


def analyse(
    game: Game,
    *,
    seconds: float | None = None,
    simulations: int | None = None,
    top: int = 5,
    seed: int = 0,
) -> list[Line]:
    """The `top` best lines for the player to move, by their chance of winning and then their lead.

    With `seconds` alone, or no budget, it thinks on every core. With `simulations` alone it is
    repeatable. It never uses the deck's order, and leaves the game as it was.
    """
    analysis = Analysis(game, seconds, simulations, top, seed)
    analysis.search()
    return analysis.lines()


class Analysis:
    """In two steps, so that the lines found so far can be had after Ctrl-C."""

    def __init__(
        self, game: Game, seconds: float | None, simulations: int | None, top: int, seed: int
    ) -> None:
        seconds, simulations, seed = checked_budget(game, seconds, simulations, seed)
        self._top = checked_integer("top", top, 1, _MOST_LINES)
        if game.is_over:
            raise IllegalMove("there is nothing to analyse: the game is over", "game_over")
        if game.is_chance:
            why = f"there is nothing to analyse: chance decides now, so play a {game.phase} first"
            raise IllegalMove(why, "wrong_phase")
        effort = Effort(seconds if seconds or simulations else DEFAULT_SECONDS, simulations, seed)
        self._game, self._position = game, game._blind()
        self._searcher = Analyst(effort, game.turn, usable_cores())
        self._found: dict[Moves, Outlook] = {}

    def search(self) -> None:
        """It runs in a thread, since compiled code hears no signal."""
        with ThreadPoolExecutor(1, thread_name_prefix="analysis") as pool:
            searching = pool.submit(self._searcher.lines, self._position, self._top)
            try:
                while not searching.done():
                    wait([searching], _PATIENCE)
            finally:
                while not searching.done():
                    self._searcher.stop()
                    wait([searching], _PATIENCE)
                self._found = searching.result()

    def lines(self) -> list[Line]:
        position = self._position
        analyst = Analyst(WHILE_WAITING.suited_to(position.expansions), position.turn)
        ranked = sorted(self._found.items(), key=lambda each: (-each[1].win, -each[1].lead))
        turns = [analyst.followed_up(position, plan) for plan, _ in ranked]
        return [
            Line(
                moves=own_part(position, turn),
                win=outlook.win,
                lead=outlook.lead,
                exact=outlook.is_exact,
                reasons=reasons,
            )
            for (_, outlook), turn, reasons in zip(
                ranked, turns, reasons_for(analyst, self._game, turns), strict=True
            )
        ]
