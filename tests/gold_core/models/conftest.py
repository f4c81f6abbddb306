import pytest

import gold_core
from gold_core import Watcher
from tests.chat import MockEndpoint, save_parrot
from tests.diagrams import right_triangle


class Notes(Watcher):
    """Notes what it hears, and stops the model after so many pieces."""

    def __init__(self):
        super().__init__()
        self.doings, self.pieces, self.stops_after = [], [], None

    def on_progress(self, doing, share=None):
        self.doings.append(doing)

    def on_text(self, piece):
        self.pieces.append(piece)
        if len(self.pieces) == self.stops_after:
            self.stop()


@pytest.fixture
def notes():
    return Notes()


@pytest.fixture
def ask(notes):
    """Asks `llm` about a 3-4-5 triangle."""

    def ask_llm(text="Find AC.", choices=()):
        figure = right_triangle()
        return gold_core.solve(None, text, choices, diagram=figure, solver="llm", watcher=notes)

    return ask_llm


@pytest.fixture
def endpoint(monkeypatch):
    with MockEndpoint() as server:
        monkeypatch.setenv("GEOGLOSS_LLM_ENDPOINT", server.url)
        yield server


@pytest.fixture(scope="session")
def parrot(tmp_path_factory):
    return save_parrot(tmp_path_factory.mktemp("parrot"))
