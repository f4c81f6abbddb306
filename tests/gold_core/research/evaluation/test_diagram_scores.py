from itertools import islice

import pytest

from gold_core.research.datasets.geometry3k import figures
from gold_core.research.evaluation.claims import bare_value
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.synthesis import generate
from gold_core.synthesis.examples import load_examples

TRIANGLE = next(e.diagram for e in load_examples() if e.title == "Trigonometry")


def scored(*pairs):
    scores = DiagramScores()
    for found, truth in pairs:
        scores.add_elements(found, truth)
        scores.add_relations(found, truth, "ABC PQR")
    return scores.percentages()


def test_generated_truth_scores_100_against_itself():
    diagrams = [generate(seed).diagram for seed in range(30)]
    assert set(scored(*zip(diagrams, diagrams, strict=True)).values()) == {100}


def test_geometry3ks_truth_scores_100_against_itself(shared_data):
    some = list(islice(figures(shared_data / "geometry3k/train"), 100))
    diagrams = [figure.primitives for figure in some] + [figure.reference for figure in some]
    assert set(scored(*zip(diagrams, diagrams, strict=True)).values()) == {100}


@pytest.mark.parametrize(("shift", "score"), [(14, 100), (16, 200 / 3)])
def test_points_match_within_15_pixels(shift, score):
    first, *others = TRIANGLE.points
    moved = TRIANGLE.replace(points=[first.model_copy(update={"x": first.x + shift}), *others])
    assert scored((moved, TRIANGLE))["points"] == pytest.approx(score)


@pytest.mark.parametrize("role", ["point", "len", "degree"])
def test_a_misread_label_is_not_exactly_right(role):
    label = next(symbol for symbol in TRIANGLE.symbols if symbol.role == role)
    symbols = [s.model_copy(update={"text": "Z"}) if s is label else s for s in TRIANGLE.symbols]
    scores = scored((TRIANGLE.replace(symbols=symbols), TRIANGLE))
    assert (scores["symbols"], scores["exactly right"]) == (100, 0)


@pytest.mark.parametrize(
    ("printed", "written"),
    [
        ("(3x+5)°", "3x + 5"),
        ("6√2 cm", r"6\sqrt{2}"),
        ("(2/3)x", r"\frac{2}{3}x"),
        ("A=40 m²", "40"),
        ("5.0 in.", "5"),
        ("2m", "2*m"),
    ],
)
def test_a_value_is_the_same_as_printed_and_as_written(printed, written):
    assert bare_value(printed) == bare_value(written) != ""
