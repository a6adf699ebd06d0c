"""Opening the database, and bringing it up to this release's format."""

import sqlite3
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from ..errors import StartError

_MIGRATIONS = Path(__file__).parent / "migrations"


def default_url() -> str:
    folder = platformdirs.user_data_path("goldmines", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(f"cannot make the folder {folder}: {error.strerror}") from error
    return sa.URL.create("sqlite", database=str(folder / "games.sqlite")).render_as_string()


def open_database(url: str) -> sa.Engine:
    engine = _create_engine(url)
    try:
        with engine.execution_options(migrating=True).begin() as connection:
            _migrate(connection)
    except (SQLAlchemyError, sqlite3.Error, StartError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StartError(f"cannot use the database {engine.url}: {cause}") from error
    return engine


def _create_engine(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text)
        if url.get_backend_name() != "sqlite":
            return sa.create_engine(url, hide_parameters=True)
        if url.database in (None, "", ":memory:"):
            # Such a database lives in one connection, which threads must take in turn.
            engine = sa.create_engine(
                url,
                poolclass=sa.QueuePool,
                pool_size=1,
                max_overflow=0,
                connect_args={"check_same_thread": False},
                hide_parameters=True,
            )
        else:
            engine = sa.create_engine(url, hide_parameters=True)
    except ImportError as error:
        raise StartError(f"the database's driver, {error.name}, is not installed") from error
    except (SQLAlchemyError, ValueError) as error:
        raise StartError(f"--db takes a URL such as sqlite:///games.sqlite: {error}") from error
    sa.event.listen(engine, "connect", _configure_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, sqlite3 starts no transaction for a SELECT or a CREATE TABLE.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: sa.Connection) -> None:
    # A migration reads before it writes, so it takes the write lock first.
    migrating = connection.get_execution_options().get("migrating")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if migrating else "BEGIN")


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise StartError(f"its format ({found}) is newer than this release; upgrade goldmines")
    command.upgrade(config, "head")
