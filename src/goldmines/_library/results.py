"""What the moves do not say of a game: who forfeited, whether it was cut short, and its tags."""

from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any

from .checking import checked_integer
from .errors import brief

PLAYED_OUT, ENDED_EARLY, FORFEIT = ENDINGS = ("played_out", "ended_early", "forfeit")
FORFEIT_REASONS = ("resigned", "time")

# With these limits the largest record still opens.
MAX_TAGS = 100
MAX_TAG_NAME_LENGTH = 100
MAX_TAG_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Result:
    """Who is out, and how a game was cut short."""

    players: int
    forfeits: tuple[tuple[int, str], ...] = ()
    """Each player who is out and why, in the order in which they left."""
    early_ending: str | None = None

    def with_forfeit(self, player: Any, reason: Any) -> "Result":
        """With one player left, the game is over."""
        player = checked_integer("player", player, 0, self.players - 1)
        if reason not in FORFEIT_REASONS:
            raise ValueError(f"reason must be 'resigned' or 'time', not {brief(reason)}")
        if player in dict(self.forfeits):
            raise ValueError(f"player {player} has forfeited already")
        if self._has_one_player_left():
            raise ValueError("every player but one may forfeit, and no more")
        more = Result(self.players, (*self.forfeits, (player, str(reason))))
        return more.ended(FORFEIT) if more._has_one_player_left() else more

    def ended(self, early_ending: str) -> "Result":
        return Result(self.players, self.forfeits, early_ending)

    def reopened(self) -> "Result":
        """Without the early ending, and so without a forfeit that left one player."""
        return Result(self.players, self.forfeits[: self.players - 2])

    def _has_one_player_left(self) -> bool:
        return len(self.forfeits) == self.players - 1


class Tags(MutableMapping[str, str]):
    """A mapping that takes only what a record can hold."""

    __slots__ = ("_texts",)

    def __init__(self, texts: Mapping[str, str]) -> None:
        if not isinstance(texts, Mapping):
            raise TypeError(f"tags are a mapping of text to text, not {brief(texts)}")
        self._texts: dict[str, str] = {}
        self.update(texts)

    def __setitem__(self, name: str, text: str) -> None:
        _check_text("a tag's name", name, MAX_TAG_NAME_LENGTH)
        _check_text(f"the tag {brief(name)}", text, MAX_TAG_LENGTH)
        if name not in self._texts and len(self._texts) == MAX_TAGS:
            raise ValueError(f"a game has at most {MAX_TAGS} tags")
        self._texts[name] = text

    def __getitem__(self, name: str) -> str:
        return self._texts[name]

    def __delitem__(self, name: str) -> None:
        del self._texts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __repr__(self) -> str:
        return repr(self._texts)

    def copy(self) -> "Tags":
        twin = object.__new__(Tags)
        twin._texts = self._texts.copy()
        return twin


def _check_text(what: str, text: object, longest: int) -> None:
    if not isinstance(text, str):
        raise TypeError(f"{what} must be text, not {brief(text)}")
    if len(text) > longest:
        raise ValueError(f"{what} may have at most {longest} characters")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError(f"{what} holds a broken character") from None
