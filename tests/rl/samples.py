"""Positions of every phase, for the tests of what takes any position."""

from functools import cache
from random import Random

from goldmines import EXPANSIONS, Game
from tests.rl.positions import choice_of_loot, nowhere_for_the_mage, out_of_turn_take
from tests.support.games import played, random_positions
from tests.support.slow import IS_SLOW_RUN

SETUPS = [(2, ("gold",)), (3, ("river", "flier", "ferries")), (4, EXPANSIONS)]


@cache
def samples(players, expansions):
    """From random games with manual draw: a few for each set of kinds of move on offer."""
    found = {}
    for seed in range(8 if IS_SLOW_RUN else 1):
        start = Game(players, expansions=expansions, manual_draw=True)
        for game in random_positions(start, seed):
            kinds = frozenset(move.kind for move in game.legal_moves())
            found.setdefault((game.phase, kinds), []).append(game.copy())
    pick, each = Random(0).sample, 12 if IS_SLOW_RUN else 3 if players < 4 else 1
    return [game for alike in found.values() for game in pick(alike, min(each, len(alike)))]


def landing():
    return played("tile 0,1 90; fly follower", deck=["FL2", "U"], expansions=["flier"], dice=[1])


def message_to_obey():
    return Game.from_position(
        "players 2; expansions messengers; tiles D 0,0 0 / U 1,0 0; scores 5 0; bag U;"
        " messages road; message knights; laid 1,0; phase message"
    )


def groups():
    """Each has games of one set-up."""
    rare = [[out_of_turn_take()], [choice_of_loot()], [nowhere_for_the_mage()], [landing()]]
    rare += [[message_to_obey()]]
    return [*(samples(*setup) for setup in SETUPS), *rare]


def encoder_for(kind, games, **options):
    return kind(games[0].players, expansions=games[0].expansions, **options)


def named(encoder, graph):
    """Each table as a list of rows, and each row as a dict."""
    return {
        table: [dict(zip(columns, row, strict=True)) for row in graph[table].tolist()]
        for table, columns in encoder.columns.items()
    }
