"""Opens a study: from its file, from a position alone, from any record, or from a table."""

from contextlib import suppress
from dataclasses import replace

from goldmines import Game, IllegalMove, RecordError
from goldmines._coach.positions import before_the_draw
from goldmines._library.errors import brief
from goldmines._library.json_input import parse_json
from goldmines._library.records import from_bytes

from ..coaching.help import check_help_is_fair
from ..errors import Refusal, unplayable
from ..json_text import Json
from ..model.names import names_of, seats_named_in
from ..model.table import Seat, Table
from ..views.positions import game_at
from .playing import play_step
from .study import (
    LIMITS,
    Line,
    Place,
    Study,
    check_within,
    is_study,
    read_study,
    study_json,
    wrong_value,
)


def open_file(data: bytes) -> Json:
    """A study, or any game that `goldmines.load` reads."""
    try:
        if (content := _study_in(data)) is None:
            game = from_bytes(data)
            return _opened(_study_of(game, seats_named_in(game), game._move_count))
        check_within("bytes", len(data))
        return _opened(read_study(content))
    except RecordError as error:
        raise unplayable(error) from error


def open_table(table: Table, moves: int) -> Json:
    """At the place after so many of its game's moves."""
    check_help_is_fair(table)
    return _opened(_study_of(table.game, list(table.seats), moves))


def _study_in(data: bytes) -> Json | None:
    try:
        content = parse_json(data)
    except RecordError:
        return None  # It may be a saved page. If not, the reader of records names the fault.
    return content if isinstance(content, dict) and is_study(content) else None


def _study_of(game: Game, seats: list[Seat], moves: int) -> Study:
    whole, so_far = game.with_manual_draw(), game._at(moves).with_manual_draw()
    if whole._move_count < game._move_count:  # No draw by hand could have given its deck.
        whole = so_far
    named = tuple(
        Seat(seat.colour, name if seat.bot else seat.name)
        for seat, name in zip(seats, names_of(seats), strict=True)
    )
    line = Line(None, whole._move_texts, {})
    return Study(whole._at(0).position(), [line], Place(0, so_far._move_count), named)


def _opened(study: Study) -> Json:
    """The study as this release writes it, with each line's moves as the page shows them."""
    start = game_at(study.position)
    if not study.lines:
        return _opened(_from_the_draw(study, start))
    seats = study.seats or tuple(map(Seat, range(start.players)))
    if len(seats) != start.players:
        raise wrong_value("seats", [seat.name for seat in seats])
    ends: list[Game] = []
    steps: list[list[Json]] = []
    for number, line in enumerate(study.lines):
        game = start.copy()
        if line.start:
            parent = ends[line.start.line]
            game = parent._at(parent._move_count - len(steps[line.start.line]) + line.start.after)
        steps.append(_played(game, line, number))
        ends.append(game)
    lines = [
        replace(line, moves=[step["move"] for step in played])
        for line, played in zip(study.lines, steps, strict=True)
    ]
    study = replace(study, position=start.position(), seats=seats, lines=lines)
    return {"study": study_json(study), "steps": steps, "limits": LIMITS}


def _from_the_draw(study: Study, start: Game) -> Study:
    """A tile in hand becomes the first move, so that another can be tried in its place."""
    if start.phase == "tile":
        earlier, draw = before_the_draw(start).position(), f"draw {start.tile}"
        with suppress(Refusal):
            if game_at(earlier, [draw]).key == start.key:
                lines = [Line(None, [draw], {})]
                return replace(study, position=earlier, lines=lines, place=Place(0, 1))
    return replace(study, lines=[Line(None, [], {})])


def _played(game: Game, line: Line, number: int) -> list[Json]:
    steps = []
    for count, move in enumerate(line.moves, start=1):
        try:
            steps.append(play_step(game, move))
        except IllegalMove as error:
            where: dict[str, int | str] = {"line": number, "number": count, "move": brief(move)}
            params = where | {"fault": "study_move", "cause": str(error)}
            raise RecordError(f"line {number}, move {count}: {error}", "bad_move", params) from None
    return steps
