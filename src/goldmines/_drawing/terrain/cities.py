"""The shape of each city: its own edges, and a wall from corner to corner across every gap."""

from dataclasses import dataclass

from goldmines._tiles import EDGES, Segment, Tile

from ..geometry import CORNERS, RIGHT, Curve, Point, Region, polygon, unit
from .adjacency import city_reaching, has_lake, passes_under, segments

WALL_WIDTH = 6

# How a wall leaves its corners: two handles, each as (share of the chord, share of the depth).
# A slim wall stays clear of the tile's diagonal, so that two of them can share a corner.
_FULL = ((0.09, 0.42), (0.24, 1.0))
_SLIM = ((0.22, 0.36), (0.31, 1.0))
_SHALLOW = ((0.14, 0.4), (0.28, 1.0))
_STEEP = ((0.07, 0.42), (0.2, 1.0))


@dataclass(frozen=True, slots=True)
class Wall:
    course: Curve
    """Its outer foot, walked with the city on the right."""
    facing: tuple[str, ...]
    """The edges that lie outside it, clockwise."""
    inner_foot: Curve

    @property
    def crest(self) -> Curve:
        feet = zip(self.course.controls, self.inner_foot.controls, strict=True)
        return Curve(tuple((outer + inner) / 2 for outer, inner in feet))

    def gate_for(self, edge: str) -> float:
        """How far along it a road from that edge arrives."""
        spread = 0.26 if len(self.facing) == 2 else 0.0
        return 0.5 + spread * (self.facing.index(edge) - (len(self.facing) - 1) / 2)


@dataclass(frozen=True, slots=True)
class City:
    segment: Segment
    walls: tuple[Wall, ...]
    boundary: tuple[Point | Curve, ...]
    """Its corners and walls, clockwise."""
    region: Region

    def wall_facing(self, edge: str) -> Wall:
        return next(wall for wall in self.walls if edge in wall.facing)


def shape_city(tile: Tile, city: Segment) -> City:
    own = [EDGES.index(edge) for edge in city.edges]
    spurs = [c for c in range(4) if city_reaching(tile, c) == city]
    corners = sorted({*own, *((edge + 1) % 4 for edge in own), *spurs})
    walls = []
    boundary: list[Point | Curve] = []
    for start, end in zip(corners, [*corners[1:], corners[0] + 4], strict=True):
        boundary.append(CORNERS[start])
        if start not in own:
            facing = tuple(EDGES[edge % 4] for edge in range(start, end))
            course = _course(start, end % 4, *_bulge(tile, city, facing, bool(spurs)))
            inner_foot = (
                _along_edge(start, start - 1) if (start - 1) % 4 in own else CORNERS[start],
                *course.shifted(WALL_WIDTH).controls[1:-1],
                _along_edge(end, end + 1) if end % 4 in own else CORNERS[end % 4],
            )
            walls.append(Wall(course, facing, Curve(inner_foot)))
            boundary.append(course)
    points = [
        p for part in boundary for p in (part.points() if isinstance(part, Curve) else [part])
    ]
    return City(city, tuple(walls), tuple(boundary), polygon(points))


def _along_edge(corner: int, towards: int) -> Point:
    return CORNERS[corner % 4] + unit(CORNERS[towards % 4] - CORNERS[corner % 4]) * WALL_WIDTH


def _bulge(
    tile: Tile, city: Segment, facing: tuple[str, ...], has_spur: bool
) -> tuple[float, tuple[tuple[float, float], ...]]:
    """How far a wall's middle gives way to the field, and how the wall leaves its corners."""
    others = {e for other in segments(tile, "city") if other != city for e in other.edges}
    if not segments(tile, "field"):
        return 4, _STEEP
    if has_lake(tile):
        return -19, _FULL
    if any(passes_under(tile, road) for road in segments(tile, "road")):
        return 33, _FULL
    if len(facing) == 3:
        crowded = others & {facing[0], facing[-1]}
        if crowded:
            return -27, _SLIM
        if (tile.marks or city.marks) and len(segments(tile, "road")) > 2:
            return -35, _FULL  # The fields round the village are too small for a sign.
        return (-26 if tile.river or (others and segments(tile, "road")) else -31), _FULL
    if len(facing) == 2:
        if has_spur:
            return (-2, _SHALLOW) if others else (-9, _FULL)
        if any(city_reaching(tile, corner) for corner in range(4)):
            return 22, _SHALLOW
        return (15, _SHALLOW) if others or segments(tile, "monastery") else (8, _FULL)
    if has_spur:
        return (32 if segments(tile, "road") else 20 if others else 27), _SLIM
    if facing[0] in others:
        return 50, _STEEP
    if others:
        return 21, _SLIM
    if len(city.edges) == 3:
        return 35, _FULL
    return (30 if segments(tile, "road") else 27), _FULL


def _course(start: int, end: int, depth: float, handles: tuple[tuple[float, float], ...]) -> Curve:
    chord = CORNERS[end] - CORNERS[start]
    half = [(0.0, 0.0), *handles]
    profile = [*half, (0.5, 1.0), *((1 - along, deep) for along, deep in reversed(half))]
    bulge = unit(chord) * RIGHT * depth
    return Curve(tuple(CORNERS[start] + chord * along + bulge * deep for along, deep in profile))
