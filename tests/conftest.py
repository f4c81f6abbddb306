"""Fixtures that any test may use."""

from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import settings
from PIL import Image

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_workspace(tmp_path, monkeypatch):
    """No test touches the workspace of whoever runs it."""
    monkeypatch.setenv("GEOGLOSS_WORKSPACE", str(tmp_path / "default-workspace"))


@pytest.fixture(scope="session")
def shared_data():
    """The public data sets, which lie beside the checkout where somebody has fetched them."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def png():
    """Makes the bytes of a plain picture: the same for one number, different for another."""

    def make(number=0, size=(400, 300)):
        Image.new("RGB", size, (255, 255 - number // 256, 255 - number % 256)).save(
            data := BytesIO(), "PNG"
        )
        return data.getvalue()

    return make
