"""The compiled and the uncompiled engine are one engine, and agree with an independent one."""

import os
import subprocess
import sys
import traceback
from pathlib import Path

import pytest

import goldmines
from goldmines import TILES
from goldmines._engine.listing import Lister
from tests.support.games import FROM_SOURCE, reference_tiles
from tests.support.slow import IS_SLOW_RUN

BUILDS = {"as installed": None, "from source": FROM_SOURCE}
TRANSCRIPT = """
import random, goldmines
for seed in range(20):
    chance = random.Random(seed)
    expansions = [name for name in goldmines.EXPANSIONS if chance.random() < 0.6 or not seed]
    game = goldmines.Game(2 + seed % 5, expansions=expansions, seed=chance.getrandbits(64))
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
        if chance.random() < 0.02:
            print(game.playout(chance.getrandbits(64)), game.projected_scores)
    print(game.moves, game.events)
"""


def run(*arguments, env=None):
    done = subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.mark.parametrize("build", BUILDS)
def test_every_reference_game_agrees_turn_by_turn(reference, build):
    """From source, only the slow run takes them all: the others take those with everything on."""
    takes_all = IS_SLOW_RUN or (goldmines.COMPILED and not BUILDS[build])
    files = sorted((reference / "games").glob("*.jsonl.gz" if takes_all else "all.jsonl.gz"))
    done = run(reference / "check_games.py", *files, env=BUILDS[build])
    agreed, total = done.stdout.split()[0].split("/")
    assert int(agreed) == int(total) >= (600 if takes_all else 50)


@pytest.mark.parametrize("build", BUILDS)
def test_every_reference_game_of_the_later_expansions_agrees(reference, build):
    """From source, only the slow run takes them all: the others take those with all twelve."""
    takes_all = IS_SLOW_RUN or (goldmines.COMPILED and not BUILDS[build])
    files = (reference / "games-more").glob("*.jsonl.gz" if takes_all else "model-box.jsonl.gz")
    done = run(reference / "check_more.py", *sorted(files), env=BUILDS[build])
    agreed, _, total, *_ = done.stdout.split()
    assert int(agreed) == int(total) >= (351 if takes_all else 20)


def test_the_tiles_are_those_of_the_reference(reference):
    facts = reference_tiles(reference)
    assert {tile["id"]: (tile["set"], tile["count"], tuple(tile["edges"])) for tile in facts} == {
        tile.id: (tile.set, tile.count, tile.edges) for tile in TILES.values()
    }


def test_both_builds_play_the_same_games():
    installed, plain = (run("-c", TRANSCRIPT, env=env) for env in BUILDS.values())
    assert installed.stdout == plain.stdout != ""


def test_an_engine_that_is_not_compiled_says_so_unless_its_source_was_asked_for():
    show = "import goldmines; print(goldmines.COMPILED)"
    asked = run("-c", show, env=FROM_SOURCE)
    lacking = run("-c", f"import sys; sys.modules['goldmines._compiled'] = None; {show}")
    assert asked.stdout == lacking.stdout == "False\n"
    assert (asked.stderr, "not compiled" in lacking.stderr) == ("", True)


@pytest.mark.skipif(not goldmines.COMPILED, reason="the source needs no help to be named")
def test_a_traceback_through_compiled_code_leads_to_the_real_file():
    with pytest.raises(TypeError) as raised:
        Lister(len).legal_moves(goldmines.Game()._state)
    last = traceback.extract_tb(raised.tb)[-1]
    assert Path(last.filename).match("goldmines/_engine/listing.py")
    assert last.line == "self.made[slot] = self.make(move)"


@pytest.mark.skipif(not os.environ.get("CI"), reason="only CI is sure to have a C compiler")
def test_the_engine_is_compiled_in_ci():
    assert bool(os.environ.get("GOLDMINES_FROM_SOURCE")) != goldmines.COMPILED


def test_the_compiled_engine_is_no_older_than_its_source():
    package = Path(goldmines.__file__).parent
    if not goldmines.COMPILED or "site-packages" in package.parts:
        pytest.skip("only a build inside the checkout can go stale")
    built = Path(sys.modules["goldmines._compiled"].__file__).stat().st_mtime
    for declarations in package.rglob("*.pxd"):
        for source in (declarations, declarations.with_suffix(".py")):
            assert built >= source.stat().st_mtime, f"{source.name} has changed: build again"


def test_importing_the_library_loads_no_web_database_or_terminal_package():
    loaded = run("-c", "import sys, goldmines.bots; print(*sys.modules)").stdout
    heavy = {"fastapi", "sqlalchemy", "uvicorn", "typer", "rich", "numpy", "goldmines._drawing"}
    assert not heavy & set(loaded.split())


def test_importing_the_library_leaves_the_readers_of_files_and_positions_for_later():
    loaded = run("-c", "import sys, goldmines; print(*sys.modules)").stdout.split()
    assert "goldmines._library.records" not in loaded
    assert "goldmines._library.position_text.reader" not in loaded
