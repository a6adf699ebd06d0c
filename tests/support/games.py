"""Short ways to write down a game, to play one at random, and to see all of one."""

import gzip
import json
import os
import random
from itertools import combinations

import pytest

from goldmines import EXPANSIONS, Game, IllegalMove
from tests.support.slow import IS_SLOW_RUN

# None, each alone, each pair, and all. Rules that clash mostly do so in pairs.
# Only the slow run has time for every pair.
_PAIRS = list(combinations(EXPANSIONS, 2))
if not IS_SLOW_RUN:
    _PAIRS = random.Random(0).sample(_PAIRS, 12)
MIXES = [(), *combinations(EXPANSIONS, 1), *_PAIRS, EXPANSIONS]


FROM_SOURCE = os.environ | {"GOLDMINES_FROM_SOURCE": "1"}


def after(*turns, then=("U", "U"), expansions=("gold",), **settings):
    """The game after some turns, each like `"GM8 1,0 0; gold 0,0; follower road E"`.

    A turn that names no figure passes, unless it ends in `...`. The tiles of `then` follow, so
    `then=()` ends the game. The start tile has its city north and its road east to west.
    """
    deck = [turn.split()[0] for turn in turns]
    game = Game(deck=[*deck, *then], expansions=expansions, **settings)
    for turn in turns:
        placement, *rest = turn.removesuffix("...").split(";")
        game.play(f"tile {placement.split(maxsplit=1)[1]}")
        for move in rest:
            game.play(move)
        if game.phase == "figure" and not turn.endswith("..."):
            game.play("pass")
    return game


def played(*turns, **settings):
    """The game after some turns with every move written out, each like `"tile 1,0 0; pass"`."""
    game = Game(**settings)
    for move in "; ".join(turns).split("; ") if turns else ():
        game.play(move)
    return game


def options(game):
    return [str(move) for move in game.legal_moves()]


def refusal(game, move):
    """The code with which a move is refused. The game must be none the worse."""
    before = everything(game)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert everything(game) == before
    return refused.value.code


def events(game, kind):
    return [event for event in game.events if event.kind == kind]


def sum_of(event):
    return [(term.name, term.count, term.each) for term in event.terms]


def random_positions(game, seed):
    """Play at random, and yield the same game before each move and at the end."""
    choose = random.Random(seed).choice
    while not game.is_over:
        yield game
        game.play(choose(game.legal_moves()))
    yield game


def played_at_random(game, seed, moves=None):
    for position in random_positions(game, seed):
        if len(position.moves) == moves:
            break
    return game


def everything(game):
    """All that can be read of a game."""
    names = (
        "players expansions names phase turn turn_player to_move tile moves is_over winners scores"
        " gold goods supply reserve breakdown projected_scores board board_gold open_cells figures"
        " remaining discarded events ending forfeits rolls is_chance ferries mage witch dragon"
        " dragon_path fairy fairy_follower markers robbers message message_pile"
    )
    readings = {name: getattr(game, name) for name in names.split()}
    return readings | {"legal": game.legal_moves(), "features": game.features()}


def reference_games(reference, name, folder="games"):
    with gzip.open(reference / folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def reference_tiles(reference):
    """Those of the sets that we have."""
    tiles, more = (
        json.loads((reference / f).read_bytes()) for f in ("tiles.json", "tiles-more.json")
    )
    ours = [t for t in more if t["set"] in EXPANSIONS and t["set"] != "abbot"]
    return tiles + ours + [t for t in more if t.get("replaces") in {our["id"] for our in ours}]
