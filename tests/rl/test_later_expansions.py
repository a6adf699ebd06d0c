"""What the blocks show that `Game` does not, and the decisions that fall out of turn."""

import numpy as np
import pytest

from goldmines import EXPANSIONS, Game, rl
from goldmines.rl._encoding import longest
from goldmines.rl._environments import rendering
from tests.rl.positions import choice_of_loot, dealt_in
from tests.rl.test_observations import assert_as_documented, column
from tests.support.games import after, played, played_at_random

MESSAGES_DECK = ["U", "U", "B", "W", "E", "W", "W", "U", "U"]
BEFORE_A_MESSAGE = (
    "tile 1,0 0; follower road E; tile 2,0 0; pass; tile 1,1 0; follower monastery",
    "tile 3,0 0; pass; tile 0,1 180; follower city S; tile 4,0 0; pass; tile -1,0 0",
)


def before_a_message(*moves, **settings):
    return played(
        *BEFORE_A_MESSAGE, *moves, deck=MESSAGES_DECK, expansions=["messengers"], **settings
    )


def test_a_robber_picks_its_loot_by_the_row_of_the_award():
    game = choice_of_loot()
    layout = rl.Layout.of(game)
    assert_as_documented(game, 0)
    seen = layout.observe(game)
    awards = layout.split(seen["observation"])["awards"]
    assert sorted(awards[:3].tolist()) == [[0, 0, 0, 0], [2, 1, 1, 0], [4, 1, 1, 0]]
    assert layout.split_actions(seen["action_mask"])["awards"][:3, 0].tolist() == [1, 1, 0]
    assert column(game, "awards", "player", 1)[:2] == [0, 0]


def test_a_robbery_out_of_turn_rewards_the_robber():
    game = choice_of_loot()
    env = rl.env(expansions=game.expansions, reward="score")
    env.reset(options=dealt_in(game))
    for move in game.moves:
        env.step(env.action_of(move))
    assert (env.game.turn_player, env.agent_selection, env.last()[1]) == (1, "player_0", -6)
    env.step(env.action_of("rob 2"))
    assert env.rewards == {"player_0": 2, "player_1": -2}


def test_an_award_shows_where_its_marker_set_off_only_once_it_has_and_loot_is_marked():
    seen = set()
    for seed in range(6):
        game = Game(3, expansions=["robbers", "messengers"], seed=seed)
        for count in range(len(played_at_random(game, seed).moves)):
            if game.moves[count].kind != "advance":
                continue
            position = game._at(count)
            layout = rl.Layout.of(position)
            tables = layout.split(layout.observe(position, 0)["observation"])
            is_loot = tables["robbery"][0, 2]
            own = [row for row in tables["awards"] if row[0] and row[1] == position.to_move]
            robbed = [
                e for e in position.events if e.kind == "score" and e.player == position.to_move
            ]
            assert is_loot == (robbed[-1].subject == "robber")
            if not is_loot:
                assert sum(row[0] for row in own) == tables["track"][position.to_move, 2]
                assert not any(row[2] or row[3] for row in own)
            seen.add(is_loot)
    assert seen == {0, 1}


def test_an_extra_turn_that_a_message_owes_shows_until_it_begins():
    turns = ("U 1,0 0; follower road E", "U 2,0 0", "B 1,1 0", "W 3,0 0", "B 0,1 0", "B 2,1 0")
    game = after(
        *turns, "CC1 -1,0 0; pass; act", expansions=["messengers", "crops"], messages=["tile"]
    )
    assert (game.phase, column(game, "message", "extra_turns")) == ("crop", [1])
    game.play("crop add")
    assert (game.turn_player, column(game, "message", "extra_turns")) == (0, [0])


def test_no_message_shows_before_it_is_turned_up():
    early, other = (before_a_message(messages=[top]) for top in ("knights", "road"))
    layout = rl.Layout.of(early)
    assert np.array_equal(*(layout.observe(game)["observation"] for game in (early, other)))
    for game in (early, other):
        game.play("pass")
    assert [column(game, "message", "reading") for game in (early, other)] == [[3], [7]]
    assert column(early, "message", "worth") == [2]
    assert column(early, "pile", "message") == [0] * 8
    early.play("seal")
    early.play("advance messenger")
    assert column(early, "pile", "message") == [0] * 7 + [3]


def test_a_batch_makes_room_for_a_game_of_more_moves_than_usual():
    deck = ["PD1", *["PD16"] * 120]
    batch, moves = rl.Batch(1, expansions=["dragon"], deck=deck), 0
    step = batch.reset(1)
    while not step.done[0]:
        game = batch.game(0) if moves % 100 == 0 else None
        assert game is None or len(game.moves) == moves
        step, moves = batch.step(batch.sample()), moves + 1
    assert moves > 4 * len(deck)


@pytest.mark.parametrize("expansions", [*([name] for name in EXPANSIONS), EXPANSIONS], ids=str)
def test_no_game_is_longer_than_openspiel_is_told(expansions):
    opening = Game(6, expansions=expansions, manual_draw=True)
    moves = played_at_random(opening.copy(), 1).moves
    chances = sum(move.kind in ("draw", "roll", "reveal") for move in moves)
    assert chances <= longest.most_chances(opening)
    assert len(moves) - chances <= longest.most_decisions(opening)


def test_the_text_of_a_position_has_the_pieces_and_the_track():
    assert rendering.text(choice_of_loot()).endswith("markers: 0 6\nrobbers: 0 none")
    lines = rendering.text(before_a_message("pass", messages=["road"])).splitlines()
    assert lines[-3:-1] == ["markers: 5,0 0,0", "message: road"]
    game = after("FE2 1,0 0; pass; ferry E W at 1,0", "PD1 0,1 0", expansions=EXPANSIONS[6:])
    assert {"ferries: 1,0 E W", "dragon: 0,1", "mage: none"} < {*rendering.text(game).splitlines()}


def test_a_training_set_holds_a_game_with_everything_on(tmp_path):
    stored = rl.self_play(
        "random", tmp_path, games=1, players=6, expansions=EXPANSIONS, jobs=1, progress=False
    )
    examples, game = stored[0], stored.game(0)
    assert len(examples["action"]) == len(game.moves)
    assert examples["action_mask"][np.arange(len(game.moves)), examples["action"]].all()
    step = next(count for count, move in enumerate(game.moves) if move.kind == "dragon") + 1
    assert examples["player"][step] == game._at(step).to_move != game._at(step).turn_player
