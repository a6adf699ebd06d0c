"""The Gold Mines: nuggets are laid, claimed, taken and scored."""

from .. import codes as c
from .. import native, tiles
from ..base_game import BaseGame
from ..census import Census
from ..ledger import Sum
from ..moves import Moves, target_of
from ..native import zeros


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

    def copy_from(self, other: "Gold") -> None:
        self.picker = other.picker
        self.claimed_count = other.claimed_count
        self.held[:] = other.held
        native.copy_first(c.MAX_TILES, other.lying, self.lying)
        native.copy_first(c.MAX_TILES, other.claimants, self.claimants)
        native.copy_first(self.claimed_count, other.claimed, self.claimed)

    def held_by(self, player: int) -> int:
        return self.held[player]

    def lying_at(self, tile: int) -> int:
        return self.lying[tile]

    def tiles_with_gold(self, tile_count: int) -> list[int]:
        return [tile for tile in range(tile_count) if self.lying[tile]]

    def claimants_at(self, tile: int) -> int:
        return self.claimants[tile]

    def asks(self, base: BaseGame, phase: int) -> bool:
        if phase == c.PHASE_TAKE:
            return self.claimed_count != 0 and self.share_out(base)
        if not tiles.TILE_MARKS[base.last_type()] & c.MARK_GOLD:
            return False
        self.lay(base, base.last_tile())  # The first nugget goes on the gold tile itself.
        return True

    def list_moves(self, base: BaseGame, phase: int, moves: Moves) -> None:
        if phase == c.PHASE_GOLD:
            self.list_layings(base, moves)
        else:
            self.list_takings(base, moves)

    def objection(self, base: BaseGame, phase: int, action: int, target: int) -> int:
        if phase == c.PHASE_GOLD and action == c.DO_GOLD:
            return self.objection_to_laying(base, base.board.tile_at(target))
        if phase == c.PHASE_TAKE and action == c.DO_TAKE:
            return self.objection_to_taking(base.board.tile_at(target))
        return c.WHY_WRONG_PHASE

    def play(self, base: BaseGame, action: int, target: int) -> None:
        if action == c.DO_GOLD:
            self.lay(base, base.board.tile_at(target))
        else:
            self.take(base, base.board.tile_at(target))

    def quick_choice(self, base: BaseGame, takes: Moves) -> int:
        """A sensible picker takes first what most others could, and keeps the rest for later."""
        best = c.NONE
        most = 0
        for index in range(takes.count):
            tile = base.board.tile_at(target_of(takes.move[index]))
            claimants = native.count_bits(self.claimants[tile])
            if claimants > most:
                best = takes.move[index]
                most = claimants
        return best

    def lay(self, base: BaseGame, tile: int) -> None:
        self.lying[tile] += 1
        base.ledger.note(c.LOG_NUGGET, base.player, c.NONE, tile)

    def objection_to_laying(self, base: BaseGame, tile: int) -> int:
        """The second nugget goes on a placed tile among the gold tile's eight neighbours."""
        if tile == c.NONE or not base.board.are_neighbours(tile, base.last_tile()):
            return c.WHY_NOT_A_NEIGHBOUR
        return c.LEGAL

    def list_layings(self, base: BaseGame, moves: Moves) -> None:
        for index in range(base.board.find_block(base.last_tile())):
            tile = base.board.block[index]
            is_legal = self.objection_to_laying(base, tile) == c.LEGAL
            moves.add_if(is_legal, c.DO_GOLD, base.board.key_of_tile(tile), 0)

    def lying_on(self, feature: Census) -> int:
        nuggets = 0
        for index in range(feature.size):
            nuggets += self.lying[feature.tile[index]]
        return nuggets

    def feature_completed(self, base: BaseGame, completed: Census) -> None:
        """Each owner of a completed feature claims the nuggets on all its tiles."""
        self.picker = base.player
        for index in range(completed.size):
            tile = completed.tile[index]
            if self.lying[tile]:
                if not self.claimants[tile]:
                    self.claimed[self.claimed_count] = tile
                    self.claimed_count += 1
                self.claimants[tile] |= completed.owners

    def share_out(self, base: BaseGame) -> bool:
        """Deal the claimed nuggets round the table. Stop, and say so, at a real choice."""
        while self.claimed_count:
            first = c.NONE
            for index in range(self.claimed_count):
                tile = self.claimed[index]
                if self.objection_to_taking(tile) != c.LEGAL:
                    continue
                if first != c.NONE and self.claimants[tile] != self.claimants[first]:
                    return True
                key = base.board.key_of_tile(tile)
                if first == c.NONE or key < base.board.key_of_tile(first):
                    first = tile
            if first == c.NONE:
                self.picker = base.after(self.picker)
            else:
                self.take(base, first)
        return False

    def objection_to_taking(self, tile: int) -> int:
        if tile == c.NONE or not self.claimants[tile] >> self.picker & 1:
            return c.WHY_NO_CLAIM
        return c.LEGAL

    def list_takings(self, base: BaseGame, moves: Moves) -> None:
        for index in range(self.claimed_count):
            tile = self.claimed[index]
            if self.objection_to_taking(tile) == c.LEGAL:
                moves.add(c.DO_TAKE, base.board.key_of_tile(tile), 0)

    def take(self, base: BaseGame, tile: int) -> None:
        self.lying[tile] -= 1
        self.held[self.picker] += 1
        base.ledger.note(c.LOG_TAKE, self.picker, c.NONE, tile)
        self.picker = base.after(self.picker)
        if not self.lying[tile]:
            self.drop_claims(tile)

    def drop_claims(self, tile: int) -> None:
        self.claimants[tile] = 0
        self.claimed_count -= 1
        for index in range(self.claimed_count):
            if self.claimed[index] == tile:
                self.claimed[index] = self.claimed[self.claimed_count]

    def sweep_board(self, base: BaseGame) -> None:
        for tile in range(base.board.tile_count):
            self.lying[tile] = 0

    def final_scoring(self, base: BaseGame, total: Sum) -> None:
        """Gold on the board leaves the game, and gold in hand scores by the table."""
        for tile in range(base.board.tile_count if base.ledger.logging else 0):
            if self.lying[tile]:
                base.ledger.note(c.LOG_LEFTOVER, c.NONE, self.lying[tile], tile)
        self.sweep_board(base)
        for player in range(base.players):
            if self.held[player]:
                total.clear()
                total.add(c.TERM_NUGGETS, self.held[player], worth_of_each(self.held[player]))
                base.ledger.award(player, c.FOR_GOLD, total, c.NONE)
