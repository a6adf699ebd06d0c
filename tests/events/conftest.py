import pytest

from tests.server.running import Server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    """One on each kind of database."""
    if request.param == "sqlite":
        database = tmp_path_factory.mktemp("events") / "games.sqlite"
    else:
        database = request.getfixturevalue("postgresql").new_database()
    with Server(database) as running:
        yield running


@pytest.fixture(scope="module")
def members(server):
    return [server.register() for _ in range(12)]
