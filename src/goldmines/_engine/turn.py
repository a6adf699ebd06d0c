"""The turn: its steps in order, who decides each, and what a move does."""

from . import chance, choices, scoring, tiles
from . import codes as c
from .expansions import abbot, inns, traders
from .moves import action_of, detail_of, target_of
from .state import State

FOLLOWERS = 7


def take_steps(state: State, first: int) -> bool:
    """Go through the turn from a step, up to one that asks. False if the turn ends instead."""
    if first <= c.STEP_DRAW:
        return ask(state, c.PHASE_DRAW, c.CHANCE)
    if first <= c.STEP_TILE:
        return ask(state, c.PHASE_TILE, state.base.player)
    if (
        first <= c.STEP_GOLD
        and has(state, c.WITH_GOLD)
        and state.gold.asks(state.base, c.PHASE_GOLD)
    ):
        return ask(state, c.PHASE_GOLD, state.base.player)
    if first <= c.STEP_FIGURE:
        return ask(state, c.PHASE_FIGURE, state.base.player)
    if (
        first <= c.STEP_ROLL
        and has(state, c.WITH_FLIER)
        and state.flier.asks(state.base, c.PHASE_ROLL)
    ):
        return ask(state, c.PHASE_ROLL, c.CHANCE)
    if (
        first <= c.STEP_LAND
        and has(state, c.WITH_FLIER)
        and state.flier.asks(state.base, c.PHASE_LAND)
    ):
        return ask(state, c.PHASE_LAND, state.base.player)
    if first <= c.STEP_SCORING and state.base.features.closed_count:
        scoring.score_completed(state)
    if (
        first <= c.STEP_TAKE
        and has(state, c.WITH_GOLD)
        and state.gold.asks(state.base, c.PHASE_TAKE)
    ):
        return ask(state, c.PHASE_TAKE, state.gold.picker)
    return False


def has(state: State, expansion: int) -> bool:
    return state.rules & expansion != 0


def ask(state: State, phase: int, decider: int) -> bool:
    state.phase = phase
    state.decider = decider
    return True


def carry_on(state: State, step: int) -> None:
    """From a step to the next decision, in this turn or the next."""
    if not take_steps(state, step):
        if not (has(state, c.WITH_TRADERS) and state.traders.grant_extra_turn(state.base)):
            state.base.player = state.base.after(state.base.player)
        begin_turn(state)


def begin_turn(state: State) -> None:
    """The game ends when the deck is empty."""
    state.tile = c.NONE
    if state.base.deck.drawn < state.base.deck.size:
        take_steps(state, c.STEP_DRAW)
    else:
        end_game(state, True)


def end_game(state: State, scored: bool) -> None:
    state.base.player = state.last_player
    state.tile = c.NONE
    ask(state, c.PHASE_OVER, state.last_player)
    if scored:
        scoring.final_scoring(state)
    else:
        state.gold.sweep_board(state.base)


def is_between_turns(state: State) -> bool:
    return state.phase == c.PHASE_DRAW or state.phase == c.PHASE_OVER


def start(state: State, start_tile: int) -> None:
    """Hand out the figures, lay the start tile and begin the first turn."""
    state.base.figures.provide(c.DO_FOLLOWER, FOLLOWERS, 1)
    if has(state, c.WITH_ABBOT):
        abbot.set_up(state.base)
    if has(state, c.WITH_INNS):
        inns.set_up(state.base)
    if has(state, c.WITH_TRADERS):
        traders.set_up(state.base)
    state.base.board.open_start()
    lay_tile(state, 0, start_tile * 4)
    begin_turn(state)
    follow_the_deal(state)


def play(state: State, move: int) -> None:
    """Make a legal move, and carry on until the caller must make another."""
    make_move(state, move)
    follow_the_deal(state)


def follow_the_deal(state: State) -> None:
    while state.decider == c.CHANCE and not state.rules & c.MANUAL_DRAW:
        make_move(state, chance.dealt_move(state.base, state.phase))


def make_move(state: State, move: int) -> None:
    """Each move ends by carrying on after its step, or from it if that step may ask again."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    if state.phase == c.PHASE_FIGURE:
        decide_on_figure(state, action, detail)
        carry_on(state, c.STEP_FIGURE + 1)
    elif state.phase == c.PHASE_TILE:
        place_tile(state, state.base.board.opening_at(target), detail)
    elif state.phase == c.PHASE_GOLD:
        state.gold.play(state.base, action, target)
        carry_on(state, c.STEP_GOLD + 1)
    elif state.phase == c.PHASE_TAKE:
        state.gold.play(state.base, action, target)
        carry_on(state, c.STEP_TAKE)
    elif state.phase == c.PHASE_DRAW:
        draw(state, target)
    elif state.phase == c.PHASE_ROLL:
        state.base.dice.roll(detail)
        carry_on(state, c.STEP_ROLL + 1)
    elif state.phase == c.PHASE_LAND:
        state.flier.play(state.base, action, target, detail)
        carry_on(state, c.STEP_LAND + 1)


def draw(state: State, tile_type: int) -> None:
    """Take a tile in hand, or discard it for good if it fits nowhere."""
    state.base.deck.bring_to_top(tile_type)
    state.base.deck.draw()
    if choices.fits_anywhere(state, tile_type):
        state.tile = tile_type
        carry_on(state, c.STEP_DRAW + 1)
    else:
        state.base.ledger.note(c.LOG_DISCARD, state.base.player, tile_type, c.NONE)
        begin_turn(state)


def lay_tile(state: State, opening: int, shape: int) -> None:
    state.base.board.place(opening, shape)
    state.base.features.add_tile(state.base.board)
    if has(state, c.WITH_RIVER) and tiles.PILE[shape // 4] != c.PILE_LAND:
        state.river.tile_placed(state.base)


def place_tile(state: State, opening: int, turns: int) -> None:
    tile = state.base.board.tile_count
    lay_tile(state, opening, state.tile * 4 + turns)
    state.last_player = state.base.player
    state.base.ledger.note(c.LOG_TILE, state.base.player, state.tile, tile)
    if has(state, c.WITH_TRADERS):
        state.traders.tile_placed(state.base)
    carry_on(state, c.STEP_TILE + 1)


def decide_on_figure(state: State, action: int, detail: int) -> None:
    if c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        state.base.put_figure(action, state.base.segment_named(c.THIS_TILE, detail))
    elif action == c.DO_RECALL:
        scoring.score_for(state, abbot.post(state.base), state.base.player)
        abbot.play(state.base)
    elif action == c.DO_FLY:
        state.flier.play(state.base, action, c.THIS_TILE, detail)
