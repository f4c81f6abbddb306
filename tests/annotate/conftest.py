import pytest
from huggingface_hub import constants, set_client_factory
from huggingface_hub.utils._http import default_client_factory

from tests.annotate.mock_hub import Hub


@pytest.fixture
def hub(monkeypatch):
    """The Hub's client talks to this, and opens no socket."""
    mock = Hub()
    monkeypatch.setenv("HF_TOKEN", "hf_mock")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    set_client_factory(mock.client)
    yield mock
    set_client_factory(default_client_factory)
