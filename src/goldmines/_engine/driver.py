"""What Python calls to start, copy and advance a state."""

from . import chance, choices, dice, native, playout, scoring, turn
from . import codes as c
from .expansions import dragon
from .expansions.messengers import Messages
from .moves import Moves, action_of, detail_of, target_of
from .recycling import Recycler
from .rng import Rng
from .state import State


class Workspace:
    """Room to look ahead in. Making one costs a tenth of a playout, so they are reused."""

    def __init__(self) -> None:
        self.state = State()
        self.moves = Moves()
        self.rng = Rng(0)


idle_workspaces: list[Workspace] = []
usual_states = Recycler()
larger_states = Recycler()  # With room for the later expansions' pieces.


def borrow_workspace() -> Workspace:
    try:
        return idle_workspaces.pop()
    except IndexError:
        return Workspace()


def stack(state: State, deck: bytes) -> None:
    state.base.deck.size = len(deck)
    for position in range(len(deck)):
        state.base.deck.order[position] = deck[position]


def load_dice(state: State, rolls: bytes) -> None:
    state.base.dice.size = len(rolls)
    for index in range(len(rolls)):
        state.base.dice.rolls[index] = rolls[index]


def load_messages(state: State, messages: bytes) -> None:
    for place in range(len(messages)):
        state.messages.order[place] = messages[place]


def start(
    players: int, rules: int, start_tile: int, deck: bytes, rolls: bytes, messages: bytes
) -> State:
    """A new game. The deck holds tile types in draw order, or sorted for a manual draw."""
    state = State(rules)
    state.rules = rules
    state.base.players = players
    state.base.ledger.logging = True
    stack(state, deck)
    load_dice(state, rolls)
    load_messages(state, messages)
    turn.start(state, start_tile)
    return state


def shuffled(types: bytes, seed: int, holds_back_dragons: bool = False) -> bytes:
    """These tiles in an order that depends on the seed, and not on the order they come in."""
    space = borrow_workspace()
    space.state.base.deck.drawn = 0
    stack(space.state, types)
    space.rng.state = seed
    space.state.base.deck.shuffle(space.rng)
    if holds_back_dragons:
        dragon.hold_back(space.state.base.deck, space.rng)
    order = bytes([space.state.base.deck.order[position] for position in range(len(types))])
    idle_workspaces.append(space)
    return order


def dealt_rolls(deck: bytes, seed: int) -> bytes:
    """As many rolls as this deck can bring."""
    space = borrow_workspace()
    stack(space.state, deck)
    dealt = space.state.base.dice
    dealt.deal(space.state.base.deck, seed, space.rng)
    rolls = bytes([dealt.rolls[index] for index in range(dealt.size)])
    idle_workspaces.append(space)
    return rolls


def dealt_messages(seed: int) -> bytes:
    """The whole pile, top first."""
    pile, rng = Messages(), Rng(0)
    dice.start_generator(rng, seed)
    pile.deal(rng)
    return bytes([pile.order[place] for place in range(c.MESSAGES)])


def draw_by_hand(state: State) -> None:
    """From now on play stops wherever chance decides."""
    state.rules |= c.MANUAL_DRAW


def put_back(state: State) -> None:
    """Return the tile in hand to the undrawn ones, in a state that draws by hand."""
    state.base.deck.drawn -= 1
    turn.begin_turn(state)


def copy(state: State) -> State:
    recycler = larger_states if state.rules & c.LATER_PIECES else usual_states
    twin = recycler.take(state.rules)
    twin.copy_from(state)
    twin.base.ledger.logging = True
    twin.base.ledger.log = state.base.ledger.log[:]
    return twin


def try_move(state: State, move: int) -> int:
    """Play a move and return its canonical form, or change nothing and return -objection."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    objection = choices.objection(state, action, target, detail)
    if objection != c.LEGAL:
        return -objection
    move = choices.as_listed(state, move)
    turn.play(state, move)
    return move


def replay(state: State, moves: list[int]) -> None:
    """Moves that `try_move` has returned, from the same state."""
    for move in moves:
        turn.play(state, move)


def with_chance(state: State, moves: list[int]) -> list[int]:
    """Replay a dealt game on its start by hand, and return its moves with chance's among them."""
    made: list[int] = []
    for index in range(len(moves) + 1):
        while state.decider == c.CHANCE:
            made.append(chance.dealt_move(state))
            turn.play(state, made[-1])
        if index < len(moves):
            made.append(moves[index])
            turn.play(state, moves[index])
    return made


def forfeit(state: State, player: int) -> None:
    state.forfeited |= 1 << player


def scores(state: State) -> tuple[int, ...]:
    return tuple([state.base.ledger.scores[player] for player in range(state.base.players)])


def projected_scores(state: State) -> tuple[int, ...]:
    space = borrow_workspace()
    space.state.copy_from(state)
    if state.phase != c.PHASE_OVER:
        scoring.final_scoring(space.state)
    result = scores(space.state)
    idle_workspaces.append(space)
    return result


def play_out(state: State, seed: int) -> tuple[int, ...]:
    space = borrow_workspace()
    space.state.copy_from(state)
    space.rng.scramble(seed)
    with native.nogil:
        native.begin_playout()
        playout.play_out(space.state, space.rng, space.moves)
        native.end_playout()
    result = scores(space.state)
    idle_workspaces.append(space)
    return result
