import pytest

from annotate.hosting.settings import Settings
from annotate.hosting.site import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "live", Settings(visitors=True))
