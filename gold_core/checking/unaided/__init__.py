"""What is wrong whatever the answer is, and so can be marked when we have none that we trust."""

from collections.abc import Sequence

from gold_core.checking.findings import MarkedLine
from gold_core.checking.reference import Reference
from gold_core.checking.sections import Target
from gold_core.checking.unaided.arguments import judge_appeals, judge_reasons_unaided, judge_totals
from gold_core.checking.unaided.dimensions import judge_dimensions
from gold_core.checking.unaided.endings import judge_ending
from gold_core.checking.unaided.givens import judge_givens


def judge_unaided(
    lines: Sequence[MarkedLine], reference: Reference, targets: Sequence[Target]
) -> None:
    """Mark what the words of the question alone show to be wrong."""
    judge_totals(lines)
    judge_reasons_unaided(lines, reference)
    if not reference.doubt:
        return
    judge_appeals(lines, reference.result.text)
    judge_givens(lines, reference)
    judge_dimensions(lines, reference)
    if not (targets[1:] or targets[0].measure):
        judge_ending(lines, reference, targets[0])
