"""An event as a value: who has entered, who was paired with whom, and how each game ended."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from goldmines._tables.errors import refusal
from goldmines._tables.json_text import Json
from goldmines._tables.model.tokens import hash_token

Format = Literal["swiss", "round_robin", "knockout"]
Play = Literal["online", "tables"]


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    name: str | None
    """None once the player has been deleted."""
    is_guest: bool = False
    """Entered by the organiser, by name alone. Any other has a player's id."""
    missed: int = 0
    """How many rounds had been paired when they entered."""
    withdrawn: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    forfeits: tuple[int, ...] = ()
    """The seats that lose whatever the scores: absent, resigned or out of time."""
    sender: str | None = None
    """The player whose scorekeeper sent it."""

    def wins(self, seat: int) -> float:
        if self.forfeits:
            return float(seat not in self.forfeits)
        lead = self.lead(seat)
        return 0.5 if lead == 0 else float(lead > 0)

    def lead(self, seat: int) -> int:
        return self.scores[seat] - self.scores[1 - seat]


@dataclass(frozen=True, slots=True)
class Pairing:
    players: tuple[str, ...]
    """The starter first. A player who is alone has a bye."""
    result: Result | None = None
    game: str | None = None
    instead_of: str | None = None
    """For a bye in a round robin, the withdrawn opponent whose game it replaces."""

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def is_open(self) -> bool:
        return not self.is_bye and self.result is None


Round = tuple[Pairing, ...]


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    name: str
    format: Format
    play: Play
    settings: Json
    """Those of each of its games."""
    token_hash: str
    swiss_rounds: int | None = None
    listed: bool = False
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    stopped: bool = False
    """The organiser has ended it before its last round."""
    revision: int = 0

    @property
    def active(self) -> list[str]:
        return [entrant.id for entrant in self.entrants if not entrant.withdrawn]

    @property
    def open_tables(self) -> list[int]:
        """The numbers of the last round's tables that have no result."""
        last = self.rounds[-1] if self.rounds else ()
        return [number for number, pairing in enumerate(last, 1) if pairing.is_open]

    def pairings(self) -> Iterator[Pairing]:
        for pairings in self.rounds:
            yield from pairings

    def entrant(self, player: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player), None)

    def lot(self, player: str) -> float:
        """Orders players whom nothing else tells apart, the same way each time."""
        return random.Random(self.id + player).random()

    def pairing(self, round: int, table: int) -> Pairing:
        if not (1 <= round <= len(self.rounds) and 1 <= table <= len(self.rounds[round - 1])):
            raise refusal("table_not_found")
        return self.rounds[round - 1][table - 1]

    def with_pairing(self, round: int, table: int, pairing: Pairing) -> "Event":
        pairings = self.rounds[round - 1]
        pairings = (*pairings[: table - 1], pairing, *pairings[table:])
        return replace(self, rounds=(*self.rounds[: round - 1], pairings, *self.rounds[round:]))

    def with_entrant(self, changed: Entrant) -> "Event":
        entrants = (changed if other.id == changed.id else other for other in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_organiser(self, token: str) -> "Event":
        return replace(self, token_hash=hash_token(token))

    def check_organiser(self, token: str | None) -> None:
        if not token:
            raise refusal("organiser_missing")
        if not secrets.compare_digest(hash_token(token), self.token_hash):
            raise refusal("not_the_organiser")
