"""`load` and `save`. They import the readers when called, to keep `import goldmines` quick."""

import os

from .game import Game


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game's record as JSON, whole or not at all. Raises `OSError` if it cannot."""
    from .records import files

    files.save(game, path)


def load(path: str | os.PathLike[str]) -> Game:
    """Read a record, a JCloisterZone save or a Board Game Arena log, or raise `RecordError`."""
    from .records import files

    return files.load(path)
