"""`python run.py site OUT`, and the folder that it writes."""

import re
import subprocess
import sys

import pytest

from site_build.assembly import site_files
from site_build.folder import write_site
from tests.support.manual import ROOT

RUNTIME = {"python.bin": b"one"}


def build(*arguments):
    command = [sys.executable, "-m", "site_build", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def contents(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_command_writes_a_site_of_at_most_8_mb_with_relative_addresses(built, tmp_path):
    done = build(tmp_path / "new" / "site")
    assert done.returncode == 0, done.stderr
    files = contents(tmp_path / "new" / "site")
    assert files == contents(built)
    assert sum(map(len, files.values())) <= 8_000_000
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    assert named
    assert set(named) <= set(files)


def test_a_later_build_replaces_the_earlier_and_nothing_else(tmp_path):
    others = {".git/HEAD": b"main", "CNAME": b"", "files/notes.txt": b"mine"}
    write_site(others | site_files(RUNTIME), tmp_path)
    write_site(later := site_files({"python.bin": b"two"}), tmp_path)
    assert contents(tmp_path) == others | later


@pytest.mark.parametrize(
    ("name", "out", "cause"),
    [("index.html", ".", "its own index.html"), ("a", "a", "is a file"), ("a", "a/b", "a/b")],
)
def test_what_is_in_the_way_is_named_and_left_alone(name, out, cause, tmp_path):
    (tmp_path / name).write_bytes(b"mine")
    done = build(tmp_path / out)
    assert (done.returncode, contents(tmp_path)) == (1, {name: b"mine"})
    assert cause in done.stderr.replace("\\", "/")
    assert "Traceback" not in done.stderr
