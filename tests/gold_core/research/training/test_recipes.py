"""Training from nothing and further, at the least effort."""

import pytest
import torch
from accelerate.state import AcceleratorState

from gold_core.research.datasets.geometry3k import Figure
from gold_core.research.training.example import drawn_example
from gold_core.research.training.fitting import Schedule, Task, train
from gold_core.research.training.recipes import Run, from_nothing, further
from gold_core.research.training.trainable import load_trainable


def real_figures():
    first, second = drawn_example(0), drawn_example(1)
    return [Figure("1", first.pixels, first.diagram, first.diagram)], [second]


def test_every_stage_runs_and_leaves_only_a_weights_folder(tmp_path):
    trained = from_nothing(*real_figures(), Run(tmp_path, effort=0.0001))
    assert {path.stem for path in tmp_path.iterdir()} == {
        *("detector", "inspector", "reader", "heads", "calibration")
    }
    assert load_trainable(tmp_path).calibration == trained.calibration


@pytest.fixture
def mixed_precision(monkeypatch):
    """Accelerate reads its settings once in a process, unless it is reset."""
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "bf16")
    AcceleratorState._reset_state(reset_partial_state=True)
    yield
    AcceleratorState._reset_state(reset_partial_state=True)


def test_further_training_changes_every_network_of_a_copy(tmp_path):
    start = load_trainable()
    trained = further(start, *real_figures(), Run(tmp_path, effort=0.0001))
    for name in ("detector", "inspector", "reader", "heads"):
        before, after = (next(getattr(one, name).parameters()) for one in (start, trained))
        assert not torch.equal(before, after)
        assert torch.allclose(before, after, atol=0.05)


def test_no_autocast_is_left_on_a_trained_network(tmp_path, mixed_precision):
    network = torch.nn.Linear(16, 16)
    task = Task(lambda _, size: torch.ones(size, 16), lambda model, x: {"size": model(x).norm()})
    train(network, task, Schedule(2, 2), tmp_path / "linear.pt")
    assert not hasattr(network, "_original_forward")
