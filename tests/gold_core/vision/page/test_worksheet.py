import pytest

from gold_core.research.evaluation.worksheets import worksheet_scores
from gold_core.synthesis.worksheets import LAYOUTS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_problem_of_a_pdf_comes_with_its_own_figure_and_words(layout):
    scores = worksheet_scores(layout, [0], is_scanned=False)
    assert scores["problems too many"] == 0
    assert scores["found, with its own figure %"] == 100
    assert scores["text read exactly %"] == scores["choices and marks right %"] == 100
