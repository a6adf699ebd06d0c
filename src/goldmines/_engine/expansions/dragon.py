"""The Princess and the Dragon: volcanoes, the dragon's walk, the fairy, portals and the princess.

The dragon stands on the base game's `barred_tile`, where no figure may go.
"""

from .. import codes as c
from .. import followers, keys, native, tiles
from ..base_game import BaseGame
from ..deck import Deck
from ..features import tile_of
from ..moves import Moves, packed, target_of
from ..native import zeros
from ..rng import Rng
from .mage import Magic


def shows(tile_type: int, mark: int) -> bool:
    return tiles.TILE_MARKS[tile_type] & mark != 0


def first_volcano(deck: Deck) -> int:
    """Where it lies among the undrawn tiles, or NONE."""
    for position in range(deck.drawn, deck.size):
        if shows(deck.order[position], c.MARK_VOLCANO):
            return position
    return c.NONE


def hold_back(deck: Deck, rng: Rng) -> None:
    """After a shuffle, put no dragon tile before the first volcano. This must never change."""
    if first_volcano(deck) != c.NONE:
        move_early_dragons_last(deck)
        for position in range(first_volcano(deck) + 1, deck.size):
            deck.swap(position, position + rng.below(deck.size - position))


def hold_back_quickly(deck: Deck, rng: Rng) -> None:
    """With the same odds: the tiles after the volcano are shuffled already, so these join them."""
    volcano = first_volcano(deck)
    if volcano != c.NONE:
        held = move_early_dragons_last(deck)
        first = volcano - held + 1
        for position in range(deck.size - held, deck.size):
            deck.swap(position, first + rng.quickly_below(position - first + 1))


def move_early_dragons_last(deck: Deck) -> int:
    """Those before the first volcano, in their order. Returns how many."""
    held = 0
    position = deck.drawn
    while not shows(deck.order[position], c.MARK_VOLCANO):
        deck.unsorted[held] = deck.order[position - held] = deck.order[position]
        held += shows(deck.order[position], c.MARK_DRAGON)
        position += 1
    native.copy_range(deck.size - position, deck.order, position, deck.order, position - held)
    native.copy_range(held, deck.unsorted, 0, deck.order, deck.size - held)
    return held


def objection_to_draw(base: BaseGame, tile_type: int) -> int:
    is_early = shows(tile_type, c.MARK_DRAGON) and base.barred_tile == c.NONE
    return c.WHY_VOLCANO_FIRST if is_early and first_volcano(base.deck) != c.NONE else c.LEGAL


def tile_placed(base: BaseGame) -> None:
    if shows(base.last_type(), c.MARK_VOLCANO):
        base.barred_tile = base.last_tile()
        base.ledger.note(c.LOG_DRAGON, base.player, c.CAUSE_VOLCANO, base.last_tile())


def objection_to_portal(base: BaseGame, figure: int, tile: int) -> int:
    """What keeps a kind of figure off a tile other than the one just placed."""
    if not shows(base.last_type(), c.MARK_PORTAL) or tile == c.NONE or tile == base.last_tile():
        return c.WHY_WRONG_TILE
    if figure > c.LAST_FOLLOWER:
        return c.WHY_NOT_THROUGH_PORTAL
    return c.WHY_DRAGON_THERE if tile == base.barred_tile else c.LEGAL


def objection_to_arriving(base: BaseGame, segment: int) -> int:
    """Beside the usual rules for its kind, a follower from a portal needs an unfinished feature."""
    if base.features.holders[base.features.root[segment]]:
        return c.WHY_OCCUPIED
    return c.WHY_FEATURE_COMPLETE if base.is_complete(segment) else c.LEGAL


def city_of_princess(base: BaseGame) -> int:
    """NONE unless the tile just placed shows her."""
    tile = base.last_tile()
    for segment in range(tile * c.TILE_SEGMENTS, base.end_of_segments(tile)):
        if tiles.MARKS[base.features.face[segment]] & c.MARK_PRINCESS:
            return base.features.root[segment]
    return c.NONE


def knight_named(base: BaseGame, target: int, detail: int) -> int:
    """A princess's detail is (side * KNIGHT_KINDS + kind) * MAX_PLAYERS + owner."""
    knight = detail // c.MAX_PLAYERS
    segment = base.segment_named(target, c.FIRST_CITY_SPOT + knight // c.KNIGHT_KINDS)
    kind = c.FIRST_FIGURE + knight % c.KNIGHT_KINDS
    return followers.find(base, detail % c.MAX_PLAYERS, kind, segment)


def princess_move(base: BaseGame, figure: int) -> int:
    segment = base.figures.segment[figure]
    side = followers.spot_of(base, segment) - c.FIRST_CITY_SPOT
    knight = side * c.KNIGHT_KINDS + base.figures.kind[figure] - c.FIRST_FIGURE
    detail = knight * c.MAX_PLAYERS + base.figures.player[figure]
    return packed(c.DO_PRINCESS, followers.key_of(base, segment), detail)


def list_knights(base: BaseGame, moves: Moves) -> None:
    city = city_of_princess(base)
    for figure in range(base.figures.count if city != c.NONE else 0):
        if followers.feature_of(base, figure) == city and base.figures.kind[figure] <= c.DO_BIG:
            moves.add_once(princess_move(base, figure))


def objection_to_princess(base: BaseGame, target: int, detail: int) -> int:
    city = city_of_princess(base)
    if city == c.NONE:
        return c.WHY_NO_PRINCESS
    figure = knight_named(base, target, detail)
    if figure == c.NONE:
        return c.WHY_NO_SUCH_FOLLOWER
    return c.LEGAL if followers.feature_of(base, figure) == city else c.WHY_NOT_HER_CITY


class Fairy:
    def __init__(self) -> None:
        self.tile = c.NONE
        # Her follower. She is with it for as long as any alike one stands there.
        self.player = c.NONE
        self.kind = c.NONE
        self.segment = c.NONE

    def copy_from(self, other: "Fairy") -> None:
        self.tile = other.tile
        self.player = other.player
        self.kind = other.kind
        self.segment = other.segment

    def is_with(self, base: BaseGame, figure: int) -> bool:
        return (
            (base.figures.segment[figure] == self.segment)
            & (base.figures.kind[figure] == self.kind)
            & (base.figures.player[figure] == self.player)
        )

    def may_join(self, base: BaseGame, figure: int) -> bool:
        return followers.belongs_to(base, figure, base.player) & (not self.is_with(base, figure))

    def list_moves(self, base: BaseGame, moves: Moves) -> None:
        for figure in range(base.figures.count):
            if self.may_join(base, figure):
                followers.offer(base, c.DO_FAIRY, figure, moves)

    def objection(self, base: BaseGame, target: int, detail: int) -> int:
        figure = followers.named(base, base.player, target, detail)
        if figure == c.NONE:
            return c.WHY_NO_SUCH_FOLLOWER
        return c.WHY_FAIRY_WITH_IT if self.is_with(base, figure) else c.LEGAL

    def play(self, base: BaseGame, target: int, detail: int) -> None:
        self.join(base, followers.named(base, base.player, target, detail))

    def join(self, base: BaseGame, figure: int) -> None:
        self.player = base.player
        self.kind = base.figures.kind[figure]
        self.segment = base.figures.segment[figure]
        self.tile = tile_of(self.segment)
        base.ledger.note(c.LOG_FAIRY, self.player, self.kind, self.segment)

    def notice_leaving(self, base: BaseGame) -> None:
        """Call this once followers have left, and before another can take the place of hers."""
        if self.player != c.NONE and (
            followers.find(base, self.player, self.kind, self.segment) == c.NONE
        ):
            self.player = c.NONE
            self.kind = c.NONE
            self.segment = c.NONE


class Walk:
    """The dragon's steps in this turn."""

    def __init__(self) -> None:
        self.length = 0
        self.walker = 0  # Who makes the next step.
        self.step_count = 0
        if not c.COMPILED:
            self.path = zeros(c.DRAGON_STEPS + 1)  # The tiles so far, and then the first again.
            self.step = zeros(4)  # The keys to which it may go next.

    def copy_from(self, other: "Walk") -> None:
        self.length = other.length
        self.walker = other.walker
        self.step_count = other.step_count
        self.path[:] = other.path
        self.step[:] = other.step

    def tile_on_path(self, index: int) -> int:
        return self.path[index]

    def begin(self, base: BaseGame) -> None:
        """After a dragon tile. Nothing walks while the dragon is off the board."""
        self.length = base.barred_tile != c.NONE
        for index in range(c.DRAGON_STEPS + 1):
            self.path[index] = base.barred_tile
        self.walker = base.player

    def asks(self, base: BaseGame, fairy: Fairy) -> bool:
        """It finds the steps that are open."""
        self.step_count = 0
        if 0 < self.length <= c.DRAGON_STEPS:
            key = base.board.key_of_tile(base.barred_tile)
            self.consider(base, fairy, keys.beside(key, c.NORTH))
            self.consider(base, fairy, keys.beside(key, c.EAST))
            self.consider(base, fairy, keys.beside(key, c.SOUTH))
            self.consider(base, fairy, keys.beside(key, c.WEST))
        return self.step_count != 0

    def consider(self, base: BaseGame, fairy: Fairy, key: int) -> None:
        tile = base.board.tile_at(key)
        self.step[self.step_count] = key
        self.step_count += (tile != c.NONE) & (tile != fairy.tile) & self.is_fresh(tile)

    def is_fresh(self, tile: int) -> bool:
        visits = 0
        for index in range(c.DRAGON_STEPS + 1):
            visits += self.path[index] == tile
        return visits == 0

    def list_moves(self, moves: Moves) -> None:
        for index in range(self.step_count):
            moves.add(c.DO_DRAGON, self.step[index], 0)

    def objection(self, base: BaseGame, fairy: Fairy, action: int, target: int) -> int:
        if action != c.DO_DRAGON:
            return c.WHY_WRONG_PHASE
        tile = base.board.tile_at(target)
        apart = abs(target - base.board.key_of_tile(base.barred_tile))
        if tile == c.NONE or (apart != 1 and apart != c.EASTWARD):
            return c.WHY_NOT_A_STEP
        if not self.is_fresh(tile):
            return c.WHY_DRAGON_WAS_THERE
        return c.WHY_FAIRY_THERE if tile == fairy.tile else c.LEGAL

    def play(self, base: BaseGame, magic: Magic, target: int) -> None:
        """It eats every figure on the tile that it enters, and the mage and the witch."""
        tile = base.barred_tile = base.board.tile_at(target)
        self.path[self.length] = tile
        self.length += 1
        base.ledger.note(c.LOG_DRAGON, self.walker, c.CAUSE_STEP, tile)
        self.walker = base.after(self.walker)
        still_held = 0  # Whether anyone eaten has another figure on the same feature.
        for figure in range(base.figures.count - 1, -1, -1):
            if tile_of(base.figures.segment[figure]) == tile:
                feature, owner = followers.feature_of(base, figure), base.figures.player[figure]
                base.take_off(figure)
                still_held |= base.features.holders[feature] >> owner & 1
        if still_held:
            followers.send_back_the_lonely(base)
        magic.be_eaten_on(base, tile)

    def quick_choice(self, base: BaseGame, moves: Moves) -> int:
        """The step that eats the most of the others' figures, and the fewest of the walker's."""
        best = c.NONE
        most = -c.MAX_FIGURES
        for index in range(moves.count):
            tile = base.board.tile_at(target_of(moves.move[index]))
            gain = 0
            for figure in range(base.figures.count):
                if tile_of(base.figures.segment[figure]) == tile:
                    gain += -1 if base.figures.player[figure] == self.walker else 1
            if gain > most:
                best = moves.move[index]
                most = gain
        return best
