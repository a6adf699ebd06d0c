"""Reads a set's `.tiles` file. The format is described in docs/expansions.md."""

import os
from collections.abc import Iterator, Sequence
from functools import cache

from .tile import Segment, Tile


def read_set(name: str) -> Iterator[Tile]:
    # Importing pathlib would take longer than reading all the sets.
    with open(os.path.join(os.path.dirname(__file__), f"{name}.tiles"), encoding="utf-8") as file:
        lines = file.read().splitlines()
    for line in lines:
        if line and not line.startswith("#"):
            yield _read_tile(name, line)


def _read_tile(set_name: str, line: str) -> Tile:
    heading, description = line.split(":")
    count, tile_id = heading.split()
    phrases = [phrase.split() for phrase in description.split(",")]
    parts = [words for words in phrases if not words[0].startswith("+")]
    extras = {kind: words for kind, *words in parts if kind in ("river", "replaces")}
    cities = tuple(_edges(words) for kind, *words in parts if kind == "city")
    return Tile(
        id=tile_id,
        set=set_name,
        count=int(count),
        segments=tuple(
            _read_segment(cities, kind, *words) for kind, *words in parts if kind not in extras
        ),
        river=tuple(extras.get("river", ())),
        marks=_marks([words[0] for words in phrases]),
        replaces=extras["replaces"][0] if "replaces" in extras else None,
    )


@cache  # Many tiles have the same.
def _read_segment(cities: tuple[tuple[str, ...], ...], kind: str, *words: str) -> Segment:
    bordered = [city for city in cities if f"@{city[0]}" in words]
    return Segment(
        kind=kind,
        edges=_edges(words),
        marks=_marks(words),
        borders=tuple(edge for city in bordered for edge in city),
    )


def _edges(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word.isalpha())


def _marks(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word[1:] for word in words if word.startswith("+"))
