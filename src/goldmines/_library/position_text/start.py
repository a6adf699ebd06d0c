"""The position from which a game starts."""

from typing import NamedTuple

from ..._engine import driver
from ..._engine.state import State
from ..results import Result
from ..setup import Setup


class Start(NamedTuple):
    text: str
    """As `Game.position` spells it."""
    setup: Setup
    """It has manual draw only if chance decides next."""
    state: State
    """Only its copies are played on."""
    drawn: bytes
    """The tiles on the board but the first, and that in hand. The game's deck begins with them."""
    bag: bytes
    dice: bytes
    messages: bytes
    """The game's rolls and its pile begin with these, which have been seen."""
    scores: tuple[int, ...]
    result: Result
    ending: str | None

    def dealt(self, manual_draw: bool, deck: bytes, dice: bytes, messages: bytes) -> State:
        state = driver.copy(self.state)
        driver.stack(state, deck)
        driver.load_dice(state, dice or self.dice)
        driver.load_messages(state, messages)
        if manual_draw:
            driver.draw_by_hand(state)
        return state
