"""`goldmines engine`: a bot that speaks the protocol of docs/protocol.md."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

from .._library.json_input import MAX_JSON_BYTES
from ..bots import NAMES, create
from ..bots._outside.protocol import read_request
from ..bots._reports import checked_report, last_report
from .endings import fail


def engine(
    bot: Annotated[
        str,
        typer.Argument(
            help=f"{', '.join(NAMES)} or package.module:Class.", autocompletion=lambda: NAMES
        ),
    ],
) -> None:
    """Answer each line of JSON on standard input with a bot's move."""
    sys.path.insert(0, "")  # A user's bot may be in the current folder.
    try:
        with redirect_stdout(sys.stderr):
            answerer = _Answerer(bot)
    except Exception as error:
        fail(f"{bot} cannot play: {error}")
    for line in _lines():
        with redirect_stdout(sys.stderr):  # What a bot prints is no answer.
            answer = answerer.answer(line)
        typer.echo(json.dumps(answer))


def _lines() -> Iterator[bytes]:
    """One that is too long is cut, and is then refused for its size."""
    while line := sys.stdin.buffer.readline(MAX_JSON_BYTES + 1):
        if line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_JSON_BYTES)


class _Answerer:
    def __init__(self, name: str) -> None:
        self._name = name
        self._options: dict[str, Any] = {}
        self._bot = create(name)

    def answer(self, line: bytes) -> dict[str, Any]:
        try:
            game, options = read_request(line)
        except ValueError as error:
            return {"error": f"cannot read the request: {error}"}
        try:
            if options != self._options:  # A new game brings a new seed.
                self._bot, self._options = create(self._name, **options), options
            answer = {"move": str(self._bot.choose(game))}
            report = checked_report(game, last_report(self._bot))
            return answer | {"report": report} if report else answer
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"}
