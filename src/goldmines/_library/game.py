"""`Game`: the checked, friendly face of the engine."""

from collections import Counter
from collections.abc import Iterable, Mapping, MutableMapping
from dataclasses import asdict, replace
from typing import Any, Self

from .._engine import chance, choices, driver, hashing, invariants, reading, scoring, turn
from .._engine import codes as c
from .._engine.listing import Lister
from .._engine.moves import Moves
from .._engine.names import by_code
from .._engine.shapes import TILE_IDS
from .._engine.state import State
from . import events, features, position
from .cells import cell_of, checked_cell, key_of
from .checking import checked_seed, checked_switch
from .errors import IllegalMove
from .expansions import ALL, dragon, ferries, gold, mage, messengers, robbers, track, traders
from .move import Move, move_of, text_of
from .parts import FIGURE_KINDS
from .position_text.reader import read_position
from .position_text.start import Start
from .position_text.writer import text_of_position
from .refusals import refusal
from .results import ENDED_EARLY, FORFEIT, PLAYED_OUT, Result, Tags
from .setup import (
    Setup,
    categories,
    checked_deck,
    checked_dice,
    checked_messages,
    checked_setup,
    full_deck,
    rolls_dice,
)
from .values import Cell, Event, Feature, Figure, Phase

_LISTER = Lister(move_of)
_PHASES = {code: Phase(word) for code, word in by_code("PHASE_").items()}


class Game:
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
        "_setup",
        "_start",
        "_state",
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
        start, seed = read_position(text), checked_seed(seed)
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

    # The set-up

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def expansions(self) -> tuple[str, ...]:
        return self._setup.expansions

    @property
    def names(self) -> tuple[str, ...] | None:
        return self._setup.names

    @property
    def manual_draw(self) -> bool:
        return self._setup.manual_draw

    @property
    def farmers(self) -> bool:
        return self._setup.farmers

    @property
    def tiny_city(self) -> int:
        return self._setup.tiny_city

    # Playing

    @property
    def phase(self) -> Phase:
        return _PHASES[self._state.phase]

    @property
    def is_over(self) -> bool:
        return self._state.phase == c.PHASE_OVER

    @property
    def turn(self) -> int:
        """The turn's number, from 1. Once the game is over, that of the last turn."""
        placed = reading.tile_count(self._state) - 1
        is_yet_to_place = self.phase == Phase.TILE or not (self.tile or self.is_over)
        return max(1, placed + is_yet_to_place)

    @property
    def turn_player(self) -> int:
        return reading.turn_player(self._state)

    @property
    def to_move(self) -> int:
        """Who decides now. It is `turn_player`, unless a step asks another, as `take` may."""
        return reading.to_move(self._state)

    @property
    def is_chance(self) -> bool:
        """Whether the next move is nobody's choice: a draw, a roll or a message, by hand."""
        return self._state.decider == c.CHANCE

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """Each legal move with its probability, if it is left to chance. Otherwise empty."""
        moves = self.legal_moves() if self.is_chance else []
        weights = [reading.weight(self._state, move._code) for move in moves]
        total = sum(weights)
        return [(move, weight / total) for move, weight in zip(moves, weights, strict=True)]

    @property
    def _is_between_turns(self) -> bool:
        """Without manual draw, play passes that point at once, and this holds only at the end."""
        return turn.is_between_turns(self._state)

    @property
    def _is_routine(self) -> bool:
        """Whether a search that meets this decision on its way takes `_quick_choice`."""
        return choices.is_routine(self._state)

    def _quick_choice(self) -> Move:
        """A sensible move for a player, found with no search."""
        return move_of(choices.quick_choice(self._state, Moves()))

    @property
    def tile(self) -> str | None:
        """The id of this turn's tile, or `None` before its draw and after the end."""
        tile_type = self._state.tile
        return None if tile_type == c.NONE else TILE_IDS[tile_type]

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

    def legal_moves(self) -> list[Move]:
        """Each distinct decision once: by kind, then by x and y, then by rotation or spot."""
        return _LISTER.legal_moves(self._state)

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
            start = read_position(self.position())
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

    # The score

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points. Once the game is over they include final scoring and gold."""
        return driver.scores(self._state)

    @property
    def projected_scores(self) -> tuple[int, ...]:
        """The scores if the game ended now. Nuggets on the board count for nobody."""
        return driver.projected_scores(self._state)

    @property
    def breakdown(self) -> Mapping[str, tuple[int, ...]]:
        """Each player's points so far, by what they were scored for, or else as `start`."""
        in_play = categories(self.expansions)
        scored = {name: reading.points_for(self._state, code) for name, code in in_play.items()}
        return {"start": self._start.scores} | scored if self._start else scored

    @property
    def gold(self) -> tuple[int, ...]:
        """The nuggets that each player holds."""
        return gold.held(self._state, self.players)

    @property
    def goods(self) -> Mapping[str, tuple[int, ...]]:
        """The wine, grain and cloth that each player holds."""
        return traders.held(self._state, self.players)

    @property
    def supply(self) -> tuple[int, ...]:
        """The ordinary followers that each player has in hand."""
        return reading.supply_of(self._state, c.DO_FOLLOWER)

    @property
    def reserve(self) -> Mapping[str, tuple[int, ...]]:
        """What each player has in hand of every kind of figure in play."""
        placed = {FIGURE_KINDS[kind] for kind, _, _ in reading.figures(self._state)}
        in_hand = {
            kind: reading.supply_of(self._state, code) for code, kind in FIGURE_KINDS.items()
        }
        return {kind: counts for kind, counts in in_hand.items() if any(counts) or kind in placed}

    @property
    def events(self) -> tuple[Event, ...]:
        """What has happened, in order."""
        return self._events_after(0)

    def _events_after(self, count: int) -> tuple[Event, ...]:
        before = reading.tile_count(self._start.state) - 1 if self._start else 0
        return events.events(self._state, before, self.turn, count)

    # The position

    def position(self) -> str:
        """All that is public and bears on play, as one line. The order of the moves is not."""
        return text_of_position(self._state, self._setup)

    @property
    def key(self) -> int:
        """A 64-bit hash of `position()`, worked out without the text."""
        return hashing.position_key(self._state)

    # The board

    @property
    def board(self) -> Mapping[Cell, tuple[str, int]]:
        """The id and the rotation of the tile on each cell, in the order placed."""
        return position.board(self._state)

    @property
    def board_gold(self) -> Mapping[Cell, int]:
        """The nuggets on each tile that has any."""
        return gold.on_board(self._state)

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        """The empty cells that touch a tile along a side, sorted."""
        return tuple(map(cell_of, sorted(reading.open_keys(self._state))))

    @property
    def figures(self) -> tuple[Figure, ...]:
        """Those on the board, in the order placed. Final scoring leaves them standing."""
        return position.figures(self._state)

    def features(self) -> list[Feature]:
        """Every feature on the board, in the order in which they appeared."""
        return features.features(self._state)

    def feature_at(self, cell: Cell, spot: str) -> Feature:
        """The feature that a spot, such as `road E`, or just `E`, names on a placed tile."""
        return features.feature_at(self._state, checked_cell(cell), spot)

    def _least_points(self, feature: Feature) -> int:
        return features.least_points(self._state, feature)

    def svg(self) -> str:
        """The position as a picture."""
        from .._drawing import board_svg  # Most programs never draw, and need not load the art.

        hers_last = sorted(self.figures, key=lambda each: each == self.fairy_follower)
        figures = [(each.kind, each.player, each.cell, each.spot) for each in hers_last]
        pieces = [piece for name in self.expansions for piece in ALL[name].pieces(self._state)]
        return board_svg(self.board, figures, pieces)

    # The pieces that belong to nobody

    @property
    def ferries(self) -> Mapping[Cell, tuple[str, str]]:
        """The two edges that each lake's ferry joins."""
        return ferries.on_board(self._state)

    @property
    def mage(self) -> tuple[Cell, str] | None:
        """His cell and spot, if he is on the board."""
        return mage.place_of(self._state, "mage")

    @property
    def witch(self) -> tuple[Cell, str] | None:
        """Her cell and spot, if she is on the board."""
        return mage.place_of(self._state, "witch")

    @property
    def dragon(self) -> Cell | None:
        """`None` before the first volcano."""
        return dragon.dragon_cell(self._state)

    @property
    def dragon_path(self) -> tuple[Cell, ...]:
        """In the phase `dragon`, the cells of this walk so far, its start first."""
        return dragon.path(self._state)

    @property
    def fairy(self) -> Cell | None:
        """`None` until she is first moved."""
        return dragon.fairy_cell(self._state)

    @property
    def fairy_follower(self) -> Figure | None:
        """The follower that she is with, if any."""
        return dragon.fairy_follower(self._state)

    # The score track

    @property
    def markers(self) -> tuple[tuple[int, ...], ...]:
        """The points on each player's marker, and messenger if any. Empty with no track."""
        return track.markers(self._state, self.players)

    @property
    def robbers(self) -> tuple[int | None, ...]:
        """The space of each player's robber, or `None` at home. Empty without The Robbers."""
        return robbers.spaces(self._state, self.players)

    @property
    def message(self) -> str | None:
        """The id of the message being read."""
        return messengers.being_read(self._state)

    @property
    def message_pile(self) -> tuple[str | None, ...]:
        """Top first, without `message`, and with `None` for each one not yet seen."""
        return messengers.pile(self._state)

    # The deck and the die

    @property
    def remaining(self) -> Mapping[str, int]:
        """How many of each tile are undrawn, sorted by id. The tile in hand is not among them."""
        return dict(Counter(sorted(TILE_IDS[tile] for tile in reading.undrawn(self._state))))

    @property
    def discarded(self) -> tuple[str, ...]:
        """The tiles that fitted nowhere, in the order drawn."""
        log = reading.log(self._state)
        return tuple(TILE_IDS[tile] for entry, _, tile, _ in log if entry == c.LOG_DISCARD)

    @property
    def rolls(self) -> tuple[int, ...]:
        """What the die has shown so far."""
        return tuple(reading.rolls(self._state))

    def fits(self, cell: Cell) -> tuple[str, ...]:
        """The ids of the undrawn tiles that could be placed on an empty cell now, sorted."""
        x, y = checked_cell(cell)
        key = key_of((x, y))
        if reading.tile_at(self._state, key) != c.NONE:
            raise ValueError(f"a tile already lies at {x},{y}")
        undrawn = list(set(reading.undrawn(self._state)))
        return tuple(
            sorted([TILE_IDS[tile] for tile in reading.fitting(self._state, key, undrawn)])
        )

    def _dead_cells(self) -> list[Cell]:
        return position.dead_cells(self._state)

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
            start, dice = read_position(parts["position"]), bytes(dealt["dice"] or ())
            self._begin(self._setup, start, self._deck, dice, self._messages, 0)
        for move in parts["moves"]:
            self.play(move)
        self._settle(parts.get("result", self._result))
        self.tags = parts.get("tags", {})

    def __repr__(self) -> str:
        return f"<Game turn={self.turn} phase={self.phase} scores={self.scores}>"

    def _repr_svg_(self) -> str:
        return self.svg()
