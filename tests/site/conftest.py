import pytest

from site_build.assembly import site_files
from site_build.engine import BuildError, runtime_files
from site_build.folder import write_site
from tests.site.static_host import StaticHost
from tests.support.needs import need


@pytest.fixture(scope="session")
def runtime():
    try:
        return runtime_files()
    except BuildError as error:
        return need(False, str(error))


@pytest.fixture(scope="session")
def built(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(site_files(runtime), folder)
    return folder


@pytest.fixture
def site(built):
    """The built site, served as plain files under a path."""
    with StaticHost(built) as host:
        yield host
