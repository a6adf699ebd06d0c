"""The score track that The Robbers and The Messengers share: markers, and the awards to be paid.

A player's markers are MARKER and MESSENGER. Only The Messengers ever moves the second.
"""

from .. import codes as c
from .. import native
from ..base_game import BaseGame
from ..native import zeros


class Track:
    def __init__(self) -> None:
        self.stage = c.PAYOUT_NONE
        self.decider = 0  # Whom the payout asks.
        self.moved = 0  # A bit for each of the turn player's markers that this payout has moved.
        self.owing = 0  # A bit for each player who is owed any.
        self.award_count = 0
        if not c.COMPILED:
            self.points = zeros(c.MAX_PLAYERS * c.MARKERS)  # Laps included.
            self.owed = zeros(c.MAX_PLAYERS)  # How far a marker of each player has yet to move.
            self.set_off = zeros(c.MAX_PLAYERS)  # The space that their awards moved a marker from.
            self.award = zeros(c.MAX_AWARDS)
            self.awarded_to = zeros(c.MAX_AWARDS)

    def copy_from(self, other: "Track") -> None:
        self.stage = other.stage
        self.decider = other.decider
        self.moved = other.moved
        self.owing = other.owing
        self.award_count = other.award_count
        self.points[:] = other.points
        self.owed[:] = other.owed
        self.set_off[:] = other.set_off
        native.copy_first(self.award_count, other.award, self.award)
        native.copy_first(self.award_count, other.awarded_to, self.awarded_to)

    def points_on(self, player: int, marker: int) -> int:
        return self.points[player * c.MARKERS + marker]

    def space_of(self, player: int, marker: int) -> int:
        return self.points[player * c.MARKERS + marker] % c.TRACK_SPACES

    def owed_to(self, player: int) -> int:
        return self.owed[player]

    def count_to_rob(self) -> int:
        """How many of the awards a robber may yet take from."""
        return 0 if self.stage == c.PAYOUT_LOOT else self.award_count

    def awards_to(self, player: int) -> list[int]:
        """Those that a robber may yet take from."""
        count = self.count_to_rob()
        return [self.award[index] for index in range(count) if self.awarded_to[index] == player]

    def start_of(self, player: int) -> int:
        """The space from which a player's awards have moved a marker. NONE until they have."""
        if self.stage == c.PAYOUT_AWARDS and self.owed[player]:
            return c.NONE
        return self.set_off[player]

    def add_award(self, player: int, points: int) -> None:
        """An award of 0 is none."""
        if points:
            self.stage = c.PAYOUT_AWARDS
            self.award[self.award_count] = points
            self.awarded_to[self.award_count] = player
            self.award_count += 1
            self.owe(player, points)

    def owe(self, player: int, points: int) -> None:
        self.owed[player] += points
        self.owing |= 1 << player

    def are_apart(self, player: int) -> bool:
        return self.space_of(player, c.MARKER) != self.space_of(player, c.MESSENGER)

    def advance(self, base: BaseGame, player: int, marker: int) -> None:
        """Move it by all that the player is owed."""
        start = self.points_on(player, marker)
        end = start + self.owed[player]
        self.points[player * c.MARKERS + marker] = end
        self.owed[player] = 0
        self.owing ^= 1 << player
        if self.stage == c.PAYOUT_AWARDS:
            self.set_off[player] = start % c.TRACK_SPACES
        self.moved |= (player == base.player) << marker
        base.ledger.note(c.LOG_ADVANCE, player, start * c.MARKERS + marker, end)

    def end_payout(self) -> None:
        self.stage = c.PAYOUT_NONE
        self.moved = 0
        self.award_count = 0
