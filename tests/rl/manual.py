"""What docs/learning.md says that each action does, read off the row that describes it."""

from itertools import combinations

import numpy as np

from goldmines._tiles import EDGES, SPOTS
from tests.rl.oracle import FIGURES, STEPS


def moves_by_the_manual(layout, seen):
    """Each action of the mask in order, as text."""
    manual = Manual(layout.split(seen["observation"]))
    return [
        getattr(manual, f"move_of_{part}")(row, column)
        for part, legal in layout.split_actions(seen["action_mask"]).items()
        for row, column in np.argwhere(legal)
    ]


class Manual:
    def __init__(self, rows):
        self.rows = rows

    def cell(self, tile):
        return "{},{}".format(*self.rows["tiles"][tile, :2])

    def move_of_game(self, _, column):
        return ("pass", "recall")[column]

    def move_of_spots(self, row, column):
        return f"{FIGURES[column + 1]} {SPOTS[row]}"

    def move_of_tiles(self, row, column):
        return f"{('gold', 'take')[column]} {self.cell(row)}"

    def move_of_cells(self, row, turns):
        return "tile {},{} {}".format(*self.rows["cells"][row, :2], 90 * turns)

    def move_of_flight(self, _, column):
        return f"fly {FIGURES[column + 1]}"

    def move_of_landings(self, row, _):
        _, _, figure, east, south, _ = self.rows["flight"][0]
        x, y = self.rows["tiles"][self.rows["tiles"][:, 2].nonzero()[0][-1], :2]
        far, spot = row // len(SPOTS) + 1, SPOTS[row % len(SPOTS)]
        return f"{FIGURES[figure]} {spot} at {x + far * east},{y + far * south}"

    def move_of_posts(self, row, column):
        tile, figure, owner, spot = self.rows["figures"][row]
        place = f"{SPOTS[spot]} at {self.cell(tile)}"
        named = f"{FIGURES[figure]} {place}"
        player = (self.rows["game"][0, 8] + owner) % len(self.rows["players"])
        joining = (f"follower {place}", f"big {place}")
        return (*joining, f"remove {named}", f"fairy {named}", f"princess {named} of {player}")[
            column
        ]

    def move_of_lakes(self, row, column):
        edges = list(combinations(EDGES, 2))[column]
        return f"ferry {' '.join(edges)} at {self.cell(self.rows['lakes'][row, 0])}"

    def move_of_magic(self, _, column):
        return f"dismiss {('mage', 'witch')[column]}"

    def move_of_targets(self, row, column):
        kind = ("road", "city")[self.rows["targets"][row, 0] - 1]
        return f"{('mage', 'witch')[column]} {kind} {EDGES[row % 4]} at {self.cell(row // 4)}"

    def move_of_spaces(self, row, _):
        return f"robber {row}"

    def move_of_awards(self, row, _):
        return f"rob {(self.rows['awards'][row, 0] + 1) // 2}"

    def move_of_message(self, _, column):
        return ("advance marker", "advance messenger", "act", "seal")[column]

    def move_of_circle(self, _, column):
        return f"crop {('add', 'remove')[column]}"

    def move_of_steps(self, row, _):
        here = self.rows["tiles"][self.rows["trail"][:, 0].argmax(), :2]
        return "dragon {},{}".format(*(here + STEPS[EDGES[row]]))

    def move_of_arrivals(self, row, column):
        spot = SPOTS[self.rows["arrivals"][row, 0]]
        return f"{FIGURES[column + 1]} {spot} at {self.cell(row // 8)}"
