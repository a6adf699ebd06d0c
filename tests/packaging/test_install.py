"""Installed into a fresh environment, away from the checkout, it plays."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.slow import slow

ROOT = Path(__file__).parents[2]

pytestmark = slow


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def wheel_from_sdist(python, folder):
    run(python, "-m", "pip", "install", "--no-compile", "build")
    run("git", "clone", ROOT, folder / "clone")
    run(python, "-m", "build", "--outdir", folder, folder / "clone")
    shutil.rmtree(folder / "clone")
    return next(folder.glob("*.whl"))


def git_url(python, folder):
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """The installs share an environment, so that only the first waits for the dependencies."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder / ("Scripts" if os.name == "nt" else "bin") / "python"


@pytest.mark.parametrize(
    ("source", "has_compiler"), [(wheel_from_sdist, True), (git_url, True), (git_url, False)]
)
def test_an_installed_package_plays(python, source, has_compiler, tmp_path):
    if os.name == "nt" and not has_compiler:
        pytest.skip("MSVC cannot be hidden by CC")
    run(python, "-m", "pip", "uninstall", "--yes", "goldmines")
    environment = os.environ | ({} if has_compiler else {"CC": "no-such-compiler"})
    install = ["install", "--no-compile", "--no-cache-dir", source(python, tmp_path)]
    run(python, "-m", "pip", *install, env=environment)

    engine = "compiled" if has_compiler else "uncompiled"
    played = run(python, Path(__file__).with_name("first_games.py"), engine, cwd=tmp_path)
    assert python.parents[1].name in played.stdout
    assert ("not compiled" in played.stderr) != has_compiler
