"""Who played, which a log tells only in passing."""

from collections.abc import Collection

from ...._engine.codes import MAX_PLAYERS
from .refusals import unsupported
from .values import as_number, text

_COLOURS = {
    "ff0000": "red",
    "0000ff": "blue",
    "ffa500": "yellow",
    "ffff00": "yellow",
    "008000": "green",
    "000000": "black",
}


class Roster:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._colours: dict[str, str] = {}
        self._asked: list[str] = []

    def note(self, player: object, name: object = None, colour: object = None) -> None:
        if not as_number(player):
            return
        key = str(as_number(player))
        self._names[key] = self._names.get(key) or text(name)
        if ours := _COLOURS.get(text(colour).lower().removeprefix("#")):
            self._colours[key] = ours

    def note_turn(self, player: str) -> None:
        if player in self._names:
            self._asked.append(player)

    def seated(self, movers: list[str]) -> dict[str, str]:
        """Each player's name by id, in the order of the seats."""
        seats = list(dict.fromkeys(movers))
        if len(seats) in (1, len(movers)):  # In the first round, some have yet to lay a tile.
            seats = list(dict.fromkeys([*seats, *self._asked, *self._names]))
        if len(seats) == 1:
            seats.append("unknown")
        if len(seats) > MAX_PLAYERS:
            raise unsupported("bga_players", str(len(seats)), most=MAX_PLAYERS)
        return {
            player: self._names.get(player) or f"Player {seat}"
            for seat, player in enumerate(seats, start=1)
        }

    def colours(self, players: Collection[str]) -> str:
        """As a record's tag. Empty unless each has one of ours to themselves."""
        found = [self._colours[player] for player in players if player in self._colours]
        return " ".join(found) if len(set(found)) == len(players) else ""
