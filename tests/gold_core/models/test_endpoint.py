"""`llm` against a mock of an OpenAI-compatible server."""

import logging
import socket
import time
import traceback
from email.utils import formatdate

import pytest

from gold_core import InputError
from gold_core.models import instructions
from gold_core.programs.pgps9k import execute
from tests.chat import SILENCE, Ending, Refusal

KEY = "sk-very-secret"


def test_a_reply_is_streamed_and_weighed(endpoint, ask, notes, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", "big/model")
    monkeypatch.setenv("GEOGLOSS_LLM_KEY", KEY)
    endpoint.will_say(["The answer ", "is B."])
    result = ask(choices=["4", "5"])
    assert (result.status, result.value, result.choice) == ("verified", 5, "B")
    assert notes.pieces == ["The answer ", "is B."] and result.reply == "The answer is B."
    (request,) = endpoint.requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "big/model")
    assert request["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("text", "choices", "answer"),
    [
        ("Find AC. A. 5 B. 7 C. 9", [], "7"),
        ("Find AC.", ["A. 5", "(B) 7"], "7"),
        ("Find AC.", ["5", "none of these"], "none of these"),
    ],
)
def test_a_wrong_letter_conflicts_however_choices_are_given(endpoint, ask, text, choices, answer):
    endpoint.will_say(["The answer is B."])
    result = ask(text, choices)
    assert (result.status, result.choice, result.answer) == ("unverified", "B", answer)
    assert result.conflict


def test_what_is_meant_for_other_servers_is_not_sent(endpoint, ask, monkeypatch):
    for name in ("HF_TOKEN", "OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "made_up")
    ask()
    assert "made_up" not in str(endpoint.headers)


@pytest.mark.parametrize(("instruction", "opening"), [("role", "You are"), ("hint", "Hint:")])
def test_the_papers_instructions_give_the_description(
    endpoint, ask, monkeypatch, instruction, opening
):
    monkeypatch.setenv("GEOGLOSS_LLM_INSTRUCTION", instruction)
    result = ask(choices=["4", "7"])
    (message,) = endpoint.requests[0]["messages"]
    assert message["content"].startswith(opening)
    for part in ("Find AC.", result.description, "A. 4; B. 7", "letter"):
        assert part in message["content"]


@pytest.mark.parametrize(
    ("reply", "status", "value"),
    [
        ("Here:\n```\nGougu N0 N1 V0\nGet V0\n```", "verified", 5),
        ("Sum N0 N1 V0 Get V0", "unverified", 7),
        ("Sum N0 N9 V0 Get V0", "unsolved", None),
        ("print(5)", "unsolved", None),
    ],
)
def test_a_program_is_executed(endpoint, ask, monkeypatch, reply, status, value):
    monkeypatch.setenv("GEOGLOSS_LLM_INSTRUCTION", "program")
    endpoint.will_say([reply])
    result = ask()
    assert (result.status, result.value) == (status, value)
    assert "N0 = 3, N1 = 4" in endpoint.requests[0]["messages"][-1]["content"]


def test_the_worked_programs_are_right():
    values = [execute(program, numbers) for _, numbers, program in instructions.WORKED]
    assert values == pytest.approx([55, 210, 17])


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503, 504, 529])
def test_a_passing_fault_is_asked_again(endpoint, ask, status):
    endpoint.will_say(status, status, ["5", Ending("stop")])
    assert (ask().value, len(endpoint.requests)) == (5, 3)


def test_a_dated_retry_after_is_waited_for(endpoint, ask):
    opens = []

    def busy_until_it_opens(_request):
        opens.append(int(time.time()) + 3)
        later = Refusal(503, "Later.", formatdate(opens[0], usegmt=True))
        return ["5"] if time.time() > opens[0] - 0.1 else later

    endpoint.will_say(busy_until_it_opens)
    assert (ask().value, len(endpoint.requests)) == (5, 2)


@pytest.mark.parametrize("spent", [Refusal(429, {"code": "insufficient_quota"}), 402])
def test_a_spent_quota_is_named_and_not_asked_again(endpoint, ask, spent):
    endpoint.will_say(spent)
    with pytest.raises(InputError, match="quota or credit .* is spent"):
        ask()
    assert len(endpoint.requests) == 1


def reasoning_model(request):
    for name in ("max_tokens", "temperature"):
        if name in request:
            return Refusal(400, {"message": f"Unsupported parameter: '{name}'.", "param": name})
    if request["max_completion_tokens"] < 5000:
        return ["", Ending("length")]
    return ["The answer is 5.", Ending("stop")]


def test_a_reasoning_model_gets_its_own_options_and_room_to_think(endpoint, ask):
    endpoint.will_say(reasoning_model)
    assert (ask().value, len(endpoint.requests)) == (5, 3)
    assert (ask().value, len(endpoint.requests)) == (5, 4)


def test_the_operators_limit_holds_for_a_reasoning_model(endpoint, ask, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MAX_TOKENS", "100")
    endpoint.will_say(reasoning_model)
    assert "cut off" in ask().message
    assert endpoint.requests[-1]["max_completion_tokens"] == 100


def test_a_model_with_a_short_context_gets_a_limit_that_fits(endpoint, ask):
    too_long = Refusal(400, {"message": "This model's maximum context length is 2048 tokens."})
    endpoint.will_say(lambda request: ["5"] if request.get("max_tokens", 9999) < 2000 else too_long)
    assert ask().value == 5


def test_a_cut_reply_is_shown_and_not_believed(endpoint, ask):
    endpoint.will_say(["The answer is 5", Ending("length")])
    result = ask()
    assert (result.status, result.value, result.reply) == ("unsolved", None, "The answer is 5")


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (429, "busy (HTTP 429)", 3),
        (500, "HTTP 500", 3),
        (400, "refused this problem (HTTP 400): Not for Bearer …", 1),
        (Refusal(400, {"message": "No images, sk-ve***ret."}), "No images, …", 1),
        (Refusal(429, "Later.", "3600"), "busy", 1),
        (["So the base area is 25. Next we multiply by the", Ending("length")], "cut off", 1),
        (["The answer is 5", Ending("content_filter")], "broke off", 1),
        (b'data: {"choices": [{"delta": {"content": "The answer is 5."}}]}\n\n', "broke off", 1),
        (["<think>The answer is 5."], "states no answer", 1),
        ([], "empty", 1),
        ([None, " "], "empty", 1),
        (b"<html>", "no chat reply", 1),
        (b"data: {\n\n", "no chat reply", 1),
        (b'data: {"error": "sk-very-secret"}\n\n', "no chat reply", 1),
        (["The answer is 5", SILENCE], "silent for 0.3 s", 1),
    ],
)
def test_a_failure_is_unsolved_and_keeps_the_key(
    endpoint, ask, monkeypatch, caplog, reply, cause, requests
):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("GEOGLOSS_LLM_KEY", KEY)
    monkeypatch.setenv("GEOGLOSS_LLM_TIMEOUT", "0.3" if "silent" in cause else "60")
    endpoint.will_say(reply)
    result = ask()
    assert (result.status, result.value, len(endpoint.requests)) == ("unsolved", None, requests)
    assert cause in result.message
    assert KEY not in result.model_dump_json() + caplog.text


def test_a_refused_key_is_not_repeated(endpoint, ask, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_KEY", KEY)
    endpoint.will_say(401)
    with pytest.raises(InputError, match="refused the key") as raised:
        ask()
    assert KEY not in "".join(traceback.format_exception(raised.value))


def test_a_server_that_is_down_is_named_as_the_cause(ask, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("GEOGLOSS_LLM_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(InputError, match="can't be reached"):
            ask()


def test_a_stop_waits_for_no_silent_server(endpoint, ask, notes):
    endpoint.will_say(["The answer is 5", SILENCE, "0."])
    notes.stops_after = 1
    result = ask()
    assert (result.status, result.value) == ("unsolved", None) and "stopped" in result.message


@pytest.mark.parametrize("name", ["ENDPOINT", "TIMEOUT", "MAX_TOKENS", "INSTRUCTION"])
def test_a_bad_setting_is_named_and_not_quoted(endpoint, ask, monkeypatch, name):
    monkeypatch.setenv(f"GEOGLOSS_LLM_{name}", KEY)
    with pytest.raises(InputError, match=f"GEOGLOSS_LLM_{name}") as raised:
        ask()
    assert KEY not in str(raised.value)
