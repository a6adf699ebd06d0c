"""The turn: its steps in order, who decides each, and what a move does."""

from . import chance, choices, followers, payout, scoring, tiles
from . import codes as c
from .expansions import abbot, crops, dragon, inns, robbers, traders
from .moves import action_of, detail_of, target_of
from .state import State

FOLLOWERS = 7


def take_steps(state: State, first: int) -> bool:
    """Go through the turn from a step, up to one that asks. False if the turn ends instead."""
    if first <= c.STEP_FAIRY and pay_out(state, c.STEP_FAIRY):
        return True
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
    if first < c.STEP_FIGURE and acts_before_figure(state) and steps_before_figure(state, first):
        return True
    if first <= c.STEP_FIGURE:
        return ask(state, c.PHASE_FIGURE, state.base.player)
    if first < c.STEP_SCORING and has(state, c.AFTER_FIGURE) and steps_after_figure(state, first):
        return True
    if first <= c.STEP_SCORING and state.base.features.closed_count:
        scoring.score_completed(state)
    if (
        first <= c.STEP_TAKE
        and has(state, c.WITH_GOLD)
        and state.gold.asks(state.base, c.PHASE_TAKE)
    ):
        return ask(state, c.PHASE_TAKE, state.gold.picker)
    return has(state, c.AFTER_SCORING) and steps_after_scoring(state, first)


def acts_before_figure(state: State) -> bool:
    return has(state, c.BEFORE_FIGURE) and (
        tiles.TILE_MARKS[state.tile] & c.MARKS_BEFORE_FIGURE != 0
        or state.magic.are_together(state.base)
    )


def steps_before_figure(state: State, first: int) -> bool:
    player = state.base.player
    if first <= c.STEP_VOLCANO and has(state, c.WITH_DRAGON):
        dragon.tile_placed(state.base)
    if first <= c.STEP_MAGIC and has(state, c.WITH_MAGE) and state.magic.asks(state.base):
        return ask_then(state, c.PHASE_MAGIC, player, c.STEP_MAGIC + 1)
    if first <= c.STEP_SECOND_ROBBER and robbers.has_bag(state.base):
        if first <= c.STEP_ROBBER:
            return ask_then(state, c.PHASE_ROBBER, player, c.STEP_ROBBER + 1)
        second = state.robbers.second_player(state.base)
        if second != c.NONE:
            return ask_then(state, c.PHASE_ROBBER, second, c.STEP_SECOND_ROBBER + 1)
    return False


def steps_after_figure(state: State, first: int) -> bool:
    player = state.base.player
    if has(state, c.WITH_FLIER):
        if first <= c.STEP_ROLL and state.flier.asks(state.base, c.PHASE_ROLL):
            return ask_then(state, c.PHASE_ROLL, c.CHANCE, c.STEP_ROLL + 1)
        if first <= c.STEP_LAND and state.flier.asks(state.base, c.PHASE_LAND):
            return ask_then(state, c.PHASE_LAND, player, c.STEP_LAND + 1)
    if has(state, c.WITH_FERRIES):
        if first <= c.STEP_LAKES:
            state.ferries.begin(state.base)
        if first <= c.STEP_FERRY and state.ferries.asks():
            return ask_then(state, c.PHASE_FERRY, player, c.STEP_FERRY)
        if first == c.STEP_FERRY and state.magic.are_together(state.base):  # After the last.
            return ask_then(state, c.PHASE_MAGIC, player, c.STEP_PARTING + 1)
    if dragon.shows(state.tile, c.MARK_DRAGON):
        if first <= c.STEP_WAKING:
            state.walk.begin(state.base)
        if state.walk.asks(state.base, state.fairy):
            return ask_then(state, c.PHASE_DRAGON, state.walk.walker, c.STEP_DRAGON)
    return False


def steps_after_scoring(state: State, first: int) -> bool:
    if first <= c.STEP_PAYOUT and pay_out(state, c.STEP_PAYOUT):
        return True
    if crops.circle_on(state.tile) == c.NONE:
        return False
    if first <= c.STEP_CROP:
        return ask_then(state, c.PHASE_CROP, state.base.player, c.STEP_CROP + 1)
    if state.crops.asks(state.base):
        return ask_then(state, state.crops.phase, state.crops.actor, c.STEP_CIRCLE)
    return False


def pay_out(state: State, step: int) -> bool:
    """Whether the payout at a step has a decision left."""
    phase = payout.next_phase(state)
    return phase != c.NONE and ask_then(state, phase, state.track.decider, step)


def has(state: State, expansion: int) -> bool:
    return state.rules & expansion != 0


def ask(state: State, phase: int, decider: int) -> bool:
    state.phase = phase
    state.decider = decider
    return True


def ask_then(state: State, phase: int, decider: int, step: int) -> bool:
    """After the move, the turn carries on from that step."""
    state.step = step
    return ask(state, phase, decider)


def carry_on(state: State, step: int) -> None:
    """From a step to the next decision, in this turn or the next."""
    if not take_steps(state, step):
        if has(state, c.BETWEEN_TURNS):
            change_turns(state)
        else:
            state.base.player = state.base.after(state.base.player)
            begin_turn(state)


def change_turns(state: State) -> None:
    """An extra turn if one is owed. Or else the next player's, which starts with the fairy."""
    if state.traders.grant_extra_turn(state.base) or state.messages.grant_extra_turn(state.base):
        begin_turn(state)
        return
    state.traders.in_extra_turn = False
    state.base.player = state.base.after(state.base.player)
    if state.fairy.player == state.base.player and state.base.has_undrawn():
        state.tile = c.NONE
        state.base.ledger.note(c.LOG_TURN, c.NONE, c.NONE, c.NONE)
        scoring.pay_for_fairy(state, c.FAIRY_POINTS_A_TURN)
        take_steps(state, c.STEP_FAIRY)
    else:
        begin_turn(state)


def begin_turn(state: State) -> None:
    """From the draw. The game ends when the deck is empty."""
    state.tile = c.NONE
    if state.base.has_undrawn():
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


def set_up(state: State) -> None:
    """Hand out the figures, and open the start tile's cell."""
    state.base.figures.provide(c.DO_FOLLOWER, FOLLOWERS, 1)
    if has(state, c.WITH_ABBOT):
        abbot.set_up(state.base)
    if has(state, c.WITH_INNS):
        inns.set_up(state.base)
    if has(state, c.WITH_TRADERS):
        traders.set_up(state.base)
    state.base.board.open_start()


def start(state: State, start_tile: int) -> None:
    """Lay the start tile and begin the first turn."""
    set_up(state)
    lay_tile(state, 0, start_tile * 4)
    begin_turn(state)
    follow_the_deal(state)


def play(state: State, move: int) -> None:
    """Make a legal move, and carry on until the caller must make another."""
    make_move(state, move)
    follow_the_deal(state)


def follow_the_deal(state: State) -> None:
    while state.decider == c.CHANCE and not state.rules & c.MANUAL_DRAW:
        make_move(state, chance.dealt_move(state))


def make_move(state: State, move: int) -> None:
    """Each move ends by carrying on after its step, or from it if that step may ask again."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    if state.phase == c.PHASE_FIGURE:
        decide_on_figure(state, action, target, detail)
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
    elif state.phase == c.PHASE_REVEAL:
        state.messages.turn_up(state.base, detail)
        ask(state, c.PHASE_MESSAGE, state.base.player)
    else:
        make_rarer_move(state, action, target, detail)


def make_rarer_move(state: State, action: int, target: int, detail: int) -> None:
    """One that `ask_then` asked for."""
    if state.phase == c.PHASE_ROLL:
        state.base.dice.roll(detail)
    elif state.phase == c.PHASE_LAND:
        state.flier.play(state.base, action, target, detail)
    elif state.phase == c.PHASE_MAGIC:
        state.magic.play(state.base, action, target, detail)
    elif state.phase == c.PHASE_FERRY:
        state.ferries.play(state.base, action, target, detail)
    elif state.phase == c.PHASE_DRAGON:
        state.walk.play(state.base, state.magic, target)
    elif choices.is_payout(state.phase):
        payout.play(state, action, target, detail)
    elif choices.is_crop(state.phase):
        state.crops.play(state.base, action, target, detail)
    elif action == c.DO_ROBBER:
        state.robbers.put(state.base, state.decider, target, c.CAUSE_PUT)
    if action == c.DO_REMOVE:
        state.fairy.notice_leaving(state.base)
    carry_on(state, state.step)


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
    state.base.lay_tile(opening, shape)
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


def decide_on_figure(state: State, action: int, target: int, detail: int) -> None:
    if c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        state.base.put_figure(state.base.player, action, state.base.segment_named(target, detail))
    elif action != c.DO_PASS:
        play_in_place_of_figure(state, action, target, detail)


def play_in_place_of_figure(state: State, action: int, target: int, detail: int) -> None:
    if action == c.DO_RECALL:
        scoring.score_for(state, abbot.post(state.base), state.base.player)
        abbot.play(state.base)
        state.fairy.notice_leaving(state.base)
    elif action == c.DO_FLY:
        state.flier.play(state.base, action, target, detail)
    elif action == c.DO_FAIRY:
        state.fairy.play(state.base, target, detail)
    else:
        followers.send_back(state.base, dragon.knight_named(state.base, target, detail))
        state.fairy.notice_leaving(state.base)
