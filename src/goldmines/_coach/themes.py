"""What a mistake or a puzzle is about, going by the coach's reasons."""

from collections.abc import Iterable, Mapping
from typing import Any

THEMES = ("scoring", "blocking", "joining", "fields", "gold", "endings")

_GOLD = ("takes_gold", "gold_on", "picks_first", "reply_takes_gold")
_FIELDS = ("claims_cities", "stays_for_good")
_INVASIONS = (
    *("shared", "lost", "link_shares", "link_takes", "link_narrowed", "link_shut"),
    *("approaches", "exposed", "exposed_at", "reply_nears"),
    *("threatened", "widened", "narrowed", "secured"),
)
_BLOCKS = ("traps", "reply_blocks")
# These are a block where the feature is a rival's, and the building of it where it is one's own.
_FINISHING = ("hinders", "eases", "gaps", "fitting", "closing", "nears", "opens")
_SCORING = (
    *("completes", "recalls", "claims", "stakes", "backs", "grows", "shrinks", "prefers"),
    *("claims_promise", "claims_quick", "reply_claims", "reply_scores"),
    *("spends", "spends_last", "keeps", "saves", "in_hand", "stays_for_gaps", "stays_for_tile"),
)


def theme_of(reasons: Iterable[Mapping[str, Any]], mover: int) -> str | None:
    """That of the weightiest reason which has one. No reason says that a turn is an ending."""
    return next(filter(None, (_theme_of_one(reason, mover) for reason in reasons)), None)


def _theme_of_one(reason: Mapping[str, Any], mover: int) -> str | None:
    kind, feature = reason["kind"], reason["feature"]
    if kind in _GOLD:
        return "gold"
    if feature == "field" or kind in _FIELDS:
        return "fields"
    if kind in _INVASIONS:
        return "joining" if feature == "city" else None
    if kind in _BLOCKS or (kind in _FINISHING and reason["player"] != mover):
        return "blocking"
    return "scoring" if kind in _SCORING or kind in _FINISHING else None
