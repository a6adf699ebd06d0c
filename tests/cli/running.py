"""Runs the command as a user does."""

import os
import subprocess
import sys


def goldmines_command(*arguments, **environment):
    command = [sys.executable, "-m", "goldmines", *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment
    )
    assert "Traceback" not in done.stderr
    return done
