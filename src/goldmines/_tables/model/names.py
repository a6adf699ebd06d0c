"""The names that seats have in a record, and the seats that a record's names suggest."""

from collections.abc import Sequence

from goldmines import Game
from goldmines._library.records import from_record, to_record
from goldmines.bots import NAMES

from .table import Seat

COLOUR_NAMES = ("Red", "Blue", "Yellow", "Green", "Black", "Pink")


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A record needs a name for every seat."""
    return [
        seat.name or (_bot_name(seat.bot) if seat.bot else COLOUR_NAMES[seat.colour])
        for seat in seats
    ]


def seats_named_in(game: Game) -> list[Seat]:
    """It undoes what `names_of` does."""
    bots = {_bot_name(bot): bot for bot in NAMES}
    names = game.names or (None,) * game.players
    free = [colour for colour, name in enumerate(COLOUR_NAMES) if name not in names]
    seats: list[Seat] = []
    for number, name in enumerate(names):
        if name in COLOUR_NAMES and name not in names[:number]:
            seats.append(Seat(COLOUR_NAMES.index(name)))
        elif name in bots:
            seats.append(Seat(free.pop(0), bot=bots[name]))
        else:
            seats.append(Seat(free.pop(0), name=name))
    return seats


def renamed(game: Game, seats: Sequence[Seat]) -> Game:
    record = to_record(game)
    return from_record({**record, "setup": {**record["setup"], "names": names_of(seats)}})


def _bot_name(bot: str) -> str:
    return f"Bot ({bot})"
