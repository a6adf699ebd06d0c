"""Tools that a machine may lack."""

import os

import pytest


def need(present, reason):
    """Skips without a tool, except in CI, where a skip would pass unseen."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
