"""The fixtures of stored databases, and what was known when each was written."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from goldmines._server import storage

FIXTURES = Path(__file__).parent / "fixtures"
MIGRATIONS = Path(storage.__file__).parent / "migrations"


def load_dump(database, name, folder):
    """Fixtures are dumps of SQLite. PostgreSQL is migrated as far, and then given their rows."""
    url = sa.make_url(database)
    file = url.database if url.drivername == "sqlite" else folder / "dump.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FIXTURES / f"{name}.sql").read_text(encoding="utf-8"))
    if url.drivername == "sqlite":
        return
    engines = f"sqlite:///{file}", url.set(drivername="postgresql+psycopg")
    dumped, target = (sa.create_engine(each, poolclass=sa.NullPool) for each in engines)
    with dumped.connect() as source, target.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, source.scalar(sa.text("SELECT * FROM alembic_version")))
        (tables := sa.MetaData()).reflect(source)
        for table in tables.sorted_tables:
            rows = source.execute(table.select()).mappings().all()
            if rows and table.name != "seats":  # Triggers fill that one.
                connection.execute(table.delete())
                connection.execute(table.insert(), rows)


def kept(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
