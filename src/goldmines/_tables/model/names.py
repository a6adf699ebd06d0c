"""What a record says of the seats: their names and colours, and the tags beside them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count, islice

from goldmines import Game
from goldmines._library.results import MAX_TAGS
from goldmines.bots import NAMES

from ..errors import refusal
from .table import Seat

COLOUR_NAMES = ("Red", "Blue", "Yellow", "Green", "Black", "Pink")

# Many Romanian keyboards type a cedilla where a comma belongs.
_COMMA_FOR_CEDILLA = str.maketrans("\u015f\u0163", "șț")
# Fillers and variation selectors, which show nothing and yet are no format characters.
_BLANK = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A record needs a name for every seat."""
    return [
        seat.name or (_bot_name(seat.bot) if seat.bot else COLOUR_NAMES[seat.colour])
        for seat in seats
    ]


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or what cannot be seen."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return tidy_name(_BLANK.sub("", seen)).translate(_COMMA_FOR_CEDILLA)


def check_names_differ(seats: Sequence[Seat], newcomers: Sequence[int]) -> None:
    """Bots without names go by their colours."""
    plain = {
        number: name_key(name)
        for number, (seat, name) in enumerate(zip(seats, names_of(seats), strict=True))
        if seat.name or not (seat.bot or seat.is_open)
    }
    if any([*plain.values()].count(plain[number]) > 1 for number in plain.keys() & newcomers):
        raise refusal("name_taken")


def distinct_names(seats: Sequence[Seat]) -> list[str | None]:
    """As the page shows them. A program may seat namesakes, and then the later is "Ana (2)"."""
    names = [seat.name for seat in seats]
    by_colour = [seat for seat in seats if not (seat.name or seat.bot or seat.is_open)]
    taken = {name_key(name) for name in names_of(by_colour)}
    # A player's name is theirs, wherever they sit.
    for number, seat in sorted(enumerate(seats), key=lambda pair: not pair[1].player):
        if seat.name:
            numbered = chain([seat.name], (f"{seat.name} ({n})" for n in count(2)))
            names[number] = free = next(name for name in numbered if name_key(name) not in taken)
            taken.add(name_key(free))
    return names


def seats_named_in(game: Game) -> list[Seat]:
    """It undoes what `names_of` and `tagged` do."""
    bots = {_bot_name(bot): bot for bot in NAMES}
    names = game.names or (None,) * game.players
    colours = _tagged_colours(game) or _named_colours(names)
    return [
        Seat(colour, bot=bots[name])
        if name in bots
        else Seat(colour, None if name == COLOUR_NAMES[colour] else name)
        for colour, name in zip(colours, names, strict=True)
    ]


def renamed(game: Game, seats: Sequence[Seat]) -> Game:
    return tagged(game._with(names=names_of(seats)), seats)


def tagged(game: Game, seats: Sequence[Seat], **more: str) -> Game:
    """A copy with the seats' colours among its tags. If there is no room, its last tags go."""
    ours = {"colours": " ".join(COLOUR_NAMES[seat.colour].lower() for seat in seats), **more}
    ours = {name: game.tags[name] for name in ("date", "clock") if name in game.tags} | ours
    twin = game.copy()
    twin.tags = dict(islice({**ours, **game.tags, **ours}.items(), MAX_TAGS))
    return twin


def tag_of(game: Game, name: str) -> str:
    """A record written by hand may give the name in any letter case. Empty if it is not there."""
    alike = (text for other, text in game.tags.items() if other.lower() == name)
    return game.tags.get(name) or next(alike, "")


def _tagged_colours(game: Game) -> list[int] | None:
    """The tag is anyone's text, and counts only if it gives each seat a colour of its own."""
    words = tag_of(game, "colours").replace(",", " ").title().split()
    if len(words) == len(set(words) & set(COLOUR_NAMES)) == game.players:
        return [COLOUR_NAMES.index(word) for word in words]
    return None


def _named_colours(names: Sequence[str | None]) -> list[int]:
    free = [colour for colour, name in enumerate(COLOUR_NAMES) if name not in names]
    return [
        COLOUR_NAMES.index(name)
        if name in COLOUR_NAMES and name not in names[:number]
        else free.pop(0)
        for number, name in enumerate(names)
    ]


def _bot_name(bot: str) -> str:
    return f"Bot ({bot})"
