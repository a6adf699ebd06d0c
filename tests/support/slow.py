"""The one switch for the checks that take too long for every run."""

import os

import pytest

IS_SLOW_RUN = bool(os.environ.get("GOLDMINES_TEST_SLOW"))

slow = pytest.mark.skipif(not IS_SLOW_RUN, reason="it takes minutes: set GOLDMINES_TEST_SLOW=1")

LOCALES = ["en", "ro"] if IS_SLOW_RUN else ["ro"]
"""For a test of layout. The Romanian texts are the longer."""
