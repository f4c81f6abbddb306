from contextlib import ExitStack

import pytest

from annotate.hosting.settings import Settings
from annotate.page.server import running


@pytest.fixture(scope="package")
def host(tmp_path_factory):
    """Starts a server on loopback in this process, and gives its address and its folder."""
    with ExitStack() as servers:

        def start(**settings):
            folder = tmp_path_factory.mktemp("site")
            options = {"server_name": "127.0.0.1", "quiet": True}
            page = servers.enter_context(running(folder, Settings(**settings), **options))
            return page.local_url, folder

        yield start


@pytest.fixture(scope="package")
def public(host):
    """A server that gives each visitor a workspace of 2 MB."""
    return host(visitors=True, quota_mb=2)
