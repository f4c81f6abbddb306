import json
from pathlib import Path

import pytest

from annotate.workspace import Workspace
from gold_core.formats import Annotation
from gold_core.research.t5.published import read_samples
from tests.diagrams import right_triangle
from tests.tiny_t5 import save_tiny_t5


@pytest.fixture
def workspace(tmp_path, png):
    """One approved problem, and one that is not."""
    store = Workspace(tmp_path / "workspace")
    for n, state in enumerate(["approved", "todo"]):
        figure = {"prediction": right_triangle(), "question": "Find AC.", "state": state}
        store.add(Annotation(file_name=f"{n}.png", **figure), png(n))
    return tmp_path / "workspace"


@pytest.mark.parametrize("format", [None, "geogloss", "programs"])
@pytest.mark.parametrize("export", ["export", "export.zip"])
def test_a_workspace_and_its_exports_give_the_approved_sample(geogloss, workspace, format, export):
    if format:
        geogloss("export", "--workspace", workspace, "--format", format, "--out", export)
    run = geogloss("data-t5", export if format else workspace, "--out", "samples.jsonl")
    assert run.out == "Wrote 1 sample to samples.jsonl.\n"
    (sample,) = read_samples(Path("samples.jsonl"))
    assert (sample.question, sample.numbers, sample.value) == ("Find AC.", ("3", "4"), 5)


def test_generated_samples_are_trained_on_and_those_held_back_are_scored(geogloss, tmp_path):
    assert geogloss("data-t5", "--generate", 4, "--further", 0, "--out", "l.jsonl").status == 0
    options = ["--base", save_tiny_t5(tmp_path / "tiny"), "--steps", 2, "--batch", 2]
    trained = geogloss("train-t5", "l.jsonl", "--out", "tuned", "--hold-back", 0.5, *options)
    assert trained.out.startswith("Training on 2 samples, with 2 held back.\nTrained for 2 steps")
    scored = geogloss("eval-t5", "l.jsonl", "--model", "tuned", "--hold-back", 0.5, "--json")
    assert json.loads(scored.out)["all"]["problems"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("data-t5 --out l.jsonl", "no problem with a program"),
        ("train-t5 missing --out tuned", "missing does not exist"),
        ("train-t5 . --out tuned --start missing", "missing holds no model"),
        ("train-t5 . --out tuned --start shipped --base other", "keeps its own base"),
        ("train-t5 . --out tuned --minutes inf", "minutes can't be used"),
        ("eval-t5 . --model missing", "missing holds no model"),
    ],
)
def test_bad_input_is_one_line(geogloss, arguments, cause):
    run = geogloss(*arguments.split())
    assert (run.status, len(run.err.splitlines())) == (2, 1)
    assert cause in run.err
