"""Short games in which the expansions' rules soon come into play."""

import json
from pathlib import Path

from goldmines import EXPANSIONS, TILES, Game, Phase
from goldmines._library.records import to_record
from tests.support.games import random_positions

# Random play seldom comes to a choice of gold or of loot.
LATER_PHASES = set(Phase) - {"draw", "tile", "gold", "figure", "take", "rob", "over"}

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
BACKUP = json.loads((FIXTURES / "backup-v1.json").read_bytes())
STUDY = json.loads((FIXTURES / "study-v1.json").read_bytes())
EDITS = [
    *("lay U 1,0 90", "lay FE3 -1,0 0", "lay PD1 0,1 0", "lift 1,0", "turn 0,0", "turn 1,0"),
    *("stand follower road E at 0,0 of 1", "withdraw follower road E at 0,0 of 0"),
    *("nuggets +1 at 0,0", "put mage road E at 0,0", "move ferry 1,0", "move fairy 0,0"),
    *("drop dragon 0,1", "players 3", "players 2", "player 1", "count scores 7 of 1", "hand V"),
    *("hand", "bag -1 U", "bag +1 U", "fill", "empty", "rules expansions gold; farmers no"),
    f"rules expansions {' '.join(EXPANSIONS)}",
]


def marked_deck(expansions, seed):
    """A whole deck, with the river first and then the tiles that bring a rule of their own."""
    deck = to_record(Game(expansions=expansions, seed=seed))["deck"]
    return sorted(deck, key=lambda tile: (not TILES[tile].river, not TILES[tile].marks))


def in_later_phases():
    """A position in each."""
    found, expansions = {}, [name for name in EXPANSIONS if name != "river"]
    for seed in range(100):
        bag = marked_deck(expansions, seed)[:40]
        game = Game(expansions=expansions, deck=bag, manual_draw=True)
        for position in random_positions(game, seed):
            if position.phase in LATER_PHASES - found.keys():
                found[position.phase] = position.copy()
        if found.keys() == LATER_PHASES:
            return list(found.values())
    raise AssertionError(f"random play never came to {LATER_PHASES - found.keys()}")
