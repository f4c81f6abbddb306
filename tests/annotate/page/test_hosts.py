"""Whom the server answers. Every request goes to the test's own server on loopback."""

from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

from annotate.page import server


@pytest.fixture(scope="module")
def url(host):
    return host(hosts=("geo.example.org",))[0]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:7860", "Origin": "http://localhost:7860"}, 200),
        ({"Host": "[::1]:7860"}, 200),
        ({"Host": "GEO.example.org", "Origin": "https://geo.example.org"}, 200),
        ({"X-Forwarded-Host": "geo.example.org", "Origin": "https://geo.example.org"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "other.example", "X-Forwarded-Host": "localhost"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"X-Forwarded-Host": "other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
@pytest.mark.parametrize("path", ["config", "gradio_api/geogloss/list_cards"])
def test_only_known_hosts_and_origins_are_answered(url, path, headers, status):
    response = httpx.get(url + path, headers=headers, trust_env=False)
    assert (response.status_code, "GEOGLOSS_HOSTS" in response.text) == (status, status == 403)


@pytest.mark.parametrize(
    ("address", "variables", "access"),
    [
        (None, {}, "shared"),
        ("127.0.0.1", {}, "shared"),
        ("0.0.0.0", {}, "visitors"),
        (None, {"GRADIO_SERVER_NAME": "0.0.0.0"}, "visitors"),
        (None, {"GEOGLOSS_HOSTS": "a.example, b.example"}, "visitors"),
        ("0.0.0.0", {"GEOGLOSS_VISITORS": "0"}, "shared"),
        ("0.0.0.0", {"GEOGLOSS_TEAM": "ana:one"}, "team"),
    ],
)
def test_off_loopback_workspaces_are_private(monkeypatch, address, variables, access):
    started = []

    @contextmanager
    def running(_folder, settings, **_options):
        started.append(settings.access)
        yield SimpleNamespace(block_thread=list)

    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(server, "running", running)
    monkeypatch.setattr(server.reading, "warm_up", list)
    monkeypatch.setattr(server.signal, "signal", lambda *_: None)
    server.serve(host=address)
    assert started == [access]
