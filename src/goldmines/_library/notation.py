"""What follows each first word of a move."""

from .expansions import ALL
from .parts import ACTIONS, BARE, CELL, NUMBER, ON_A_SPOT, ROTATION, TILE, Forms

_FORMS: dict[str, Forms] = {
    "draw": [(TILE,)],
    "roll": [(NUMBER,)],
    "tile": [(CELL, ROTATION)],
    "follower": ON_A_SPOT,
    "pass": BARE,
    **{kind: forms for expansion in ALL.values() for kind, forms in expansion.forms.items()},
}
FORMS = {kind: _FORMS[kind] for kind in ACTIONS}  # So a kind of move with no form fails at once.
