import os
from pathlib import Path

from annotate import page


def test_the_options_reach_the_page_and_the_parser(geogloss, monkeypatch):
    calls = []

    def serve(workspace, **address):
        calls.append((workspace, address, os.environ["GEOGLOSS_WEIGHTS"]))

    monkeypatch.setattr(page, "serve", serve)
    monkeypatch.setenv("GEOGLOSS_WEIGHTS", "")
    Path("tuned").mkdir()
    Path("tuned/heads.safetensors").touch()
    assert geogloss("serve", "--port", 7999, "--workspace", "w", "--weights", "tuned").status == 0
    assert calls == [(Path("w"), {"host": None, "port": 7999}, "tuned")]


def test_a_port_that_is_taken_exits_2_with_one_line(geogloss, monkeypatch):
    def serve(workspace, **address):
        raise OSError("Cannot find empty port in range: 7999-7999.")

    monkeypatch.setattr(page, "serve", serve)
    run = geogloss("serve", "--port", 7999)
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert "7999" in run.err
