"""The folder of a run that can be resumed: a tournament's, or a training set's."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .._library.whole_file import write_whole
from .errors import ArenaError


@contextmanager
def using(folder: Path) -> Iterator[None]:
    """Turns what the system refuses into an `ArenaError`."""
    try:
        yield
    except OSError as error:
        raise ArenaError(f"cannot use the folder {folder}: {error}") from None


def claim(settings: Path, wanted: dict[str, object], games: list[str], **defaults: object) -> None:
    """Write a new folder's settings, or check that a used one has the same.

    `games` are the patterns of the files that only a used folder holds. `defaults` are the
    settings that older folders lack.
    """
    folder, kind = settings.parent, settings.stem.replace("-", " ")
    if not settings.exists():
        if any(any(folder.glob(pattern)) for pattern in games):
            raise ArenaError(f"{folder} holds games but no {settings.name}")
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(settings, json.dumps(wanted, indent=1) + "\n")
    try:
        found = json.loads(settings.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ArenaError(f"cannot read {settings}: it is not valid JSON: {error}") from None
    if not isinstance(found, dict) or found.get("format") != wanted["format"]:
        raise ArenaError(f"cannot read {settings}: it does not describe a {kind}")
    found = defaults | found
    for key, value in wanted.items():
        if found.get(key) != value:
            stored = json.dumps(found[key]) if key in found else "missing"
            raise ArenaError(
                f"{folder} holds another {kind}: its {key} is {stored}, not {json.dumps(value)}"
            )
