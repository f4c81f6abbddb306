import pytest

import gold_core
from gold_core.models.errors import ModelUnavailable
from gold_core.models.t5.recipe import Recipe
from gold_core.models.watching import Watcher
from gold_core.programs.pgps9k import execute
from gold_core.research.t5.training import train
from gold_core.synthesis.examples import load_examples
from tests.diagrams import right_triangle
from tests.tiny_t5 import triangle_samples


@pytest.fixture(scope="module")
def pythagorean_model(tiny_t5, tmp_path_factory):
    """Knows one program: the hypotenuse's."""
    out = tmp_path_factory.mktemp("trained")
    train(triangle_samples()[:1], out, Recipe(base=tiny_t5, rank=0, rate=1e-2, steps=40, batch=2))
    return out


@pytest.fixture
def ask(pythagorean_model, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_T5_ADAPTER", str(pythagorean_model))

    def ask_t5(text, choices=(), **options):
        return gold_core.solve(
            None, text, choices, diagram=right_triangle(), solver="t5", **options
        )

    return ask_t5


def test_a_confirmed_program_is_verified_and_comes_with_the_beam(ask):
    result = ask("Find AC.", ["4", "5"])
    assert (result.status, result.value, result.choice) == ("verified", 5, "B")
    assert (result.program, result.numbers) == ("Gougu N0 N1 V0 Get V0", ("3", "4"))
    assert sorted(candidate.place for candidate in result.candidates) == list(range(1, 11))


def test_a_conflict_is_shown_and_choices_change_nothing(ask):
    result = ask("Find the perimeter of △ABC.", ["12", "7"])
    assert (result.status, result.value, result.choice) == ("unverified", 5, None)
    assert "12" in result.conflict
    assert result.candidates == ask("Find the perimeter of △ABC.").candidates


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AB = 3, " * 150 + "find AC.", "512 tokens"),
        ("Prove that AB ⊥ BC.", "no proofs"),
        ("Find the volume of a cube with edge 3.", "plane figures only"),
    ],
    ids=["long", "proof", "solid"],
)
def test_what_the_model_cannot_take_is_refused(ask, text, cause):
    result = ask(text)
    assert result.status == "unsolved"
    assert cause in result.message


def test_the_beam_can_be_stopped(ask):
    class Impatient(Watcher):
        def on_progress(self, doing, share=None):
            if doing == "Writing programs":
                self.stop()

    result = ask("Find AC.", watcher=Impatient())
    assert (result.status, result.candidates) == ("unsolved", ())


def test_a_folder_with_no_model_is_named(ask, monkeypatch, tmp_path):
    monkeypatch.setenv("GEOGLOSS_T5_ADAPTER", str(tmp_path / "mine"))
    with pytest.raises(ModelUnavailable, match="^mine holds no model"):
        ask("Find AC.")


def test_the_shipped_adapter_solves_most_of_the_examples(real_t5):
    examples, right = load_examples(), 0
    for example in examples:
        result = gold_core.solve(None, example.text, diagram=example.diagram, solver="t5")
        assert execute(result.program, result.numbers) == pytest.approx(result.value, rel=2e-3)
        is_right = result.value == pytest.approx(example.value, rel=2e-3)
        assert is_right == (result.status != "unverified")
        right += is_right
    assert right > len(examples) / 2
