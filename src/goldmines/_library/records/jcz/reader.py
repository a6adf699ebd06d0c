"""Replays a save's messages, working out its deck on the way."""

import re
from dataclasses import asdict
from typing import Any

from ...errors import IllegalMove, RecordError, brief
from ...game import Game
from ...move import Move
from ...values import Phase
from ..faults import bad_move
from ..fields import field, typed
from . import habits
from .messages import as_move
from .pack import Pack
from .refusals import OLDEST_VERSION, damaged, too_old, wrong_value
from .setup import SavedSetup, read_setup

_VERSION = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})(?:\.([0-9]{1,9}))?")
_PASS = Move.parse("pass")


def is_save(content: dict[str, Any]) -> bool:
    is_set_up = "appVersion" in content and "setup" in content  # Other programs have either key.
    return is_set_up or any(key in content for key in ("initialRandom", "initialSeed", "replay"))


def refuse_old_format(data: bytes) -> None:
    """Name a save from before JSON for what it is."""
    if data.startswith(b"\x1f\x8b"):
        raise too_old("gzip")
    if re.match(rb"(?:\xef\xbb\xbf)?\s*(?=<).{0,1000}?<game[\s/>]", data[:2000], re.DOTALL):
        raise too_old("old_xml")


def from_save(save: dict[str, Any]) -> Game:
    has_old_format = "initialSeed" in save and "initialRandom" not in save
    if "replay" not in save and not has_old_format:
        raise RecordError("it is a JCloisterZone set-up, with no game to replay", "setup_only")
    version = _version(save)
    if has_old_format:
        raise too_old("old_format")
    if version is None:
        raise wrong_value("appVersion", "a version number", field(save, "appVersion", str))
    saved = read_setup(save)
    messages = _standing(field(save, "replay", list))
    replay = _Replay(saved, Pack(saved.pack, save, version))
    for number, message in messages:
        try:
            replay.apply(field(message, "type", str), field(message, "payload", dict, {}))
        except (IllegalMove, RecordError) as error:
            raise bad_move(number, error) from None
    return replay.finish()


def _version(save: dict[str, Any]) -> tuple[int, ...] | None:
    """None if the save names no version. One that is too old is refused."""
    text = save.get("appVersion")
    if not isinstance(text, str) or not (found := _VERSION.match(text)):
        return None
    version = tuple(int(part) for part in found.groups("0"))
    if version < OLDEST_VERSION:
        raise too_old("old_version", version=found[0])
    return version


def _standing(replay: list[Any]) -> list[tuple[int, dict[str, Any]]]:
    """The messages that no UNDO cancels, each with its number in the save."""
    standing: list[tuple[int, dict[str, Any]]] = []
    for number, message in enumerate(replay, start=1):
        try:
            if typed(message, dict, "a message").get("type") != "UNDO":
                standing.append((number, message))
            elif standing:
                standing.pop()
            else:
                raise damaged("early_undo")
        except RecordError as error:
            raise bad_move(number, error) from None
    return standing


class _Replay:
    """`game` has only the tiles drawn so far, so it ends with each turn and is dealt again."""

    def __init__(self, saved: SavedSetup, pack: Pack) -> None:
        self.settings = asdict(saved.setup)
        self.pack = pack
        self.seed = pack.seed()  # For the rolls to come, so that a save always opens the same.
        self.deck: list[str] = []
        self.game = Game(deck=[], seed=self.seed, **self.settings)
        self.dice: list[int] = []
        self.uncommitted: list[Move] = []  # From the figure on. They count only with a COMMIT.
        self.draw()

    def apply(self, kind: str, payload: dict[str, Any]) -> None:
        if self.game.is_over:
            raise damaged("after_the_end", message=brief(kind))
        if kind == "COMMIT":
            self.commit(payload)
            return
        trial = self.trial()
        if self.uncommitted and (trial.is_over or trial._is_routine):
            raise damaged("second_figure")
        move = as_move(kind, payload, trial)
        if move.kind == "tile":
            self.game.play(move)
            if self.game.phase == Phase.GOLD and len(cells := self.game.legal_moves()) == 1:
                self.game.play(cells[0])  # A save leaves out a nugget that has only one cell.
        elif move.kind == "gold":
            if self.game.moves[-1:] != (move,):  # It may yet name that only cell.
                self.game.play(move)
        else:
            trial.play(move)  # If it is illegal, blame this message, not the COMMIT.
            self.uncommitted.append(move)
            if len(trial.rolls) > len(self.dice):
                self.pack.set_random(payload.get("random"), "random")
                self.dice.append(self.pack.roll())
                self.game = self.dealt(self.deck)

    def trial(self) -> Game:
        """The game as it would be after the moves that wait for a COMMIT."""
        game = self.game.copy()
        for move in self.uncommitted:
            game.play(move)
        return game

    def commit(self, payload: dict[str, Any]) -> None:
        if not self.uncommitted and self.game.phase == Phase.FIGURE:
            self.uncommitted.append(_PASS)
        trial = self.trial()
        if not (trial.is_over or trial._is_routine):
            raise damaged("early_commit", phase=trial.phase.value)
        habits.end_turn(self.game, self.uncommitted)
        self.uncommitted = []
        if payload.get("random") is not None:
            self.pack.set_random(payload["random"], "random")
        self.draw()

    def draw(self) -> None:
        while self.game.is_over and self.pack.draws_left:
            deck = [*self.deck, self.pack.draw()]
            game = self.dealt(deck)
            # A tile that only JCloisterZone would discard is left out of our deck.
            if game.is_over or habits.would_place(game):
                self.deck, self.game = deck, game

    def dealt(self, deck: list[str]) -> Game:
        game = Game(deck=deck, dice=self.dice or None, seed=self.seed, **self.settings)
        for move in self.game.moves:
            game.play(move)
        return game

    def finish(self) -> Game:
        return self.dealt(self.deck + self.pack.deal_the_rest())
