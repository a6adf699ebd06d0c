"""What Python calls to start, copy and advance a state."""

from . import choices, native, playout, scoring, tiles, turn
from . import codes as c
from .moves import Moves, action_of, detail_of, target_of
from .rng import Rng
from .state import State


class Workspace:
    """Room to look ahead in. Making one costs a tenth of a playout, so they are reused."""

    def __init__(self) -> None:
        self.state = State()
        self.moves = Moves()
        self.rng = Rng(0)


idle_workspaces: list[Workspace] = []


def borrow_workspace() -> Workspace:
    try:
        return idle_workspaces.pop()
    except IndexError:
        return Workspace()


def stack(state: State, deck: bytes) -> None:
    state.table.deck.size = len(deck)
    for position in range(len(deck)):
        state.table.deck.order[position] = deck[position]


def start(players: int, rules: int, start_tile: int, deck: bytes) -> State:
    """A new game. The deck holds kinds of tile in draw order, or sorted for a manual draw."""
    state = State()
    state.rules = rules
    state.table.players = players
    state.table.ledger.logging = True
    stack(state, deck)
    turn.start(state, start_tile)
    return state


def shuffled(kinds: bytes, seed: int) -> bytes:
    """These tiles in an order that depends on the seed, and not on the order they come in."""
    space = borrow_workspace()
    space.state.table.deck.drawn = 0
    stack(space.state, kinds)
    space.rng.state = seed
    space.state.table.deck.shuffle(space.rng)
    order = bytes([space.state.table.deck.order[position] for position in range(len(kinds))])
    idle_workspaces.append(space)
    return order


def copy(state: State) -> State:
    twin = State()
    twin.load(state)
    twin.table.ledger.logging = True
    twin.table.ledger.log = state.table.ledger.log[:]
    return twin


def try_move(state: State, move: int) -> int:
    """Play a move and return its canonical form, or change nothing and return -objection."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    objection = choices.objection(state, action, target, detail)
    if objection != c.LEGAL:
        return -objection
    if action == c.DO_TILE:
        move += detail % tiles.DISTINCT_ROTATIONS[state.tile] - detail
    elif c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        segment = state.table.segment_named(target, detail)
        move += tiles.SPOT[state.table.features.face[segment]] - detail
    turn.play(state, move)
    return move


def forfeit(state: State, player: int) -> None:
    state.forfeited |= 1 << player


def scores(state: State) -> tuple[int, ...]:
    return tuple([state.table.ledger.scores[player] for player in range(state.table.players)])


def projected_scores(state: State) -> tuple[int, ...]:
    space = borrow_workspace()
    space.state.load(state)
    if state.phase != c.PHASE_OVER:
        scoring.final_scoring(space.state)
    result = scores(space.state)
    idle_workspaces.append(space)
    return result


def play_out(state: State, seed: int) -> tuple[int, ...]:
    space = borrow_workspace()
    space.state.load(state)
    space.rng.scramble(seed)
    with native.nogil:
        native.begin_playout()
        playout.play_out(space.state, space.rng, space.moves)
        native.end_playout()
    result = scores(space.state)
    idle_workspaces.append(space)
    return result
