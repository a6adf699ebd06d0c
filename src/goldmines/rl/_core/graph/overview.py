"""A whole game's rows: `games`, `players`, `bag`, `pile` and `awards`, and then the others."""

from ...._engine import codes as c
from ...._engine import hashing, reading, scoring
from ...._engine.state import State
from . import codes as g
from . import laid, offers
from .draft import Draft


def write(draft: Draft, state: State) -> None:
    draft.game, draft.observer = draft.games.count, reading.to_move(state)
    for seat in range(state.base.players):
        draft.seat[(draft.observer + seat) % state.base.players] = seat
    write_game(draft, state)
    write_players(draft, state)
    write_unseen(draft, state)
    write_awards(draft, state)
    laid.write(draft, state)
    offers.write_cells(draft, state)
    if state.decider != c.CHANCE:
        offers.write_actions(draft, state)


def write_game(draft: Draft, state: State) -> None:
    games = draft.games
    row = games.add(draft.game)
    games.put(row, g.GAME_PHASE, state.phase)
    games.put(row, g.GAME_CHANCE, state.decider == c.CHANCE)
    games.put(row, g.GAME_SEAT, draft.observer)
    games.put(row, g.GAME_TURN_PLAYER, draft.seat[state.base.player])
    games.put(row, g.GAME_TILES_LEFT, state.base.deck.size - state.base.deck.drawn)
    games.put(row, g.GAME_TILES_PLACED, state.base.board.tile_count)
    games.put(row, g.GAME_FARMERS, not state.rules & c.NO_FARMERS)
    games.put(row, g.GAME_TINY_CITY, 2 if state.rules & c.CHEAP_TINY_CITY else 4)
    if state.phase == c.PHASE_OVER:
        return
    if state.tile != c.NONE:
        games.put(row, g.GAME_HAND, draft.number_of_type[state.tile])
    games.put(row, g.GAME_RIVER_BEND, (state.river.last_bend == 1) - (state.river.last_bend == 3))
    if state.traders.in_extra_turn:
        games.put(row, g.GAME_BUILDER_USED, 1)
    elif state.traders.builder_extended and hashing.is_laid(state):
        games.put(row, g.GAME_BUILDER_EARNED, 1)
    if state.phase == c.PHASE_ROLL or state.phase == c.PHASE_LAND:
        games.put(row, g.GAME_FLIER, state.flier.figure - c.FIRST_FIGURE + 1)
    if state.phase == c.PHASE_LAND:
        games.put(row, g.GAME_ROLL, state.base.dice.last_roll())
    games.put(row, g.GAME_PARTING, state.phase == c.PHASE_MAGIC and state.step > c.STEP_FIGURE)
    if state.rules & c.WITH_MESSENGERS:
        games.put(row, g.GAME_EXTRA_TURNS, state.messages.extra_turns)
        games.put(row, g.GAME_MOVED, state.track.moved)


def write_players(draft: Draft, state: State) -> None:
    draft.ended.copy_from(state)
    if state.phase != c.PHASE_OVER:
        scoring.final_scoring(draft.ended)
    players = draft.players
    for seat in range(state.base.players):
        player, row = (draft.observer + seat) % state.base.players, players.add(draft.game)
        players.put(row, g.PLAYER_SCORE, state.base.ledger.scores[player])
        players.put(row, g.PLAYER_PROJECTED, draft.ended.base.ledger.scores[player])
        players.put(row, g.PLAYER_OUT, state.forfeited >> player & 1)
        players.put(row, g.PLAYER_NUGGETS, state.gold.held[player])
        first = player * c.SUPPLY_SLOTS + c.FIRST_FIGURE
        for kind in range(g.PLAYER_WINE - g.PLAYER_FOLLOWER):
            players.put(row, g.PLAYER_FOLLOWER + kind, state.base.figures.supply[first + kind])
        for good in range(c.GOODS):
            held = state.traders.goods[good * c.MAX_PLAYERS + player]
            players.put(row, g.PLAYER_WINE + good, held)
        for marker in range(c.MARKERS):
            players.put(row, g.PLAYER_MARKER + marker, state.track.points_on(player, marker))
        players.put(row, g.PLAYER_ROBBER, state.robbers.space_of(player) + 1)


def write_unseen(draft: Draft, state: State) -> None:
    row = draft.bag.add(draft.game)
    for position in range(state.base.deck.drawn, state.base.deck.size):
        draft.bag.increase(row, draft.number_of_type[state.base.deck.order[position]], 1)
    draft.pile.add(draft.game)
    for place in range(state.messages.seen if state.phase != c.PHASE_OVER else 0):
        depth = (place + c.MESSAGES - state.messages.top) % c.MESSAGES
        draft.pile.put(row, 1 + state.messages.order[place], 1 + depth)


def write_awards(draft: Draft, state: State) -> None:
    if state.rules & c.WITH_ROBBERS and state.phase != c.PHASE_OVER:
        first = draft.awards.count
        for award in range(state.track.count_to_rob()):
            player, row = state.track.awarded_to[award], draft.awards.add(draft.game)
            draft.awards.put(row, g.AWARD_PLAYER, draft.seat[player])
            draft.awards.put(row, g.AWARD_POINTS, state.track.award[award])
            draft.awards.put(row, g.AWARD_SPACE, state.track.start_of(player) + 1)
        draft.awards.sort_from(first)
