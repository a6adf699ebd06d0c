"""Reads a phrase as its parts, one for each move. It needs no position, and settles no doubt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from goldmines import Phase
from goldmines._library.notation import FORMS
from goldmines._library.parts import FIGURE_KINDS

from .fault import Fault
from .words import FILLERS, OPTIONS, WORDS, Word, folded, tile_named, words_like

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


@dataclass(slots=True, eq=False)
class Part:
    kind: str
    """Of the move. It is empty for a spot that comes without a figure."""
    text: str = ""
    tile: str | None = None
    numbers: list[int] = field(default_factory=list)
    """The cell's two and then any rotation, or a number of its own, such as a roll."""
    figure: str | None = None
    """One that the move names after its kind."""
    phase: Phase | None = None
    feature: str | None = None
    sides: list[str] = field(default_factory=list)
    option: str | None = None
    by: int | None = None
    """The player who was named as making it."""
    owner: int | None = None
    """The player who was named after it, as the owner of the princess's knight."""

    def takes(self, attribute: str) -> bool:
        """Whether its move names a `cell`, a `spot` or the like."""
        if not self.kind:
            return attribute == "spot"
        return any(each.attribute == attribute for form in FORMS[self.kind] for each in form)

    @property
    def is_figure(self) -> bool:
        """Whether it may be the placing of one."""
        return not self.kind or self.kind in FIGURE_KINDS.values()

    @property
    def is_bare_figure(self) -> bool:
        return self.kind in FIGURE_KINDS.values() and not (self.feature or self.sides)

    @property
    def is_flight(self) -> bool:
        return self.takes("figure") and not self.takes("spot")


def parts_of(text: str, words: Mapping[str, Word], players: Mapping[str, int]) -> list[Part]:
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    tokens, parts, start, by = _tokens(text), list[Part](), 0, None
    while tokens:
        last = parts[-1] if parts else None
        if drawn := _take_tile(tokens, is_first=not parts or _next_turn_begins(text, tokens)):
            parts.append(drawn)
            continue
        at = tokens[0].start
        if (player := _take_player(tokens, players)) is not None:
            if last and last.takes("player") and text.endswith((" of ", " lui "), 0, at):
                last.owner = player
            else:
                by = player
            continue
        options = OPTIONS[last.kind] if last and last.kind and not last.option else {}
        token, word = _take_word(tokens, {**words, **options})
        if word is None and not token.numbers:
            continue
        if new := _new_part(last, word) or (last and by is not None and _again(last, word)):
            parts.append(new)
            start, new.by, by = token.start, by, None
        _add(parts[-1], token, word)
        parts[-1].text = text[start : token.end]
    return parts


def _again(last: Part, word: Word | None) -> Part:
    """What follows a player's name is a move of its own, as in "robber 4, Ana 12"."""
    return Part(word.kind or "") if word else Part(last.kind)


def _take_player(tokens: list[_Token], players: Mapping[str, int]) -> int | None:
    """A name that is also a word of a move is read as that."""
    for name in sorted(players, key=len, reverse=True):
        spelled = [folded(found[0]) for found in _TOKEN.finditer(name)]
        if not spelled or tokens[0].numbers or spelled[0] in WORDS or spelled[0] in FILLERS:
            continue
        if [folded(token.text) for token in tokens[: len(spelled)]] == spelled:
            del tokens[: len(spelled)]
            return players[name]
    return None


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
        if following.kind and Part(following.kind).takes("spot"):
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


def _take_word(tokens: list[_Token], words: Mapping[str, Word]) -> tuple[_Token, Word | None]:
    """The next token, or two that are one term. A number and a filler have no word."""
    token = tokens.pop(0)
    if token.numbers or folded(token.text) in FILLERS:
        return token, None
    while tokens and folded(tokens[0].text) in FILLERS:
        del tokens[0]
    if tokens and (word := words.get(_pair([token, tokens[0]]))):
        second = tokens.pop(0)
        return _Token(f"{token.text} {second.text}", token.start, second.end), word
    if word := words.get(folded(token.text)):
        return token, word
    raise Fault("unknown_word", token.text, "word", words_like(token.text))


def _new_part(last: Part | None, word: Word | None) -> Part | None:
    """None if the word, or else a number, goes on with the last part."""
    if last and last.kind == "dragon" and (word is None or word.side):
        has_its_step = last.sides or len(last.numbers) > 1
        return Part(last.kind) if has_its_step else None
    if word is None:
        if last is None or last.kind == "draw":
            return Part("tile")
        return Part("roll") if last.is_flight else None
    if word.kind:
        return None if last and _joins(last, word) else Part(word.kind)
    if word.phase:
        return None if last and last.is_bare_figure else Part("")
    return (
        None if last and (last.takes("spot") or (word.side and last.takes("edges"))) else Part("")
    )


def _joins(last: Part, word: Word) -> bool:
    """A figure may come after its spot, and on either side of its flight."""
    named = Part(word.kind or "", feature=word.feature)
    if word.option:
        return last.kind == word.kind and not last.option
    if not last.kind:
        return named.is_figure
    if last.is_flight:
        return named.is_bare_figure and not last.figure
    if last.takes("figure"):
        return named.is_figure and not (last.figure or last.numbers or last.feature)
    return last.is_bare_figure and named.is_flight


def _add(part: Part, token: _Token, word: Word | None) -> None:
    if word is None:
        rotation_came_first = len(token.numbers) == 2 and part.numbers in ([0], [90], [180], [270])
        at = 0 if rotation_came_first and part.takes("rotation") else len(part.numbers)
        part.numbers[at:at] = token.numbers
        return
    if word.feature and part.feature not in (None, word.feature):
        raise Fault("unexpected", token.text)
    if word.kind and part.kind not in ("", word.kind):
        pair = (word.kind, part.kind) if part.is_bare_figure else (part.kind, word.kind)
        part.kind, part.figure = pair
    part.kind = part.kind or word.kind or ""
    part.option = part.option or word.option
    part.phase = part.phase or word.phase
    part.feature = part.feature or word.feature
    part.sides += [word.side] if word.side else []
