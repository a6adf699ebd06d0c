"""The standings and every result as CSV, as a spreadsheet of that language reads it."""

import csv
import io
import re
from typing import Literal

from .model import Event, Pairing
from .views import placed

Language = Literal["en", "ro"]
Cell = str | float

_HEADINGS = {
    "en": ["Place", "Name", "Wins", "Buchholz", "Difference"],
    "ro": ["Loc", "Nume", "Victorii", "Buchholz", "Diferență"],
}
_ROUND_HEADINGS = {
    "en": ["Round {} opponent", "Round {} wins", "Round {} for", "Round {} against"],
    "ro": ["Runda {} adversar", "Runda {} victorii", "Runda {} puncte", "Runda {} puncte adversar"],
}
_DELETED = {"en": "Deleted player", "ro": "Jucător șters"}
_DELIMITER_AND_POINT = {"en": (",", "."), "ro": (";", ",")}
# A spreadsheet makes a formula, a number, a date or a truth value of these.
_NOT_TEXT = re.compile(r"[\W\d_]|(true|false|[a-z]{3,9}\W*\d+)$", re.IGNORECASE)
# One that expects the other delimiter starts a new cell there, whatever the quotes.
_INNER_FORMULA = re.compile(r'(?<=[,;])(?=[\s"]*[=+@-])')


def as_csv(event: Event, language: Language) -> str:
    """It begins with a byte order mark, without which Excel garbles diacritics."""
    delimiter, point = _DELIMITER_AND_POINT[language]
    names = {one.id: _as_text(one.name or _DELETED[language]) for one in event.entrants}
    rounds = [
        {p: pairing for pairing in tables for p in pairing.players} for tables in event.rounds
    ]
    numbers = range(1, len(rounds) + 1)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(
        _HEADINGS[language] + [one.format(n) for n in numbers for one in _ROUND_HEADINGS[language]]
    )
    for place, row in placed(event):
        cells: list[Cell] = [place, names[row.player], *row.merit]
        for pairings in rounds:
            cells += _game(row.player, pairings.get(row.player), names)
        writer.writerow(c if isinstance(c, str) else f"{c:g}".replace(".", point) for c in cells)
    return "\ufeff" + text.getvalue()


def _game(player: str, pairing: Pairing | None, names: dict[str, str]) -> list[Cell]:
    if pairing is None or pairing.is_bye:
        return ["", 1 if pairing else "", "", ""]
    seat, result = pairing.players.index(player), pairing.result
    opponent = names[pairing.players[1 - seat]]
    if result is None:
        return [opponent, "", "", ""]
    return [opponent, result.wins(seat), result.scores[seat], result.scores[1 - seat]]


def _as_text(name: str) -> str:
    return "'" * bool(_NOT_TEXT.match(name)) + _INNER_FORMULA.sub("'", name)
