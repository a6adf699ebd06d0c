"""Why a typed phrase cannot be played."""

from collections.abc import Iterable
from typing import Literal

from goldmines import Phase

Choices = Literal["word", "tile", "cell", "rotation", "figure", "spot", "number", "move"]

_NEVER_MISSING = (Phase.DRAW, Phase.FIGURE, Phase.OVER)  # A figure that is left out is a pass.
CODES = (
    "unknown_word",
    "unknown_tile",
    "unexpected",
    "wrong_player",
    "which_tile",
    "which_cell",
    "which_rotation",
    "which_figure",
    "which_spot",
    "which_number",
    "which_move",
    "no_such_move",
    "no_place",
    *(f"{phase}_missing" for phase in Phase if phase not in _NEVER_MISSING),
)
"""Its own. A fault may also have the code of an `IllegalMove`."""


class Fault(Exception):
    def __init__(
        self, code: str, part: str, of: Choices | None = None, choices: Iterable[object] = ()
    ) -> None:
        """`part` is the text at fault. The `choices`, all `of` one sort, would do in its place."""
        super().__init__(code)
        self.code = code
        self.part = part
        self.of = of
        self.choices = list(dict.fromkeys(map(str, choices)))
