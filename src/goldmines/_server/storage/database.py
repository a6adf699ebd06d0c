"""Opening the database, and bringing it up to this release's format."""

import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from ..errors import StartError
from .faults import cause_of

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"goldmine")
# A database that is away must be noticed soon. The URL's own settings come before these.
_POSTGRESQL_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "tcp_user_timeout": 10_000,
}
# A statement hardly waits for a lock: `retry_while_locked` does, without holding up other games.
_POSTGRESQL_SESSION = """
    SET lock_timeout = '20ms';
    SET statement_timeout = '7s';
    SET idle_in_transaction_session_timeout = '30s'
"""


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
        with transactional(engine).begin() as connection:
            _migrate(connection)
    except (SQLAlchemyError, sqlite3.Error, StartError) as error:
        engine.dispose()
        message = f"cannot use the database {shown_url(engine)}: {cause_of(error)}"
        raise StartError(message) from error
    return engine


def shown_url(engine: sa.Engine) -> str:
    if engine.dialect.name == "sqlite" and engine.url.database:
        return f"sqlite:///{engine.url.database}"  # A URL would escape a path of Windows.
    return str(engine.url.difference_update_query(["password", "sslpassword"]))


def transactional(engine: sa.Engine) -> sa.Engine:
    """For work whose statements must stand or fall together."""
    if engine.dialect.name == "postgresql":
        return engine.execution_options(isolation_level="READ COMMITTED")
    return engine.execution_options(will_write=True)


def insert_if_new(connection: sa.Connection, table: sa.Table, row: Mapping[str, Any]) -> bool:
    """False if a unique key is taken. Unlike an error, that leaves the transaction usable."""
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    statement = insert(table).values(row).on_conflict_do_nothing()
    return connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount == 1


def _create_engine(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgresql_engine(url)
        if url.get_backend_name() == "sqlite":
            return _sqlite_engine(url)
        return sa.create_engine(url, hide_parameters=True)
    except ImportError as error:
        raise StartError(f"the database's driver, {error.name}, is not installed") from error
    except (SQLAlchemyError, ValueError) as error:
        # The error's own words may quote the URL, with its password.
        examples = "sqlite:///games.sqlite or postgresql://user@host/database"
        raise StartError(f"--db takes a URL such as {examples}") from error


def _postgresql_engine(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={k: v for k, v in _POSTGRESQL_DEFAULTS.items() if k not in url.query},
            # So a process that is stopped or cut off between two statements holds no lock.
            isolation_level="AUTOCOMMIT",
            pool_pre_ping=True,  # A restart of the database leaves dead connections in the pool.
            hide_parameters=True,
        )
    except ImportError as error:
        needed = "PostgreSQL needs the extra postgres: pip install '.[postgres]' in a clone"
        raise StartError(needed) from error
    sa.event.listen(engine, "connect", _configure_postgresql)
    return engine


def _configure_postgresql(connection: Any, _record: object) -> None:
    connection.execute(_POSTGRESQL_SESSION)


def _sqlite_engine(url: sa.URL) -> sa.Engine:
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
    sa.event.listen(engine, "connect", _configure_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, sqlite3 starts no transaction for a SELECT or a CREATE TABLE.
    connection.isolation_level = None
    # When two processes turn on the log of a new database at once, SQLite lets neither wait.
    for attempts_left in reversed(range(100)):
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not attempts_left:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: sa.Connection) -> None:
    # A transaction that has read cannot wait for the write lock, so it takes that first.
    will_write = connection.get_execution_options().get("will_write")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")


def _migrate(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":  # Of servers that start together, one migrates.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise StartError(f"its format ({found}) is newer than this release; upgrade goldmines")
    command.upgrade(config, "head")
