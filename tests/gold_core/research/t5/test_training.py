import pytest
import torch
from safetensors.torch import load_file

from gold_core.errors import InputError
from gold_core.models.t5.generator import open_generator
from gold_core.models.t5.recipe import Recipe, recipe_for
from gold_core.models.t5.samples import Sample
from gold_core.models.watching import Watcher
from gold_core.research import loop
from gold_core.research.t5 import training
from gold_core.research.t5.scoring import Trial, marked, scores
from gold_core.research.t5.training import train
from tests.tiny_t5 import triangle_samples

PROOF = Sample(question="Prove it.", program="R_1 E_0 congruent E_1", language="proof")


def adapter_in(folder):
    return load_file(folder / "adapter_model.safetensors")


def test_the_papers_preset_learns_programs_and_proofs(tiny_t5, tmp_path):
    samples = [*triangle_samples(), PROOF]
    recipe = recipe_for("paper", base=tiny_t5, view="none", rate=1e-2, steps=80, batch=6)
    assert train(samples, tmp_path, recipe).steps == 80
    found = scores(list(marked(open_generator(tmp_path, Watcher()), list(map(Trial, samples)))))
    assert found["all"]["top-1 by program %"] == found["all"]["top-1 by answer %"] == 100


def test_a_run_that_was_stopped_ends_as_an_unbroken_one(tiny_t5, tmp_path, monkeypatch):
    recipe = Recipe(base=tiny_t5, rank=4, steps=9, batch=2)
    train(triangle_samples(), tmp_path / "whole", recipe)
    step, taken = training._rate, []

    def step_or_stop(*arguments):
        taken.append(step(*arguments))
        if len(taken) == 6:
            raise KeyboardInterrupt
        return taken[-1]

    monkeypatch.setattr(loop, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(training, "_rate", step_or_stop)
    with pytest.raises(KeyboardInterrupt):
        train(triangle_samples(), tmp_path / "broken", recipe)
    train(triangle_samples(), tmp_path / "broken", recipe)
    whole, broken = adapter_in(tmp_path / "whole"), adapter_in(tmp_path / "broken")
    assert len(taken) == 10
    assert all(torch.equal(whole[name], broken[name]) and whole[name].any() for name in whole)


def test_a_time_budget_ends_the_run(tiny_t5, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "monotonic", iter(range(0, 1000, 10)).__next__)
    recipe = Recipe(base=tiny_t5, rank=4, minutes=0.5, epochs=1000, batch=2)
    assert train(triangle_samples(), tmp_path, recipe)[:3] == (3, 6, 30)


def test_training_can_start_from_a_trained_adapter(tiny_t5, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train(triangle_samples(), first, Recipe(base=tiny_t5, rank=4, steps=3, view="formal"))
    recipe = recipe_for("default", first, steps=1, rate=1e-7)
    assert (recipe.base, recipe.rank, recipe.view) == (tiny_t5, 4, "formal")
    train(triangle_samples(), second, recipe, first)
    torch.testing.assert_close(adapter_in(second), adapter_in(first))


def test_another_runs_folder_is_left_alone(tiny_t5, tmp_path):
    train(triangle_samples(), tmp_path, Recipe(base=tiny_t5, rank=4, steps=1))
    with pytest.raises(InputError, match="whose view is brief"):
        train(triangle_samples(), tmp_path, Recipe(base=tiny_t5, rank=4, steps=1, view="none"))
    with pytest.raises(InputError, match=r"other settings \(samples\)"):
        train(triangle_samples()[:1], tmp_path, Recipe(base=tiny_t5, rank=4, steps=1))
