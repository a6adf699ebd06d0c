"""The changes to a sketch. The page names one by a line such as `lay U 1,0 90`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from goldmines import EXPANSIONS, TILES
from goldmines._engine import codes as c
from goldmines._library.expansions import ALL
from goldmines._library.parts import AT_CELL, CELL, SPOT, TILE, Part, word_among
from goldmines._library.position_text.reader import read_rules
from goldmines._library.position_text.sections import (
    COUNT,
    COUNTS,
    OWNER,
    Sections,
    entries,
    read_entry,
    within,
)
from goldmines._library.position_text.writer import A_FIGURE, A_TILE, parts_in_play
from goldmines._library.setup import start_tile
from goldmines._library.values import Cell, Figure
from goldmines._tiles import EDGES, Segment

from ..errors import refusal
from .reading import figure_on
from .sketch import COUNTED, PIECES, Piece, Sketch

Edit = Callable[..., None]

_EDITS: dict[str, tuple[Edit, tuple[Part, ...]]] = {}
_ANYTHING = replace(COUNT, pattern=".*", read=str)
_STEP = replace(COUNT, example="+1", pattern="[-+]1")
_WITHIN_A_TURN = (
    *("to_move", "laid", "claims", "flier", "roll", "movable", "parting", "awards", "message"),
    *("moved", "walk"),
)


def apply(sketch: Sketch, line: str) -> None:
    name, _, details = line.lower().partition(" ")
    if name not in _EDITS:
        raise refusal("bad_request", field="edit", reason=f"the edits are {', '.join(_EDITS)}")
    change, parts = _EDITS[name]
    change(sketch, *read_entry(name, details, parts))


def _edit(*parts: Part) -> Callable[[Edit], Edit]:
    """Lists a function under its name, with the parts that follow that name in a line."""
    return lambda change: _EDITS.setdefault(change.__name__, (change, parts))[0]


def _one_of(*words: str) -> Part:
    return word_among({word: place for place, word in enumerate(words)})


# Tiles


@_edit(*A_TILE)
def lay(sketch: Sketch, tile: str, cell: Cell, rotation: int) -> None:
    """A lake comes with its ferry, and the first volcano with the dragon."""
    lift(sketch, cell)
    _take_out(sketch, tile)
    sketch.board[cell] = tile, rotation
    if "ferry" in TILES[tile].marks:
        move(sketch, "ferry", cell)
    if "volcano" in TILES[tile].marks and all(each.kind != "dragon" for each in sketch.pieces):
        move(sketch, "dragon", cell)


@_edit(CELL)
def lift(sketch: Sketch, cell: Cell) -> None:
    """With all that is on it."""
    sketch.board.pop(cell, None)
    del sketch.nuggets[cell]
    sketch.pieces = [piece for piece in sketch.pieces if piece.cell != cell]
    _keep_figures(sketch, [figure for figure in sketch.figures if figure.cell != cell])


@_edit(CELL)
def turn(sketch: Sketch, cell: Cell) -> None:
    """A quarter turn clockwise, with all that is on it."""
    tile, rotation = sketch.tile_at("tiles", cell)

    def turned(spot: str) -> str:
        return sketch.segment_at("tiles", cell, spot).rotated(90).spot

    def turned_figure(figure: Figure) -> Figure:
        return replace(figure, spot=turned(figure.spot)) if figure.cell == cell else figure

    def turned_piece(piece: Piece) -> Piece:
        if piece.cell != cell or not piece.spot:
            return piece
        if piece.kind != "ferry":
            return replace(piece, spot=turned(piece.spot))
        berth = Segment(kind="road", edges=tuple(piece.spot.split()))
        return replace(piece, spot=" ".join(berth.rotated(90).edges))

    sketch.figures = list(map(turned_figure, sketch.figures))
    sketch.fairy_follower = sketch.fairy_follower and turned_figure(sketch.fairy_follower)
    sketch.pieces = list(map(turned_piece, sketch.pieces))
    sketch.board[cell] = tile, (rotation + 90) % 360


# What lies on them


@_edit(*A_FIGURE)
def stand(sketch: Sketch, kind: str, spot: str, cell: Cell, player: int) -> None:
    """Where a tile can hold only one figure, it takes the other's place."""
    may_share = sketch.setup.rules & c.SHARING_TILES
    staying = [figure for figure in sketch.figures if may_share or figure.cell != cell]
    _keep_figures(sketch, [*staying, figure_on(sketch, kind, spot, cell, player)])


@_edit(*A_FIGURE)
def withdraw(sketch: Sketch, kind: str, spot: str, cell: Cell, player: int) -> None:
    leaving = Counter([figure_on(sketch, kind, spot, cell, player)])
    _keep_figures(sketch, list((Counter(sketch.figures) - leaving).elements()))


def _keep_figures(sketch: Sketch, figures: list[Figure]) -> None:
    sketch.figures = figures
    if sketch.fairy_follower not in figures:
        sketch.fairy_follower = None


@_edit(_STEP, AT_CELL)
def nuggets(sketch: Sketch, step: int, cell: Cell) -> None:
    sketch.nuggets += Counter({cell: step})


@_edit(_one_of("mage", "witch"), SPOT, AT_CELL)
def put(sketch: Sketch, kind: str, spot: str, cell: Cell) -> None:
    sketch.pieces = [piece for piece in sketch.pieces if piece.kind != kind]
    sketch.pieces.append(Piece(kind, cell, spot))


@_edit(_one_of("ferry", "dragon", "fairy"), CELL)
def move(sketch: Sketch, kind: str, cell: Cell) -> None:
    """A ferry goes on to its next berth, and the fairy to the next follower there or to none."""
    if kind == "ferry":
        _move_ferry(sketch, cell)
        return
    sketch.pieces = [*(piece for piece in sketch.pieces if piece.kind != kind), Piece(kind, cell)]
    if kind == "fairy":
        there = [f for f in sketch.figures if f.cell == cell and f.kind not in ("builder", "pig")]
        stops = [*dict.fromkeys(there), None]
        at = stops.index(sketch.fairy_follower) if sketch.fairy_follower in stops else -1
        sketch.fairy_follower = stops[(at + 1) % len(stops)]


def _move_ferry(sketch: Sketch, cell: Cell) -> None:
    tile, rotation = sketch.tile_at("ferries", cell)
    roads = [EDGES[side] for side in range(4) if TILES[tile].edges[side - rotation // 90] == "road"]
    berths = [Piece("ferry", cell, " ".join(pair)) for pair in combinations(roads, 2)]
    at = next((place for place, berth in enumerate(berths) if berth in sketch.pieces), -1)
    drop(sketch, "ferry", cell)
    sketch.pieces += (berths * 2)[at + 1 : at + 2]


@_edit(_one_of(*PIECES), CELL)
def drop(sketch: Sketch, kind: str, cell: Cell) -> None:
    sketch.pieces = [each for each in sketch.pieces if (each.kind, each.cell) != (kind, cell)]
    if all(piece.kind != "fairy" for piece in sketch.pieces):
        sketch.fairy_follower = None


# The players


@_edit(COUNT)
def players(sketch: Sketch, count: int) -> None:
    """Those who leave take their figures along."""
    within("players", count, 2, c.MAX_PLAYERS)
    if count < sketch.setup.players and is_within_a_turn(sketch):
        hand(sketch, "")
    sketch.setup = replace(sketch.setup, players=count)
    sketch.player = min(sketch.player, count - 1)
    sketch.counts = {name: (each + [0] * count)[:count] for name, each in sketch.counts.items()}
    _keep_figures(sketch, [figure for figure in sketch.figures if figure.player < count])
    if robbers := sketch.others.get("robbers"):
        sketch.others["robbers"] = " ".join((robbers.split() + ["home"] * count)[:count])
    if out := set(sketch.others.pop("out", "").split()) & set(map(str, range(count))):
        sketch.others["out"] = " ".join(sorted(out))
    _follow_scores(sketch)


@_edit(COUNT)
def player(sketch: Sketch, number: int) -> None:
    sketch.player = number


@_edit(_one_of(*COUNTED), COUNT, OWNER)
def count(sketch: Sketch, section: str, number: int, owner: int) -> None:
    sketch.counts[section][within(section, owner, 0, sketch.setup.players - 1)] = number
    if section == "scores":
        _follow_scores(sketch)


def _follow_scores(sketch: Sketch) -> None:
    """A messenger stays where it is if it can, and the marker has the rest of the score."""
    markers = sketch.others.pop("markers", None)
    if markers and "messengers" in sketch.setup.expansions:
        rows = [read_entry("markers", row.strip(), (COUNTS,))[0] for row in markers.split("/")]
        stood = [sum(row[1:]) for row in rows] + [0] * c.MAX_PLAYERS
        scores = sketch.counts["scores"]
        pairs = [
            (max(score - at, 0), min(at, score)) for score, at in zip(scores, stood, strict=False)
        ]
        sketch.others["markers"] = entries((COUNTS,), [(pair,) for pair in pairs]) or ""


# The rules


@_edit(_ANYTHING)
def rules(sketch: Sketch, text: str) -> None:
    """From the sections that state them. An expansion that goes takes all but its tiles along."""
    sections = Sections(text, ("expansions", "farmers", "tiny_city"))
    sections["players"] = str(sketch.setup.players)
    before, sketch.setup = sketch.setup, read_rules(sections)
    staying = sketch.setup.expansions
    if before.expansions == staying:
        return
    if is_within_a_turn(sketch):
        hand(sketch, "")
    for name in set(EXPANSIONS) - set(staying):
        _leave_out(sketch, name)
    if [tile for tile, _ in sketch.board.values()] == [start_tile(before.expansions)]:
        lay(sketch, start_tile(staying), next(iter(sketch.board)), 0)
    unused = sketch.unused
    aside = {tile: min(n, max(unused[tile], 0)) for tile, n in sketch.aside.items()}
    sketch.aside = Counter({tile: n for tile, n in aside.items() if tile in unused})
    _follow_scores(sketch)


def _leave_out(sketch: Sketch, expansion: str) -> None:
    for part in set(ALL[expansion].position) - set(parts_in_play(sketch.setup.expansions)):
        for section in part.sections:
            sketch.others.pop(section, None)
            if section in sketch.counts:
                sketch.counts[section] = [0] * sketch.setup.players
        if "nuggets" in part.sections:
            sketch.nuggets.clear()
    for piece in [piece for piece in sketch.pieces if PIECES[piece.kind] == expansion]:
        drop(sketch, piece.kind, piece.cell)


# The tile in hand, and the bag


def is_within_a_turn(sketch: Sketch) -> bool:
    """Or after the end."""
    return sketch.others["phase"] not in ("draw", "tile")


@_edit(replace(TILE, pattern=r"\w*", read=lambda text: text and TILE.read(text)))
def hand(sketch: Sketch, tile: str) -> None:
    """It starts the turn afresh. Without a tile, that is still to be drawn."""
    sketch.hand = None
    if tile:
        _take_out(sketch, tile)
        sketch.hand = tile
    for section in _WITHIN_A_TURN:
        sketch.others.pop(section, None)
    if sketch.others.get("builder") == "earned":
        del sketch.others["builder"]
    sketch.others["phase"] = "tile" if tile else "draw"
    _follow_scores(sketch)


def _take_out(sketch: Sketch, tile: str) -> None:
    """From the bag if it is there, and else from the tiles that were put aside."""
    if not sketch.bag[tile] and sketch.aside[tile] > 0:
        sketch.aside[tile] -= 1


@_edit(_STEP, TILE)
def bag(sketch: Sketch, step: int, tile: str) -> None:
    if (sketch.aside if step > 0 else sketch.bag)[tile] > 0:
        sketch.aside[tile] -= step


@_edit()
def fill(sketch: Sketch) -> None:
    sketch.aside = Counter()


@_edit()
def empty(sketch: Sketch) -> None:
    sketch.aside = +sketch.unused
