"""Questions with no picture, one to a line of `typed.txt`. Their keys are model-labelled."""

from pathlib import Path

import pytest

from gold_core.reasoning import solve

LINES = (Path(__file__).parent / "typed.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("text", "key"), [line.rsplit(" => ", 1) for line in LINES])
def test_a_question_gets_its_answer_or_none(text, key):
    result = solve(None, text, seconds=60)
    if key == "none":
        assert result.value is None
    else:
        assert (result.unread, result.value) == ((), pytest.approx(float(key), rel=1e-3))
