"""Reads a phrase as its parts, one for each move. It needs no position, and settles no doubt."""

import re
from dataclasses import dataclass, field

from goldmines import Phase
from goldmines._library.notation import FORMS
from goldmines._library.parts import CELL, FIGURE, FIGURE_KINDS, SPOT

from .fault import Fault
from .words import FILLERS, WORDS, Word, folded, tile_named, words_like

_NUMBER = r"[-+]?[0-9]+"
_TOKEN = re.compile(rf"({_NUMBER}(?:,{_NUMBER})?)|(?i:rot|r)(?=[0-9])|[^\W_]+")
_MOST_DIGITS = 6
# Other ways to write a cell, and their plain forms.
_RESPELLINGS = [
    (re.compile(r"([,(\[] ?-) (?=[0-9])"), r"\1"),
    (re.compile(rf"[(\[] ?({_NUMBER}) ?[,; ] ?({_NUMBER}) ?[)\]]"), r" \1,\2 "),
    (re.compile(rf"(?<= )x ?[=:]? ?({_NUMBER}),? ?y ?[=:]? ?({_NUMBER})", re.I), r"\1,\2"),
]


@dataclass(frozen=True, slots=True)
class _Token:
    text: str
    start: int
    end: int
    numbers: tuple[int, ...] = ()


@dataclass(slots=True)
class Part:
    kind: str
    """Of the move. It is empty for a spot that comes without a figure."""
    text: str = ""
    tile: str | None = None
    numbers: list[int] = field(default_factory=list)
    """The cell's two and then any rotation, or the one of a roll."""
    figure: str | None = None
    """One that the move names after its kind."""
    phase: Phase | None = None
    feature: str | None = None
    sides: list[str] = field(default_factory=list)

    def takes(self, argument: object) -> bool:
        """Whether its move names a `CELL`, a `SPOT` or the like."""
        return any(argument in form for form in FORMS[self.kind]) if self.kind else argument is SPOT

    @property
    def is_bare_figure(self) -> bool:
        return self.kind in FIGURE_KINDS.values() and not (self.feature or self.sides)


def parts_of(text: str) -> list[Part]:
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    tokens, parts, start = _tokens(text), list[Part](), 0
    while tokens:
        if drawn := _take_tile(tokens, is_first=not parts or _next_turn_begins(text, tokens)):
            parts.append(drawn)
            continue
        token, word = _take_word(tokens)
        if word is None and not token.numbers:
            continue
        if new := _new_part(parts[-1] if parts else None, word):
            parts.append(new)
            start = token.start
        _add(parts[-1], token, word)
        parts[-1].text = text[start : token.end]
    return parts


def _tokens(text: str) -> list[_Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        numbers = found[1].split(",") if found[1] else []
        if any(len(number) > _MOST_DIGITS for number in numbers):
            raise Fault("unexpected", found[0])
        tokens.append(_Token(found[0], *found.span(), tuple(map(int, numbers))))
    return tokens


def _next_turn_begins(text: str, tokens: list[_Token]) -> bool:
    """With a comma, a tile and its cell, as in "U 1,0 0, V 2,0 90"."""
    follows_comma = text[: tokens[0].start].rstrip().endswith(",")
    is_placed = len(tokens) > 1 and len(tokens[1].numbers) == 2
    return follows_comma and is_placed and bool(tile_named(tokens[0].text))


def _take_tile(tokens: list[_Token], *, is_first: bool) -> Part | None:
    """Only a phrase's start or a word like "draw" tells the tile E from the east."""
    first = WORDS.get(folded(tokens[0].text), Word())
    announced = first.kind == "draw" or (first.kind == "tile" and is_first)
    if not (announced or is_first) or len(tokens) == announced or tokens[announced].numbers:
        return None
    name, *later = tokens[announced:]
    text, length = name.text, announced + 1
    if later and not tile_named(text) and tile_named(text + later[0].text):
        text, length = text + later[0].text, length + 1
    if folded(text) in FILLERS and not announced and later:
        following = WORDS.get(folded(later[0].text), Word())
        if following.kind and Part(following.kind).takes(SPOT):
            return None  # "A follower" is not the tile A.
    if not tile_named(text):
        is_a_word = folded(text) in WORDS or folded(text) in FILLERS or _pair(tokens) in WORDS
        if is_a_word or not (announced or _looks_like_an_id(text)):
            return None
    del tokens[:length]
    return Part("draw", text, tile=tile_named(text) or text)


def _looks_like_an_id(text: str) -> bool:
    return len(text.rstrip("0123456789")) <= 2


def _pair(tokens: list[_Token]) -> str:
    return " ".join(folded(token.text) for token in tokens[:2])


def _take_word(tokens: list[_Token]) -> tuple[_Token, Word | None]:
    """The next token, or two that are one term. A number and a filler have no word."""
    token = tokens.pop(0)
    if token.numbers or folded(token.text) in FILLERS:
        return token, None
    while tokens and folded(tokens[0].text) in FILLERS:
        del tokens[0]
    if tokens and (word := WORDS.get(_pair([token, tokens[0]]))):
        second = tokens.pop(0)
        return _Token(f"{token.text} {second.text}", token.start, second.end), word
    if word := WORDS.get(folded(token.text)):
        return token, word
    raise Fault("unknown_word", token.text, "word", words_like(token.text))


def _new_part(last: Part | None, word: Word | None) -> Part | None:
    """None if the word, or else a number, goes on with the last part."""
    if word is None:
        if last is None or last.kind == "draw":
            return Part("tile")
        ends_in_a_figure = last.takes(FIGURE) and not last.takes(SPOT)
        return Part("roll") if ends_in_a_figure else None
    if word.phase:
        return None if last and last.is_bare_figure else Part("")
    if not word.kind:
        return None if last and last.takes(SPOT) else Part("")
    return None if last and _joins(last, word) else Part(word.kind)


def _joins(last: Part, word: Word) -> bool:
    """A figure may come after its spot, and on either side of a move that names it."""
    named = Part(word.kind or "", feature=word.feature)
    if not last.kind:
        return named.takes(SPOT)
    if last.takes(FIGURE):
        return named.is_bare_figure and not last.figure
    return last.is_bare_figure and named.takes(FIGURE)


def _add(part: Part, token: _Token, word: Word | None) -> None:
    if word is None:
        rotation_came_first = len(token.numbers) == 2 and part.numbers in ([0], [90], [180], [270])
        at = 0 if rotation_came_first and part.takes(CELL) else len(part.numbers)
        part.numbers[at:at] = token.numbers
        return
    if word.feature and part.feature not in (None, word.feature):
        raise Fault("unexpected", token.text)
    if word.kind and part.kind not in ("", word.kind):
        pair = (word.kind, part.kind) if part.is_bare_figure else (part.kind, word.kind)
        part.kind, part.figure = pair
    part.kind = part.kind or word.kind or ""
    part.phase = part.phase or word.phase
    part.feature = part.feature or word.feature
    part.sides += [word.side] if word.side else []
