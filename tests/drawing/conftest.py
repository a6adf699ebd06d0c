import pytest

from goldmines._drawing import art_bundle


@pytest.fixture(scope="session")
def bundle():
    return art_bundle()
