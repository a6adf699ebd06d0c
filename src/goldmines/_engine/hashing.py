"""A position as 64 bits: the sum of a hash of each fact in it, as in Zobrist hashing.

A sum does not care in what order the facts arose. It is worked out when asked for, so play pays
nothing. The facts are exactly those of the position's text, and never what a past step left over.
"""

from . import codes as c
from . import followers
from .base_game import BaseGame
from .rng import GAMMA, MASK_64, MIX_1, MIX_2
from .state import State


def fact(what: int, first: int, second: int) -> int:
    """SplitMix64's mixing, of three numbers. The last two are from 0 to below 2**28."""
    mixed = ((what << 56 | first << 28 | second) + GAMMA) & MASK_64
    mixed = ((mixed ^ (mixed >> 30)) * MIX_1) & MASK_64
    mixed = ((mixed ^ (mixed >> 27)) * MIX_2) & MASK_64
    return mixed ^ (mixed >> 31)


def place_of(base: BaseGame, segment: int) -> int:
    return followers.key_of(base, segment) * c.MAX_SPOTS + followers.spot_of(base, segment)


def position_key(state: State) -> int:
    total = of_base_game(state.base) + of_turn(state)
    if state.rules & c.WITH_GOLD:
        total += of_gold(state)
    if state.rules & c.WITH_TRADERS:
        total += of_traders(state)
    if state.phase == c.PHASE_ROLL or state.phase == c.PHASE_LAND:
        roll = state.base.dice.last_roll() if state.phase == c.PHASE_LAND else 0
        total += fact(c.FACT_FLIER, state.flier.figure, roll)
    if state.rules & c.WITH_FERRIES:
        total += of_ferries(state)
    if state.rules & c.WITH_MAGE:
        total += of_magic(state)
    if state.rules & c.ON_TRACK:
        total += of_track(state)
    if state.rules & c.WITH_ROBBERS:
        total += of_robbers(state)
    if state.rules & c.WITH_MESSENGERS and state.phase != c.PHASE_OVER:
        total += of_messages(state)
    if state.rules & c.WITH_DRAGON:
        total += of_dragon(state)
    return total & MASK_64


def of_base_game(base: BaseGame) -> int:
    total = 0
    for tile in range(base.board.tile_count):
        total += fact(c.FACT_TILE, base.board.key_of_tile(tile), base.board.tile_shape[tile])
    for position in range(base.deck.drawn, base.deck.size):
        total += fact(c.FACT_BAG, 0, base.deck.order[position])
    for figure in range(base.figures.count):
        whose = base.figures.kind[figure] * c.MAX_PLAYERS + base.figures.player[figure]
        total += fact(c.FACT_FIGURE, place_of(base, base.figures.segment[figure]), whose)
    for player in range(base.players):
        total += fact(c.FACT_SCORE, player, base.ledger.scores[player])
    return total


def is_laid(state: State) -> bool:
    """Whether this turn's tile is on the board."""
    return state.tile != c.NONE and state.phase != c.PHASE_TILE


def of_turn(state: State) -> int:
    total = fact(c.FACT_RULES, state.rules & ~c.MANUAL_DRAW, state.forfeited)
    total += fact(c.FACT_PLAYER, state.base.player, state.decider - c.CHANCE)
    total += fact(c.FACT_PHASE, state.phase, state.step if state.phase == c.PHASE_MAGIC else 0)
    laid = state.base.board.key_of_tile(state.base.last_tile()) if is_laid(state) else 0
    return total + fact(c.FACT_HAND, laid, state.tile - c.NONE)


def of_gold(state: State) -> int:
    total = 0
    for player in range(state.base.players):
        total += fact(c.FACT_GOLD, player, state.gold.held[player])
    for tile in range(state.base.board.tile_count):
        if state.gold.lying[tile]:
            stack = state.gold.lying[tile] << c.MAX_PLAYERS | state.gold.claimants[tile]
            total += fact(c.FACT_NUGGETS, state.base.board.key_of_tile(tile), stack)
    return total


def of_traders(state: State) -> int:
    total = 0
    for slot in range(c.GOODS * c.MAX_PLAYERS):
        total += fact(c.FACT_GOODS, slot, state.traders.goods[slot])
    if state.traders.in_extra_turn and state.phase != c.PHASE_OVER:
        total += fact(c.FACT_BUILDER, 0, 0)
    elif state.traders.builder_extended and is_laid(state):
        total += fact(c.FACT_BUILDER, 0, 1)
    return total


def of_ferries(state: State) -> int:
    total = 0
    for tile in range(state.ferries.known):
        if state.ferries.berth[tile] != c.NO_BERTH:
            key = state.base.board.key_of_tile(tile)
            total += fact(c.FACT_FERRY, key, state.ferries.berth[tile])
            if state.phase == c.PHASE_FERRY and state.ferries.may_move(tile):
                total += fact(c.FACT_FERRY, key, c.NO_BERTH)
    return total


def of_magic(state: State) -> int:
    total = 0
    for piece in range(2):
        if state.magic.segment[piece] != c.NONE:
            total += fact(c.FACT_MAGIC, place_of(state.base, state.magic.segment[piece]), piece)
    return total


def of_track(state: State) -> int:
    total = 0
    for slot in range(state.base.players * c.MARKERS):
        total += fact(c.FACT_MARKER, slot, state.track.points[slot])
    return total


def of_robbers(state: State) -> int:
    total = 0
    for player in range(state.base.players):
        total += fact(c.FACT_ROBBER, player, state.robbers.space[player] - c.NONE)
    if state.phase != c.PHASE_OVER:
        for award in range(state.track.count_to_rob()):
            player = state.track.awarded_to[award]
            whose = (state.track.start_of(player) - c.NONE) * c.MAX_PLAYERS + player
            total += fact(c.FACT_AWARD, whose, state.track.award[award])
    return total


def of_messages(state: State) -> int:
    """Each that has been seen, by how deep in the pile it lies."""
    total = fact(c.FACT_MESSENGERS, state.track.moved, state.messages.extra_turns)
    for place in range(state.messages.seen):
        depth = (place + c.MESSAGES - state.messages.top) % c.MESSAGES
        total += fact(c.FACT_MESSAGE, depth, state.messages.order[place])
    return total


def of_dragon(state: State) -> int:
    total = 0
    if state.base.barred_tile != c.NONE:
        total += fact(c.FACT_DRAGON, state.base.board.key_of_tile(state.base.barred_tile), 0)
    for index in range(state.walk.length if state.phase == c.PHASE_DRAGON else 0):
        key = state.base.board.key_of_tile(state.walk.path[index])
        total += fact(c.FACT_DRAGON, key, index + 1)
    if state.fairy.player != c.NONE:
        whose = state.fairy.kind * c.MAX_PLAYERS + state.fairy.player
        total += fact(c.FACT_FAIRY, place_of(state.base, state.fairy.segment), whose)
    elif state.fairy.tile != c.NONE:
        total += fact(c.FACT_FAIRY, state.base.board.key_of_tile(state.fairy.tile), 0)
    return total
