"""A study: a start, and a tree of variations with comments. docs/study.md has its format."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from goldmines import RecordError
from goldmines._library.errors import brief
from goldmines._library.records.fields import in_lower_case
from goldmines._library.records.format import STUDY_FORMAT

from ..backup.values import named_seats
from ..json_text import Json
from ..model.table import Seat

VERSION = 1
LIMITS = {
    "bytes": 512 * 1024,
    "lines": 500,
    "moves": 10_000,
    "depth": 3000,
    "comment": 2000,
    "title": 100,
}
"""The page is told them, so that it never makes a study that would not open again."""


@dataclass(frozen=True, slots=True)
class Place:
    line: int
    after: int
    """So many of that line's own moves."""


@dataclass(frozen=True, slots=True)
class Line:
    start: Place | None
    """In an earlier line. The first has none, and starts at the study's position."""
    moves: list[str]
    comments: dict[str, str]
    """By the count of the line's moves that come before each."""


@dataclass(frozen=True, slots=True)
class Study:
    position: str
    lines: list[Line]
    place: Place = Place(0, 0)
    seats: tuple[Seat, ...] = ()
    title: str = ""


def is_study(content: object) -> bool:
    named = in_lower_case(content).get("format") if isinstance(content, dict) else None
    return isinstance(named, str) and named.lower() == STUDY_FORMAT


def study_json(study: Study) -> Json:
    return {
        "format": STUDY_FORMAT,
        "version": VERSION,
        "title": study.title,
        "seats": [{"name": seat.name, "colour": seat.colour} for seat in study.seats],
        "position": study.position,
        "lines": [
            ({"from": _place_json(line.start)} if line.start else {})
            | {"moves": line.moves, "comments": line.comments}
            for line in study.lines
        ],
        "place": _place_json(study.place),
    }


def _place_json(place: Place) -> Json:
    return {"line": place.line, "after": place.after}


def read_study(content: Json) -> Study:
    """Checks its shape and size, but not its position or its moves. Raises `RecordError`."""
    study = in_lower_case(content)
    version = study.get("version")
    if type(version) is int and version > VERSION:
        message = f"its version is {version}, and this goldmines reads up to {VERSION}: upgrade"
        raise RecordError(message, "too_new")
    _number(version, "version", range(1, VERSION + 1))
    lines = _read_lines(_value(study, "lines", list, []))
    place = _value(study, "place", dict, {"line": 0, "after": 0})
    seats = [in_lower_case(s) if type(s) is dict else s for s in _value(study, "seats", list, [])]
    return Study(
        position=_value(study, "position", str),
        lines=lines,
        place=_read_place(place, "place", lines or [Line(None, [], {})]),
        seats=_read_seats(seats),
        title=_text(_value(study, "title", str, ""), "title"),
    )


def _read_seats(seats: list[Any]) -> tuple[Seat, ...]:
    try:
        return named_seats(seats)
    except RecordError as error:
        raise RecordError(str(error), "damaged", {"fault": "study_seats"} | error.params) from None


def _read_lines(entries: list[Any]) -> list[Line]:
    check_within("lines", len(entries))
    lines: list[Line] = []
    depths: list[int] = []  # At which each line starts.
    for entry in entries:
        if type(entry) is not dict:
            raise wrong_value("lines", entry)
        line = in_lower_case(entry)
        start = _read_place(_value(line, "from", dict), "from", lines) if lines else None
        moves = _value(line, "moves", list)
        for move in moves:
            if type(move) is not str:
                raise wrong_value("moves", move)
        depths.append(depths[start.line] + start.after if start else 0)
        check_within("depth", depths[-1] + len(moves))
        comments = _read_comments(_value(line, "comments", dict, {}), len(moves))
        lines.append(Line(start, moves, comments))
    check_within("moves", sum(len(line.moves) for line in lines))
    return lines


def _read_place(content: Json, key: str, lines: list[Line]) -> Place:
    place = in_lower_case(content)
    line = _number(place.get("line"), f"{key}.line", range(len(lines)))
    after = _number(place.get("after"), f"{key}.after", range(len(lines[line].moves) + 1))
    return Place(line, after)


def _read_comments(comments: Json, moves: int) -> dict[str, str]:
    places = set(map(str, range(moves + 1))) if comments else set()
    for place, text in comments.items():
        if place not in places or type(text) is not str:
            raise wrong_value("comments", {place: text})
    return {place: _text(text, "comment") for place, text in comments.items()}


def _text(text: str, what: str) -> str:
    check_within(what, len(text))
    return text.encode(errors="replace").decode()  # A text field may end in half an emoji.


def _value(holder: Json, key: str, kind: type, default: object = None) -> Any:
    value = default if holder.get(key) is None else holder[key]
    if type(value) is not kind:
        raise wrong_value(key, value)
    return value


def _number(value: object, key: str, allowed: Container[int]) -> int:
    if type(value) is not int or value not in allowed:
        raise wrong_value(key, value)
    return value


def wrong_value(key: str, value: object) -> RecordError:
    if value is None:
        return RecordError(f"{key!r} is missing", "damaged", {"fault": "study_missing", "key": key})
    params: dict[str, int | str] = {"fault": "wrong_value", "key": key, "value": brief(value)}
    return RecordError(f"{key!r} cannot be {brief(value)}", "damaged", params)


def check_within(what: str, size: int) -> None:
    if size > (limit := LIMITS[what]):
        message = f"the study is beyond its limit for {what}, which is {limit}"
        raise RecordError(message, "too_large", {"fault": f"study_{what}", "limit": limit})
