import pickle
from threading import Event

import pytest

from annotate.page.calls import Upload
from annotate.page.tabs.models import ask_model
from gold_core import InputError
from gold_core.models import registry


@pytest.fixture(autouse=True)
def _ruler(monkeypatch):
    seeing = registry.LanguageSolver("Ruler", "tests.chat:measure", sees_picture=True)
    monkeypatch.setitem(registry._solvers, "ruler", seeing)


def test_a_model_sees_the_cropped_part_even_in_another_process(png):
    files = [Upload("figure.png", png(size=(400, 300)))]
    asked = ask_model(None, "ruler", "How wide?", (), files, part=(0.25, 0, 0.5, 1))
    reply = pickle.loads(pickle.dumps(asked.work))(lambda _update: None, Event())
    assert (reply["result"]["status"], reply["result"]["value"]) == ("unverified", 100)


@pytest.mark.parametrize(
    ("solver", "question", "cause"),
    [("org/model", "Find x.", "no solver"), ("ruler", " ", "Type a question")],
)
def test_a_visitor_chooses_a_solver_and_never_a_model(solver, question, cause):
    with pytest.raises(InputError, match=cause):
        ask_model(None, solver, question, (), [])
