"""The record of a checked solution: its lines' verdicts, and the marks that follow from them."""

from gold_core.check_result.check import Check
from gold_core.check_result.lines import Answer, CheckedLine, ErrorKind, Verdict
from gold_core.check_result.marks import Attempt, Award, Criterion, CriterionKind, Shortfall

__all__ = [
    "Answer",
    "Attempt",
    "Award",
    "Check",
    "CheckedLine",
    "Criterion",
    "CriterionKind",
    "ErrorKind",
    "Shortfall",
    "Verdict",
]
