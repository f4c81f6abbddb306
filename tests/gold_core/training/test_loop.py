import pytest
import torch

from gold_core.training.loop import Schedule, train

SCHEDULE = Schedule(130, rate=0.05)


def new_model():
    torch.manual_seed(0)
    return torch.nn.Linear(16, 16)


def doubling(model, rng, on):
    inputs = torch.from_numpy(rng.standard_normal((32, 16), "f")).to(on)
    return {"error": (model(inputs) - 2 * inputs).square().mean()}


def test_training_learns(tmp_path):
    train(model := new_model(), doubling, Schedule(300, rate=0.1), tmp_path / "run.pt")
    torch.testing.assert_close(model.weight, 2 * torch.eye(16), atol=0.1, rtol=0)


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path):
    steps = []

    def cut_off(*arguments):
        steps.append(None)
        if len(steps) == 115:
            raise KeyboardInterrupt
        return doubling(*arguments)

    with pytest.raises(KeyboardInterrupt):
        train(new_model(), cut_off, SCHEDULE, tmp_path / "broken.pt")
    train(resumed := new_model(), cut_off, SCHEDULE, tmp_path / "broken.pt")
    train(unbroken := new_model(), doubling, SCHEDULE, tmp_path / "unbroken.pt")
    assert len(steps) == 115 + 30
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), atol=0, rtol=0)
