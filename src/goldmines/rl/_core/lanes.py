"""A batch's games, cut into runs that each have a stepper, so that threads can share the work."""

from typing import Any

from ..._engine import codes as c
from ..._engine.rng import Rng
from ..._engine.state import State
from .stepper import Stepper


class Lanes:
    def __init__(self, steppers: list[Stepper], width: int) -> None:
        """Each has `width` games, but the last may have fewer."""
        self.steppers = steppers
        self.width = width
        self.rng = Rng(0)

    def stepper_of(self, number: int) -> Stepper:
        return self.steppers[number // self.width]

    def deal(self, number: int, seed: int) -> None:
        self.stepper_of(number).deal(number % self.width, seed)

    def load(self, number: int, seed: int, state: State) -> None:
        self.stepper_of(number).load(number % self.width, seed, state)

    def history(self, number: int) -> tuple[bool, list[int], list[int], list[int], list[int]]:
        return self.stepper_of(number).history(number % self.width)

    def seed(self, number: int) -> int:
        return int(self.stepper_of(number).slots.seed[number % self.width])

    def step(self, actions: Any, helpers: int, ask_for_help: Any) -> int:
        """Play every action and return NONE, or play none and return the first that is illegal.

        Compiled, no signal is handled during this call, so Ctrl-C cannot leave half a step.
        """
        first = 0
        for stepper in self.steppers:
            refused = stepper.slots.choose(actions[first : first + self.width])
            if refused != c.NONE:
                return first + refused
            first += self.width
        if len(self.steppers) == 1:  # Getting the GIL back could take longer than the step.
            self.stepper_of(0).play_all()
        else:
            self.share_out(helpers, ask_for_help)
        for stepper in self.steppers:
            stepper.encoder.actions.check_known()
        return c.NONE

    def share_out(self, helpers: int, ask_for_help: Any) -> None:
        """This thread goes through every lane too, so it never waits for a helper to wake."""
        for stepper in self.steppers:
            stepper.is_due = True
        for stepper in self.steppers[::-1][:helpers]:
            ask_for_help(stepper)
        for stepper in self.steppers:
            stepper.catch_up()

    def sample(self, seed: int, actions: Any) -> None:
        self.rng.scramble(seed)
        first = 0
        for stepper in self.steppers:
            stepper.slots.sample(self.rng, actions[first : first + self.width])
            first += self.width
