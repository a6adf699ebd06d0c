"""A backup's review, checked so closely that whatever reads a stored review can trust it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

from goldmines import Game, IllegalMove, RecordError
from goldmines._coach.positions import Turn, after, steps, turns_of
from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._library.records.faults import damaged
from goldmines._library.records.fields import field, typed
from goldmines._library.setup import MAX_DECK

from ..json_text import Json
from .values import integer, items, number, one_of, word

_FAR = 100_000  # Beyond any points, count or cell.
_LATER_KEYS = ("instead", "cell")  # Older reviews lack them, and are saved again as they came.
_MOST_REASONS = 5
_LONGEST_KIND = 40


def usable_turns(content: object, game: Game) -> Iterator[TurnReview]:
    """A turn whose review cannot be used counts as never reviewed."""
    given = {
        review["turn"]: review
        for review in (content if isinstance(content, list) else ())
        if isinstance(review, dict) and type(review.get("turn")) is int
    }
    for turn in turns_of(game, given):
        with suppress(RecordError, IllegalMove, IndexError):
            yield _turn(given[turn.number], turn, game)


def _turn(given: Json, turn: Turn, game: Game) -> TurnReview:
    def chances(key: str) -> list[float]:
        return [number(each, key, 0, 1) for each in items(given.get(key), key, game.players)]

    review = {
        "turn": turn.number,
        "played": one_of(given.get("played"), "played", [turn.as_recorded(turn.played)]),
        **_verdict(given, turn, game, [turn.player]),
        "chances_before": chances("chances_before"),
        "chances": chances("chances"),
    }
    if "others" in given:
        rivals = [player for player in range(game.players) if player != turn.player]
        others = field(given, "others", list)[: len(rivals)]
        review["others"] = [
            _verdict(typed(each, dict, "a verdict"), turn, game, rivals) for each in others
        ]
    return cast(TurnReview, review)


def _verdict(given: Json, turn: Turn, game: Game, players: list[int]) -> Json:
    verdict = {
        "player": one_of(given.get("player"), "player", players),
        "best": _whole_turn(field(given, "best", list), turn),
        "loss": number(given.get("loss"), "loss", 0, _FAR),
        "luck": number(given.get("luck"), "luck", -_FAR, _FAR),
        "reasons": [_reason(each, game) for each in field(given, "reasons", list)[:_MOST_REASONS]],
    }
    for key, least in {"main_loss": 0, "roll_luck": -_FAR, "message_luck": -_FAR}.items():
        if key in given:
            verdict[key] = number(given[key], key, least, _FAR)
    if "wins" in given:
        verdict["wins"] = [number(each, "wins", 0, 1) for each in items(given["wins"], "wins", 2)]
    return verdict


def _whole_turn(texts: list[Any], turn: Turn) -> list[str]:
    """It stops where chance decides, and passes only those rolls that the played turn came to."""
    moves = turn.from_recorded([typed(text, str, "a move") for text in texts])
    for at, (step, _) in enumerate(steps(turn.position, moves), start=1):
        if step.is_chance and moves[:at] != turn.played[:at]:
            raise damaged("'best' goes on past its turn")
    end = after(turn.position, moves)
    if not (end.is_chance or end.is_over):
        raise damaged("'best' stops within its turn")
    return turn.as_recorded(moves)


def _reason(content: Any, game: Game) -> Json:
    given, players = typed(content, dict, "a reason"), range(game.players)

    def pair(value: Any, name: str, least: int, most: int) -> list[int]:
        return [integer(each, name, least, most) for each in items(value, name, 2)]

    def kind(key: str) -> str | None:
        return None if given.get(key) is None else word(given[key], key, _LONGEST_KIND)

    cells = field(given, "cells", list)[:MAX_DECK]
    count, percents, odds = given.get("count"), given.get("percents"), given.get("odds")
    instead, named = given.get("instead"), given.get("cell")
    reason = {
        "about": one_of(given.get("about"), "about", ("played", "best")),
        "kind": word(given.get("kind"), "kind", _LONGEST_KIND),
        "player": one_of(given.get("player"), "player", players),
        "feature": kind("feature"),
        "figure": kind("figure"),
        "other": one_of(given.get("other"), "other", (None, *players)),
        "count": None if count is None else integer(count, "count", -_FAR, _FAR),
        "percents": None if percents is None else pair(percents, "percents", 0, 100),
        "odds": None if odds is None else pair(odds, "odds", 0, _FAR),
        "instead": None if instead is None else integer(instead, "instead", -_FAR, _FAR),
        "cell": None if named is None else pair(named, "cell", -_FAR, _FAR),
        "cells": [pair(cell, "cells", -_FAR, _FAR) for cell in cells],
    }
    return {key: value for key, value in reason.items() if key in given or key not in _LATER_KEYS}
