"""Where an optional library is absent, the rest installs and its tests skip. In CI they fail."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

import run
from tests.support.manual import ROOT
from tests.support.needs import need

FILES = {
    "conftest.py": """
import sys
from tests.support.needs import MissingLibraries
sys.modules["numpy"] = None
def pytest_configure(config):
    config.pluginmanager.register(MissingLibraries())
""",
    "folder/conftest.py": "import numpy",
    "folder/test_below.py": "def test_it(): pass",
    "test_at_the_top.py": "from numpy.testing import assert_equal",
    "test_within.py": """
def test_absent(): import goldmines.rl
def test_misspelt(): import numpie
def test_other(): pass
""",
}


@pytest.mark.parametrize(
    ("ci", "outcome"),
    [("", "1 failed, 1 passed, 3 skipped"), ("1", "2 failed, 1 passed, 2 errors")],
)
def test_a_test_that_imports_an_absent_library(ci, outcome, tmp_path):
    (tmp_path / "folder").mkdir()
    for name, code in FILES.items():
        (tmp_path / name).write_text(code)
    command = [sys.executable, "-m", "pytest", "-rs", "--continue-on-collection-errors"]
    paths = os.pathsep.join(map(str, [ROOT, ROOT / "src"]))
    settings = {"CI": ci, "PYTHONPATH": paths, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True
    )
    assert outcome in done.stdout
    assert ("the library numpy is not installed" in done.stdout) == (not ci)


def test_the_runner_names_the_library_without_a_wheel_and_goes_on(monkeypatch, capsys):
    need(find_spec("pip"), "this environment has no pip")
    monkeypatch.setattr(run, "PIP", [sys.executable, *run.PIP[1:], "--no-index"])
    run.install_those_with_wheels(["absent-library", "pytest"])
    assert capsys.readouterr().err == "Found no wheel of absent-library, so its tests will skip.\n"
