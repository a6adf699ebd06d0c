"""The worked example, for a few seconds."""

import ast
import runpy
from pathlib import Path

import pytest
import torch

from goldmines import Game
from goldmines.bots._reports import checked_report
from tests.support.games import after

EXAMPLE = Path(__file__).parents[2] / "examples" / "alphazero.py"


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(EXAMPLE))


def test_it_uses_only_public_names():
    for node in ast.walk(ast.parse(EXAMPLE.read_text(encoding="utf-8"))):
        name = getattr(node, "attr", None) or getattr(node, "module", None) or ""
        assert "._" not in f".{name}".replace("__init__", "")


def test_it_trains_and_resumes_to_the_same_network_which_plays_as_a_bot(
    example, tmp_path, monkeypatch
):
    def short_game(**settings):
        return Game(deck=["E", "GM8", "U", "V", "B", "N"], **settings)

    monkeypatch.setitem(example["learn"].__globals__, "Game", short_game)
    for folder, stops in {"whole": [2], "resumed": [1, 2]}.items():
        for generations in stops:
            example["learn"](tmp_path / folder, generations, 2, 2, simulations=8, seed=0)
    untrained, whole, resumed = (
        torch.load(tmp_path / file)
        for file in ("whole/generation-000.pt", "whole/latest.pt", "resumed/latest.pt")
    )
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
    assert not any(torch.equal(whole[name], untrained[name]) for name in whole if "weight" in name)
    curve = (tmp_path / "resumed" / "curve.csv").read_text().splitlines()
    assert [line.split(",")[0] for line in curve] == ["games", "0", "2", "4"]

    bot = example["Player"](checkpoint=tmp_path / "whole" / "latest.pt")
    game = after("N 0,-1 180", "U 1,0 0; follower road E", "U -1,0 0", then=["E"])
    assert str(bot.choose(game)) == "tile 1,-1 270"  # It closes the city, and will score it.
    visits = checked_report(game, bot.move_report())["visits"]
    assert visits["tile 1,-1 270"] == max(visits.values())
