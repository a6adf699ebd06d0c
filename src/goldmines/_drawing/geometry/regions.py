"""Areas of a tile as sets of unit squares, one bit each, so that whole areas combine at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, sqrt

from .curves import Curve
from .points import CENTRE, SIZE, Point

# A spare column keeps a sideways shift from wrapping into the next row.
_STRIDE = SIZE + 1
_FIRST_COLUMN = sum(1 << (y * _STRIDE) for y in range(SIZE))
_ALL = ((1 << SIZE) - 1) * _FIRST_COLUMN
_HALF = SIZE // 2


@dataclass(frozen=True, slots=True)
class Region:
    """A set of unit squares, each named by its north-west corner."""

    bits: int = 0

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __and__(self, other: "Region") -> "Region":
        return Region(self.bits & other.bits)

    def __or__(self, other: "Region") -> "Region":
        return Region(self.bits | other.bits)

    def __sub__(self, other: "Region") -> "Region":
        return Region(self.bits & ~other.bits)

    def __contains__(self, point: Point) -> bool:
        x, y = int(point.real), int(point.imag)
        return 0 <= x < SIZE and 0 <= y < SIZE and bool(self.bits >> (y * _STRIDE + x) & 1)

    def __iter__(self) -> Iterator[Point]:
        """Its squares in reading order."""
        digits = f"{self.bits:b}"[::-1]
        index = -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield complex(index % _STRIDE, index // _STRIDE)

    def moved(self, step: Point) -> "Region":
        """The region one square further in a direction of the compass."""
        shift = int(step.imag) * _STRIDE + int(step.real)
        return Region((self.bits << shift if shift > 0 else self.bits >> -shift) & _ALL)

    def grown(self, distance: int) -> "Region":
        bits = self.bits
        for step in range(distance):
            wide = bits | bits << 1 | bits >> 1
            source = wide if _reaches_diagonally(step) else bits
            bits = (wide | source << _STRIDE | source >> _STRIDE) & _ALL
        return Region(bits)

    def cores(self, most: int = SIZE) -> list["Region"]:
        """Item n, up to `most`, holds the squares with n units of the region all round them."""
        cores: list[Region] = []
        bits = self.bits
        while bits and len(cores) <= most:
            narrow = bits & bits << 1 & bits >> 1
            source = narrow if _reaches_diagonally(len(cores)) else bits
            cores.append(Region(bits))
            bits = narrow & source << _STRIDE & source >> _STRIDE
        return cores

    def shrunk(self, distance: int) -> "Region":
        cores = self.cores(distance)
        return cores[distance] if distance < len(cores) else Region()

    def sites(self, radius: int) -> "Region":
        """The centres at which a disc fits, or else at which it sticks out least."""
        return self.cores(radius)[-1]

    def sample(self) -> list[Point]:
        """Enough of its squares to choose from: of a large region, one in nine."""
        return list((self & _LATTICE or self) if len(self) > 120 else self)

    def nearest(self, target: Point) -> Point:
        return min(self.sample(), key=lambda point: abs(point - target))

    def furthest(self, target: Point) -> Point:
        return max(self.sample(), key=lambda point: abs(point - target))

    def heart(self) -> Point:
        """The point with the most room round it."""
        core = self.cores()[-1]
        return core.nearest(sum(core) / len(core))

    def joined_to(self, seed: "Region") -> "Region":
        """The part that can be walked to from a seed."""
        reached, before = seed.bits & self.bits, 0
        while reached != before:
            before = reached
            reached |= reached << 1 | reached >> 1 | reached << _STRIDE | reached >> _STRIDE
            reached &= self.bits
        return Region(reached)


WHOLE_TILE = Region(_ALL)
_LATTICE_ROW = sum(1 << x for x in range(2, SIZE, 3))
_LATTICE = Region(sum(_LATTICE_ROW << (y * _STRIDE) for y in range(2, SIZE, 3)))


def _reaches_diagonally(step: int) -> bool:
    """Two steps in five do, which makes the distance nearly the same in every direction."""
    return step % 5 in (1, 3)


def _run(y: int, left: float, right: float) -> int:
    """The squares of a row whose centres lie between two values of x."""
    first, end = max(ceil(left - 0.5), 0), min(ceil(right - 0.5), SIZE)
    return ((1 << end - first) - 1) << (y * _STRIDE + first) if first < end else 0


def _rows(top: float, bottom: float) -> range:
    return range(max(ceil(top - 0.5), 0), min(ceil(bottom - 0.5), SIZE))


def union(regions: Iterable[Region]) -> Region:
    bits = 0
    for region in regions:
        bits |= region.bits
    return Region(bits)


def disc(centre: Point, radius: float) -> Region:
    """Those about a corner of a square, as most are, are moved copies of one."""
    x, y = int(centre.real), int(centre.imag)
    if centre != complex(x, y) or radius > _HALF:
        return _disc(centre, radius)
    right, shift = x - _HALF, (y - _HALF) * _STRIDE + x - _HALF
    bits = _disc(CENTRE, radius).bits & _run(0, -right, SIZE - right) * _FIRST_COLUMN
    return Region((bits << shift if shift > 0 else bits >> -shift) & _ALL)


@cache
def _disc(centre: Point, radius: float) -> Region:
    bits = 0
    for y in _rows(centre.imag - radius, centre.imag + radius):
        half = sqrt(max(radius**2 - (y + 0.5 - centre.imag) ** 2, 0))
        bits |= _run(y, centre.real - half, centre.real + half)
    return Region(bits)


def polygon(corners: Sequence[Point]) -> Region:
    crossings = defaultdict(list)
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        for y in _rows(min(a.imag, b.imag), max(a.imag, b.imag)):
            crossings[y].append(a.real + (b - a).real * (y + 0.5 - a.imag) / (b - a).imag)
    bits = 0
    for y, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            bits |= _run(y, left, right)
    return Region(bits)


@cache
def ribbon(course: Curve, width: float) -> Region:
    return polygon(course.points(width / 2) + course.points(-width / 2)[::-1])
