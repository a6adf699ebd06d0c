"""What every kind of environment is set up with, checked."""

from collections.abc import Iterable
from typing import Self

from ..._engine import codes as c
from ..._engine.shapes import TILE_IDS
from ..._library.errors import brief
from ..._library.expansions import messengers
from ..._library.game import Game
from ..._library.setup import rolls_dice
from .._core import stepper
from .._encoding.layout import Layout

_REWARDS = ("win", "score")


class Settings:
    def __init__(
        self,
        players: int,
        expansions: Iterable[str],
        deck: Iterable[str] | None,
        farmers: bool,
        tiny_city: int,
        reward: str,
    ) -> None:
        if not isinstance(reward, str) or reward not in _REWARDS:
            raise ValueError(f"reward must be 'win' or 'score', not {brief(reward)}")
        game = Game(players, expansions=expansions, deck=deck, farmers=farmers, tiny_city=tiny_city)
        self.layout = Layout.of(game)
        self.deck = None if deck is None else [TILE_IDS[tile_type] for tile_type in game._deck]
        self.farmers, self.tiny_city = game.farmers, game.tiny_city
        self.by_score = reward == "score"
        faces = range(1, c.DIE_FACES + 1) if rolls_dice(game.expansions) else ()
        self.chance_moves = [f"draw {tile_id}" for tile_id in self.layout.tile_ids]
        self.chance_moves += [f"roll {face}" for face in faces]
        if "messengers" in game.expansions:
            self.chance_moves += [f"reveal {message}" for message in sorted(messengers.CODES)]

    def game(
        self,
        seed: int | None,
        deck: Iterable[str] | None = None,
        *,
        dice: Iterable[int] | None = None,
        messages: Iterable[str] | None = None,
        manual_draw: bool = False,
    ) -> Game:
        game = Game(
            self.layout.players,
            expansions=self.layout.expansions,
            seed=seed,
            deck=self.deck if deck is None else deck,
            dice=dice,
            messages=messages,
            manual_draw=manual_draw,
            farmers=self.farmers,
            tiny_city=self.tiny_city,
        )
        self.layout._state_of(game)
        return game

    def standings(self, game: Game) -> list[float]:
        """The sum of each player's rewards so far."""
        return stepper.standings(game._state, self.by_score)

    def __deepcopy__(self, memo: object) -> Self:
        """They never change, and OpenSpiel copies them with every state."""
        return self
