"""The Robbers: a robber waits on the score track, and takes half of an award that passes."""

from .. import codes as c
from .. import tiles
from ..base_game import BaseGame
from ..ledger import Sum
from ..moves import Moves, packed
from ..native import zeros
from .track import Track


def has_bag(base: BaseGame) -> bool:
    return tiles.TILE_MARKS[base.last_type()] & c.MARK_ROBBER != 0


def loot_of(award: int) -> int:
    return (award + 1) // 2


class Robbers:
    """`markers` is how many each player has. A move's number, a space or loot, is its target."""

    def __init__(self) -> None:
        if not c.COMPILED:
            self.space = zeros(c.MAX_PLAYERS)
        for player in range(c.MAX_PLAYERS):
            self.space[player] = c.NONE

    def copy_from(self, other: "Robbers") -> None:
        self.space[:] = other.space

    def space_of(self, player: int) -> int:
        """NONE at home."""
        return self.space[player]

    def second_player(self, base: BaseGame) -> int:
        """The first after the turn's player whose robber is at home, or NONE."""
        player = base.after(base.player)
        while player != base.player:
            if self.space[player] == c.NONE:
                return player
            player = base.after(player)
        return c.NONE

    def objection_to_space(
        self, base: BaseGame, track: Track, markers: int, player: int, space: int
    ) -> int:
        if space == self.space[player]:
            return c.WHY_ROBBER_THERE
        for other in range(base.players):
            for marker in range(markers):
                if other != player and track.space_of(other, marker) == space:
                    return c.LEGAL
        return c.WHY_NO_MARKER_THERE

    def list_spaces(
        self, base: BaseGame, track: Track, markers: int, player: int, moves: Moves
    ) -> None:
        for other in range(base.players):
            for marker in range(markers):
                space = track.space_of(other, marker)
                if other != player and space != self.space[player]:
                    moves.add_once(packed(c.DO_ROBBER, space, 0))
        moves.add(c.DO_PASS, 0, 0)

    def put(self, base: BaseGame, player: int, space: int, cause: int) -> None:
        self.space[player] = space
        base.ledger.note(c.LOG_ROBBER, player, cause, space)

    def can_rob(self, track: Track, player: int, award: int) -> bool:
        """Whether that award moved another player's marker from the robber's space."""
        victim = track.awarded_to[award]
        return (victim != player) & (track.set_off[victim] == self.space[player])

    def next_to_rob(self, base: BaseGame, track: Track) -> int:
        """The first player in turn whose robber has something to take, or NONE."""
        able = 0
        for award in range(track.award_count):
            for player in range(base.players):
                able |= self.can_rob(track, player, award) << player
        return base.first_in_turn(able) if able else c.NONE

    def most_loot(self, track: Track, player: int) -> int:
        most = 0
        for award in range(track.award_count):
            if self.can_rob(track, player, award):
                most = max(most, loot_of(track.award[award]))
        return most

    def has_choice(self, track: Track, player: int) -> bool:
        most = self.most_loot(track, player)
        for award in range(track.award_count):
            if self.can_rob(track, player, award) and loot_of(track.award[award]) != most:
                return True
        return False

    def list_loot(self, track: Track, player: int, moves: Moves) -> None:
        for award in range(track.award_count):
            if self.can_rob(track, player, award):
                moves.add_once(packed(c.DO_ROB, loot_of(track.award[award]), 0))

    def victim(self, track: Track, player: int, loot: int) -> int:
        """A player whose award gives that loot, or NONE."""
        for award in range(track.award_count):
            if self.can_rob(track, player, award) and loot_of(track.award[award]) == loot:
                return track.awarded_to[award]
        return c.NONE

    def rob(self, base: BaseGame, track: Track, total: Sum, player: int, loot: int) -> None:
        """Loot is no award, so it cannot be robbed."""
        base.ledger.note(c.LOG_ROBBER, player, c.CAUSE_ROBBED, self.victim(track, player, loot))
        self.space[player] = c.NONE
        total.set(c.TERM_LOOT, loot, 1)
        base.ledger.award(player, c.FOR_ROBBER, total, c.NONE)
        track.owe(player, loot)

    def go_along(self, base: BaseGame, start: int, end: int) -> None:
        """With a marker that loot moves. Its owner's robber has just gone home."""
        for player in range(base.players):
            if self.space[player] == start:
                self.put(base, player, end, c.CAUSE_CARRIED)

    def final_scoring(self, base: BaseGame, total: Sum) -> None:
        total.set(c.TERM_ROBBER, 1, c.POINTS_A_ROBBER)
        for player in range(base.players):
            if self.space[player] != c.NONE:
                base.ledger.award(player, c.FOR_ROBBER, total, c.NONE)
