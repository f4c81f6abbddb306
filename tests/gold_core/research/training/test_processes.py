"""Training in two processes. This file is also the script that they run."""

import os
import sys
from pathlib import Path

import torch

from gold_core.research.training.fitting import Schedule, Task, train
from tests.processes import torchrun


def weights_after(checkpoint, taught):
    """A layer starts from this process's own seed, and learns to multiply by `taught`."""
    torch.manual_seed(taught)
    task = Task(
        batch=lambda rng, size: torch.from_numpy(rng.standard_normal((size, 16), "f")),
        losses=lambda model, inputs: {"error": (model(inputs) - taught * inputs).square().mean()},
    )
    train(model := torch.nn.Linear(16, 16), task, Schedule(200, 64, rate=0.1), checkpoint)
    return model.weight.detach()


def test_two_processes_train_one_model_on_the_batches_of_both(tmp_path):
    torchrun(__file__, tmp_path)
    first, second = (torch.load(tmp_path / f"{rank}.pt") for rank in range(2))
    assert torch.equal(first, second)
    assert torch.equal(first, torch.load(tmp_path / "run.pt")["weights"]["weight"])
    torch.testing.assert_close(first, 2 * torch.eye(16), atol=0.25, rtol=0)


if __name__ == "__main__":
    folder, rank = Path(sys.argv[1]), int(os.environ["RANK"])
    torch.save(weights_after(folder / "run.pt", taught=1 + 2 * rank), folder / f"{rank}.pt")
