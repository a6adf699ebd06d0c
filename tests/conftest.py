"""Shared fixtures."""

import gc
import re
import signal
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.needs import MissingLibraries, need, need_library
from tests.support.postgresql import PostgreSQL, find_programs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"


def pytest_configure(config):
    config.pluginmanager.register(MissingLibraries())
    # A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # Or else every full collection goes through all the libraries and tests.
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def reference():
    """The folder of tiles, games and saves from an independent engine."""
    if not REFERENCE.is_dir():
        pytest.skip("the reference data (../shared/reference) is not beside this checkout")
    return REFERENCE


@pytest.fixture(scope="session")
def faults():
    """The folder of games in which an earlier release went wrong."""
    folder = REFERENCE.with_name("faults")
    if not folder.is_dir():
        pytest.skip("the faults (../shared/faults) are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def postgresql():
    need(find_programs(), "PostgreSQL's server is not installed")
    need_library("psycopg")
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite'}"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def fixed_decks(monkeypatch):
    """A server in this process deals the same decks in every run."""
    seeds = count(1)
    monkeypatch.setattr("goldmines._tables.model.seating.new_seed", lambda: next(seeds))


@pytest.fixture
def push_service(monkeypatch):
    """A mock on loopback, which for this test is the only push service that a server knows."""
    from tests.server.push_service import PushService

    with PushService() as service:
        known = [re.escape(service.origin)]
        monkeypatch.setattr("goldmines._server.push.delivery.KNOWN_SERVICES", known)
        monkeypatch.setenv("no_proxy", "*")
        yield service
