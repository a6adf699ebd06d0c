"""Who plays whom, in which seat and on which deck."""

import hashlib
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count, islice
from typing import Any

from .._library.checking import is_printable
from .._library.errors import brief
from .._library.game import Game
from .._library.setup import MAX_NAME_LENGTH
from ..bots._create import check_budget
from ..bots._names import COMMAND_PREFIX
from .errors import ArenaError

MAX_GAMES = 1_000_000
MAX_BOTS = 20
MAX_JOBS = 1024

# An `@` may also stand in a bot's arguments, or anywhere in a command.
_OWN_SECONDS = re.compile(r"(.*)@([^)@]*)")
_OWN_SECONDS_OF_A_COMMAND = re.compile(r"(.*)@(\d*\.?\d+)")


@dataclass(frozen=True)
class Match:
    number: int
    seats: list[int]
    """The entrant in each seat."""
    bots: list[dict[str, Any]]
    """For each seat, the arguments of `create`."""
    game: dict[str, Any]
    """The arguments of `Game`."""
    patience: float
    """The seconds that a user's bot may take over one move."""


@dataclass(frozen=True)
class Tournament:
    """All that decides its games, other than how many there are."""

    bots: list[str]
    """Each a name for `create`, with its own seconds after `@` if it has any."""
    players: int
    expansions: list[str]
    farmers: bool
    tiny_city: int
    seconds: float | None
    simulations: int | None
    seed: int

    def check(self) -> None:
        try:
            Game(**self._game(0), deck=[])
            check_budget(self.seconds, self.simulations)
        except (TypeError, ValueError) as error:
            raise ArenaError(str(error)) from None
        if not self.players <= len(self.bots) <= MAX_BOTS:
            raise ArenaError(
                f"a game for {self.players} needs from {self.players} to {MAX_BOTS} bots;"
                " name one twice to seat it twice"
            )

    def labels(self) -> list[str]:
        return [
            f"{bot} #{self.bots[: entrant + 1].count(bot)}" if self.bots.count(bot) > 1 else bot
            for entrant, bot in enumerate(self.bots)
        ]

    def bot(self, entrant: int, seed: int = 0) -> dict[str, Any]:
        if not all(map(is_printable, self.bots[entrant])):
            raise ArenaError(f"{brief(self.bots[entrant])} is no bot: it has a control character")
        name = self.bots[entrant]
        suffix = _OWN_SECONDS_OF_A_COMMAND if name.startswith(COMMAND_PREFIX) else _OWN_SECONDS
        if not (timed := suffix.fullmatch(name)):
            budget = {"seconds": self.seconds, "simulations": self.simulations}
            return {"name": name, "seed": seed} | budget
        try:
            return {"name": timed[1], "seed": seed, "seconds": float(timed[2])}
        except ValueError:
            raise ArenaError(f"{brief(name)} needs seconds after its @") from None

    def matches(self, games: int, patience: float) -> Iterator[Match]:
        """Each group plays each deck once from every seat, so `games` is rounded up to suit."""
        groups = self._groups()
        seatings = (
            (deck, [*group[shift:], *group[:shift]])
            for deck in count()
            for group in groups
            for shift in range(self.players)
        )
        for number, (deck, seats) in enumerate(islice(seatings, self.total(games)), start=1):
            yield self.match(number, seats, deck, patience)

    def match(self, number: int, seats: list[int], deck: int, patience: float) -> Match:
        labels = self.labels()
        bots = [self.bot(entrant, self._seed("bot", number, entrant)) for entrant in seats]
        names = [labels[entrant][-MAX_NAME_LENGTH:] for entrant in seats]
        return Match(number, seats, bots, self._game(deck) | {"names": names}, patience)

    def patience(self, timeout: float | None) -> float:
        if timeout is not None and not (
            isinstance(timeout, int | float) and 0 < timeout < math.inf
        ):
            raise ArenaError(f"timeout must be above 0 and finite, not {brief(timeout)}")
        budgets = (self.bot(entrant)["seconds"] or 0 for entrant in range(len(self.bots)))
        return min(timeout or 10 + 5 * max(budgets), 1e6)

    def total(self, games: int) -> int:
        return games + -games % self.players

    def _groups(self) -> list[tuple[int, ...]]:
        return _every_group(range(len(self.bots)), self.players)

    def _game(self, deck: int) -> dict[str, Any]:
        return {
            "players": self.players,
            "expansions": self.expansions,
            "farmers": self.farmers,
            "tiny_city": self.tiny_city,
            "seed": self._seed("deck", deck),
        }

    def _seed(self, *purpose: object) -> int:
        """Hashed, so that a bot's seed tells it nothing of the deck's."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, purpose)).encode()).digest()[:8])


class Gauntlet(Tournament):
    """The first bot is in every game."""

    def _groups(self) -> list[tuple[int, ...]]:
        return [(0, *rivals) for rivals in _every_group(range(1, len(self.bots)), self.players - 1)]


def _every_group(entrants: Sequence[int], size: int) -> list[tuple[int, ...]]:
    """Each is followed by its rotations, so a round that is cut short stays fair."""
    rotations = (
        tuple(sorted(entrants[(place + shift) % len(entrants)] for place in group))
        for group in combinations(range(len(entrants)), size)
        if group[0] == 0
        for shift in range(len(entrants))
    )
    return list(dict.fromkeys(rotations))
