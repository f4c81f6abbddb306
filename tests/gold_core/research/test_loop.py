import sys
from itertools import count

import pytest
import torch

from gold_core.research import loop
from gold_core.research.training import workers
from gold_core.research.training.fitting import Schedule, Task, train

SCHEDULE = Schedule(130, 32, rate=0.05)


def new_model():
    torch.manual_seed(0)
    return torch.nn.Linear(16, 16)


doubling = Task(
    batch=lambda rng, size: torch.from_numpy(rng.standard_normal((size, 16), "f")),
    losses=lambda model, inputs: {"error": (model(inputs) - 2 * inputs).square().mean()},
)


def test_training_learns(tmp_path):
    train(model := new_model(), doubling, Schedule(300, 32, rate=0.1), tmp_path / "run.pt")
    torch.testing.assert_close(model.weight, 2 * torch.eye(16), atol=0.1, rtol=0)


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "monotonic", count().__next__)  # a second for each step
    steps = []

    def losses(*arguments):
        steps.append(None)
        if len(steps) == 115:
            raise KeyboardInterrupt
        return doubling.losses(*arguments)

    cut_off = Task(doubling.batch, losses)
    with pytest.raises(KeyboardInterrupt):
        train(new_model(), cut_off, SCHEDULE, tmp_path / "broken.pt")
    train(resumed := new_model(), cut_off, SCHEDULE, tmp_path / "broken.pt")
    train(unbroken := new_model(), doubling, SCHEDULE, tmp_path / "unbroken.pt")
    assert len(steps) == 115 + 70
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), atol=0, rtol=0)


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_workers_give_the_same_weights_and_keep_the_order(tmp_path, monkeypatch):
    train(alone := new_model(), doubling, SCHEDULE, tmp_path / "alone.pt")
    monkeypatch.setattr(workers, "spare_cores", lambda: 2)
    train(helped := new_model(), doubling, SCHEDULE, tmp_path / "helped.pt")
    torch.testing.assert_close(helped.state_dict(), alone.state_dict(), atol=0, rtol=0)
    assert [len(ones) for ones in workers.copied(torch.ones, range(5))] == [0, 1, 2, 3, 4]
