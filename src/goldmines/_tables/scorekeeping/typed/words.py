"""The words that people use for moves, and what each of them means."""

import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches

from goldmines import TILES, Phase
from goldmines._library.expansions import ALL
from goldmines._library.notation import FORMS
from goldmines._tiles import EDGES, HALF_EDGES


@dataclass(frozen=True, slots=True)
class Word:
    kind: str | None = None
    """Of a move."""
    phase: Phase | None = None
    """Where the word says when a move is made, and leaves its kind open."""
    feature: str | None = None
    side: str | None = None
    """Points of the compass, or `inner`."""


_MOVES = {
    "draw": "draws, drew, trage",
    "tile": "cartonaș, cartonașul, piesă, piesa",
    "follower": "meeple, figure, man, supus, supusul, omuleț, figurină, pion",
    "pass": "none, no figure, no follower, no meeple, pas, nimic, fără figurină, fără supus",
    "roll": "rolls, rolled, die, dice, die shows, zar, zarul, zarul arată, dă zarul, dat, aruncă",
}
_FEATURES = {
    "road": "road, drum, drumul",
    "city": "city, town, castle, oraș, orașul, cetate",
    "field": "field, farm, meadow, câmp, câmpul",
    "monastery": "monastery, cloister, mănăstire, mănăstirea",
    "garden": "garden, grădină",
}
_FOLLOWERS_ON = {
    "road": "robber, thief, highwayman, tâlhar",
    "city": "knight, cavaler",
    "field": "farmer, țăran",
    "monastery": "monk, călugăr",
}
_SIDES = {
    "N": "north, top, up, nord, sus",
    "E": "east, right, est, dreapta",
    "S": "south, bottom, down, sud, jos",
    "W": "west, left, vest, stânga",
    "NE": "northeast",
    "SE": "southeast",
    "SW": "southwest",
    "NW": "northwest",
    "inner": "inner, middle, centre, center, mijloc, centru, interior",
}
_FILLERS = (
    "a, an, the, on, in, at, to, from, of, with, and, then, second, side, discard, discarded,"
    " r, rot, rotation, rotated, turned, deg, degrees, clockwise,"
    " un, o, pe, la, din, de, cu, și, apoi, într, spre, al, doilea, rotit, rotire, grade"
)


def folded(text: str) -> str:
    """Without case or diacritics, which few people type on a phone."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _word_for(name: str) -> Word:
    return Word(kind=name) if name in FORMS else Word(phase=Phase(name))


_POINTS = (*EDGES, *HALF_EDGES, "NE", "SE", "SW", "NW")
_SPELLINGS = {
    spelling: word
    for word, spellings in [
        *((Word(kind=kind), kind) for kind in FORMS),
        *((_word_for(name), names) for name, names in _MOVES.items()),
        *((_word_for(name), names) for each in ALL.values() for name, names in each.words.items()),
        *((Word(feature=feature), names) for feature, names in _FEATURES.items()),
        *(
            (Word(kind="follower", feature=feature), names)
            for feature, names in _FOLLOWERS_ON.items()
        ),
        *((Word(side=side), names) for side, names in _SIDES.items()),
        *((Word(side=point), f"{point}, {point.replace('W', 'V')}") for point in _POINTS),
    ]
    for spelling in spellings.split(", ")
}
WORDS = {folded(spelling): word for spelling, word in _SPELLINGS.items()}
FILLERS = frozenset(folded(_FILLERS).split(", "))
_TILE_IDS = {folded(tile): tile for tile in TILES}


def tile_named(text: str) -> str | None:
    return _TILE_IDS.get(folded(text))


def words_like(text: str) -> list[str]:
    """What a slip of the finger may have been meant for."""
    spellings = {folded(spelling): spelling for spelling in _SPELLINGS}
    return [spellings[near] for near in get_close_matches(folded(text), spellings, 1, 0.7)]
