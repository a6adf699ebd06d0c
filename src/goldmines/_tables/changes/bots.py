"""Working out the moves that a table is owed: a bot's, or a forced one."""

import logging
import secrets

from goldmines import Move, bots
from goldmines.bots._create import TAKING_TIME
from goldmines.bots._planning import PlanningBot

from ..model.guide import next_step
from ..model.table import Table
from ..model.tokens import new_seed

logger = logging.getLogger(__name__)


def takes_time(table: Table) -> bool:
    """Whether the bot to move is one that thinks for as long as it may."""
    return table.bot_to_move in TAKING_TIME


class Planner:
    def __init__(self) -> None:
        self._searches: set[PlanningBot] = set()
        self._is_stopped = False

    def stop(self) -> None:
        """From any thread: cuts short every plan that is under way."""
        self._is_stopped = True
        for search in self._searches.copy():
            search.stop()

    def plan(
        self, table: Table, seconds: float | None = None, threads: int = 1
    ) -> list[Move | str]:
        """The bot's moves until another seat or chance decides, or a random one if it fails."""
        step = next_step(table)
        if step and step[0]:
            return [step[0]]
        game = table.game.reshuffled(new_seed())
        # The bot's copy plays on with made-up draws and rolls, where this one stops.
        blind = game._blind()
        seat, bot = game.to_move, None
        moves: list[Move | str] = []
        try:
            bot = bots.create(
                str(table.bot_to_move), seed=new_seed(), seconds=seconds, threads=threads
            )
            if isinstance(bot, PlanningBot):
                self._searches.add(bot)
            while blind.to_move == seat and not (
                blind.is_chance or blind.is_over or self._is_stopped
            ):
                moves.append(bot.choose(game))
                game.play(moves[-1])
                blind.play(moves[-1])
        except Exception:
            logger.exception("The bot %s failed, so it moves at random", table.bot_to_move)
            return [secrets.choice(table.game.legal_moves())]
        finally:
            self._searches.discard(bot)
        return moves
