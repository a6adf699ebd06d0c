import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


class Arena:
    """Runs the real command, in the folder that holds `contestants.py`, as a user would."""

    def __init__(self, notes, command):
        self.command = [sys.executable, "-m", "goldmines", command]
        self.options = {
            "cwd": Path(__file__).parent,
            "env": os.environ | {"NOTES": str(notes), "COLUMNS": "120", "PYTHONUTF8": "1"},
            "encoding": "utf-8",
        }

    def start(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **self.options
        )

    def finish(self, process):
        try:
            self.output, self.errors = process.communicate(timeout=300)
        finally:
            process.kill()
        assert "Traceback" not in self.errors
        return process.returncode

    def run(self, *arguments):
        return self.finish(self.start(*arguments))

    def json(self, *arguments, status=0):
        assert self.run(*arguments, "--json") == status, self.errors
        return json.loads(self.output)


@pytest.fixture
def arena(tmp_path):
    return Arena(tmp_path, "arena")


@pytest.fixture
def self_play(tmp_path):
    return Arena(tmp_path, "self-play")
