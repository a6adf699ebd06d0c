"""`goldmines serve` in a process that restarts quickly, since its imports are already made."""

import multiprocessing
import os
import re
import sys

from tests.server.running import ROOMY_OPTIONS, Client, wait_until

if sys.platform == "linux":
    _PROCESSES = multiprocessing.get_context("forkserver")
    _IMPORTS = ["goldmines._cli", "goldmines._server.running", "alembic.command", "psycopg"]
    _PROCESSES.set_forkserver_preload([__name__, *_IMPORTS, "sqlalchemy.dialects.postgresql"])
else:
    _PROCESSES = multiprocessing.get_context("spawn")


def _serve(log, *options):
    from goldmines._cli import main

    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.argv = ["goldmines", "serve", "--no-browser", *options]
    main()


class ForkedServer(Client):
    def __init__(self, database, log):
        self._database, self._log, self._port = database, log, 0
        log.touch()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def revive(self):
        """On the same port as before."""
        said = len(self.log)
        options = f"--db={self._database}", f"--port={self._port}", *ROOMY_OPTIONS
        self._process = _PROCESSES.Process(target=_serve, args=[self._log, *options])
        self._process.start()

        def address():
            assert self._process.is_alive(), self.log[said:]
            return re.search(r"Play at (\S+)\n", self.log[said:])

        url = wait_until(address)[1]
        if not self._port:
            self.connect(url)
            self._port = self.http.base_url.port

    def kill(self):
        self._process.kill()
        self._process.join()

    def __enter__(self):
        self.revive()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
