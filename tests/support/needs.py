"""Tools and libraries that a machine may lack."""

import os
from importlib.util import find_spec

import pytest

# The import names of the group test-optional in pyproject.toml, and PyTorch. That can be a download
# of gigabytes, so only .ci/run installs it.
OPTIONAL = {
    *("distributed", "gymnasium", "numpy", "open_spiel", "pyspiel", "pettingzoo", "PIL"),
    *("marionette_driver", "playwright", "psutil", "psycopg", "schemathesis", "selenium"),
    *("zxingcpp", "Cython", "setuptools", "torch"),
}


def need(present, reason):
    """Skips without a tool, except in CI, where a skip would pass unseen."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need_library(name):
    """For a test that does not import it itself."""
    need(find_spec(name), _lacking(name))


def _lacking(name):
    return f"the library {name} is not installed; it may have no wheel for this Python"


def _excuse(error):
    """The reason to skip, if the error comes from importing an optional library that is absent."""
    while error and not os.environ.get("CI"):
        if isinstance(error, ModuleNotFoundError):
            library = str(error.name).partition(".")[0]
            return _lacking(library) if library in OPTIONAL and not find_spec(library) else None
        error = error.__cause__
    return None


class MissingLibraries:
    """A plugin by which a test, a file or a folder may simply import an optional library."""

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector):
        report = yield
        if report.failed and (reason := _excuse(report.call.excinfo.value)):
            report.outcome, report.longrepr = "skipped", (str(collector.path), 1, reason)
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item, call):
        report = yield
        if report.failed and call.excinfo and (reason := _excuse(call.excinfo.value)):
            report.outcome, report.longrepr = "skipped", (str(item.path), 1, reason)
        return report
