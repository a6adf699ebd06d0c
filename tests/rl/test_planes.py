import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import Game, rl
from tests.rl.samples import encoder_for, groups
from tests.support.games import after


def shown(encoder, seen, cell):
    """The planes that are not zero on a cell of the first game."""
    column, row = cell - seen["centre"][0] + seen["planes"].shape[-1] // 2
    values = seen["planes"][0, :, row, column].tolist()
    return {name: value for name, value in zip(encoder.planes, values, strict=True) if value}


def test_a_cell_shows_its_features_from_the_movers_side():
    game = after("N 0,-1 180; follower city E", then=("E", "E", "U", "B"), expansions=[])
    encoder = rl.PlaneEncoder(expansions=[])
    seen = encoder.encode([game])
    city = {"city": 1, "points": 2, "points_if_complete": 4, "open_ends": 1}
    city |= {"rival": 1, "figures_1": 1}
    assert shown(encoder, seen, (0, -1)) == {
        **{"tile": 1, "joined E S": 1},
        **{f"{what} {edge}": value for what, value in city.items() for edge in "ES"},
        **{f"field {half}": 1 for half in ("NNW", "NNE", "WSW", "WNW")},
    }
    assert shown(encoder, seen, (1, -1)) == {"open": 1, "fitting": 1}
    numbers = dict(zip(encoder.numbers, seen["numbers"][0], strict=True))
    assert (numbers["players 0 follower"], numbers["players 1 follower"]) == (7, 6)
    assert (numbers["games tiles_left"], numbers["bag E"]) == (3, 1)


def test_every_legal_move_has_actions_on_its_own_cell_and_no_other_has():
    for games in groups():
        encoder = encoder_for(rl.PlaneEncoder, games)
        seen = encoder.encode(games)
        size, count = seen["planes"].shape[-1], len(encoder.action_planes)
        assert_equal(seen["action_mask"], seen["moves"] >= 0)
        for game, moves, centre in zip(games, seen["moves"], seen["centre"], strict=True):
            legal, actions = (
                [] if game.is_chance else game.legal_moves(),
                np.flatnonzero(moves >= 0),
            )
            assert set(moves[actions]) == set(range(len(legal)))
            for action in actions:
                move = legal[moves[action]]
                plane, (row, column) = action // size**2, divmod(action % size**2, size)
                if plane >= count:
                    name = encoder.other_actions[action - count * size**2]
                    assert name == str(move) or name.split()[0] == move.kind == "rob"
                else:
                    assert encoder.action_planes[plane].split()[0] == move.kind
                    cell = tuple(np.add(centre, (column, row)) - size // 2)
                    assert cell == (move.cell or list(game.board)[-1])


def test_a_move_has_an_action_for_each_way_to_say_it():
    game, encoder = Game(deck=["U", "U"]), rl.PlaneEncoder()
    assert encoder.encode([game])["action_mask"].sum() == 2 * len(game.legal_moves())
    game.play("tile 1,0 0")
    moves = encoder.encode([game])["moves"]
    assert np.bincount(moves[moves >= 0]).tolist() == [2, 4, 4, 1]  # A road, two fields, a pass.


def test_a_fixed_size_pads_evenly_and_never_cuts_a_board():
    game = after("U 1,0 0", "U 2,0 0")
    fitted, padded = (rl.PlaneEncoder(size=size).encode([game])["planes"] for size in (None, 9))
    assert_equal(padded, np.pad(fitted, [(0, 0), (0, 0), (2, 2), (2, 2)]))
    with pytest.raises(ValueError, match="needs planes of size 5, and these have 3"):
        rl.PlaneEncoder(size=3).encode([game])
    with pytest.raises(ValueError, match="size must be odd"):
        rl.PlaneEncoder(size=8)
