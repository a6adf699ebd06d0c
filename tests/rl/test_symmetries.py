"""A symmetric position has the symmetric observation, mask and scores."""

from collections import Counter
from itertools import cycle
from random import Random

import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, Game, IllegalMove, rl
from tests.rl.samples import encoder_for, groups, named
from tests.support.games import after, played_at_random
from tests.support.slow import IS_SLOW_RUN

LINKS = {"tile": "tiles", "segment": "segments", "cell": "cells", "action": "actions"}
LINKS |= dict.fromkeys(["feature", "field", "city"], "features")


def cases():
    """The samples of each set-up, shared out among its symmetries."""
    for games in groups():
        symmetries = rl.symmetries(games[0].expansions)[:0:-1]
        for first, symmetry in enumerate(symmetries):
            if some := games[first :: len(symmetries)]:
                yield some, symmetry


def whatever_the_order(encoder, graph):
    """Of the rows. A link stands for what it leads to, and a feature for its segments."""
    tables = named(encoder, graph)
    for at, feature in enumerate(tables["features"]):
        feature["at"] = frozenset(
            (tables["tiles"][row["tile"]]["x"], tables["tiles"][row["tile"]]["y"], row["places"])
            for row in tables["segments"]
            if row["feature"] == at
        )

    def spelled(table, row):
        linked = {n for n in LINKS if row.get(n, -1) >= 0 and table not in ("bag", "pile")}
        return tuple(
            spelled(LINKS[n], tables[LINKS[n]][v]) if n in linked else v for n, v in row.items()
        )

    return {table: Counter(spelled(table, row) for row in rows) for table, rows in tables.items()}


def test_a_mirror_swaps_the_two_tiles_that_are_each_others_image():
    game = after("J 0,-1 180; follower road W", then=("K", "J", "B"), expansions=[])
    assert rl.Symmetry(90, mirrored=True).game(game).position() == (
        "players 2; tiles D 0,0 90 / K 1,0 270; figures follower road E at 1,0 of 0;"
        " scores 0 0; bag B K; player 1; hand J; phase tile"
    )
    assert rl.Symmetry(90).cell((2, -1)) == (1, 2)


def test_mirrors_need_every_tiles_image():
    mirrored = {name for name in EXPANSIONS if len(rl.symmetries([name])) == 8}
    assert mirrored == {"gold", "river", "abbot", "ferries", "messengers"}
    assert len(rl.symmetries([])) == 8
    assert rl.symmetries(EXPANSIONS) == tuple(map(rl.Symmetry, (0, 90, 180, 270)))
    with pytest.raises(ValueError, match="no mirror image in play: IC"):
        rl.Symmetry(mirrored=True).game(Game(expansions=["inns"]))


def test_the_planes_and_the_mask_are_symmetric_and_each_action_is_its_moves_image():
    for games, symmetry in cases():
        encoder, images = encoder_for(rl.PlaneEncoder, games), list(map(symmetry.game, games))
        seen, expected = encoder.encode(games), encoder.encode(images)
        turned = encoder.transform(seen, symmetry)
        for name in ("planes", "numbers", "centre", "action_mask"):
            assert np.array_equal(turned[name], expected[name]), name
        for game, image, old, new in zip(
            games, images, turned["moves"], expected["moves"], strict=True
        ):
            legal, legal_images = game.legal_moves(), image.legal_moves()
            for was, now in set(zip(old[old >= 0], new[old >= 0], strict=True)):
                assert symmetry.move(game, legal[was]) == legal_images[now]
        assert np.array_equal(encoder.transform(turned, symmetry.inverse)["moves"], seen["moves"])


def test_the_graph_is_symmetric():
    for games, symmetry in cases():
        encoder = encoder_for(rl.GraphEncoder, games)
        for game in games[: None if IS_SLOW_RUN else 1]:
            turned = encoder.transform(encoder.encode([game]), symmetry)
            expected = encoder.encode([symmetry.game(game)])
            assert whatever_the_order(encoder, turned) == whatever_the_order(encoder, expected)


def test_a_move_and_its_image_lead_to_symmetric_positions_with_the_same_scores():
    for games, symmetry in cases():
        for game in games[:: 1 if IS_SLOW_RUN else 3]:
            game, image = game.copy(), symmetry.game(game)
            assert symmetry.inverse.game(image).key == game.key
            if not game.is_over:
                move = Random(game.key).choice(game.legal_moves())
                image.play(symmetry.move(game, move))
                game.play(move)
            assert (image.scores, image.projected_scores) == (game.scores, game.projected_scores)
            if game.phase != "take":  # Of equal nuggets, the engine deals out the western first.
                assert image.key == symmetry.game(game).key


@pytest.mark.parametrize("expansions", [(), ("river", "ferries", "messengers"), EXPANSIONS[1:]])
def test_an_image_has_the_image_of_the_deal_and_ends_with_the_same_scores(expansions):
    symmetry = rl.symmetries(expansions)[-1]
    game = played_at_random(Game(3, expansions=expansions, seed=1), 1, moves=60)
    image = symmetry.game(game)
    for place in cycle(range(7)):
        if game.is_over:
            break
        move = (moves := game.legal_moves())[place % len(moves)]
        image.play(symmetry.move(game, move))
        game.play(move)
    assert (image.is_over, image.scores) == (True, game.scores)


def test_wrong_use_is_refused():
    game, planes = Game(seed=1), rl.PlaneEncoder()
    with pytest.raises(ValueError, match="rotation must be 0, 90"):
        rl.Symmetry(45)
    with pytest.raises(TypeError, match="mirrored must be true or false"):
        rl.Symmetry(0, "yes")
    with pytest.raises(IllegalMove):
        rl.Symmetry(90).move(game, "pass")
    with pytest.raises(TypeError, match="needs a Game"):
        rl.Symmetry(90).game(game.position())
    with pytest.raises(TypeError, match="a symmetry is one of"):
        planes.transform(planes.encode([game]), 3)
    with pytest.raises(ValueError, match="the mask's shape"):
        planes.transform_actions(np.zeros(3), planes.encode([game]), rl.Symmetry())


def test_any_values_of_actions_can_be_turned_and_turned_back():
    planes = rl.PlaneEncoder()
    seen = planes.encode([Game(deck=["J"]), Game(deck=["U"]), Game(deck=["B"])])
    values = np.random.default_rng(0).random(seen["action_mask"].shape) * seen["action_mask"]
    for symmetry in rl.symmetries():
        turned, image = (
            planes.transform_actions(values, seen, symmetry),
            planes.transform(seen, symmetry),
        )
        assert_equal(turned > 0, image["action_mask"] > 0)
        assert_equal(planes.transform_actions(turned, image, symmetry.inverse), values)
