"""Reads a set's `.tiles` file. The format is described in docs/expansions.md."""

from collections.abc import Iterator
from pathlib import Path

from .tile import Segment, Tile


def read_set(name: str) -> Iterator[Tile]:
    text = Path(__file__).with_name(f"{name}.tiles").read_text(encoding="utf-8")
    for line in text.splitlines():
        if line and not line.startswith("#"):
            yield _read_tile(name, line)


def _read_tile(set_name: str, line: str) -> Tile:
    heading, description = line.split(":")
    count, tile_id = heading.split()
    phrases = [phrase.split() for phrase in description.split(",")]
    parts = [words for words in phrases if not words[0].startswith("+")]
    extras = {kind: words for kind, *words in parts if kind in ("river", "replaces")}
    cities = [_edges(words) for kind, *words in parts if kind == "city"]
    return Tile(
        id=tile_id,
        set=set_name,
        count=int(count),
        segments=tuple(
            _read_segment(kind, words, cities) for kind, *words in parts if kind not in extras
        ),
        river=tuple(extras.get("river", ())),
        marks=_marks([words[0] for words in phrases]),
        replaces=extras["replaces"][0] if "replaces" in extras else None,
    )


def _read_segment(kind: str, words: list[str], cities: list[tuple[str, ...]]) -> Segment:
    bordered = [city for city in cities if f"@{city[0]}" in words]
    return Segment(
        kind=kind,
        edges=_edges(words),
        marks=_marks(words),
        borders=tuple(edge for city in bordered for edge in city),
    )


def _edges(words: list[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word.isalpha())


def _marks(words: list[str]) -> tuple[str, ...]:
    return tuple(word[1:] for word in words if word.startswith("+"))
