import pytest

import gold_core
from gold_core import Watcher
from gold_core.models.errors import ModelUnavailable
from tests.chat import MockEndpoint
from tests.diagrams import right_triangle

QUESTION = "Find the volume of the cone."


class Notes(Watcher):
    def __init__(self, stops=False):
        super().__init__()
        self.heard, self.stops = [], stops

    def on_retrieved(self, examples):
        self.heard.append(examples)

    def on_text(self, piece):
        self.heard.append(piece)
        if self.stops:
            self.stop()


@pytest.fixture(scope="module")
def saved_retriever(retriever, tmp_path_factory):
    retriever.save(folder := tmp_path_factory.mktemp("retriever"))
    return folder


@pytest.fixture
def ask(monkeypatch, tiny_llava, saved_retriever, png):
    """Asks a tiny LLaVA-1.5, under further settings."""

    def ask_llava(watcher=None, choices=(), **settings):
        usual = {"model": tiny_llava, "retriever": saved_retriever, "max_tokens": 60}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(f"GEOGLOSS_LLAVA_{name.upper()}", str(value))
        return gold_core.solve(png(), QUESTION, choices, solver="llava", watcher=watcher)

    return ask_llava


def test_the_examples_come_first_and_then_the_reply_streams(ask):
    result = ask(notes := Notes(), examples=2)
    examples, *pieces = notes.heard
    assert examples == result.retrieved and len(examples) == 2
    assert examples[0].similarity >= examples[1].similarity
    assert result.reply == "".join(pieces).strip() != ""
    assert (result.status, result.value) == ("unsolved", None)


@pytest.mark.parametrize(
    ("reply", "value", "answer", "choice"),
    [
        ("V = 12π\nAnswer: 12π cm³", pytest.approx(37.699, abs=1e-3), "12π ≈ 37.7", "B"),
        ("So it holds.\nAnswer: proved", None, "it is proved", None),
    ],
)
def test_an_endpoint_gets_one_merged_picture_and_the_example(ask, reply, value, answer, choice):
    with MockEndpoint() as server:
        server.will_say([reply])
        result = ask(choices=["4π", "12π"], endpoint=server.url, model="large")
    picture, text = server.requests[0]["messages"][0]["content"]
    assert picture["image_url"]["url"].startswith("data:image/png")
    assert result.retrieved[0].solution in text["text"] and QUESTION in text["text"]
    assert (result.status, result.value) == ("unverified", value)
    assert (result.answer, result.choice) == (answer, choice)


def test_a_stop_leaves_no_answer(ask):
    with MockEndpoint() as server:
        server.will_say(["Answer: 1", "2"])
        result = ask(Notes(stops=True), endpoint=server.url, examples=0)
    assert (result.status, result.value) == ("unsolved", None) and "stopped" in result.message


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("adapter", "names no adapter"), ("retriever", "can't be loaded"), ("examples", "EXAMPLES")],
)
def test_a_bad_setting_is_named(ask, tmp_path, setting, cause):
    with pytest.raises(ModelUnavailable, match=cause):
        ask(**{setting: tmp_path})


def test_a_diagram_without_its_picture_is_not_guessed_at():
    result = gold_core.solve(None, "Find AC.", diagram=right_triangle(), solver="llava")
    assert result.status == "unsolved" and "give it the picture" in result.message
