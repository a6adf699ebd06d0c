"""Carries the part of a state that is in use to or from a tape, as each `copy_from` copies it.

It leaves out the points by category, which no rule reads, and expansions that are off.
"""

from ..._engine import codes as c
from ..._engine.base_game import BaseGame
from ..._engine.board import Board
from ..._engine.expansions.crops import Crops
from ..._engine.expansions.dragon import Fairy, Walk
from ..._engine.expansions.ferries import Ferries
from ..._engine.expansions.gold import Gold
from ..._engine.expansions.messengers import Messages
from ..._engine.expansions.track import Track
from ..._engine.features import Features
from ..._engine.figures import Figures
from ..._engine.state import State
from . import tape
from .tape import Head


def carry_layout(head: Head, board: Board, features: Features, most_tiles: int) -> None:
    """What changes only when a tile is laid or a ferry moves."""
    board.tile_count = tape.length(head, board.tile_count, most_tiles)
    board.open_count = tape.length(head, board.open_count, 2 * most_tiles + 2)
    features.segment_count = board.tile_count * c.TILE_SEGMENTS
    tape.items(head, board.cell_in_slot, c.HASH_SLOTS)
    tape.items(head, board.tile_shape, board.tile_count)
    tape.items_from(head, board.key, c.TILE_CELLS, board.tile_count)
    tape.items(head, board.key, board.open_count)
    tape.items(head, board.refused, board.open_count)
    tape.items(head, board.facing, board.open_count * 4)
    tape.items(head, features.face, features.segment_count)
    tape.items(head, features.kind, features.segment_count)
    tape.items(head, features.root, features.segment_count)
    tape.items(head, features.ring, features.segment_count)


def carry_rest(head: Head, state: State, most_tiles: int) -> None:
    state.rules = tape.number(head, state.rules)
    state.phase = tape.number(head, state.phase)
    state.decider = tape.number(head, state.decider)
    state.step = tape.number(head, state.step)
    state.tile = tape.number(head, state.tile)
    state.last_player = tape.number(head, state.last_player)
    state.forfeited = tape.number(head, state.forfeited)
    carry_base(head, state.base, most_tiles)
    carry_features(head, state.base.features)
    carry_figures(head, state.base.figures)
    if state.rules & c.WITH_GOLD:
        carry_gold(head, state.gold, most_tiles)


def carry_pieces(head: Head, state: State) -> None:
    """Those of the expansions after gold."""
    if state.rules & (c.WITH_RIVER | c.WITH_TRADERS | c.WITH_FLIER):
        carry_small_pieces(head, state)
    if state.rules & c.LATER_PIECES:
        tape.whole(head, state.magic.segment)
        tape.whole(head, state.robbers.space)
        carry_ferries(head, state.ferries)
        carry_track(head, state.track)
        carry_messages(head, state.messages)
        carry_crops(head, state.crops)
        carry_dragon(head, state.walk, state.fairy)


def carry_base(head: Head, base: BaseGame, most_tiles: int) -> None:
    base.players = tape.number(head, base.players)
    base.player = tape.number(head, base.player)
    base.barred_tile = tape.number(head, base.barred_tile)
    base.deck.drawn = tape.number(head, base.deck.drawn)
    base.deck.size = tape.length(head, base.deck.size, most_tiles - 1)
    tape.items(head, base.deck.order, base.deck.size)
    tape.whole(head, base.ledger.scores)


def carry_features(head: Head, features: Features) -> None:
    features.closed_count = tape.number(head, features.closed_count)
    features.watched_count = tape.length(head, features.watched_count, c.MAX_TILES)
    tape.items(head, features.open_ends, features.segment_count)
    tape.items(head, features.holders, features.segment_count)
    tape.whole(head, features.closed)
    tape.items(head, features.watched, features.watched_count)


def carry_figures(head: Head, figures: Figures) -> None:
    figures.count = tape.number(head, figures.count)
    tape.whole(head, figures.kind)
    tape.whole(head, figures.player)
    tape.whole(head, figures.segment)
    tape.whole(head, figures.supply)
    tape.whole(head, figures.in_hand)
    tape.whole(head, figures.strength)


def carry_gold(head: Head, gold: Gold, most_tiles: int) -> None:
    gold.picker = tape.number(head, gold.picker)
    gold.claimed_count = tape.length(head, gold.claimed_count, most_tiles)
    tape.whole(head, gold.held)
    tape.items(head, gold.lying, most_tiles)  # With the zeros for the tiles to come.
    tape.items(head, gold.claimants, most_tiles)
    tape.items(head, gold.claimed, gold.claimed_count)


def carry_small_pieces(head: Head, state: State) -> None:
    state.river.mouth = tape.number(head, state.river.mouth)
    state.river.heading = tape.number(head, state.river.heading)
    state.river.last_bend = tape.number(head, state.river.last_bend)
    state.traders.in_extra_turn = tape.number(head, state.traders.in_extra_turn)
    state.traders.builder_extended = tape.number(head, state.traders.builder_extended)
    tape.whole(head, state.traders.goods)
    state.flier.figure = tape.number(head, state.flier.figure)
    state.base.dice.rolled = tape.number(head, state.base.dice.rolled)
    state.base.dice.size = tape.length(head, state.base.dice.size, c.MAX_DECK)
    tape.items(head, state.base.dice.rolls, state.base.dice.size)


def carry_ferries(head: Head, ferries: Ferries) -> None:
    ferries.known = tape.length(head, ferries.known, c.MAX_TILES)
    ferries.count = tape.length(head, ferries.count, c.MAX_TILES)
    ferries.is_new = tape.number(head, ferries.is_new)
    ferries.movable_count = tape.number(head, ferries.movable_count)
    tape.whole(head, ferries.movable)
    tape.items(head, ferries.berth, ferries.known)
    tape.items(head, ferries.mooring, ferries.count)


def carry_track(head: Head, track: Track) -> None:
    track.stage = tape.number(head, track.stage)
    track.decider = tape.number(head, track.decider)
    track.moved = tape.number(head, track.moved)
    track.owing = tape.number(head, track.owing)
    track.award_count = tape.length(head, track.award_count, c.MAX_AWARDS)
    tape.whole(head, track.points)
    tape.whole(head, track.owed)
    tape.whole(head, track.set_off)
    tape.items(head, track.award, track.award_count)
    tape.items(head, track.awarded_to, track.award_count)


def carry_messages(head: Head, messages: Messages) -> None:
    messages.top = tape.number(head, messages.top)
    messages.seen = tape.number(head, messages.seen)
    messages.extra_turns = tape.number(head, messages.extra_turns)
    tape.whole(head, messages.order)


def carry_crops(head: Head, crops: Crops) -> None:
    crops.phase = tape.number(head, crops.phase)
    crops.actor = tape.number(head, crops.actor)
    crops.players_left = tape.number(head, crops.players_left)
    crops.count = tape.number(head, crops.count)
    tape.whole(head, crops.concerned)


def carry_dragon(head: Head, walk: Walk, fairy: Fairy) -> None:
    walk.length = tape.number(head, walk.length)
    walk.walker = tape.number(head, walk.walker)
    walk.step_count = tape.number(head, walk.step_count)
    tape.whole(head, walk.path)
    tape.whole(head, walk.step)
    fairy.tile = tape.number(head, fairy.tile)
    fairy.player = tape.number(head, fairy.player)
    fairy.kind = tape.number(head, fairy.kind)
    fairy.segment = tape.number(head, fairy.segment)
