"""run.py, in a copy of the checkout, on machines that lack something."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import pytest

import run
from tests.packaging.first_games import play_a_move
from tests.support.manual import ROOT
from tests.support.needs import need, need_library
from tests.support.slow import slow

pytestmark = pytest.mark.skipif(os.name == "nt", reason="shell scripts stand in for programs")

STUB_COMPILER = "echo 'xcode-select: note: No developer tools were found.' >&2; exit 1"


def write_script(path, text):
    path.unlink(missing_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)
    return path


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """It has no engine. The functions of `run` work on it too."""
    root = tmp_path / "Ștefan's games"
    built = shutil.ignore_patterns("*.so", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "src", root / "src", ignore=built)
    for file in [*ROOT.glob("*.py"), ROOT / "pyproject.toml", ROOT / "README.md", ROOT / "LICENSE"]:
        shutil.copy(file, root)
    for name in ("ENVIRONMENT", "PYTHON", "COMPLAINT", "WHY_UNCOMPILED"):
        monkeypatch.setattr(run, name, root / getattr(run, name).relative_to(run.ROOT))
    monkeypatch.setattr(run, "ROOT", root)
    for name in ("PYTHONPATH", "GOLDMINES_FROM_SOURCE", "CC"):
        monkeypatch.delenv(name, raising=False)
    return root


@pytest.fixture
def environment(checkout):
    """It borrows the libraries of the tests. Returns the folder of its own."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", run.ENVIRONMENT], check=True)
    [libraries] = run.ENVIRONMENT.glob("lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return libraries


def run_py(*arguments):
    command = [sys.executable, run.ROOT / "run.py", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def test_with_no_compiler_and_no_network_it_says_why_and_plays(environment, tmp_path, monkeypatch):
    need(find_spec("pip"), "this environment has no pip")
    need_library("Cython")
    (tmp_path / "constraints.txt").write_text("ziglang==0", encoding="utf-8")
    monkeypatch.setenv("PIP_CONSTRAINT", str(tmp_path / "constraints.txt"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_NO_BUILD_ISOLATION", "0")  # As pip reads it, this turns isolation off.
    monkeypatch.setenv("CC", str(write_script(tmp_path / "cc", STUB_COMPILER)))
    failure = (
        "No C compiler works here (xcode-select: note: No developer tools were found.)."
        " Zig's compiler could not be fetched.\n"
        "So the game runs uncompiled, with weaker bots. To retry: python run.py compile\n"
    )
    first = run_py("compile")
    assert (first.returncode, "Fetching Zig's compiler" in first.stderr) == (1, True)
    assert first.stderr.endswith(failure)

    # Python skips a .pth file that macOS has hidden. The arena's workers must do without it too.
    [path_file] = environment.glob("__editable__*.pth")
    path_file.unlink()
    later = run_py("arena", "random", "random", "--games=2", "--jobs=1")
    assert later.returncode == 0
    assert later.stderr.startswith(failure)


@pytest.mark.parametrize("is_remembered", [False, True])
def test_an_engine_that_is_missing_for_no_known_reason_is_built(
    environment, is_remembered, monkeypatch
):
    run.stamp_of("game").write_bytes(run.digest(run.game_fingerprint()))
    if is_remembered:
        run.WHY_UNCOMPILED.write_text("There was no compiler.", encoding="utf-8")
    monkeypatch.setattr(run, "install", lambda *_: sys.exit("It installs."))
    if is_remembered:
        assert not run.install_game()
    with pytest.raises(SystemExit, match="It installs"):
        run.install_game(again=is_remembered)


def test_missing_headers_are_named_and_no_compiler_is_fetched(environment, tmp_path, capfd):
    without = f"import sysconfig; sysconfig.get_path = lambda _: {str(tmp_path)!r}"
    (environment / "no_headers.pth").write_text(without, encoding="utf-8")
    assert run.compile_with_zig().startswith(f"Python's headers are missing from {tmp_path}.")
    assert capfd.readouterr().err == ""


def test_an_engine_that_the_system_will_not_load_is_removed(environment):
    run.engine_file().write_bytes(b"no library")
    assert re.match(r".*could not be loaded \(.*_compiled", run.discard_engine_that_cannot_load())
    assert not run.engine_file().exists()


def test_an_environment_whose_python_is_there_but_fails_is_made_again(environment):
    run.stamp_of("game").write_bytes(run.digest(b"the sources"))
    assert run.is_installed("game", b"the sources")
    write_script(run.PYTHON, "echo No Python at C:/Python311 >&2; exit 103")  # As on Windows.
    assert not run.is_installed("game", b"the sources")
    run.create_environment()
    assert run.succeeds(run.PYTHON, "-m", "pip", "--version")


@pytest.mark.skipif(sys.version_info >= (3, 12, 4), reason="this Python takes any folder's name")
def test_a_folder_that_pip_cannot_name_is_refused_in_one_line(checkout, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1250")  # That of a Romanian Windows.
    with pytest.raises(SystemExit, match=r"Ștefan's games, .* Move the folder"):
        run.install_game()


@slow
def test_with_no_compiler_on_the_path_it_compiles_the_engine_and_plays(checkout, tmp_path):
    (tmp_path / "bin").mkdir()
    settings = os.environ | {"PATH": str(tmp_path / "bin")}
    serve = ["serve", "--port=0", "--no-browser", f"--db=sqlite:///{tmp_path / 'games.sqlite'}"]
    log = tmp_path / "log.txt"
    with log.open("wb") as errors:
        server = subprocess.Popen(
            [sys.executable, checkout / "run.py", *serve],
            env=settings,
            stdout=subprocess.PIPE,
            stderr=errors,
        )
    with server:
        try:
            address = re.search(rb"(http://\S+)/", server.stdout.readline())
            assert address, log.read_text(encoding="utf-8")
            play_a_move(address[1].decode())
        finally:
            server.terminate()
    said = log.read_text(encoding="utf-8")
    assert ("Fetching Zig's compiler" in said, "uncompiled" in said) == (True, False), said
    # It plays on that engine in the library, in workers and on a server.
    games = [run.PYTHON, Path(__file__).with_name("first_games.py"), "compiled"]
    subprocess.run(games, env=settings, check=True)
    assert run_py("--version").stderr == ""
