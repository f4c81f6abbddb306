"""Questions of kinds that are easy to misread, from the picture where they have one."""

import json
from pathlib import Path

import pytest

from gold_core import solve
from gold_core.assets import ASSETS

CASES = Path(__file__).parents[1] / "cases" / "questions.jsonl"
QUESTIONS = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", QUESTIONS, ids=lambda case: case["id"])
def test_a_question_gets_its_value(case):
    result = solve(ASSETS / "examples" / case["image"] if "image" in case else None, case["text"])
    values = [part.value for part in result.parts] or [result.value]
    assert values == pytest.approx(case.get("parts") or [case["value"]], rel=1e-4)
    assert result.answer == case.get("answer", result.answer)
