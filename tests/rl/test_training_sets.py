import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, Game, rl
from goldmines.bots import create
from tests.rl.positions import deck_of, rewound
from tests.support.games import played_at_random
from tests.support.json_edits import AS_PEOPLE_SAVE_IT

FIXTURE = Path(__file__).parents[1] / "fixtures" / "training-set-v1"
SHARD = "game-0000001.npz"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "set")


def test_each_decision_is_a_row_with_its_outcome_from_the_movers_side():
    game = played_at_random(Game(seed=3), 3)
    rows, replay, layout = rl.training_examples(game), rewound(game), rl.Layout()
    for row, move in enumerate(game.moves):
        mover = replay.to_move
        lead = game.scores[mover] - game.scores[1 - mover]
        outcome = {"player": mover, "lead": lead, "win": np.sign(lead)}
        expected = layout.observe(replay) | outcome | {"action": layout.action_of(replay, move)}
        assert_equal({name: values[row] for name, values in rows.items()}, expected)
        replay.play(move)
    assert lead != 0 and len(rows["action"]) == len(game.moves)


def test_draws_make_no_rows_and_an_unfinished_game_makes_none():
    game = played_at_random(Game(deck=["U", "B"], manual_draw=True), 1)
    assert rl.training_examples(game)["player"].tolist() == [0, 0, 1, 1]
    assert rl.training_examples(Game(deck=[]))["action_mask"].shape == (0, 897)
    with pytest.raises(ValueError, match="only a finished game"):
        rl.training_examples(Game())


def test_self_play_seats_the_bots_in_turn_on_new_decks_and_any_number_of_cores(tmp_path):
    rules = {"players": 3, "expansions": ["river"], "tiny_city": 2, "games": 3}
    stored = rl.self_play(["medium", "random", "random"], tmp_path / "a", jobs=1, **rules)
    games = [stored.game(item) for item in range(3)]
    assert [game.names.index("medium") for game in games] == [0, 1, 2]
    assert len({tuple(deck_of(game)) for game in games}) == 3
    assert {(game.expansions, game.tiny_city) for game in games} == {(("river",), 2)}
    assert_equal(list(stored), [rl.training_examples(game) for game in games])
    again = rl.self_play(["medium", "random", "random"], tmp_path / "b", jobs=2, **rules)
    assert_equal(list(again), list(stored))


def test_a_bot_that_was_edited_is_loaded_afresh(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for place in (0, -1):
        code = f"class Bot:\n  def choose(self, game): return game.legal_moves()[{place}]"
        Path("mine.py").write_text(code)
        game = rl.self_play("mine:Bot", f"set{place}", games=1).game(0)
        assert game.moves[0] == rewound(game).legal_moves()[place]


def test_version_1_opens_and_its_layout_has_not_changed():
    stored = rl.TrainingSet(FIXTURE)
    assert (len(stored), stored.layout) == (1, rl.Layout(3, expansions=EXPANSIONS[:5]))
    assert_equal(stored[0], rl.training_examples(stored.game(0)))
    with np.load(FIXTURE / SHARD) as plain:
        assert_equal(plain["observation"], stored[-1]["observation"])


def test_version_1_resumes_and_other_settings_leave_it_alone(folder):
    rules = {"players": 3, "expansions": EXPANSIONS[:5], "games": 2, "progress": False}
    with pytest.raises(rl.TrainingSetError, match="another training set: its seed is 0, not 5"):
        rl.self_play("medium", folder, seed=5, **rules)
    assert len(rl.TrainingSet(folder)) == 1
    assert len(rl.self_play("medium", folder, **rules)) == 2
    assert (folder / SHARD).read_bytes() == (FIXTURE / SHARD).read_bytes()


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_the_settings_may_have_been_resaved(folder, way):
    settings = folder / "training-set.json"
    settings.write_bytes(AS_PEOPLE_SAVE_IT[way](settings.read_text()))
    assert rl.TrainingSet(folder).layout.players == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "its version is 2, and this goldmines reads 1"),
        ({"layout": 2}, "its layout is 2"),
        ({"format": "goldmines"}, "does not describe a training set"),
        ({"players": "3"}, "players must be an integer"),
        (
            {"players": 2},
            r"its observation does not fit .*: it is int16 of shape \(\d+, \d+\), not",
        ),
    ],
)
def test_other_settings_are_named(folder, change, cause):
    settings = folder / "training-set.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | change))
    with pytest.raises(rl.TrainingSetError, match=cause):
        rl.TrainingSet(folder)[0]


@pytest.mark.parametrize("key", ["players", "expansions"])
def test_a_missing_setting_is_named(folder, key):
    settings = folder / "training-set.json"
    settings.write_text(settings.read_text().replace(key, "other"))
    with pytest.raises(rl.TrainingSetError, match=f"it lacks '{key}'"):
        rl.TrainingSet(folder)


def test_a_shard_may_have_been_resaved_with_more_arrays_but_not_with_others(folder):
    stored = rl.TrainingSet(folder)
    with np.load(FIXTURE / SHARD) as shard:
        arrays = dict(shard)
    np.savez(folder / SHARD, **arrays, weight=arrays["win"])
    assert_equal(stored[0], rl.TrainingSet(FIXTURE)[0])
    np.savez(folder / SHARD, **arrays | {"win": arrays["win"].astype(float)})
    with pytest.raises(rl.TrainingSetError, match=r"its win .* float64 .*, not float32"):
        stored[0]
    del arrays["lead"]
    np.savez(folder / SHARD, **arrays)
    with pytest.raises(rl.TrainingSetError, match="it lacks the array 'lead'"):
        stored[0]
    (folder / SHARD).unlink()
    with pytest.raises(rl.TrainingSetError, match=r"No such file or directory$"):
        stored[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-500]),
        lambda path: path.write_bytes(path.read_bytes()[:900] + b"x" * 9 + path.read_bytes()[909:]),
        lambda path: np.savez(path, action=[1]),
        lambda path: np.savez(path, observation=np.array([{}])),
    ],
)
def test_a_damaged_shard_is_named(folder, damage):
    damage(folder / SHARD)
    with pytest.raises(rl.TrainingSetError, match=f"{SHARD}.*Delete it"):
        rl.TrainingSet(folder)[0]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"bots": create("easy")}, "name one as package.module:Class"),
        ({"bots": ["easy"] * 3}, "one for each of the 2 seats"),
        ({"bots": "genius"}, "unknown bot"),
        ({"games": 0}, "games must be from 1"),
        ({"seconds": "1"}, "seconds must be a number"),
        ({"timeout": "1"}, "timeout must be"),
    ],
)
def test_a_wrong_request_is_refused_before_any_file(tmp_path, request_, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        rl.self_play(**{"bots": "easy", "folder": tmp_path / "set"} | request_)
    with pytest.raises(rl.TrainingSetError, match="cannot read"):
        rl.TrainingSet(tmp_path / "set")
