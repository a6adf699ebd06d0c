"""`Game`: the checked, friendly face of the engine."""

from collections.abc import Iterable, Mapping, MutableMapping
from dataclasses import asdict, replace
from typing import Any, Self

from .._engine import chance, driver, invariants, reading, scoring, turn
from .._engine.shapes import TILE_IDS, TYPE_OF
from .._engine.shortcuts import Shortcuts
from .._engine.state import State
from .checking import checked_seed, checked_switch
from .compiled import COMPILED
from .errors import IllegalMove
from .expansions import messengers
from .game_view import LISTER, GameView
from .move import Move, move_of, text_of
from .position_text.start import Start
from .refusals import refusal
from .results import ENDED_EARLY, FORFEIT, PLAYED_OUT, Result, Tags
from .setup import (
    Setup,
    checked_deck,
    checked_dice,
    checked_messages,
    checked_setup,
    full_deck,
    rolls_dice,
)


def _start_at(position: str) -> Start:
    from .position_text import reader  # Not at the top, to keep `import goldmines` quick.

    return reader.read_position(position)


class Game(GameView):
    """A game of Carcassonne, from set-up to final score.

    `seed` fixes the shuffle, unless `deck` gives the tile ids in draw order, the rolls after
    those in `dice`, and the messages below those in `messages`. With `manual_draw` the caller names
    each tile drawn, each roll and each message, and the deck is only the bag.

    >>> game = Game(players=2, expansions=["gold"], deck=["E"])
    >>> game.play("tile 0,-1 180")
    >>> game.play("follower city S")
    >>> game.is_over, game.scores
    (True, (4, 0))
    """

    __slots__ = (
        "__weakref__",
        "_deck",
        "_dice",
        "_messages",
        "_moves",
        "_result",
        "_tags",
    )

    def __init__(
        self,
        players: int = 2,
        *,
        expansions: Iterable[str] = ("gold",),
        seed: int | None = None,
        deck: Iterable[str] | None = None,
        manual_draw: bool = False,
        farmers: bool = True,
        tiny_city: int = 4,
        names: Iterable[str] | None = None,
        dice: Iterable[int] | None = None,
        messages: Iterable[str] | None = None,
    ) -> None:
        setup = checked_setup(players, expansions, manual_draw, farmers, tiny_city, names)
        seed = checked_seed(seed)
        if deck is None:
            tile_types = driver.shuffled(
                full_deck(setup.expansions), seed, "dragon" in setup.expansions
            )
        else:
            tile_types = checked_deck(deck, setup.expansions)
        rolls = b"" if dice is None else checked_dice(dice, setup)
        on_top = b"" if messages is None else checked_messages(messages, setup)
        self._begin(setup, None, tile_types, rolls, on_top, seed)

    @classmethod
    def from_position(cls, text: str, seed: int | None = None) -> Self:
        """A game that starts at a `position()`. `seed` deals all that is unseen there.

        It has manual draw if chance decides next. A text that is damaged, or that the rules cannot
        hold, raises `PositionError`.

        >>> game = Game.from_position("players 2; tiles D 0,0 0; bag empty; hand E; phase tile")
        >>> game.play("tile 0,-1 180")
        >>> game.position().split("; ")[1]
        'tiles E 0,-1 180 / D 0,0 0'
        """
        start, seed = _start_at(text), checked_seed(seed)
        bag = driver.shuffled(start.bag, seed, chance.holds_back_dragons(start.state))
        game = object.__new__(cls)
        game._begin(start.setup, start, bag, start.dice, start.messages, seed)
        return game

    def _begin(
        self, setup: Setup, start: Start | None, deck: bytes, dice: bytes, pile: bytes, seed: int
    ) -> None:
        """The seed deals the rolls after `dice`, and the messages below `pile`."""
        self._setup, self._start = setup, start
        self._deck = self._given_tiles + (bytes(sorted(deck)) if setup.manual_draw else deck)
        self._dice = self._dealt_dice(dice, seed)
        self._messages = self._dealt_messages(pile, seed)
        self._tags: Tags | None = None  # Most games have none, and are copied sooner without.
        self._replay([])

    @property
    def _given_tiles(self) -> bytes:
        """The start of `_deck`, which was drawn before the game's start position."""
        return self._start.drawn if self._start else b""

    def _dealt_dice(self, first: bytes, seed: int) -> bytes:
        """As many rolls as the deck can bring."""
        if self.manual_draw or not rolls_dice(self.expansions):
            return b""
        dealt = driver.dealt_rolls(self._deck, seed)
        return first[: len(dealt)] + dealt[len(first) :]

    def _dealt_messages(self, first: bytes, seed: int) -> bytes:
        if self.manual_draw or "messengers" not in self.expansions:
            return b""
        return first + bytes(each for each in driver.dealt_messages(seed) if each not in first)

    def _replay(self, moves: list[int]) -> None:
        state = self._first_state(self._setup)
        driver.replay(state, moves)
        self._state, self._moves = state, moves
        self._result = self._start.result if self._start else Result(self.players)

    def _first_state(self, setup: Setup) -> State:
        if self._start:
            return self._start.dealt(setup.manual_draw, self._deck, self._dice, self._messages)
        return setup.start(self._deck, self._dice, self._messages)

    def _settle(self, result: Result) -> None:
        """Make the state agree with a result."""
        for player, _ in result.forfeits:
            driver.forfeit(self._state, player)
        if result.early_ending:
            turn.end_game(self._state, result.early_ending == ENDED_EARLY)
        self._result = result

    def _at(self, moves: int) -> Self:
        """The position after so many moves, before any forfeit or early ending."""
        earlier = self.copy()
        earlier._replay(self._moves[:moves])
        return earlier

    def _with(self, *, names: Iterable[str] | None) -> Self:
        twin = self.copy()
        twin._setup = checked_setup(**asdict(self._setup) | {"names": names})
        return twin

    # Playing

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, each as `legal_moves` spelled it."""
        return tuple(map(move_of, self._moves))

    @property
    def _move_texts(self) -> list[str]:
        """Several times as quick as `str` of each of `moves`."""
        return list(map(text_of, self._moves))

    @property
    def _move_count(self) -> int:
        return len(self._moves)

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal one raises `IllegalMove` and changes nothing."""
        if type(move) is not Move:
            move = Move.parse(move)
        played = driver.try_move(self._state, move._code)
        if played < 0:
            raise refusal(-played, move, self.phase, self.to_move, self.tile)
        self._moves.append(played)

    def undo(self) -> None:
        """Take back the last move, and whatever followed from it, such as the game's end."""
        if not self._moves:
            raise IllegalMove("there is no move to take back", "nothing_to_undo")
        result = self._result
        self._replay(self._moves[:-1])
        self._settle(result.reopened())

    def copy(self) -> Self:
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin._setup = self._setup
        twin._start = self._start
        twin._deck = self._deck
        twin._dice = self._dice
        twin._messages = self._messages
        twin._moves = self._moves[:]
        twin._state = driver.copy(self._state)
        twin._result = self._result
        twin._tags = self._tags.copy() if self._tags else None
        return twin

    def with_manual_draw(self) -> Self:
        """A copy at the same decision, in which the caller names all that chance brings next.

        What chance has brought so far is among its moves. A deck that was given in an order that
        no draw by hand allows cannot be told so, and the copy then starts at this position.
        """
        twin = self.copy()
        if self.manual_draw:
            return twin
        by_hand = replace(self._setup, manual_draw=True)
        moves = driver.with_chance(self._first_state(by_hand), self._moves)
        twin._begin(by_hand, self._start, self._deck[len(self._given_tiles) :], b"", b"", 0)
        if all(driver.try_move(twin._state, move) >= 0 for move in moves):
            twin._moves = moves
            twin._settle(self._result)
        else:
            start = _start_at(self.position())
            twin._begin(by_hand, start, start.bag, b"", b"", 0)
        twin._tags = self._tags.copy() if self._tags else None
        return twin

    def reshuffled(self, seed: int | None = None) -> Self:
        """A copy in which all that is still unseen is dealt afresh, owing nothing to ours."""
        seed = checked_seed(seed)
        twin = self._with_deck_reshuffled(seed)
        twin._redeal_dice(seed)
        twin._redeal_messages(seed)
        return twin

    def _redeal_dice(self, seed: int) -> None:
        if self._dice:
            self._dice = self._dealt_dice(bytes(self.rolls), seed)
            driver.load_dice(self._state, self._dice)

    def _redeal_messages(self, seed: int) -> None:
        if self._messages:
            self._messages = self._dealt_messages(messengers.seen(self._state), seed)
            driver.load_messages(self._state, self._messages)

    def _with_deck_reshuffled(self, seed: int) -> Self:
        twin = self.copy()
        if not self.manual_draw:
            drawn = reading.drawn_count(self._state)
            holds_back = chance.holds_back_dragons(self._state)
            twin._deck = self._deck[:drawn] + driver.shuffled(self._deck[drawn:], seed, holds_back)
            driver.stack(twin._state, twin._deck)
        return twin

    @property
    def _undrawn(self) -> list[str]:
        """In the order in which they will be drawn."""
        return [TILE_IDS[tile] for tile in self._deck[reading.drawn_count(self._state) :]]

    def _with_undrawn(self, order: Iterable[str]) -> Self:
        """A copy that draws the same tiles in another order."""
        twin = self.copy()
        drawn = self._deck[: reading.drawn_count(self._state)]
        twin._deck = drawn + bytes(TYPE_OF[tile] for tile in order)
        driver.stack(twin._state, twin._deck)
        return twin

    def _blind(self) -> Self:
        """A copy that knows nothing of what was dealt, and stops wherever chance decides.

        It is for playing on and reading. It cannot be undone or saved.
        """
        twin = self.reshuffled(0)
        driver.draw_by_hand(twin._state)
        return twin

    def _check(self) -> None:
        """For debugging: raises `AssertionError` if the engine's state breaks an invariant."""
        invariants.check(self._state, self._start.scores if self._start else ())

    def playout(self, seed: int | None = None) -> tuple[int, ...]:
        """The final scores after reshuffling and uniformly random play. The game is unchanged."""
        return driver.play_out(self._state, checked_seed(seed))

    # The result

    def forfeit(self, player: int, reason: str = "resigned") -> None:
        """The player is out, and cannot win. `reason` is `resigned` or `time`.

        With one player left the game is over, and the scores stay as they were. Otherwise play
        goes on, and someone must still move for that seat.
        """
        self._check_not_over()
        self._settle(self._result.with_forfeit(player, reason))

    def end_now(self, score: bool = True) -> None:
        """End with final scoring, or with the scores as they are. The undrawn tiles remain."""
        ending = ENDED_EARLY if checked_switch("score", score) else FORFEIT
        self._check_not_over()
        self._settle(self._result.ended(ending))

    def _check_not_over(self) -> None:
        if self.is_over:
            raise IllegalMove("the game is over already", "game_over")

    @property
    def forfeits(self) -> Mapping[int, str]:
        """The players who are out, each with the reason."""
        return dict(self._result.forfeits)

    @property
    def ending(self) -> str | None:
        """`None` until the end, and then `played_out`, `ended_early` or `forfeit`."""
        if self._start and self._start.ending:
            return self._start.ending
        return self._result.early_ending or (PLAYED_OUT if self.is_over else None)

    @property
    def winners(self) -> tuple[int, ...]:
        """Of those who have not forfeited, the players with the top score. Empty before the end."""
        winners = scoring.winners(self._state)
        return tuple(player for player in range(self.players) if winners >> player & 1)

    @property
    def tags(self) -> MutableMapping[str, str]:
        """Texts that a record keeps, such as `date` or `event`. They take no part in equality."""
        if self._tags is None:
            self._tags = Tags({})
        return self._tags

    @tags.setter
    def tags(self, tags: Mapping[str, str]) -> None:
        self._tags = Tags(tags)

    # Python's protocols

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._identity() == other._identity()

    def _identity(self) -> tuple[object, ...]:
        dealt = self._start and self._start.text, self._deck, self._dice, self._messages
        return self._moves, dealt, self._setup, self.forfeits, self.ending

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {
            "setup": asdict(self._setup),
            "position": self._start and self._start.text,
            "deck": [TILE_IDS[tile] for tile in self._deck[len(self._given_tiles) :]],
            "dice": list(self._dice) or None,
            "messages": [messengers.IDS[message] for message in self._messages] or None,
            "moves": self._move_texts,
            "result": self._result,
            "tags": dict(self.tags),
        }

    def __setstate__(self, parts: dict[str, Any]) -> None:
        dealt: dict[str, Any] = {name: parts.get(name) for name in ("deck", "dice", "messages")}
        Game.__init__(self, **dealt, **parts["setup"])
        if parts.get("position"):
            start, dice = _start_at(parts["position"]), bytes(dealt["dice"] or ())
            self._begin(self._setup, start, self._deck, dice, self._messages, 0)
        for move in parts["moves"]:
            self.play(move)
        self._settle(parts.get("result", self._result))
        self.tags = parts.get("tags", {})

    def __repr__(self) -> str:
        return f"<Game turn={self.turn} phase={self.phase} scores={self.scores}>"

    def _repr_svg_(self) -> str:
        return self.svg()


if COMPILED:
    Shortcuts(Game, Move, LISTER).install()
