"""The Messengers: the pile of messages, and what each counts. `payout` reads and pays them."""

from .. import codes as c
from .. import followers
from ..base_game import BaseGame
from ..census import Census
from ..moves import Moves
from ..native import zeros
from ..rng import Rng
from .track import Track


def brings_message(track: Track, player: int) -> bool:
    """Whether the payout has moved a marker of the turn's player to a dark space."""
    dark = 0
    for marker in range(c.MARKERS):
        dark |= (track.space_of(player, marker) % c.DARK_SPACES == 0) << marker
    return dark & track.moved != 0


def concerns(base: BaseGame, message: int, figure: int) -> bool:
    """Whether it is a follower of the reader's, on the kind of feature that a message is about."""
    if not followers.belongs_to(base, figure, base.player):
        return False
    ground = followers.ground_of(base, figure)
    if message == c.MESSAGE_ROAD:
        return ground == c.KIND_ROAD
    if message == c.MESSAGE_MONASTERY:
        return ground >= c.KIND_MONASTERY
    return ground == (c.KIND_FIELD if message == c.MESSAGE_FARMERS else c.KIND_CITY)


def count_followers(base: BaseGame, message: int) -> int:
    count = 0
    for figure in range(base.figures.count):
        count += concerns(base, message, figure)
    return count


def count_pennants(base: BaseGame, census: Census) -> int:
    """In the cities where the reader has a knight."""
    count = 0
    for index in range(census.list_held(base, False)):
        feature = census.held[index]
        if base.features.holders[feature] >> base.player & 1:
            census.measure(base, feature)
            count += census.pennants
    return count


def may_return(base: BaseGame, census: Census, figure: int) -> bool:
    """The reader holds or shares the majority where it stands."""
    return census.owners_of(base, followers.feature_of(base, figure)) >> base.player & 1 != 0


class Messages:
    """The pile is a ring: the top moves on, so that what was read lies at the bottom."""

    def __init__(self) -> None:
        self.top = 0  # The message being read is still the top one.
        self.seen = 0  # So many, from the start of `order`, have been turned up.
        self.extra_turns = 0
        if not c.COMPILED:
            self.order = zeros(c.MESSAGES)
        for place in range(c.MESSAGES):
            self.order[place] = place

    def copy_from(self, other: "Messages") -> None:
        self.top = other.top
        self.seen = other.seen
        self.extra_turns = other.extra_turns
        self.order[:] = other.order

    def message_at(self, place: int) -> int:
        return self.order[place]

    def on_top(self) -> int:
        return self.order[self.top]

    def deal(self, rng: Rng) -> None:
        """Shuffle the whole pile. What a generator gives here must never change."""
        for place in range(c.MESSAGES):
            self.order[place] = place
        for place in range(c.MESSAGES):
            self.swap(place, place + rng.below(c.MESSAGES - place))

    def swap(self, place: int, other: int) -> None:
        self.order[place], self.order[other] = self.order[other], self.order[place]

    def place_of(self, message: int) -> int:
        place = 0
        while self.order[place] != message:
            place += 1
        return place

    def may_be_next(self, message: int) -> bool:
        """Any that is unseen, and after all have been seen the one on top."""
        possible = (self.seen == c.MESSAGES) << self.on_top()
        for place in range(c.MESSAGES):
            possible |= (place >= self.seen) << self.order[place]
        return possible >> message & 1 != 0

    def turn_up(self, base: BaseGame, message: int) -> None:
        self.swap(self.top, self.place_of(message))
        self.seen = max(self.seen, self.top + 1)
        base.ledger.note(c.LOG_MESSAGE, base.player, message, c.NONE)

    def put_under(self) -> None:
        self.top = (self.top + 1) % c.MESSAGES

    def list_moves(self, base: BaseGame, census: Census, moves: Moves) -> None:
        if self.on_top() == c.MESSAGE_RETURN:
            for figure in range(base.figures.count):
                if followers.belongs_to(base, figure, base.player) and may_return(
                    base, census, figure
                ):
                    followers.offer(base, c.DO_REMOVE, figure, moves)
        else:
            moves.add(c.DO_ACT, 0, 0)
        moves.add(c.DO_SEAL, 0, 0)

    def objection(
        self, base: BaseGame, census: Census, action: int, target: int, detail: int
    ) -> int:
        if action == c.DO_SEAL:
            return c.LEGAL
        if action == c.DO_ACT:
            return c.WHY_PICK_A_FOLLOWER if self.on_top() == c.MESSAGE_RETURN else c.LEGAL
        if action != c.DO_REMOVE:
            return c.WHY_WRONG_PHASE
        if self.on_top() != c.MESSAGE_RETURN:
            return c.WHY_OTHER_MESSAGE
        figure = followers.named(base, base.player, target, detail)
        if figure == c.NONE:
            return c.WHY_NO_SUCH_FOLLOWER
        return c.LEGAL if may_return(base, census, figure) else c.WHY_NO_MAJORITY

    def owe_extra_turn(self) -> None:
        self.extra_turns += 1

    def grant_extra_turn(self, base: BaseGame) -> bool:
        if not self.extra_turns:
            return False
        self.extra_turns -= 1
        base.note_extra_turn(c.CAUSE_MESSAGE)
        return True
