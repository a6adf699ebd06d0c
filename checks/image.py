"""Runs the steps of the Dockerfile in a folder, with this machine's Python for its base images."""

import getpass
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from .scratch import CHECKOUT

_OWN_FOLDERS = re.compile(r"(?<![\w/])/(?=(opt/goldmines|source|data)\b)")


class Image:
    def __init__(self, folder):
        self._stages = folder
        self._root = folder / "root"
        self._stage = self._cwd = None
        self.environment, self.entrypoint, self.healthcheck = {}, [], []

    def build(self):
        """An instruction that it does not know is an error."""
        for line in (CHECKOUT / "Dockerfile").read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                print(line[:100], flush=True)
                instruction, _, rest = line.partition(" ")
                getattr(self, f"_{instruction.lower()}")(rest)
        shutil.rmtree(self._stages / "build")

    def _here(self, text):
        return _OWN_FOLDERS.sub(f"{self._root}/", text).replace("nobody", getpass.getuser())

    def _from(self, rest):
        """A stage starts empty, so the last has only what was copied into it."""
        if self._stage:
            self._root.rename(self._stages / self._stage)
        self._stage, self._cwd = rest.partition(" AS ")[2], self._root
        self._root.mkdir()
        base = Path(sys.base_prefix, "bin")
        self.environment = {"PATH": f"{base}:/usr/bin:/bin"}

    def _workdir(self, rest):
        self._cwd = Path(self._here(rest))
        self._cwd.mkdir()

    def _copy(self, rest):
        *sources, target = rest.split()
        origin, ignore = CHECKOUT, shutil.ignore_patterns(*_ignored_everywhere())
        if sources[0].startswith("--from="):
            origin, ignore = self._stages / sources.pop(0).removeprefix("--from="), None
        target = self._cwd / self._here(target)
        for source in (origin / name.removeprefix("/") for name in sources):
            if source.is_dir():
                shutil.copytree(source, target, symlinks=True, ignore=ignore)
            else:
                shutil.copy(source, target)

    def _run(self, rest):
        # The machine's own settings tell pip where its index is.
        settings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        command = ["sh", "-c", self._here(rest)]
        subprocess.run(command, cwd=self._cwd, env=settings | self.environment, check=True)

    def _env(self, rest):
        filled = self._here(rest).replace("$PATH", self.environment["PATH"])
        self.environment |= dict(pair.split("=", 1) for pair in shlex.split(filled))

    def _entrypoint(self, rest):
        self.entrypoint = json.loads(rest)

    def _healthcheck(self, rest):
        self.healthcheck = json.loads(rest.partition(" CMD ")[2])

    def _for_an_engine(self, _rest):
        pass

    _user = _volume = _expose = _cmd = _for_an_engine


def _ignored_everywhere():
    patterns = (CHECKOUT / ".dockerignore").read_text(encoding="utf-8").split()
    return [pattern.removeprefix("**/") for pattern in patterns if pattern.startswith("**/")]
