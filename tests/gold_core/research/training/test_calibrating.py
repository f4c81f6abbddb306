"""Confidences as chances of being right."""

from random import Random

import pytest

from gold_core.diagram import Candidate, Target
from gold_core.errors import InputError
from gold_core.research.evaluation.confidences import doubt_scores, verdicts
from gold_core.research.training.calibrating import fitted_calibration
from gold_core.synthesis.examples import load_examples
from gold_core.vision.calibration import Calibration

TRUTH = load_examples()[0].diagram
NAME = next(symbol for symbol in TRUTH.symbols if symbol.role == "point")


def with_label(text, confidence):
    label = NAME.model_copy(update={"text": text, "confidence": confidence})
    return TRUTH.replace(symbols=[label if s is NAME else s for s in TRUTH.symbols])


@pytest.mark.parametrize("example", load_examples(), ids=lambda example: example.title)
def test_the_truth_has_no_wrong_claim(example):
    judged = list(verdicts(example.diagram, example.diagram))
    assert len(judged) > len(example.diagram.points) + len(example.diagram.links)
    assert all(verdict.is_right for verdict in judged)


def test_swapped_links_are_wrong():
    one, other, *rest = sorted(TRUTH.links, key=lambda link: link.target.kind != "point")
    swapped = [a.model_copy(update={"target": b.target}) for a, b in ((one, other), (other, one))]
    judged = verdicts(TRUTH.replace(links=swapped + rest), TRUTH)
    assert {v.element for v in judged if not v.is_right} == {one.symbol, other.symbol}


def test_calibration_puts_overconfident_errors_on_the_doubtful_list():
    dice = Random(0)
    readings = [(with_label(dice.choice([NAME.text, "Ω"]), 0.95), TRUTH) for _ in range(200)]
    calibration = fitted_calibration(readings)
    scaled = [(calibration.applied(found), truth) for found, truth in readings]
    label = next(symbol for symbol in scaled[0][0].symbols if symbol.id == NAME.id)
    assert label.confidence == pytest.approx(0.5, abs=0.15)
    assert doubt_scores(readings)["wrong elements that are doubtful %"] == 0
    assert doubt_scores(scaled)["wrong elements that are doubtful %"] == 100


def test_a_links_rivals_share_what_is_left():
    first = next(link for link in TRUTH.links if link.target.kind == "point")
    rivals = [Target(kind="point", points=(p,)) for p in TRUTH.positions]
    targets = [first.target, *(target for target in rivals if target != first.target)]
    shares = zip(targets, (0.9, 0.08, 0.02), strict=False)
    candidates = tuple(Candidate(target=target, confidence=share) for target, share in shares)
    link = first.model_copy(update={"confidence": 0.9, "candidates": candidates})
    (scaled,) = Calibration(curves={"link": (0.5, 0)}).applied(TRUTH.replace(links=[link])).links
    assert scaled.confidence == 0.75
    assert [candidate.confidence for candidate in scaled.candidates] == [0.75, 0.2, 0.05]


def test_a_folder_may_lack_a_calibration_but_not_hold_a_damaged_one(tmp_path):
    assert Calibration.load(tmp_path).applied(TRUTH) == TRUTH
    (saved := Calibration(curves={"label": (0.5, 1)})).save(tmp_path)
    assert Calibration.load(tmp_path) == saved
    (tmp_path / "calibration.json").write_text("{")
    with pytest.raises(InputError, match=r"calibration\.json is damaged"):
        Calibration.load(tmp_path)
