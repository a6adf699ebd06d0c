"""A real PostgreSQL of the tests' own, on a loopback port, which they may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def find_programs():
    """The folder of PostgreSQL's server programs. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib").glob("postgresql/*/bin/initdb"), default=None
    )
    folder = found and Path(found).resolve().parent
    # Homebrew's libpq has initdb, but no server.
    return folder if folder and shutil.which("postgres", path=folder) else None


class PostgreSQL:
    def __init__(self):
        self._programs = find_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="goldmines-postgresql-"))
        self._data = self.folder / "data"
        self._numbers = count()
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self):
        self.run(
            "initdb", "--no-sync", "--auth=trust", "--username=tests", "-E", "UTF8", self._data
        )
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self.run("pg_ctl", "start", "--wait", "-D", self._data, "--log", self.folder / "log")

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate", "-D", self._data)

    def new_database(self):
        name = f"games_{next(self._numbers)}"
        self.run("createdb", "--maintenance-db", self._url("postgres"), name)
        return self._url(name)

    def run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        # Not a pipe, which on Windows the server would inherit and hold open.
        with tempfile.TemporaryFile() as said:
            done = subprocess.run(
                command, user=self._user, cwd=self.folder, stdout=said, stderr=said
            )
            said.seek(0)
            assert done.returncode == 0, said.read().decode(errors="replace")

    def _url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"
