"""The bot `cmd:…`, which asks a program for each move."""

from typing import Any

from ..._library.errors import IllegalMove
from ..._library.game import Game
from ..._library.move import Move
from .._bot import BuiltInBot
from .program import Program, command_words
from .protocol import read_answer, request_line

_SEEDS = 2**31  # Every language has integers of this size.


class ProgramFailed(RuntimeError):
    pass


class OutsideBot(BuiltInBot):
    """Its program starts when it is first asked, and ends when it fails or the bot is dropped."""

    def __init__(self, command: str, options: dict[str, Any]) -> None:
        super().__init__(options["seed"])
        self._words = command_words(command)
        self._options = options | {"seed": options["seed"] % _SEEDS}
        self._program: Program | None = None
        self._report: object = None

    @property
    def _is_running(self) -> bool:
        return self._program is not None

    def _take_over(self, earlier: "OutsideBot") -> None:
        """Use an earlier game's program, if it is the same, and spare it a start."""
        if not self._is_running and earlier._words == self._words:
            self._program, earlier._program = earlier._program, None

    def stop(self) -> None:
        if self._program:
            self._program.stop()
        self._program = None

    def move_report(self) -> object:
        """That of the last answer, once. A forced move has none, since the program is not asked."""
        report, self._report = self._report, None
        return report

    def _decide(self, game: Game, moves: list[Move]) -> Move:
        request = request_line(game, self._options)
        try:
            self._program = self._program or Program(self._words)
            trial = game.copy()
            answer = read_answer(self._program.ask(request))
            trial.play(answer["move"])
            self._report = answer.get("report")
        except BaseException as error:
            self.stop()  # What it writes next would be taken for the answer to another request.
            if not isinstance(error, ValueError):
                raise
            deed = "played an illegal move: " if isinstance(error, IllegalMove) else ""
            raise ProgramFailed(f"{deed}{error}") from None
        return trial.moves[-1]

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_program": None}
