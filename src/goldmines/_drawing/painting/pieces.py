"""What the players put on tiles: figures in six colours, other pieces and stacks of nuggets."""

from ..geometry import Point
from ..sprites import first_drawn
from .markup import element, use

COLOURS = (
    ("red", "#d62f2a"),
    ("blue", "#1f63d0"),
    ("yellow", "#f7c81e"),
    ("green", "#12803c"),
    ("black", "#2e2c33"),
    ("pink", "#ee74bd"),
)

# Back to front. Past three the eye stops counting, and a heap carries its number.
_PILES = {1: (0j,), 2: (-4 - 3.5j, 4 + 3.5j), 3: (-5j, -5.5 + 3.5j, 5.5 + 3.5j)}


def figure_markup(kind: str, player: int, spot: str, at: Point) -> str:
    upright = f"figure-{kind}"
    poses = [f"{upright}-lying", upright] if spot.startswith("field") else [upright]
    seat = player % len(COLOURS)
    body = use(first_drawn(*poses, "figure-unknown"), at, color=COLOURS[seat][1])
    return body + use(f"emblem-{seat}", at)


def piece_id(kind: str, edges: str | None = None) -> str:
    return first_drawn("-".join(["piece", kind, *(edges or "").split()]), "art-unknown")


def stack_id(count: int) -> str:
    return f"nuggets-{count}"


def stack_definition(count: int) -> str:
    """Nuggets in a dark pan, which shows them up against any ground."""
    if count in _PILES:
        scale = 1.25 if count == 1 else 0.85
        markup = use("art-pan") + "".join(use("nugget", at, scale) for at in _PILES[count])
    else:
        markup = use("nugget-heap") + element(
            "text",
            str(count),
            y=7.5,
            fill="#fff",
            font_family="sans-serif",
            font_size=min(13, 22 // len(str(count))),
            font_weight="bold",
            text_anchor="middle",
        )
    return element("g", markup, id=stack_id(count))
