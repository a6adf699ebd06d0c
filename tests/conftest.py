"""Shared fixtures, and the switch that runs the tests on the uncompiled engine."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import uncompiled

if os.environ.get("GOLDMINES_TEST_UNCOMPILED"):
    uncompiled.ignore_compiled_modules()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"


@pytest.fixture(scope="session")
def reference():
    """The folder of tiles, games and saves from an independent engine."""
    if not REFERENCE.is_dir():
        pytest.skip("the reference data (../shared/reference) is not beside this checkout")
    return REFERENCE
