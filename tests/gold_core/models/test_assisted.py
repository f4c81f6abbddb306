"""`assisted` against a mock of an OpenAI-compatible server."""

import json

import pytest

import gold_core
from gold_core.models.restating import EXAMPLES, SENTENCES
from gold_core.models.settings import is_remote
from tests.chat import Ending, MockEndpoint
from tests.diagrams import right_triangle

QUESTION = (
    "Ein Mast ist 12 m hoch. Ein Seil reicht von der Spitze bis 5 m vom Fuß. Wie lang ist es?"
)
GIVENS = ["ABC is a triangle.", "∠ABC = 90°.", "AB = 12 m.", "BC = 5 m."]


def restating(givens=GIVENS, goal="Find AC."):
    return [json.dumps({"givens": givens, "goal": goal})]


@pytest.fixture
def server(monkeypatch):
    with MockEndpoint() as mock:
        monkeypatch.setenv("GEOGLOSS_ASSISTED_ENDPOINT", mock.url)
        monkeypatch.setenv("GEOGLOSS_ASSISTED_MODEL", "large")
        yield mock


def assisted(text=QUESTION, choices=(), diagram=None):
    return gold_core.solve(None, text, choices, diagram=diagram, solver="assisted")


def test_a_restatement_is_solved_and_unverified_until_it_is_given_back(server):
    server.will_say(restating())
    result = assisted(choices=["12", "13"])
    assert (result.status, result.choice, result.text) == ("unverified", "B", QUESTION)
    assert result.value == pytest.approx(13) and result.steps and not result.unread_spans
    assert (list(result.givens), result.goal) == (GIVENS, "Find AC.")
    assert "language model restated" in result.message
    assert QUESTION in server.requests[0]["messages"][-1]["content"]
    accepted = gold_core.solve(None, "\n".join([*result.givens, result.goal]))
    assert (accepted.status, accepted.answer) == ("verified", result.answer)


@pytest.mark.parametrize(
    "reply",
    [
        f"Here it is:\n```json\n{restating()[0]}\n```\nDone.",
        f"<think>{restating(goal='Find AB.')[0]}</think>{restating()[0]}",
        restating("\n".join(GIVENS))[0],
    ],
)
def test_the_restatement_is_found_in_what_models_write(server, reply):
    server.will_say([reply])
    assert assisted().value == pytest.approx(13)


def test_the_model_is_told_what_was_not_read_and_tries_again(server):
    server.will_say(["13"], restating([*GIVENS, "AC is thrice as wobbly as AB."]), restating())
    assert (assisted().status, len(server.requests)) == ("unverified", 3)
    assert "wobbly" in server.requests[2]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "reply",
    [
        restating([*GIVENS, "AC is thrice as wobbly as AB."]),
        restating(GIVENS[:3]),
        restating([*GIVENS, "AC = 40 m."], "Find ∠BAC."),
        restating(["x" * 20_000]),
        ["The answer is 13."],
        [*restating(), Ending("length")],
    ],
)
def test_a_restatement_that_fails_says_nothing_of_the_problem(server, reply):
    server.will_say(reply)
    result = assisted()
    assert (result.status, result.value, result.answer) == ("unsolved", None, None)
    assert result.message and result.reply and len(server.requests) <= 3


def test_a_changed_number_is_pointed_out(server):
    server.will_say(restating([*GIVENS[:3], "BC = 9 m."]))
    message = assisted().message
    assert "lacks: 90, 9." in message and "leaves out: 5." in message


def test_every_part_is_unverified(server):
    server.will_say(restating(goal="(a) Find AC. (b) Find the area of △ABC."))
    assert [(p.status, round(p.value)) for p in assisted().parts] == [
        ("unverified", 13),
        ("unverified", 30),
    ]


@pytest.mark.parametrize(("goal", "conflicts"), [("Find AC.", False), ("Find AB.", True)])
def test_the_figure_is_described_and_the_symbolic_answer_compared(server, goal, conflicts):
    server.will_say(restating([], goal))
    result = assisted("Find AC.", diagram=right_triangle())
    assert (result.status, bool(result.conflict)) == ("unverified", conflicts)
    assert result.description in server.requests[0]["messages"][-1]["content"]


def test_the_llm_solvers_server_is_used_if_it_has_none_of_its_own(endpoint, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_MODEL", "large")
    endpoint.will_say(restating())
    assert (assisted().status, is_remote("assisted")) == ("unverified", True)


def test_a_key_goes_only_to_its_own_server(server, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_LLM_KEY", "made_up")
    server.will_say(restating())
    assisted()
    assert "made_up" not in server.requests[0]["authorization"]


def test_without_an_endpoint_the_setting_is_named():
    with pytest.raises(gold_core.InputError, match="GEOGLOSS_ASSISTED_ENDPOINT"):
        assisted()


def test_the_prompts_examples_are_solved():
    results = [gold_core.solve(None, "\n".join([*one.givens, one.goal])) for one in EXAMPLES]
    assert [(r.status, round(r.value)) for r in results] == [
        ("verified", 48),
        ("verified", 88),
        ("verified", 1540),
    ]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_the_prompts_sentences_are_read(sentence):
    goal = "" if sentence.startswith(("Find", "Prove")) else "Find AB."
    shapes = "" if " is a " in sentence else "ABCD is a quadrilateral."
    assert not gold_core.solve(None, f"{shapes}\n{sentence}\n{goal}").unread
