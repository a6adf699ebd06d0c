"""Someone who enters a game in the scorekeeper by finger, and counts every touch."""

import json
import math
import time
from typing import Any

from goldmines import TILES, Move
from tests.browser.visitor import Visitor

# Two taps as near as this are a double tap, which counts as one.
_DOUBLE_TAP_PX, _DOUBLE_TAP_SECONDS = 25, 0.45

# Where a finger can touch something once the page is at rest. Null if it is not wholly in sight.
_MIDDLE = """async selector => {
    while (!document.querySelector(".table:not([data-sending])")) {
        await new Promise(resume => setTimeout(resume, 10));
    }
    const thing = document.querySelector(selector);
    if (!thing) return null;
    const { x, y, width, height } = thing.getBoundingClientRect();
    const touched = down => document.elementFromPoint(x + width / 2, y + height * down);
    const within = thing.closest(".board") ?? thing;
    return [0.15, 0.85].every(down => within.contains(touched(down)))
        ? [x + width / 2, y + height / 2]
        : null;
}"""


def stored(visitor: Visitor) -> dict[str, Any]:
    """What the browser holds of the game on show."""
    visitor.page.wait_for_selector(".table:not([data-sending])")
    return visitor.stored("scorekeeper")[visitor.page.url.rpartition("/")[2]]


def moves_stored(visitor: Visitor) -> list[str]:
    return stored(visitor)["game"]["moves"]


def resume(visitor: Visitor, game: dict[str, Any]) -> None:
    """Opens a game that this browser has been keeping."""
    keeping = {"version": 1, "game": game, "facing": 0, "leaps": [], "stored": None}
    keeping |= {"scores": [0] * len(game["setup"]["seats"]), "tiles_left": 1, "changedAt": 0}
    fill_storage(visitor, json.dumps({"kept": keeping}))
    visitor.go("#/scorekeeper/kept")
    visitor.page.wait_for_selector(".dock-box.keeper")


def fill_storage(visitor: Visitor, text: str) -> None:
    """Leaves the page on a screen that shows no game."""
    visitor.page.goto(f"{visitor.server.url}#/scorekeeper/none")
    visitor.page.wait_for_selector("main.waiting")
    visitor.forget("scorekeeper")
    visitor.page.evaluate("text => localStorage['goldmines.scorekeeper'] = text", text)


class Scorekeeper:
    def __init__(self, visitor: Visitor) -> None:
        self.page = visitor.page
        self.touches = 0
        self._last = ([0.0, 0.0], 0.0)

    def find(self, selector: str) -> list[float] | None:
        return self.page.evaluate(_MIDDLE, selector)

    def tap(self, selector: str, *helps: str) -> None:
        """While it is out of sight, taps whatever else may bring it there, and at last scrolls."""
        others = list(helps)
        while not (middle := self.find(selector)) and others:
            if other := self.find(others.pop(0)):
                self._touch(other)
        if not middle:
            self.touches += 1
            self.page.locator(selector).evaluate("one => one.scrollIntoView({block: 'nearest'})")
            middle = self.find(selector)
        assert middle, f"{selector} is out of reach"
        self._touch(middle)

    def _touch(self, point: list[float]) -> None:
        where, when = self._last
        if math.dist(point, where) < _DOUBLE_TAP_PX:
            time.sleep(max(when + _DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        self.touches += 1
        self.page.touchscreen.tap(*point)
        self._last = point, time.monotonic()

    def press(self, action: str) -> None:
        self.tap(f'.dock [data-action="{action}"]')

    def enter(self, moves: list[Move], *, place_first: bool = False) -> int:
        """One turn, or what is left of one. Returns how many touches it took."""
        before = self.touches
        if place_first and len(moves) > 1:
            self._on_board(_cell(moves[1]))
            self._pick(str(moves[0].tile), moves[1].rotation)
            moves = moves[2:]
        for move in moves:
            self._make(move)
        return self.touches - before

    def _make(self, move: Move) -> None:
        if move.kind == "draw":
            self._pick(str(move.tile), 0)
        elif move.kind == "tile":
            self._on_board(_cell(move))
            if not self.find(f'[data-rotation="{move.rotation}"][aria-pressed="true"]'):
                self.tap(f'[data-rotation="{move.rotation}"]')
        elif move.kind == "gold":
            self.find(".table")
            if self.page.locator('.table[data-phase="gold"]').count():
                self._on_board(_cell(move))
        elif move.kind == "dragon":
            self._on_board(_cell(move))
        elif move.kind in ("roll", "reveal"):
            self.tap(f'[data-outcome="{move}"]')
        else:
            if move.edges:
                self._on_board(_cell(move))
                self.tap(f'[data-kind="{",".join(move.edges)}"]')
            elif move.cell or move.spot or move.kind == "recall":
                kinds = ["portal", move.kind] if move.cell else [move.kind]
                self._on_board(f'[data-move="{move}"]', *(f'[data-kind="{k}"]' for k in kinds))
            elif move.kind != "pass":
                self.tap(f'.dock [data-move="{move}"]')
            self.press("confirm")

    def _on_board(self, selector: str, *helps: str) -> None:
        self.tap(selector, *helps, '.report [data-action="close"]', '[data-action="fit"]')

    def _pick(self, tile: str, rotation: int | None) -> None:
        sides = TILES[tile].edges
        filters = [f'[data-filter="{kind}-{sides.count(kind)}"]' for kind in ("city", "road")]
        self.tap(f"#picture_{tile}_{rotation}", *filters)


def _cell(move: Move) -> str:
    assert move.cell
    return f"#option_{move.cell[0]}_{move.cell[1]}_"
