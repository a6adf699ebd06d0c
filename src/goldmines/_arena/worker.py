"""The process in which bots play, so that one that hangs or crashes can be ended.

Each report has the `moves` since the last. It names the seat that is `waiting_for` its bot, or says
that the request is `done`, with the seat and the `reason` of any `forfeit`. If it asks for
`move_reports`, the last has what the bots said of each move.
"""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from .._workers import Report, serve
from ..bots import NAMES, Bot, create
from ..bots._outside.bot import OutsideBot, ProgramFailed
from ..bots._reports import MoveReport, checked_report, last_report

_last_outside_bots: list[OutsideBot] = []


def _answer(request: dict[str, Any], report: Report) -> None:
    if "check" in request:
        report({"done": True, "moves": [], **_check(request["check"], report)})
    else:
        playing = _Playing(Game(**request["game"]), request["bots"], report)
        playing.move_reports = [] if request.get("move_reports") else None
        playing.report(done=True, **playing.play(), move_reports=playing.move_reports)


def _check(options: dict[str, Any], report: Report) -> dict[str, str]:
    report({"waiting_for": 0, "loading": True, "moves": []})
    try:
        create(**options)
    except ValueError as error:
        return {"reason": str(error)}
    except BaseException as error:
        return {"reason": f"it raised {_describe(error)}"}
    return {}


class _Playing:
    def __init__(self, game: Game, options: list[dict[str, Any]], report: Report) -> None:
        self._game = game
        self._options = options
        self._report = report
        self._moves_reported = 0
        self.move_reports: list[MoveReport] | None = None

    def play(self) -> dict[str, Any]:
        """To the end, or to a forfeit, which it returns."""
        game, bots, seat = self._game, [], 0
        try:
            for seat in range(game.players):
                with self._on_the_clock(seat, loading=True):
                    bots.append(create(**self._options[seat], threads=1))  # Games share the cores.
            _hand_programs_on(bots)
            while not game.is_over:
                seat = game.to_move
                unseen_deck = game.reshuffled(self._options[seat]["seed"] ^ len(game._moves))
                bot = bots[seat]
                is_starting = isinstance(bot, OutsideBot) and not bot._is_running
                with self._on_the_clock(seat, starting=is_starting):
                    move = bot.choose(unseen_deck)
                    if self.move_reports is not None and (fault := self._keep_report(bot)):
                        return {"forfeit": seat, "reason": f"made a bad report: {fault}"}
                try:
                    game.play(move)
                except IllegalMove as error:
                    return {"forfeit": seat, "reason": f"played an illegal move: {error}"}
        except ProgramFailed as error:
            return {"forfeit": seat, "reason": str(error)}
        except BaseException as error:  # Even `sys.exit` in a bot must not end the tournament.
            return {"forfeit": seat, "reason": f"raised {_describe(error)}"}
        return {}

    def _keep_report(self, bot: Bot) -> Exception | None:
        assert self.move_reports is not None
        said = last_report(bot)
        try:
            self.move_reports.append(checked_report(self._game, said))
        except (TypeError, ValueError) as fault:
            return fault
        return None

    def report(self, **fields: object) -> None:
        moves = self._game.moves[self._moves_reported :]
        self._moves_reported += len(moves)
        self._report(fields | {"moves": [str(move) for move in moves]})

    @contextmanager
    def _on_the_clock(self, seat: int, **task: bool) -> Iterator[None]:
        # Ours are not, which saves the cost.
        is_watched = self._options[seat]["name"].partition("(")[0] not in NAMES
        if is_watched:
            self.report(waiting_for=seat, **task)
        yield
        if is_watched:
            self._report({"waiting_for": None, "moves": []})


def _hand_programs_on(bots: list[Bot]) -> None:
    """A program that has played the last game plays this one too, or is ended."""
    outside = [bot for bot in bots if isinstance(bot, OutsideBot)]
    for earlier in _last_outside_bots:
        for bot in outside:
            bot._take_over(earlier)
        earlier.stop()
    _last_outside_bots[:] = outside


def _describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error!s:.300} ({place.filename}, line {place.lineno})"


if __name__ == "__main__":
    sys.path.insert(0, "")  # Users' bots may be in the current folder.
    serve(_answer)
