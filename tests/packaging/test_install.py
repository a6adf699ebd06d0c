"""Installed into a fresh environment, away from the checkout, it serves a game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="installing takes minutes and a package index: set CI=true"
)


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


@pytest.mark.parametrize(
    ("source", "has_compiler"), [(wheel_from_sdist, True), (git_url, True), (git_url, False)]
)
def test_an_installed_package_serves_a_game(source, has_compiler, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    environment = os.environ | ({} if has_compiler else {"CC": "no-such-compiler"})
    install = ["install", "--no-compile", "--no-cache-dir", source(python, tmp_path)]
    run(python, "-m", "pip", *install, env=environment)

    check = "import goldmines as g, importlib.resources as r; print(g.COMPILED, r.files(g))"
    imported = run(python, "-c", check, cwd=tmp_path)
    compiled, package = imported.stdout.strip().split(maxsplit=1)
    assert compiled == str(has_compiler)
    assert ("not compiled" in imported.stderr) != has_compiler
    assert (Path(package) / "py.typed").is_relative_to(tmp_path)
    assert (Path(package) / "py.typed").exists()

    database = f"sqlite:///{tmp_path / 'games.db'}"
    serve = [
        python.with_name("goldmines"),
        "serve",
        "--port",
        "0",
        "--no-browser",
        "--db",
        database,
    ]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            play_a_move(re.search(r"http://\S+", server.stdout.readline())[0])
        finally:
            server.terminate()


def play_a_move(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        page = http.get("/").raise_for_status().text
        files = re.findall(r'(?:src|href)="(/page/[^"]+)"', page)
        assert {http.get(file).status_code for file in files} == {200}
        created = http.post("/api/games", json={"seats": [{"name": "Ana"}, {"bot": "easy"}]}).json()
        game = f"/api/games/{created['id']}"
        move = {"move": http.get(game).json()["legal_moves"][0], "version": 0}
        seat = {"Authorization": f"Bearer {created['tokens'][0]}"}
        assert http.post(f"{game}/moves", json=move, headers=seat).json()["moves"] == [move["move"]]
