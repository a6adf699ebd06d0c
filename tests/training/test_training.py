"""`goldmines train`, and the model that it fits."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import torch
from typer.testing import CliRunner

from goldmines import Game
from goldmines._cli import app
from goldmines._training import fitting
from goldmines._training.batches import batches_of
from goldmines._training.folder import read_games, read_weights
from goldmines._training.model import Model, model_of
from goldmines._training.playing import player_by, practise
from goldmines.bots import _network
from tests.server.running import wait_until

STORED = Path(__file__).parents[1] / "fixtures" / "training-run-v1"
BRIEFLY = ["--games=2", "--steps=2", "--test-games=4", "--jobs=1", "--width=16"]

torch.set_num_threads(1)


@pytest.fixture(scope="module")
def games():
    """One of them has three players and several expansions."""
    return read_games(STORED / "generation-001" / "games-00000.json.gz")


def train(folder, *options):
    return CliRunner().invoke(app, ["train", str(folder), *BRIEFLY, *options])


def test_the_model_and_the_engine_give_the_same_estimates_and_chances(games):
    weights = read_weights(_network.FILE)
    model, search = model_of(weights), player_by(weights.network())
    assert model.rounded().to_bytes() == weights.to_bytes()
    for played in games:
        [batch] = batches_of([played])
        worths, spread = model(batch)
        chances = (worths / spread[:, None] * model.sharpness[batch.players - 2]).softmax(1)
        game, compared = Game(**played["game"]), 0
        for move in played["moves"].split(";")[:80]:
            blind = game._blind()
            blind.play(move)
            game.play(move)
            if blind._is_between_turns:
                found = search.assess(blind._state)
                assert found[0] == pytest.approx(worths[compared].tolist(), abs=0.15)
                assert found[1] == pytest.approx(chances[compared].tolist(), abs=0.01)
                compared += 1
        assert compared > 20


def test_a_new_model_corrects_nothing_and_a_fit_learns_how_its_games_end(games):
    torch.manual_seed(0)
    model, [batch] = Model(16), batches_of(games[:1])
    assert torch.equal(model(batch)[0], batch.linear)

    def error():
        return ((model(batch)[0] - batch.final_scores).var(1)).mean().item()

    before = error()
    fitting.fit(model, [batch] * 120, 120, 0.01)
    assert error() < before / 2


def test_what_a_player_gives_up_by_exploring_is_counted_once_and_for_them():
    played = practise(player_by(None), Random(1))
    [batch] = batches_of([played])
    for player in range(2):
        losses = [loss for before, who, loss in played["given_up"] if who == player and before]
        assert batch.given_up[:, player].sum().item() == pytest.approx(sum(losses))
    assert batch.given_up.sum() > 1


def test_a_stored_run_goes_on_and_keeps_what_it_has(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "run")
    first = folder / "generation-001" / "master.weights"
    stored = first.read_bytes()
    done = train(folder, "--generations=2")
    assert done.exit_code == 0, done.output
    assert "Generation 2 won" in done.output
    assert first.read_bytes() == stored
    assert read_weights(folder / "generation-002" / "master.weights") != read_weights(first)


def test_a_network_that_is_fitted_again_is_tested_again(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "run")
    (folder / "generation-001" / "master.weights").unlink()
    assert "of 2 games" in train(folder, "--test-games=2").output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for one process")
def test_after_ctrl_c_the_same_command_plays_only_what_is_missing(tmp_path):
    command = [sys.executable, "-m", "goldmines", "train", tmp_path, *BRIEFLY, "--steps=99999"]
    piece = tmp_path / "generation-001" / "games-00000.json.gz"
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as training:
        try:
            wait_until(piece.exists)
        finally:
            training.send_signal(signal.SIGINT)
        said = training.stderr.read()
    assert (training.returncode, "resume" in said, "Traceback" in said) == (130, True, False)
    written = piece.stat().st_mtime_ns
    assert "Generation 1 won" in train(tmp_path).output
    assert piece.stat().st_mtime_ns == written


@pytest.mark.parametrize("file", ["master.weights", "games-00000.json.gz"])
def test_a_damaged_file_is_named(tmp_path, file):
    folder = shutil.copytree(STORED, tmp_path / "run")
    damaged = folder / "generation-001" / file
    damaged.write_bytes(damaged.read_bytes()[:300])
    done = train(folder, "--generations=2")
    assert (done.exit_code, f"cannot read {damaged}" in done.output) == (1, True)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--width=20", "multiple of 16"),
        ("--learning-rate=nan", "above 0"),
        ("--start=nowhere", "cannot read nowhere"),
        ("--seed=1", "its seed is 0, not 1"),
    ],
)
def test_a_wrong_option_is_refused_with_the_cause(tmp_path, option, cause):
    done = train(shutil.copytree(STORED, tmp_path / "run"), option)
    assert (done.exit_code != 0, cause in done.output) == (True, True), done.output
