"""Assembles a tile in each rotation: the ground turns, and what stands on it stays upright."""

from collections.abc import Callable, Mapping
from functools import cache

from goldmines._tiles import ROTATIONS, Tile

from .geometry import Point, turned
from .ground import battlements, bridges, ground
from .landmarks import Prop
from .layout import lay_out
from .markup import element, use

_Placer = Callable[[str, Point, float], str]
"""Writes a sprite at a point and a scale."""

_WALL_HEIGHT = 2


def art_id(tile_id: str, rotation: int) -> str:
    return f"tile-{tile_id}-{rotation}" if rotation else f"tile-{tile_id}"


@cache
def tile_definitions(tile: Tile, place: _Placer = use) -> Mapping[str, str]:
    """The markup of its flat layers and of its four rotations, by id."""
    layout = lay_out(tile)
    layers = [
        (f"ground-{tile.id}", ground(layout), 0),
        (f"battlements-{tile.id}", battlements(layout.plan), _WALL_HEIGHT),
        (f"bridges-{tile.id}", bridges(layout.plan), 0),
    ]
    definitions = {
        name: element("g", markup, id=name, fill="none") for name, markup, _ in layers if markup
    }
    for rotation in ROTATIONS:
        flat = "".join(_flat(name, rotation, height) for name, markup, height in layers if markup)
        standing = "".join(
            place(prop.sprite, turned(prop.centre, rotation), prop.scale)
            for props in (layout.scenery, layout.landmarks)
            for prop in _back_to_front(props, rotation)
        )
        name = art_id(tile.id, rotation)
        grass = place("art-grass", 0, 1)
        definitions[name] = element("g", grass + flat + standing + use("art-rim"), id=name)
    return definitions


def _flat(name: str, rotation: int, height: float) -> str:
    transform = f"translate(0 -{height})" if height else ""
    transform += f"rotate({rotation} 50 50)" if rotation else ""
    return use(name, transform=transform) if transform else use(name)


def _back_to_front(props: list[Prop], rotation: int) -> list[Prop]:
    return sorted(props, key=lambda prop: turned(prop.centre, rotation).imag)
