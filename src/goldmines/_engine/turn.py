"""The order of a turn: draw, tile, gold, figure, scoring, sharing out gold."""

from . import choices, scoring, tiles
from . import codes as c
from .expansions import abbot, inns, traders
from .moves import action_of, detail_of, target_of
from .state import State

FOLLOWERS = 7


def start(state: State, start_tile: int) -> None:
    """Hand out the figures, lay the start tile and make the first draw."""
    state.table.figures.provide(c.DO_FOLLOWER, FOLLOWERS, 1)
    if state.rules & c.WITH_ABBOT:
        abbot.set_up(state.table)
    if state.rules & c.WITH_INNS:
        inns.set_up(state.table)
    if state.rules & c.WITH_TRADERS:
        traders.set_up(state.table)
    state.table.board.open_start()
    lay_tile(state, 0, start_tile * 4)
    draw(state)


def play(state: State, move: int) -> None:
    """Make a legal move, and carry on to the next decision."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    if action == c.DO_PASS:
        score_turn(state)
    elif c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        state.table.put_figure(action, state.table.segment_named(target, detail))
        score_turn(state)
    elif action == c.DO_TILE:
        place_tile(state, state.table.board.opening_at(target), detail)
    elif action == c.DO_GOLD:
        state.gold.lay(state.table, state.table.board.tile_at(target))
        state.phase = c.PHASE_FIGURE
    elif action == c.DO_TAKE:
        state.gold.take(state.table, state.table.board.tile_at(target))
        share_gold(state)
    elif action == c.DO_RECALL:
        feature = abbot.post(state.table)
        scoring.score(state, feature)
        state.table.clear_feature(feature)
        score_turn(state)
    elif action == c.DO_DRAW:
        state.table.deck.bring_to_top(target)
        if not draw_one(state):
            draw(state)


def draw(state: State) -> None:
    """Begin a turn. A manual draw waits to be told its tile."""
    state.tile = c.NONE
    if state.rules & c.MANUAL_DRAW and state.table.deck.drawn < state.table.deck.size:
        state.phase = c.PHASE_DRAW
    else:
        draw_until_one_fits(state)


def draw_until_one_fits(state: State) -> None:
    """The game ends when the deck is empty."""
    while state.table.deck.drawn < state.table.deck.size:
        if draw_one(state):
            return
    end_game(state, True)


def end_game(state: State, scored: bool) -> None:
    state.table.player = state.last_player
    state.tile = c.NONE
    state.phase = c.PHASE_OVER
    if scored:
        scoring.final_scoring(state)
    else:
        state.gold.sweep_board(state.table)


def draw_one(state: State) -> bool:
    """Take the top tile in hand, or discard it for good if it fits nowhere."""
    kind = state.table.deck.draw()
    if not choices.fits_anywhere(state, kind):
        state.table.ledger.note(c.LOG_DISCARD, state.table.player, kind, c.NONE)
        return False
    state.tile = kind
    state.phase = c.PHASE_TILE
    return True


def lay_tile(state: State, opening: int, shape: int) -> None:
    state.table.board.place(opening, shape)
    state.table.features.add_tile(state.table.board)
    if state.rules & c.WITH_RIVER and tiles.PILE[shape // 4] != c.PILE_LAND:
        state.river.extend(state.table)


def place_tile(state: State, opening: int, turns: int) -> None:
    tile = state.table.board.tile_count
    lay_tile(state, opening, state.tile * 4 + turns)
    state.last_player = state.table.player
    state.table.ledger.note(c.LOG_TILE, state.table.player, state.tile, tile)
    state.phase = c.PHASE_FIGURE
    if state.rules & c.WITH_TRADERS:
        state.traders.tile_placed(state.table)
    if state.rules & c.WITH_GOLD and tiles.TILE_MARKS[state.tile] & c.MARK_GOLD:
        state.gold.lay(state.table, tile)
        state.phase = c.PHASE_GOLD


def score_turn(state: State) -> None:
    if state.table.features.closed_count:
        scoring.score_completed(state)
        share_gold(state)
    else:
        end_turn(state)


def share_gold(state: State) -> None:
    if state.rules & c.WITH_GOLD and state.gold.share_out(state.table):
        state.phase = c.PHASE_TAKE
    else:
        end_turn(state)


def end_turn(state: State) -> None:
    if not (state.rules & c.WITH_TRADERS and state.traders.grant_extra_turn(state.table)):
        state.table.player = state.table.after(state.table.player)
    draw(state)
