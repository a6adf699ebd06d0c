import pytest

from tests.server.running import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server") / "games.sqlite") as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def club(request, tmp_path_factory):
    """A server on each kind of database, which a module's tests share."""
    if request.param == "sqlite":
        database = f"sqlite:///{tmp_path_factory.mktemp('club') / 'games.sqlite'}"
    else:
        database = request.getfixturevalue("postgresql").new_database()
    with Server(database) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may restart or break."""
    with Server(tmp_path / "games.sqlite") as running:
        yield running


@pytest.fixture(autouse=True)
def _same_every_run(fixed_decks):
    pass


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def two_servers(request, tmp_path_factory):
    """On one database of each kind, which a module's tests share."""
    if request.param == "sqlite":
        database = tmp_path_factory.mktemp("shared") / "games.sqlite"
    else:
        database = request.getfixturevalue("postgresql").new_database()
    with Server(database) as one, Server(database) as other:
        yield one, other
