"""Fixtures that any test may use."""

import gc
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import settings
from PIL import Image

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")
gc.set_threshold(50_000)  # or the millions of objects that imports leave are often searched

PAGE_TESTS = "tests/annotate/page/"


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """A file at a time, but all the page's tests together: they share servers and a browser."""
    from xdist.scheduler import LoadFileScheduling

    class Scheduling(LoadFileScheduling):
        def _split_scope(self, nodeid):
            return PAGE_TESTS if nodeid.startswith(PAGE_TESTS) else super()._split_scope(nodeid)

    return Scheduling(config, log) if config.getvalue("dist") == "loadfile" else None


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
