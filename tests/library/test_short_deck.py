"""The deck of a shorter game."""

from collections import Counter

import pytest

from goldmines import TILES, Game
from goldmines._library.records import from_record, to_record
from goldmines._library.setup import tiles_in_play
from goldmines._library.short_deck import is_short, short_deck
from goldmines._tables.views.catalogue import catalogue
from goldmines._tiles import EXPANSIONS
from tests.support.games import MIXES, played_at_random


def shown_on(deck):
    return Counter(
        thing
        for tile in map(TILES.get, deck)
        for thing in {*tile.marks, *(m for s in tile.segments for m in (s.kind, *s.marks))}
    )


@pytest.mark.parametrize("expansions", [*((name,) for name in EXPANSIONS), EXPANSIONS])
def test_it_is_a_part_of_the_full_deck_and_lacks_nothing_that_it_shows(expansions):
    full = Counter(tiles_in_play(expansions))
    everything = shown_on(full.elements())
    for seed in range(20):
        deck = short_deck(expansions, seed)
        assert Counter(deck) <= full
        assert abs(len(deck) - full.total() / 2) <= 1
        assert shown_on(deck).keys() == everything.keys()
        for sign in ("gold", "flier", "ferry", "magic", "robber", "club", "volcano", "dragon"):
            assert 2 * shown_on(deck)[sign] == everything[sign]


def test_the_river_comes_first_and_no_dragon_before_a_volcano():
    for seed in range(20):
        tiles = [TILES[tile] for tile in short_deck(EXPANSIONS, seed)]
        assert [tile.id for tile in tiles if tile.river] == [*(t.id for t in tiles[:5]), "RI2"]
        assert tiles[5].id == "RI2"
        signs = [mark for tile in tiles for mark in tile.marks]
        assert signs.index("volcano") < signs.index("dragon")


def test_the_seed_chooses_the_tiles():
    assert short_deck(("gold",), 1) == short_deck(("gold",), 1)
    assert len({tuple(sorted(short_deck(("gold",), seed))) for seed in range(5)}) == 5


def test_the_catalogue_s_counts_add_up_to_the_tiles_of_any_mix():
    counts = catalogue(compiled=True)["tile_counts"]
    for seed, mix in enumerate(MIXES):
        for length, deck in (("full", None), ("short", short_deck(mix, seed))):
            game = Game(expansions=mix, deck=deck, manual_draw=True)
            tiles = len(game.board) + sum(game.remaining.values())
            assert sum(counts[length][name] for name in ("base", *mix)) == tiles
            assert is_short(game) == (length == "short")


@pytest.mark.parametrize("hide_undrawn", [False, True])
def test_a_record_of_it_plays_on_to_the_end(hide_undrawn):
    game = Game(6, expansions=EXPANSIONS, deck=short_deck(EXPANSIONS, 3), seed=3)
    game = played_at_random(game, 3, moves=60)
    loaded = from_record(to_record(game, hide_undrawn=hide_undrawn))
    assert is_short(loaded)
    assert loaded.remaining == game.remaining
    finished = played_at_random(loaded, 4)
    assert finished.ending == "played_out"
    assert len(finished.board) + len(finished.discarded) == 102
