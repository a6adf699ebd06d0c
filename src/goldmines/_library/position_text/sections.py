"""The text's grammar: named sections, parted by `;`, whose entries are parted by `/`."""

import re
from collections.abc import Container, Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..errors import brief
from ..parts import NUMBER, Part
from .faults import fault

MAX_LENGTH = 30_000  # Twice what the longest position needs.
MAX_POINTS = 99_999

Written = Mapping[str, str | None]
"""Each section's text by its name, or `None` for one that is left out."""

COUNT = replace(NUMBER, read=int)
OWNER = replace(
    COUNT,
    example="of 1",
    pattern="of [0-9]+",
    read=lambda text: int(text.removeprefix("of ")),
    write=lambda player: f"of {player}",
)


def several(part: Part) -> Part:
    """One or more of a part that is a single word."""
    return replace(
        part,
        pattern=f"{part.pattern}(?: {part.pattern})*",
        read=lambda text: [part.read(word) for word in text.split()],
        write=lambda values: " ".join(map(part.write, values)),
    )


COUNTS = several(COUNT)


def joined(sections: Written) -> str:
    return "; ".join(
        f"{name} {text}".strip() for name, text in sections.items() if text is not None
    )


def entry(parts: tuple[Part, ...], values: Iterable[Any]) -> str:
    return " ".join([part.write(value) for part, value in zip(parts, values, strict=True)])


def entries(parts: tuple[Part, ...], rows: Iterable[Iterable[Any]]) -> str | None:
    return " / ".join([entry(parts, row) for row in rows]) or None


def unless_zero(counts: tuple[int, ...]) -> str | None:
    return COUNTS.write(counts) if any(counts) else None


class Sections(dict[str, str]):
    """By name, in lower case and with single spaces."""

    def __init__(self, text: str, known: Container[str]) -> None:
        if len(text) > MAX_LENGTH:
            raise fault("too_long", most=MAX_LENGTH)
        for section in text.removeprefix("\ufeff").lower().split(";"):
            if words := section.split():
                name = words[0]
                if name not in known:
                    raise fault("unknown_section", found=brief(name))
                if name in self:
                    raise fault("repeated_section", section=name)
                self[name] = " ".join(words[1:])

    def __missing__(self, name: str) -> str:
        raise fault("missing_section", section=name)

    def one(self, name: str, *parts: Part) -> list[Any]:
        """The values of a section that must be there, and has one entry."""
        return read_entry(name, self[name], parts)

    def each(self, name: str, *parts: Part) -> list[list[Any]]:
        """The values of each entry of a section, which may be left out."""
        return [read_entry(name, text, parts) for text in self.texts(name)]

    def texts(self, name: str) -> list[str]:
        return [text.strip() for text in self[name].split("/")] if name in self else []

    def number(self, name: str, least: int, most: int, default: int | None = None) -> int:
        if default is not None and name not in self:
            return default
        return within(name, self.one(name, COUNT)[0], least, most)

    def has_flag(self, name: str) -> bool:
        """Whether a section that is only its name is there."""
        if self.get(name):
            raise fault("unreadable", section=name, found=brief(self[name]), example=name)
        return name in self


def read_entry(section: str, text: str, parts: tuple[Part, ...]) -> list[Any]:
    found = re.fullmatch(" ".join([f"({part.pattern})" for part in parts]), text)
    if not found:
        example = " ".join([section, *(part.example for part in parts)])
        raise fault("unreadable", section=section, found=brief(text), example=example)
    try:
        if re.search("[0-9]{20}", text):  # Python's own complaint of these would mislead.
            raise ValueError("no number in a position is that large")
        return [part.read(found[at]) for at, part in enumerate(parts, 1)]
    except ValueError as error:
        raise fault("bad_value", section=section, found=brief(text), cause=str(error)) from None


def within(section: str, number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise fault("out_of_range", section=section, found=number, least=least, most=most)
    return number


def check_count(section: str, values: list[Any], count: int) -> None:
    if len(values) != count:
        raise fault("wrong_count", section=section, count=count, found=len(values))


def check_distinct(section: str, part: Part, values: Iterable[Hashable]) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise fault("repeated", section=section, found=part.write(value))
        seen.add(value)
