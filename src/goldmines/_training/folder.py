"""The folder of a training run, with a folder for each generation. Every file is written whole."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._arena.errors import ArenaError
from .._arena.folder import claim, using
from .._library.whole_file import write_whole
from ..bots._network import Weights

_FORMAT = "goldmines-training/1"


@contextmanager
def reading(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ArenaError(f"cannot read {file}: {error.strerror or error}") from None
    except (ValueError, LookupError, TypeError, EOFError, zlib.error, RecursionError) as error:
        raise ArenaError(f"cannot read {file}: {error}") from None


def read_weights(file: Path) -> Weights:
    with reading(file):
        return Weights.from_bytes(file.read_bytes())


def read_games(file: Path) -> list[Any]:
    with reading(file):
        return list(json.loads(gzip.decompress(file.read_bytes())))


def write_games(file: Path, games: list[Any]) -> None:
    write(file, gzip.compress(json.dumps(games).encode(), compresslevel=3))


def write(file: Path, content: bytes) -> None:
    with using(file.parent):
        file.parent.mkdir(exist_ok=True)
        write_whole(file, content)


class Folder:
    def __init__(self, path: Path, seed: int) -> None:
        self._path = path
        with using(path):
            claim(path / "training-run.json", {"format": _FORMAT, "seed": seed}, ["generation-*"])

    def of(self, generation: int) -> Path:
        return self._path / f"generation-{generation:03}"

    def network(self, generation: int) -> Path:
        return self.of(generation) / "master.weights"

    def piece(self, generation: int, kind: str, number: int) -> Path:
        """`kind` is `games` or `test`."""
        return self.of(generation) / f"{kind}-{number:05}.json.gz"

    def pieces(self, generation: int, kind: str) -> list[Path]:
        return sorted(self.of(generation).glob(f"{kind}-*.json.gz"))

    def forget_test(self, generation: int) -> None:
        """That of a network which has been deleted."""
        with using(self._path):
            for piece in self.pieces(generation, "test"):
                piece.unlink()
