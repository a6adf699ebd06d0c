import pytest

from tests.server.conftest import club as server  # noqa: F401


@pytest.fixture(scope="module")
def members(server):  # noqa: F811
    return [server.register() for _ in range(12)]
