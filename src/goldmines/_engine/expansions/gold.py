"""The Gold Mines: nuggets are laid, claimed, taken and scored."""

from .. import codes as c
from .. import native
from ..ledger import Sum
from ..moves import Moves
from ..native import zeros
from ..survey import Survey
from ..table import Table


def worth_of_each(nuggets: int) -> int:
    """1–3 nuggets score 1 each, 4–6 score 2, 7–9 score 3, and more score 4."""
    return 1 + (nuggets >= 4) + (nuggets >= 7) + (nuggets >= 10)


def worth(nuggets: int) -> int:
    return nuggets * worth_of_each(nuggets)


class Gold:
    def __init__(self) -> None:
        self.picker = 0
        self.claimed_count = 0
        if not c.COMPILED:
            self.held = zeros(c.MAX_PLAYERS)
            self.lying = zeros(c.MAX_TILES)
            self.claimants = zeros(c.MAX_TILES)  # A bit for each player with a claim on a tile.
            self.claimed = zeros(c.MAX_TILES)  # The tiles with both nuggets and claimants.

    def load(self, other: "Gold") -> None:
        self.picker = other.picker
        self.claimed_count = other.claimed_count
        self.held[:] = other.held
        self.lying[:] = other.lying
        self.claimants[:] = other.claimants
        native.copy_first(self.claimed_count, other.claimed, self.claimed)

    def lay(self, table: Table, tile: int) -> None:
        self.lying[tile] += 1
        table.ledger.note(c.LOG_NUGGET, table.player, c.NONE, tile)

    def objection_to_laying(self, table: Table, tile: int) -> int:
        """The second nugget goes on a placed tile among the gold tile's eight neighbours."""
        if tile == c.NONE or not table.board.are_neighbours(tile, table.last_tile()):
            return c.WHY_NOT_A_NEIGHBOUR
        return c.LEGAL

    def list_layings(self, table: Table, moves: Moves) -> None:
        for index in range(table.board.find_block(table.last_tile())):
            tile = table.board.block[index]
            is_legal = self.objection_to_laying(table, tile) == c.LEGAL
            moves.add_if(is_legal, c.DO_GOLD, table.board.key_of_tile(tile), 0)

    def lying_on(self, feature: Survey) -> int:
        nuggets = 0
        for index in range(feature.size):
            nuggets += self.lying[feature.tile[index]]
        return nuggets

    def claim(self, table: Table, completed: Survey) -> None:
        """Each owner of a completed feature claims the nuggets on all its tiles."""
        self.picker = table.player
        for index in range(completed.size):
            tile = completed.tile[index]
            if self.lying[tile]:
                if not self.claimants[tile]:
                    self.claimed[self.claimed_count] = tile
                    self.claimed_count += 1
                self.claimants[tile] |= completed.owners

    def share_out(self, table: Table) -> bool:
        """Deal the claimed nuggets round the table. Stop, and say so, at a real choice."""
        while self.claimed_count:
            first = c.NONE
            for index in range(self.claimed_count):
                tile = self.claimed[index]
                if self.objection_to_taking(tile) != c.LEGAL:
                    continue
                if first != c.NONE and self.claimants[tile] != self.claimants[first]:
                    return True
                key = table.board.key_of_tile(tile)
                if first == c.NONE or key < table.board.key_of_tile(first):
                    first = tile
            if first == c.NONE:
                self.picker = table.after(self.picker)
            else:
                self.take(table, first)
        return False

    def objection_to_taking(self, tile: int) -> int:
        if tile == c.NONE or not self.claimants[tile] >> self.picker & 1:
            return c.WHY_NO_CLAIM
        return c.LEGAL

    def list_takings(self, table: Table, moves: Moves) -> None:
        for index in range(self.claimed_count):
            tile = self.claimed[index]
            if self.objection_to_taking(tile) == c.LEGAL:
                moves.add(c.DO_TAKE, table.board.key_of_tile(tile), 0)

    def take(self, table: Table, tile: int) -> None:
        self.lying[tile] -= 1
        self.held[self.picker] += 1
        table.ledger.note(c.LOG_TAKE, self.picker, c.NONE, tile)
        self.picker = table.after(self.picker)
        if not self.lying[tile]:
            self.drop_claims(tile)

    def drop_claims(self, tile: int) -> None:
        self.claimants[tile] = 0
        self.claimed_count -= 1
        for index in range(self.claimed_count):
            if self.claimed[index] == tile:
                self.claimed[index] = self.claimed[self.claimed_count]

    def sweep_board(self, table: Table) -> None:
        for tile in range(table.board.tile_count):
            self.lying[tile] = 0

    def final_scoring(self, table: Table, total: Sum) -> None:
        """Gold on the board leaves the game, and gold in hand scores by the table."""
        for tile in range(table.board.tile_count if table.ledger.logging else 0):
            if self.lying[tile]:
                table.ledger.note(c.LOG_LEFTOVER, c.NONE, self.lying[tile], tile)
        self.sweep_board(table)
        for player in range(table.players):
            if self.held[player]:
                total.clear()
                total.add(c.TERM_NUGGETS, self.held[player], worth_of_each(self.held[player]))
                table.ledger.award(player, c.FOR_GOLD, total, c.NONE)
