"""A game on the server: who sits at it, what they agreed, and how far it has got."""

import secrets
import time
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from goldmines import Game, Move
from goldmines._library.short_deck import is_short

from ..errors import refusal
from .clock import DAY_SECONDS, Clock
from .tokens import hash_token, players_in

STAND_IN = "medium"


@dataclass(frozen=True, slots=True)
class Seat:
    colour: int
    name: str | None = None
    """Without one, the page calls the seat after its colour or its bot."""
    bot: str | None = None
    token_hash: str | None = None
    is_open: bool = False
    stand_in: str | None = None
    """The bot that plays for a person who is away, or out of the game."""
    by_page: bool = False
    """Whether a page took the seat or last moved for it. Its forced moves are then made for it."""
    is_guest: bool = False
    """Whether it was taken by link. The other people are the table's hosts."""
    player: str | None = None
    """The id of the player whose devices act for the seat. It then has no token of its own."""
    challenged: str | None = None
    """The id of the one player who may take this open seat."""
    has_declined: bool = False

    @property
    def is_played_by_person(self) -> bool:
        return not (self.bot or self.stand_in)


@dataclass(frozen=True, slots=True)
class Options:
    show_projected: bool = True
    show_remaining: bool = True
    guided: bool = False
    hints: bool | None = None
    """Left unsaid, there are hints only for one person among bots."""
    undo: bool = True
    by_link: bool = False
    slow: bool = False
    clock_seconds: int | None = None
    out_of_time: Literal["loses", "bot"] = "loses"
    increment_seconds: int = 0
    days_per_move: int | None = None
    next_tile: bool = False
    rated: bool = False
    """Only players who agree to that take its seats, and it has the options of `as_rated`."""
    listed: bool = False
    """Whether the lobby shows it, to be joined and then to be watched."""
    event: str | None = None
    """The id of the event whose result it decides."""

    @property
    def starting_seconds(self) -> int | None:
        """What each seat's clock starts with, if there is one."""
        return self.days_per_move * DAY_SECONDS if self.days_per_move else self.clock_seconds

    def as_rated(self) -> "Options":
        """With no undo and no aids, and no bot that could win for a player."""
        unaided = replace(self, show_projected=False, show_remaining=False, hints=False, undo=False)
        return replace(unaided, rated=True, by_link=True, out_of_time="loses")


@dataclass(frozen=True, slots=True)
class UndoRequest:
    seat: int
    agreed: tuple[int, ...]
    refused: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    version: int
    seats: tuple[Seat, ...]
    options: Options
    game: Game
    """Shared between requests, so it is copied before it is played in."""
    revision: int = 0
    """Counts every stored change, also those that leave `version` alone, such as chat."""
    advanced_at: float = 0.0
    undos: int = 0
    clock: Clock | None = None
    undo_request: UndoRequest | None = None
    chat: tuple[tuple[int, int, str], ...] = ()
    """The latest lines, each with its number and its seat."""
    rematch: str | None = None
    opener_hash: str | None = None
    """Of the token of whoever opened it from a record, who may have no seat at it."""
    owed_by_chance: tuple[str, ...] = ()
    """With manual draw, the rolls that were undone, which come again in this order."""
    last_increment_turn: int = 0
    """A turn earns its increment once, however often it is undone."""
    last_decider: int | None = field(default=None, compare=False)
    """The person who last had a choice, if known. It spares views a replay, and is not stored."""

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_open]

    @property
    def people(self) -> set[int]:
        """The seats that belong to people, whoever plays them now."""
        return {n for n, seat in enumerate(self.seats) if not (seat.bot or seat.is_open)}

    @property
    def hosts(self) -> set[int]:
        return {number for number in self.people if not self.seats[number].is_guest}

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def is_in_play(self) -> bool:
        return not (self.open_seats or self.is_over)

    @property
    def is_in_first_round(self) -> bool:
        return self.game.turn <= len(self.seats)

    @property
    def bot_to_move(self) -> str | None:
        if not self.is_in_play:
            return None
        seat = self.seats[self.game.to_move]
        return seat.bot or seat.stand_in

    @property
    def forced_move(self) -> Move | None:
        """The only legal move, if a page's seat is to make it. A program sends its own."""
        seat = self.seats[self.game.to_move]
        if not (seat.by_page and seat.is_played_by_person and self.is_in_play):
            return None
        moves = self.game.legal_moves()
        return moves[0] if len(moves) == 1 else None

    @property
    def moves_by_itself(self) -> bool:
        """Whether whatever serves the table owes it the next move: a bot's, or a forced one."""
        return bool(self.bot_to_move or self.forced_move)

    @property
    def waits_for(self) -> int | None:
        """The seat whose person must decide."""
        return self.game.to_move if self.is_in_play and not self.moves_by_itself else None

    @property
    def hints_allowed(self) -> bool:
        if self.options.hints is not None:
            return self.options.hints
        return sum(seat.bot is None for seat in self.seats) < 2

    def advanced(self, **changes: Any) -> "Table":
        """The next version, with the clock running for whoever must decide in it."""
        now = time.time()
        changes = {"undo_request": None, "last_decider": None} | changes
        table = replace(self, version=self.version + 1, advanced_at=now, **changes)
        return table if table.clock is None else table._timed_since(self, table.clock, now)

    def _timed_since(self, before: "Table", clock: Clock, now: float) -> "Table":
        # The first round is free, so nobody loses a game that began while they were away.
        timed_seat = None if self.is_in_first_round else self.waits_for
        options, turn, earned = self.options, before.game.turn, self.last_increment_turn
        ran_for, clock = clock.running, clock.passed_to(None, now)
        if options.days_per_move and ran_for is not None:
            if (timed_seat, self.game.turn) != (ran_for, turn):
                clock = clock.with_seconds(ran_for, options.days_per_move * DAY_SECONDS)
        elif options.increment_seconds and self.game.turn > turn > max(earned, len(self.seats)):
            player, earned = before.game.turn_player, turn
            if before.seats[player].is_played_by_person:
                seconds = round(clock.seconds[player] + options.increment_seconds, 3)
                clock = clock.with_seconds(player, seconds)
        return replace(self, clock=clock.passed_to(timed_seat, now), last_increment_turn=earned)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = [replace(s, **changes) if n == number else s for n, s in enumerate(self.seats)]
        return replace(self, seats=tuple(seats), last_decider=None)

    def seat_of(self, token: str | None) -> int:
        """Of a player's several seats at one screen, it is the one to move or one that plays on."""
        if token and "," in token:
            raise refusal("token_unknown")
        game = self.game
        return min(self.held_by(token), key=lambda n: (n in game.forfeits, n != game.to_move, n))

    def held_by(self, tokens: str | None) -> set[int]:
        """At one screen a page holds several seats, and gives their tokens with commas between."""
        if not tokens:
            raise refusal("token_missing")
        if not (seats := self.seats_of(tokens)):
            raise refusal("token_unknown")
        return seats

    def seats_of(self, tokens: str) -> set[int]:
        hashes = [hash_token(token) for token in tokens.split(",")[: len(self.seats)]]
        players = players_in(tokens).values()
        return {
            number
            for number, seat in enumerate(self.seats)
            if seat.player in players
            or any(secrets.compare_digest(seat.token_hash or "", given) for given in hashes)
        }

    def check_version(self, version: int) -> None:
        if version != self.version:
            raise refusal("stale_version", version=self.version)

    def check_to_move(self, seats: set[int]) -> None:
        self.check_in_play()
        if self.game.to_move not in seats:
            raise refusal("not_your_move", seat=min(seats), to_move=self.game.to_move)

    def check_in_play(self) -> None:
        if self.is_over:
            raise refusal("game_over")
        if self.open_seats:
            raise refusal("not_started")


def rules_of(game: Game) -> dict[str, Any]:
    rules = {"expansions": game.expansions, "farmers": game.farmers, "tiny_city": game.tiny_city}
    return rules | {"short": True} if is_short(game) else rules


def flat(part: Seat | Options | Clock | UndoRequest) -> dict[str, Any]:
    """Its fields by name. `dataclasses.asdict` takes ten times as long, and every move pays."""
    return {name: getattr(part, name) for name in part.__slots__}
