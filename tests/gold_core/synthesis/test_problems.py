import re
from cmath import phase
from itertools import islice
from math import degrees

import pytest

from gold_core.diagram import printed_names
from gold_core.result import Result
from gold_core.synthesis import problems
from gold_core.synthesis.problems import pose


def test_the_answer_for_a_named_angle_is_what_a_protractor_shows():
    posed = (pose(seed, "textbook") for seed in range(100))
    asked = list(islice((problem for problem in posed if "∠" in problem.text), 4))
    assert len(asked) == 4
    for problem in asked:
        diagram = problem.figure.diagram
        points = {name: point for point, name in printed_names(diagram).items()}
        letters = re.findall(r"[A-Z]['₁₂]?", problem.text.partition("∠")[2])
        a, vertex, b = (complex(*diagram.positions[points[letter]]) for letter in letters)
        drawn = abs(degrees(phase((a - vertex) / (b - vertex))))
        assert problem.value == pytest.approx(drawn, abs=0.1)


def test_a_verified_answer_that_the_figure_belies_is_not_kept(monkeypatch):
    true_solve, lies = problems.solve, [Result(status="verified", value=-1, program="Get V0")] * 3
    monkeypatch.setattr(
        problems, "solve", lambda *args, **kw: lies.pop() if lies else true_solve(*args, **kw)
    )
    assert pose(0).value > 0
    assert not lies
