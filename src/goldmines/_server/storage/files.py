"""Notices when SQLite's files are deleted or replaced.

SQLite does not: it writes on into the files that it has open, which nobody can open again.
"""

from pathlib import Path

import sqlalchemy as sa


class DatabaseFiles:
    def __init__(self, engine: sa.Engine) -> None:
        self._opened: dict[Path, tuple[int, int] | None] = {}
        if engine.dialect.name == "sqlite":
            with engine.connect() as connection:
                name = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
            if name:  # A database in memory has none.
                self._opened = {path: _identity(path) for path in (Path(name), Path(f"{name}-wal"))}

    def lost(self) -> Path | None:
        """A file that is no longer the one that was opened."""
        for path, opened in self._opened.items():
            if opened and _identity(path) != opened:
                return path
        return None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    is_emptied = not (status.st_size or path.name.endswith("-wal"))
    return None if is_emptied else (status.st_dev, status.st_ino)
