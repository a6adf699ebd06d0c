"""Cuts a text into phrases, each of which is played whole or not at all."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .words import WORDS, folded, tile_named

_LETTER = r"[^\W\d_]"
_SIGNED = r"[-+−–]?\d+"
# Quotes and brackets end a phrase too, so that a list of moves from a program can be pasted.
_COMMENT_OR_PHRASE = re.compile(
    rf"""\#[^\r\n]* | ((?:
        \[\ *{_SIGNED}\ *,\ *{_SIGNED}\ *\]                  # A cell in square brackets.
        | ;(?=\ *\(?{_SIGNED}(?!\d|[.):]\ *{_LETTER}))       # No move starts with a number.
        | (?<={_LETTER})'(?={_LETTER})                       # An apostrophe.
        | [^\r\n\#;"'“”„\[\]{{}}]
    )+)""",
    re.VERBOSE,
)
_RECORD_HEAD = re.compile(r'.*"moves"\s*:', re.DOTALL)
_BULLET = re.compile(rf"^\W+(?={_LETTER}|\d+[.)] ?{_LETTER})")
_NUMBERING = re.compile(rf"^(?:(?:turn|turul|tur) ?)?\d+(?:\W*(?={_LETTER}|$)|[.):] )", re.I)
_LABEL = re.compile(rf"^({_LETTER}[^:,]*):\W*(?={_LETTER})")
_PLAIN_SIGNS = str.maketrans("−–—º˚\ufeff\u200b", "---    ")


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    rest: str
    """The whole text from here on, to be read again once it is mended."""
    in_record: bool


def phrases_in(text: str) -> Iterator[Phrase]:
    head = _RECORD_HEAD.match(text)
    mark = '"moves":\n' if head else ""
    for found in _COMMENT_OR_PHRASE.finditer(text, head.end() if head else 0):
        if found[1] and any(letter.isalnum() for letter in found[1]):
            yield Phrase(found[1].strip(), mark + text[found.start() :].lstrip(), bool(head))


def label_and_moves(phrase: str, names: Sequence[str]) -> tuple[str, str]:
    """For "3. Ana: U 1,0 0", "Ana" and "U 1,0 0". A player's name needs no colon."""
    plain = " ".join(unicodedata.normalize("NFKC", phrase.translate(_PLAIN_SIGNS)).split())
    plain = _NUMBERING.sub("", _BULLET.sub("", plain))
    label = _LABEL.match(plain)
    if label and (label[1] in names or not _starts_a_move(label[1])):
        return label[1].strip(), plain[label.end() :]
    for name in sorted(names, key=len, reverse=True):
        gap = re.match(rf"[ ,:-]+(?={_LETTER})", plain[len(name) :])
        if gap and folded(plain[: len(name)]) == folded(name) and not _starts_a_move(name):
            return name, plain[len(name) + gap.end() :]
    return "", plain


def _starts_a_move(text: str) -> bool:
    first = text.partition(" ")[0]
    return bool(tile_named(first)) or folded(first) in WORDS
