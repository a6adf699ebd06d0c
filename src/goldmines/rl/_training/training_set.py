"""The folder that stores games as training examples. See docs/learning.md."""

import io
import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from math import prod
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np

from ..._library.errors import brief
from ..._library.game import Game
from ..._library.records import from_record, to_record
from ...bots._reports import MOST_NAMES
from .._encoding.layout import Layout
from .._encoding.longest import most_decisions
from . import reports
from .examples import Examples, forms, training_examples

HEADING = {"format": "goldmines-training-set", "version": 1, "layout": Layout.version}
SETTINGS = "training-set.json"
SHARDS = "game-*.npz"
_ROOM_FOR_A_RECORD = 2**24
_DAMAGE = (OSError, ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error)


class TrainingSetError(ValueError):
    """A training set that cannot be written or read."""


def packed(game: Game, reported: Examples) -> bytes:
    record = {"record": np.array(_record(game))}
    arrays: dict[str, Any] = training_examples(game) | reported | record
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def _record(game: Game) -> bytes:
    return json.dumps(to_record(game)).encode()


def shard(folder: Path, number: int) -> Path:
    return folder / f"game-{number:07}.npz"


def stored_numbers(folder: Path) -> list[int]:
    names = (re.fullmatch(r"game-([0-9]{7})\.npz", path.name) for path in folder.glob(SHARDS))
    return sorted(int(name[1]) for name in names if name)


class TrainingSet:
    """The games that a folder holds now. An item is a game's `training_examples` and reports."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._folder = Path(folder)
        try:
            self._layout = _layout_in(json.loads((self._folder / SETTINGS).read_bytes()))
            self._numbers = stored_numbers(self._folder)
        except (OSError, RecursionError, TypeError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise TrainingSetError(f"cannot read {self._folder / SETTINGS}: {cause}") from None
        self._most_bytes = _most_bytes(self._layout)

    @property
    def layout(self) -> Layout:
        return self._layout

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Examples]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, item: SupportsIndex) -> Examples:
        path = self._path(item)
        arrays = _read(path, list(forms(self._layout, 0)), self._most_bytes, with_reports=True)
        for name, (dtype, shape) in forms(self._layout, arrays["action"].size).items():
            found = arrays[name]
            if (found.dtype, found.shape) != (dtype, shape):
                raise TrainingSetError(
                    f"cannot read {path}: its {name} does not fit {self._layout}: it is"
                    f" {found.dtype} of shape {found.shape}, not {np.dtype(dtype)} of shape {shape}"
                )
        for name in filter(reports.is_report, arrays):
            if not reports.fits(found := arrays[name], self._layout, arrays["action"].size):
                raise TrainingSetError(
                    f"cannot read {path}: its {name} is no report of {arrays['action'].size}"
                    f" decisions: it is {found.dtype} of shape {found.shape}"
                )
        return arrays

    def reports(self, item: SupportsIndex) -> list[dict[str, Any]]:
        """What the bots reported at each decision of a game, by move and not by action."""
        game, arrays = self.game(item), self[item]
        if Layout.of(game) != self._layout or len(game.moves) != arrays["action"].size:
            raise TrainingSetError(f"cannot read {self._path(item)}: its record is another game's")
        return reports.from_arrays(game, arrays)

    def game(self, item: SupportsIndex) -> Game:
        """The game that an item was made from."""
        path = self._path(item)
        record = _read(path, ["record"], self._most_bytes)["record"]
        try:
            return from_record(json.loads(record.tobytes()))
        except (RecursionError, ValueError) as error:
            raise TrainingSetError(f"cannot read the record in {path}: {error}") from None

    def _path(self, item: SupportsIndex) -> Path:
        if not -len(self) <= index(item) < len(self):
            raise IndexError(f"{self._folder} holds {len(self)} games, so no item {brief(item)}")
        return shard(self._folder, self._numbers[item])


def _layout_in(settings: object) -> Layout:
    if not isinstance(settings, dict) or settings.get("format") != HEADING["format"]:
        raise ValueError("it does not describe a training set")
    for key in ("version", "layout"):
        if settings.get(key) != HEADING[key]:
            found = brief(settings.get(key))
            raise ValueError(f"its {key} is {found}, and this goldmines reads {HEADING[key]}")
    for key in ("players", "expansions"):
        if key not in settings:
            raise ValueError(f"it lacks {key!r}")
    return Layout(settings["players"], expansions=settings["expansions"])


def _most_bytes(layout: Layout) -> int:
    """That a game's shard can unpack to."""
    opening = Game(layout.players, expansions=layout.expansions, manual_draw=True)
    rows = most_decisions(opening)
    arrays = [*forms(layout, rows).values(), (np.float32, (MOST_NAMES, rows, layout.action_count))]
    return _ROOM_FOR_A_RECORD + sum(np.dtype(kind).itemsize * prod(shape) for kind, shape in arrays)


def _read(path: Path, names: list[str], most_bytes: int, with_reports: bool = False) -> Examples:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > most_bytes:
                raise ValueError("it unpacks to more than any game takes")
            for name in names:
                if f"{name}.npy" not in archive.namelist():
                    raise ValueError(f"it lacks the array {name!r}")
            if with_reports:
                stored = [file[:-4] for file in archive.namelist() if file.endswith(".npy")]
                names = [*names, *filter(reports.is_report, stored)]
            return {name: np.load(io.BytesIO(archive.read(f"{name}.npy"))) for name in names}
    except (FileNotFoundError, PermissionError) as error:
        raise TrainingSetError(f"cannot read {path}: {error.strerror}") from None
    except _DAMAGE as error:
        advice = "Delete it, and self-play writes it again."
        raise TrainingSetError(f"cannot read {path}: {error}. {advice}") from None
