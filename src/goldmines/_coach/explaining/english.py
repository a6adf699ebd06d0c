"""The coach's reasons in English, from the same texts as the page's."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ..._library.parts import CELL

_ENGLISH = Path(__file__).parents[2] / "_page" / "locales" / "en"
_SUBJECTS = {"played": "The turn played", "best": "The better turn", "avoided": "Another turn"}


def sentence(
    reason: dict[str, Any], mover: int, names: Sequence[str], subject: str | None = None
) -> str:
    """For one of `reasons_json`: "The better turn completes your city for 8 points"."""
    return f"{subject or _SUBJECTS[reason['about']]} {reason_text(reason, mover, names)}"


def reason_text(reason: dict[str, Any], mover: int, names: Sequence[str]) -> str:
    """What the turn does: "completes your city for 8 points"."""
    whose = "own" if reason["player"] == mover else "rival"
    name, feature = names[reason["player"]], reason["feature"]
    was, now = reason["percents"] or (None, None)
    key = f"reason.{reason['kind']}"
    does = text(
        key if key in _texts() else f"{key}.{whose}",
        name=name,
        other=None if reason["other"] is None else names[reason["other"]],
        feature=feature and text(f"coach.{whose}.{feature}", name=name),
        a_feature=feature and text(f"coach.a.{feature}"),
        where=feature and text(f"on.{feature}"),
        figure=reason["figure"] and text(f"a_figure.{reason['figure']}"),
        the_figure=reason["figure"] and text(f"coach.{whose}.{reason['figure']}", name=name),
        count=reason["count"],
        was=was,
        now=now,
        cell=reason.get("cell") and CELL.write(tuple(reason["cell"])),
    )
    if reason.get("instead") is not None:
        does = text("coach.instead", does=does, instead=reason["instead"])
    if not reason["odds"]:
        return does
    count, total = reason["odds"]
    return text("coach.odds", does=does, count=count, total=total)


def text(key: str, **params: object) -> str:
    entry = _texts()[key]
    form = entry if isinstance(entry, str) else entry["one" if params["count"] == 1 else "other"]
    return form.format(**params)


@cache
def _texts() -> dict[str, str | dict[str, str]]:
    parts = [json.loads(path.read_bytes()) for path in _ENGLISH.glob("*.json")]
    return {key: entry for part in parts for key, entry in part.items()}
