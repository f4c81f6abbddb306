"""`llm` with a real, tiny model: from a folder, behind `transformers serve`, and not to be had."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest

import gold_core
from gold_core import InputError
from gold_core.models import registry
from tests.processes import CHECKOUT


def test_a_model_in_a_folder_is_loaded_once_and_streams(parrot, ask, notes, monkeypatch, tmp_path):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(shutil.copytree(parrot, tmp_path / "polly")))
    result = ask()
    assert (result.status, result.reply) == ("verified", "The answer is 5.")
    assert len(notes.pieces) > 2 and "Loading polly" in notes.doings
    notes.doings.clear()
    assert ask("Find AB.").conflict and "Loading polly" not in notes.doings


def test_a_stop_ends_the_generation(parrot, ask, notes, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(parrot))
    notes.stops_after = 1
    assert (ask().status, notes.pieces) == ("unsolved", ["The"])


def test_a_problem_past_the_models_context_is_refused(parrot, ask, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(parrot))
    monkeypatch.setenv("GEOGLOSS_LLM_MAX_TOKENS", "1990")
    assert "longer than the model can read" in ask().message


@pytest.mark.parametrize(("name", "cause"), [("gone", "does not exist"), ("", "can't be loaded")])
def test_a_bad_folder_is_named_without_its_path(ask, monkeypatch, tmp_path, name, cause):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(tmp_path / name))
    with pytest.raises(InputError, match=cause) as raised:
        ask()
    assert str(tmp_path) not in str(raised.value)


_WITHOUT_A_NETWORK = """
import sys, gold_core
text = "In triangle ABC, angle A = 50 and angle B = 60. Find angle C."
print(gold_core.solve(text=text).answer, {"peft", "torch", "huggingface_hub"} & set(sys.modules))
try:
    gold_core.solve(text=text, solver="llm")
except gold_core.InputError as error:
    print(error, "torch" in sys.modules)
"""


def test_with_no_network_the_message_says_what_to_fetch(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        env = os.environ | {"HF_ENDPOINT": hub, "HF_HUB_CACHE": str(tmp_path)}
        printed = subprocess.check_output(
            [sys.executable, "-c", _WITHOUT_A_NETWORK], cwd=CHECKOUT, env=env, encoding="utf-8"
        )
    solved, refused = printed.splitlines()
    assert solved == "70° set()"
    assert "`hf download HuggingFaceTB/SmolLM2-360M-Instruct`" in refused
    assert refused.endswith("False")


def test_transformers_serve_is_an_endpoint(parrot, ask, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", parrot]
    command += ["--host", "127.0.0.1", "--port", str(port)]
    monkeypatch.setenv("GEOGLOSS_LLM_ENDPOINT", f"http://127.0.0.1:{port}/v1")
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(parrot))
    with subprocess.Popen(command, env=os.environ | {"HF_HUB_OFFLINE": "1"}) as server:
        try:
            while server.poll() is None and not _is_up(f"http://127.0.0.1:{port}/health"):
                time.sleep(0.2)
            result = ask()
        finally:
            server.kill()
    assert (result.status, result.reply) == ("verified", "The answer is 5.")


def _is_up(address):
    with suppress(httpx.TransportError):
        return httpx.get(address, trust_env=False).is_success
    return False


def test_a_solver_that_sees_pictures_needs_no_diagram(monkeypatch, png):
    seeing = registry.LanguageSolver("Ruler", "tests.chat:measure", sees_picture=True)
    monkeypatch.setitem(registry._solvers, "ruler", seeing)
    result = gold_core.solve(png(), "Find the volume of the cone.", solver="ruler")
    assert (result.status, result.value, result.is_solid) == ("unverified", 400, True)


def test_no_model_judges_a_student(endpoint):
    endpoint.will_say(["The answer is 80."])
    text = "In triangle ABC, angle A = 50 and angle B = 60. Find angle C."
    result = gold_core.solve(text=text, solver="llm", solution=["angle C = 70"])
    assert (result.status, result.check.first_error) == ("unverified", None)


def test_a_local_reply_that_reaches_the_limit_is_no_answer(ask, parrot, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", str(parrot))
    monkeypatch.setenv("GEOGLOSS_LLM_MAX_TOKENS", "4")
    result = ask()
    assert (result.status, result.reply) == ("unsolved", "The answer is 5.")
