"""Plays a save's messages, working out its deck on the way."""

from dataclasses import asdict
from typing import Any

from ...._engine.chance import holds_back_dragons
from ...errors import IllegalMove, brief
from ...game import Game
from ...move import Move
from ...values import Phase
from . import differences, habits
from .messages import as_move, follower_id
from .pack import Pack
from .refusals import damaged
from .setup import SavedSetup

_PASS = Move.parse("pass")
_AFTER_SCORING = (Phase.TAKE, Phase.CROP, Phase.OVER)
_ROUND_A_CIRCLE = (Phase.ADD, Phase.REMOVE)


class Replay:
    """`game` has only the tiles drawn so far, so it ends with each turn and is dealt again.

    Two things count only with a COMMIT: the moves from the figure up to the scoring, and a follower
    that a crop circle adds or removes. Until then they are tried on a copy.
    """

    def __init__(self, saved: SavedSetup, pack: Pack) -> None:
        self._settings = asdict(saved.setup)
        self._has_big_follower = saved.has_big_follower
        self._pack = pack
        self._seed = pack.seed()  # For the rolls to come, so that a save always opens the same.
        self._deck: list[str] = []
        self._dice: list[int] = []
        self._game = Game(deck=[], seed=self._seed, **self._settings)
        self._uncommitted: list[Move] = []
        self._with_fairy: str | None = None  # Their id of the last follower that she joined.
        self._carry_on()

    def apply(self, kind: str, payload: dict[str, Any]) -> None:
        if self._game.is_over:
            raise damaged("after_the_end", message=brief(kind))
        if kind == "COMMIT":
            self._commit(payload)
            return
        trial = self._trial()
        if self._awaits_commit(trial):
            if self._game.phase == Phase.FIGURE and kind.endswith(("MEEPLE", "PASS")):
                raise damaged("second_figure")
            raise damaged("no_commit", message=brief(kind))
        move = as_move(kind, payload, trial)
        if move.kind == "gold" and trial.moves[-1:] == (move,):
            return  # It names the only cell, which it might have left out.
        if self._game.phase == Phase.FIGURE or (trial.phase in _ROUND_A_CIRCLE and move != _PASS):
            self._hold(trial, move, payload)
        else:
            self._game.play(move)
            self._carry_on()

    def finish(self) -> Game:
        rest = self._pack.deal_the_rest(awaits_volcano=holds_back_dragons(self._game._state))
        return self._dealt(self._deck + rest)

    def _trial(self) -> Game:
        """The game as it would be after the moves that wait for a COMMIT."""
        game = self._game.copy()
        for move in self._uncommitted:
            game.play(move)
        return game

    def _awaits_commit(self, trial: Game) -> bool:
        is_due = trial.phase in _AFTER_SCORING or self._game.phase in _ROUND_A_CIRCLE
        return is_due and bool(self._uncommitted)

    def _hold(self, trial: Game, move: Move, payload: dict[str, Any]) -> None:
        if move.kind in ("ferry", "dragon"):
            self._pass_unasked(trial, keeps_ferries=move.kind == "dragon")
        follower = follower_id(move, payload)
        if move.kind == "fairy":
            self._move_fairy(trial, move, follower)
        else:
            before = self._try(trial, move)
            if follower and follower == self._with_fairy:
                differences.check_taking_hers(before, trial.moves[-1], follower)
        if len(trial.rolls) > len(self._dice):
            self._pack.set_random(payload.get("random"), "random")
            self._dice.append(self._pack.roll())
            self._game = self._dealt(self._deck)

    def _move_fairy(self, trial: Game, move: Move, follower: str | None) -> None:
        """From one follower to an alike one, she does not move at all for us."""
        try:
            self._try(trial, move)
        except IllegalMove as error:
            if error.code != "fairy_with_it" or follower == self._with_fairy:
                raise
            self._try(trial, _PASS)
        self._with_fairy = follower

    def _try(self, trial: Game, move: Move) -> Game:
        """Returns the position before it. An illegal one blames its message, not the COMMIT."""
        before = trial.copy()
        trial.play(move)
        differences.check(before, move, trial)
        self._uncommitted.append(move)
        return before

    def _pass_unasked(self, trial: Game, *, keeps_ferries: bool) -> None:
        """A save has no PASS where no figure could move. So a lone one may be for the ferries."""
        if trial.phase == Phase.FIGURE or (
            keeps_ferries
            and trial.phase == Phase.FERRY
            and self._uncommitted == [_PASS]
            and _PASS in trial.legal_moves()
        ):
            self._try(trial, _PASS)

    def _commit(self, payload: dict[str, Any]) -> None:
        trial = self._trial()
        self._pass_unasked(trial, keeps_ferries=True)
        if not self._awaits_commit(trial):
            raise damaged("early_commit", phase=trial.phase.value)
        if any(move.kind == "ferry" for move in self._uncommitted):
            differences.check_builders(self._game, self._uncommitted)
        habits.end_turn(self._game, self._uncommitted)
        self._uncommitted = []
        if payload.get("random") is not None:
            self._pack.set_random(payload["random"], "random")
        self._carry_on()

    def _carry_on(self) -> None:
        """Up to the next decision that the save has a message for."""
        while move := habits.unasked_move(self._game, has_big_follower=self._has_big_follower):
            self._game.play(move)
        while self._game.is_over and self._pack.draws_left:
            deck = [*self._deck, self._pack.draw(with_dragons=self._game.dragon is not None)]
            game = self._dealt(deck)
            # A tile that only JCloisterZone would discard is left out of our deck.
            if game.is_over or habits.would_place(game):
                self._deck, self._game = deck, game

    def _dealt(self, deck: list[str]) -> Game:
        game = Game(deck=deck, dice=self._dice or None, seed=self._seed, **self._settings)
        game._replay(self._game._moves[:])
        return game
