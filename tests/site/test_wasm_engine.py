"""The site's Python, started under Node by the worker's own code, and the build that makes it."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from site_build import engine
from site_build.engine import BuildError, cache, pyodide, runtime_files
from site_build.engine.contents import library_files
from site_build.engine.node import node_program
from tests.site.static_host import StaticHost
from tests.support.slow import IS_SLOW_RUN

HERE = Path(__file__).parent
REPLAY = """
import sys, goldmines

print(sys.platform, goldmines.COMPILED)
sys.dont_write_bytecode = True
sys.path += ["/reference", "/{}/python_stdlib.zip"]  # The checkers need gzip, which the site lacks.
import check_games, check_more, glob

check_games.main(glob.glob("/reference/games/*.jsonl.gz"))
check_more.main(glob.glob("/reference/games-more/{}.jsonl.gz"))
"""
IMPORT_ALL = """
import importlib, pathlib, goldmines

root = pathlib.Path(goldmines.__file__).parents[1]
for path in sorted(root.rglob("*.pyc")):
    name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    print(importlib.import_module(name).__name__)
"""


@pytest.fixture(scope="session")
def in_pyodide(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    for name, content in (runtime | {"package.json": b'{"type": "module"}'}).items():
        (folder / name).write_bytes(content)

    def run(code, *folders):
        command = [node_program(), HERE / "run_python.mjs", folder, *folders]
        done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    return run


def test_every_reference_game_agrees_on_the_webassembly_engine(reference, in_pyodide):
    """Of the later expansions' games, only the slow run takes more than those with all twelve."""
    published = pyodide.distribution()
    files, count = ("*", 351) if IS_SLOW_RUN else ("model-box", 20)
    said = in_pyodide(REPLAY.format(published.name, files), reference, published)
    assert said == ["emscripten True", "600/600 games agree", f"{count} of {count} games agree"]


def test_bots_the_coach_and_the_readers_do_as_they_do_natively(in_pyodide):
    script = HERE / "transcript.py"
    natively = subprocess.check_output([sys.executable, "-X", "utf8", script], encoding="utf-8")
    assert in_pyodide(script.read_text("utf-8")) == natively.splitlines()


def test_every_module_that_is_shipped_can_be_imported(in_pyodide):
    imported = set(in_pyodide(IMPORT_ALL))
    assert {"goldmines._browser.host", "goldmines._library.records.jcz", "difflib"} <= imported
    assert not {"goldmines._server", "goldmines.rl", "unittest"} & imported


@pytest.mark.usefixtures("runtime")
def test_the_library_follows_what_the_package_imports_even_inside_a_function():
    more = library_files({"goldmines/new.py": b"def later():\n    import csv, tempfile\n"})
    assert {"csv.py", "tempfile.py", "shutil.py"} <= more.keys() - library_files({}).keys()


def test_the_files_are_small_enough_and_of_the_kinds_that_the_worker_takes(runtime):
    assert sum(map(len, runtime.values())) <= 6_700_000  # The whole site may have 8 MB.
    assert [name for name in runtime if not name.endswith((".js", ".bin"))] == ["licenses.txt"]
    assert gzip.decompress(runtime["engine.bin"]).startswith(b"\0asm")


def test_a_second_build_does_no_work(runtime, capsys):
    assert runtime_files() == runtime
    assert not {"Fetching", "Compiling"} & set(capsys.readouterr().err.split())


def test_a_step_that_is_interrupted_is_made_again_and_spares_the_earlier_result(
    monkeypatch, tmp_path
):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    earlier = cache.cached("step", 1, lambda folder: (folder / "earlier").touch())
    with pytest.raises(KeyboardInterrupt):
        cache.cached("step", 2, interrupted)
    assert (earlier / "earlier").exists()
    later = cache.cached("step", 2, lambda folder: (folder / "whole").touch())
    assert ([path.name for path in later.iterdir()], earlier.exists()) == (["whole"], False)


@pytest.fixture
def empty_mirrors(runtime, monkeypatch, tmp_path):
    """Nothing is cached, and the user's mirrors of npm and conda-forge hold no package."""
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "build")
    with StaticHost(tmp_path / "nothing") as mirror:
        monkeypatch.setenv("npm_config_registry", mirror.url)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("CONDA_CHANNEL_ALIAS", mirror.url)
        yield mirror.url


def test_a_package_that_cannot_be_fetched_is_named_with_the_mirror(empty_mirrors):
    # A machine with no Node of its own stops a step sooner.
    with pytest.raises(BuildError, match=r"Could not fetch (Pyodide|Node)") as raised:
        runtime_files()
    assert empty_mirrors in str(raised.value)


def test_node_is_fetched_where_the_machine_has_none(empty_mirrors, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"Could not fetch Node\.js from conda-forge") as raised:
        runtime_files()
    assert empty_mirrors in str(raised.value)


def test_a_library_that_is_not_installed_is_named(monkeypatch):
    monkeypatch.setattr(engine, "_TOOLS", ("pytest", "absent-compiler"))
    with pytest.raises(BuildError, match=r"cannot be built without absent-compiler\. `python run"):
        runtime_files()
