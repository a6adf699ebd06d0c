from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, TILES, Game, rl
from tests.rl.oracle import UNSHOWN
from tests.rl.oracle_of_blocks import OracleOfBlocks
from tests.rl.positions import SETUPS, deck_of, out_of_turn_take
from tests.support.games import after, played_at_random, random_positions


def column(game, part, name, player=None):
    layout = rl.Layout.of(game)
    table = layout.split(layout.observe(game, player)["observation"])[part]
    return table[:, layout.columns[part].index(name)].tolist()


def assert_as_documented(game, observer):
    layout = rl.Layout.of(game)
    found = layout.split(layout.observe(game, observer)["observation"])
    for part in UNSHOWN.keys() & found.keys():
        found[part][:, [layout.columns[part].index(name) for name in UNSHOWN[part]]] = 0
    assert_equal(found, layout.split(OracleOfBlocks(layout, game, observer).observation()))


@pytest.mark.parametrize(("players", "expansions"), SETUPS)
def test_every_column_holds_what_the_game_says_from_every_side(players, expansions):
    game = Game(players, expansions=expansions, seed=players, tiny_city=2 + players % 2 * 2)
    phases = Counter()
    for step, position in enumerate(random_positions(game, players)):
        phases[position.phase] += 1
        is_rare = position.phase not in ("tile", "figure") and phases[position.phase] < 9
        has_portal = position.phase == "figure" and "portal" in TILES[position.tile].marks
        if step % (3 * players + 1) == 0 or is_rare or has_portal:
            assert_as_documented(position, step % players)


def test_a_game_that_waits_for_a_draw_has_an_observation_but_no_action():
    game = Game(manual_draw=True, farmers=False)
    assert_as_documented(game, 1)
    assert not rl.Layout.of(game).observe(game)["action_mask"].any()


def test_claims_show_as_bits_counted_from_the_observer():
    game = out_of_turn_take()
    assert_as_documented(game, 1)
    assert list(game.board_gold) == [(0, 0), (0, -1), (0, 1)]
    assert column(game, "tiles", "claimants", 0)[:6] == [0b11, 0, 0b10, 0, 0, 0]
    assert column(game, "tiles", "claimants", 1)[:6] == [0b11, 0, 0b01, 0, 0, 0]


def test_the_builders_extra_turn_shows():
    turns = ("U 1,0 0; follower road E", "B 0,1 0", "U 2,0 0; builder road E", "B 1,1 0")
    game = after(*turns, then=["U", "B", "B"], expansions=["traders"])
    flags = []
    for move in ("tile 3,0 0", "pass", "tile 2,1 0", "pass"):
        game.play(move)
        flags.append(column(game, "game", "builder_extended") + column(game, "game", "extra_turn"))
    assert flags == [[1, 0], [0, 1], [0, 1], [0, 0]]


def test_the_rivers_last_bend_shows():
    def bend(*turns):
        return column(after(*turns, expansions=["river"]), "game", "river_bend")

    assert [bend("RI10 1,0 0"), bend("RI10 1,0 90"), bend("RI7 1,0 0")] == [[1], [3], [0]]


@pytest.mark.parametrize(("players", "expansions"), SETUPS)
def test_nothing_shows_the_order_of_the_deck_or_a_roll_or_a_message_to_come(players, expansions):
    layout = rl.Layout(players, expansions=expansions)
    game = Game(players, expansions=expansions, seed=1)
    assert deck_of(game.reshuffled(0)) != deck_of(game)
    for step, position in enumerate(random_positions(game, 1)):
        seen, other = layout.observe(position), layout.observe(position.reshuffled(step))
        assert all(np.array_equal(seen[name], other[name]) for name in seen)


def test_only_the_player_to_move_has_a_mask():
    game = out_of_turn_take()
    layout = rl.Layout.of(game)
    assert [layout.observe(game, player)["action_mask"].sum() for player in (0, 1)] == [0, 2]


def test_a_batch_of_observations_splits_into_views():
    layout = rl.Layout(3)
    batch = np.zeros((5, 2, layout.observation_size))
    parts = layout.split(batch)
    assert parts["players"].shape == (5, 2, 3, len(layout.columns["players"]))
    for table in parts.values():
        table += 1
    assert (batch == 1).all()
    with pytest.raises(ValueError, match=f"last axis must have length {layout.action_count}"):
        layout.split_actions(batch)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (Game(3), r"needs Layout\(3"),
        (Game(expansions=EXPANSIONS), "needs Layout"),
        (Game(deck=["U"] * 80), "80 tiles is too long"),
        ("game", "reads a Game"),
    ],
)
def test_a_layout_refuses_a_game_that_would_not_fit_its_arrays(game, cause):
    layout = rl.Layout()
    for read in (layout.observe, layout.legal_actions, lambda game: layout.move_of(game, 0)):
        with pytest.raises((TypeError, ValueError), match=cause):
            read(game)


@pytest.mark.parametrize("player", [-1, 2, 2**40, True, 0.0])
def test_only_a_player_observes(player):
    with pytest.raises((TypeError, ValueError), match="player must be"):
        rl.Layout().observe(Game(), player)


def test_earlier_observations_leave_no_trace():
    layout, early = rl.Layout(), Game(seed=1)
    layout.observe(played_at_random(Game(seed=2), 2, moves=150))
    assert_equal(layout.observe(early), rl.Layout().observe(early))
