"""A feature's chance of being finished, where it can be worked out by hand."""

import pytest

from goldmines import Game
from goldmines._coach.judging import finishing
from goldmines._coach.judging.finishing import dead_ends, finishing_chance
from tests.support.games import after

CITY = "N 0,-1 180; follower city E"  # Player 0's. One E would close it.


@pytest.fixture(autouse=True)
def as_many_deals_as_when_compiled(monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 1000)


def chance(game, cell=(0, -1), spot="city E"):
    return finishing_chance(game, game.feature_at(cell, spot))


@pytest.mark.parametrize(
    ("players", "to_come", "exact"),
    [
        (2, "UEUUUU", 3 / 5),  # The rival holds the first, and player 0 draws three of the rest.
        (2, "UEEUUU", 1 - 2 / 5 * 1 / 4),
        (3, "UEUUUU", 2 / 5),
        (2, "EUUUUU", 0),  # The only one is in the rival's hand.
        (2, "UCUUUU", 0),  # It fits, and leaves the city open.
    ],
)
def test_one_gap(players, to_come, exact):
    assert chance(after(CITY, then=to_come, players=players)) == pytest.approx(exact, abs=0.04)


def test_the_tile_in_hand_counts_for_its_holder():
    assert chance(after(CITY, "U 1,0 0", then="EUUU")) == 1


def test_two_gaps_need_two_tiles():
    game = after("R 0,-1 180; follower city E", then="UEEUU")
    assert chance(game) == pytest.approx(2 / 4 * 1 / 3, abs=0.04)


def test_a_monastery_is_built_round_tile_by_tile():
    """It lacks five tiles, and two of their cells touch nothing yet."""
    turns = ("B 0,1 0; follower monastery", "U 1,0 0", "U -1,0 0")
    enough, too_few = (after(*turns, then="B" * size) for size in (10, 9))
    assert [chance(game, (0, 1), "monastery") for game in (enough, too_few)] == [1, 0]
    assert dead_ends(enough, enough.feature_at((0, 1), "monastery")) == ()


def test_the_order_of_the_deck_plays_no_part():
    game = Game(expansions=["river"], seed=1)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    features = [feature for feature in game.features() if finishing.is_unfinished(feature)]
    chances = [[finishing_chance(game.reshuffled(seed), f) for f in features] for seed in (1, 2)]
    assert chances[0] == chances[1]
    assert min(chances[0]) > 0.5


def test_a_cell_that_no_tile_fits():
    game = after(CITY, "U 1,0 0", then="UCV")
    assert dead_ends(game, game.feature_at((0, -1), "city E")) == ((1, -1),)
