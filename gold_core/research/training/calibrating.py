"""Fitting a parser's calibration on figures that it has not learnt from, and scoring it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from gold_core.diagram import Diagram
from gold_core.research.datasets.geometry3k import Figure
from gold_core.research.evaluation.confidences import doubt_scores, verdicts
from gold_core.research.training.example import Example, drawn_example
from gold_core.research.training.recovery import recovered
from gold_core.vision.calibration import Calibration, kind_of, log_odds
from gold_core.vision.image.ink import Floats
from gold_core.vision.parser import Parser

_UNCHANGED = np.array([1.0, 0.0])
_CAUTION = 0.5  # the pull towards changing nothing, which decides where errors are few
_NEW_SEEDS = range(10**16, 10**16 + 300)  # no run trains or calibrates on these
_LEAST_SLOPE = 0.1  # so that claims keep their order


def fitted_calibration(readings: Iterable[tuple[Diagram, Diagram]]) -> Calibration:
    """Logistic regression for each kind of claim, on uncalibrated readings and their truths."""
    outcomes = defaultdict(list)
    for found, truth in readings:
        for claim, _, is_right in verdicts(found, truth):
            outcomes[kind_of(claim)].append((claim.confidence, is_right))
    return Calibration(curves={kind: _curve(*np.array(o).T) for kind, o in outcomes.items()})


def _curve(scores: Floats, right: Floats) -> tuple[float, float]:
    def cost(curve: Floats) -> float:
        margins = (2 * right - 1) * (curve[0] * log_odds(scores) + curve[1])
        return np.logaddexp(0, -margins).sum() + _CAUTION * ((curve - _UNCHANGED) ** 2).sum()

    best = minimize(cost, _UNCHANGED, bounds=[(_LEAST_SLOPE, None), (None, None)])
    slope, intercept = best.x.round(3).tolist()
    return slope, intercept


def doubts_on(parser: Parser, figures: Iterable[Figure]) -> dict[str, float]:
    """The doubtful list's scores on real and on generated figures, without and with calibration."""
    plain = replace(parser, calibration=Calibration())
    table: dict[str, float] = {}
    real = (Example(figure.pixels, recovered(figure, parser.reader)) for figure in figures)
    for source, examples in (("real", real), ("generated", map(drawn_example, _NEW_SEEDS))):
        raw = [(example.read_by(plain), example.diagram) for example in examples]
        scaled = [(parser.calibration.applied(found), truth) for found, truth in raw]
        for name, readings in (("raw", raw), ("calibrated", scaled)):
            table |= {f"{source}, {name}: {k}": v for k, v in doubt_scores(readings).items()}
    return table
