"""The words that people use for moves, and what each of them means."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from goldmines import TILES, Phase
from goldmines._library.expansions import ALL
from goldmines._library.notation import FORMS
from goldmines._tiles import EDGES, HALF_EDGES

from ...model.names import COLOUR_NAMES


@dataclass(frozen=True, slots=True)
class Word:
    kind: str | None = None
    """Of a move."""
    phase: Phase | None = None
    """Where the word says when a move is made."""
    option: str | None = None
    """The `word` of the move, as in `crop add`."""
    feature: str | None = None
    side: str | None = None
    """Points of the compass, or `inner`."""


_MOVES = {
    "draw": "draws, drew, trage",
    "tile": "cartonaș, cartonașul, piesă, piesa",
    "follower": "meeple, figure, man, supus, supusul, omuleț, figurină, pion",
    "pass": "passes, none, pas, nimic",
    "pass figure": "no figure, no follower, no meeple, fără figurină, fără supus",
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
    "road": "robber, thief, highwayman, tâlhar, tâlharul",
    "city": "knight, cavaler, cavalerul",
    "field": "farmer, țăran, țăranul",
    "monastery": "monk, călugăr, călugărul",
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
_COLOURS = dict(
    zip(COLOUR_NAMES, ("Roșu", "Albastru", "Galben", "Verde", "Negru", "Roz"), strict=True)
)
_FILLERS = (
    "a, an, the, on, in, at, to, from, of, with, and, then, second, side, discard, discarded,"
    " moves, goes, steps, space, beside, through, portal, between, for,"
    " merge, căsuța, lângă, prin, coridor, fermecat, între, lui,"
    " r, rot, rotation, rotated, turned, deg, degrees, clockwise,"
    " un, o, pe, la, din, de, cu, și, apoi, într, spre, al, doilea, rotit, rotire, grade"
)


def folded(text: str) -> str:
    """Without case or diacritics, which few people type on a phone."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _word_for(name: str) -> Word:
    kind, _, more = name.partition(" ")
    if kind not in FORMS:
        return Word(phase=Phase(kind))
    return (
        Word(kind, phase=Phase(more))
        if kind == "pass" and more
        else Word(kind, option=more or None)
    )


def _spelled(words: Mapping[str, str]) -> dict[str, Word]:
    return {
        spelling: _word_for(name)
        for name, spellings in words.items()
        for spelling in spellings.split(", ")
    }


def _options(kind: str) -> dict[str, Word]:
    """An option's own name is one of its spellings."""
    return _spelled(
        {
            name: f"{name.split()[1]}, {spellings}"
            for each in ALL.values()
            for name, spellings in each.words.items()
            if _word_for(name).option and _word_for(name).kind == kind
        }
    )


def _plain(words: Mapping[str, str]) -> dict[str, Word]:
    return _spelled({name: each for name, each in words.items() if not _word_for(name).option})


def _by_folded(spellings: Mapping[str, Word]) -> dict[str, Word]:
    return {folded(spelling): word for spelling, word in spellings.items()}


_POINTS = (*EDGES, *HALF_EDGES, "NE", "SE", "SW", "NW")
# Where two have one spelling, the later wins.
_SPELLINGS = {
    **{spelling: word for kind in FORMS for spelling, word in _options(kind).items()},
    **{kind: Word(kind) for kind in FORMS},
    **_spelled(_MOVES),
    **{spelling: word for each in ALL.values() for spelling, word in _plain(each.words).items()},
    **{
        spelling: word
        for word, spellings in [
            *((Word(feature=feature), names) for feature, names in _FEATURES.items()),
            *((Word("follower", feature=on), names) for on, names in _FOLLOWERS_ON.items()),
            *((Word(side=side), names) for side, names in _SIDES.items()),
            *((Word(side=point), f"{point}, {point.replace('W', 'V')}") for point in _POINTS),
        ]
        for spelling in spellings.split(", ")
    },
}
WORDS = _by_folded(_SPELLINGS)
OPTIONS = {kind: _by_folded(_options(kind)) for kind in FORMS}
"""By kind of move, what words mean straight after it: "knight" is a message after "reveal"."""
FILLERS = frozenset(folded(_FILLERS).split(", "))
_OWN_WORDS = {name: _by_folded(_plain(each.words)) for name, each in ALL.items()}
_TILE_IDS = {folded(tile): tile for tile in TILES}


def words_with(expansions: Iterable[str]) -> dict[str, Word]:
    """Theirs come first: with The Robbers, a "robber" is no follower on a road."""
    own = {spelling: word for name in expansions for spelling, word in _OWN_WORDS[name].items()}
    return WORDS | own


def players_by_name(names: Sequence[str]) -> dict[str, int]:
    """A player who goes by a colour does so in either language."""
    colours = {_COLOURS[name]: player for player, name in enumerate(names) if name in _COLOURS}
    return colours | {name: player for player, name in enumerate(names)}


def tile_named(text: str) -> str | None:
    return _TILE_IDS.get(folded(text))


def words_like(text: str) -> list[str]:
    """What a slip of the finger may have been meant for."""
    spellings = {folded(spelling): spelling for spelling in _SPELLINGS}
    return [spellings[near] for near in get_close_matches(folded(text), spellings, 1, 0.7)]
