"""Short games in which the expansions' rules soon come into play."""

from goldmines import EXPANSIONS, TILES, Game, Phase
from goldmines._library.records import to_record
from tests.support.games import random_positions

# Random play seldom comes to a choice of gold or of loot.
LATER_PHASES = set(Phase) - {"draw", "tile", "gold", "figure", "take", "rob", "over"}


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
