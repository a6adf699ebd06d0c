"""What a seed gives for the messages and with the dragon, worked out here from the manual."""

import pytest

from goldmines import TILES, Game
from goldmines._library.records.format import to_record
from tests.support.games import options, played, refusal
from tests.support.seeds import shuffled, split_mix


def first(mark, deck):
    return next(place for place, tile in enumerate(deck) if mark in TILES[tile].marks)


@pytest.mark.parametrize("seed", [0, 1, 2, 2**64 - 1])
def test_the_seeded_deck_and_messages(seed):
    record = to_record(Game(expansions=["dragon", "messengers"], seed=seed))
    assert record["messages"] == shuffled(sorted(record["messages"]), split_mix(seed + 2**63))
    outputs = split_mix(seed)
    deck = shuffled(sorted(record["deck"]), outputs)
    early, late = deck[: first("volcano", deck) + 1], deck[first("volcano", deck) + 1 :]
    held = [tile for tile in early if "dragon" in TILES[tile].marks]
    kept = [tile for tile in early if tile not in held]
    assert record["deck"] == kept + shuffled(late + held, outputs)


def test_a_reshuffle_holds_the_dragon_tiles_back_until_a_volcano_is_in_hand():
    def is_dragon_first(in_hand, seed):
        game = Game(expansions=["dragon"], deck=[in_hand, "PD4", "PD3", "U"])
        deck = to_record(game.reshuffled(seed))["deck"][1:]
        return first("dragon", deck) < first("volcano", deck)

    assert not any(is_dragon_first("U", seed) for seed in range(20))
    assert any(is_dragon_first("PD1", seed) for seed in range(20))


def test_by_hand_no_dragon_tile_is_drawn_while_a_volcano_may_come_first():
    settings = {"expansions": ["dragon"], "manual_draw": True}
    game = Game(deck=["PD1", "PD3", "PD4"], **settings)
    assert (options(game), refusal(game, "draw PD4")) == (["draw PD1", "draw PD3"], "volcano_first")
    game = played("draw PD1; tile 0,1 0; pass", deck=["PD1", "PD3", "PD4"], **settings)
    assert options(game) == ["draw PD3", "draw PD4"]
    assert options(Game(deck=["PD4"], **settings)) == ["draw PD4"]
