"""What version 0.1 stored opens whole. `0.1.zip` was written by that version, and never changes.

Its `expected.json` has what that version itself read back. The parser's weights in it repeat a
few values, so that they are small.
"""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch

from annotate.workspace import Workspace
from annotate.workspace.transfer import import_paths
from gold_core import Result
from gold_core.formats import read_dataset
from gold_core.models.t5.generator import open_generator
from gold_core.models.t5.recipe import Recipe
from gold_core.models.t5.samples import Sample
from gold_core.models.watching import Watcher
from gold_core.research.t5 import training
from gold_core.research.training.fitting import Schedule, Task, train
from gold_core.research.training.trainable import load_trainable
from gold_core.vision.parser import load_parser


@pytest.fixture
def expected(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name("0.1.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return json.loads(Path("expected.json").read_bytes())


def cut_to(old, new):
    """Some JSON without the fields that were added later."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: cut_to(old[name], new[name]) for name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def dumped(records):
    return [record.model_dump(mode="json") for record in records]


def test_a_workspace_keeps_its_entries_approvals_and_history(expected):
    workspace = Workspace(Path("workspace"))
    entries = list(workspace.entries())
    assert cut_to(expected["entries"], dumped(entries)) == expected["entries"]
    assert [one._asdict() for one in workspace.approvals()] == expected["approvals"]
    assert all(workspace.find(entry.picture.read_bytes()) == entry for entry in entries)
    edited = entries[1]
    redone = workspace.redo(edited.id, edited.revision)
    assert len(redone.diagram.points) == len(edited.diagram.points) + 1
    undone = workspace.undo(edited.id, workspace.undo(edited.id, redone.revision).revision)
    assert undone.question != edited.question and not undone.can_undo


def test_exports_come_back_as_they_were_written(expected):
    import_paths(workspace := Workspace(Path("new")), [Path("export.zip")])
    imported = {entry.file_name: entry.annotation for entry in workspace.entries()}
    stored = {one.file_name: one.annotation for one in Workspace(Path("workspace")).entries()}
    assert imported == stored and len(stored) == 4
    read = dumped(sample.annotation for sample in read_dataset("pgdp.zip"))
    assert cut_to(expected["pgdp"], read) == expected["pgdp"]


def test_a_saved_result_keeps_its_check():
    stored = Path(__file__).with_name("0.1-result.json").read_bytes()
    old = json.loads(stored)
    assert cut_to(old, Result.model_validate_json(stored).model_dump(mode="json")) == old


@pytest.mark.parametrize("load", [load_parser, load_trainable])
def test_weights_compute_what_they_did(expected, tmp_path, load):
    row = np.linspace(0, 1, 32 * 16, dtype="f").reshape(1, 1, 32, 16)
    (chances,) = load(tmp_path / "weights").reader.run(row)
    logits = np.log(chances[:, :6]) - expected["reader"]
    assert np.ptp(expected["reader"], axis=1).min() > 0.1
    assert np.ptp(logits, axis=1).max() < 1e-3  # a softmax only shifts each frame's logits


def test_a_parsers_checkpoint_is_resumed(expected):
    untaught = Task(batch=None, losses=None)  # its steps are all done
    train(model := torch.nn.Linear(16, 16), untaught, Schedule(300, 32), Path("doubling.pt"))
    torch.testing.assert_close(model.weight, 2 * torch.eye(16), atol=0.1, rtol=0)


def test_a_t5_adapter_opens_and_its_run_goes_on(expected):
    assert open_generator(Path("t5"), Watcher()).view == "brief"
    samples = [Sample(question="AB = 3. Find AB.", program="Get N0", numbers=("3",))]
    done = training.train(samples, Path("t5"), Recipe(base="tiny-t5", rank=1, steps=3, batch=1))
    assert (done.steps, done.samples) == (3, 1)
