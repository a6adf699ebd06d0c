"""Assembles a tile in each rotation: the ground turns, and what stands on it stays upright."""

from collections.abc import Mapping
from functools import cache

from goldmines._tiles import ROTATIONS, Tile

from ..geometry import coordinates, turned
from ..layout import lay_out
from ..layout.landmarks import Prop
from .ground import battlements, bridges, ground
from .markup import element, use

_WALL_HEIGHT = 2


def art_id(tile_id: str, rotation: int) -> str:
    return f"tile-{tile_id}-{rotation}" if rotation else f"tile-{tile_id}"


@cache
def tile_definitions(tile: Tile) -> Mapping[str, str]:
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
            _prop(prop, rotation)
            for props in (layout.scenery, layout.landmarks)
            for prop in _back_to_front(props, rotation)
        )
        name = art_id(tile.id, rotation)
        parts = use("art-grass") + flat + standing + use("art-rim")
        definitions[name] = element("g", parts, id=name)
    return definitions


def _flat(name: str, rotation: int, height: float) -> str:
    transform = f"translate(0 -{height})" if height else ""
    transform += f"rotate({rotation} 50 50)" if rotation else ""
    return use(name, transform=transform) if transform else use(name)


def _prop(prop: Prop, rotation: int) -> str:
    at = turned(prop.centre, rotation)
    if prop.lies_flat:
        turn = (rotation + prop.bearing) % 360
        return use(prop.sprite, transform=f"translate({coordinates([at])})rotate({turn})")
    return use(prop.sprite, at, prop.scale)


def _back_to_front(props: list[Prop], rotation: int) -> list[Prop]:
    return sorted(props, key=lambda prop: turned(prop.centre, rotation).imag)
