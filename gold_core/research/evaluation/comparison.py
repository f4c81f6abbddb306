"""A language solver beside the symbolic one, on the same problems."""

from collections.abc import Sequence

from gold_core.models.weighing import confirms
from gold_core.research.evaluation.answers import Outcome


def verdict_counts(asked: Sequence[Outcome], symbolic: Sequence[Outcome]) -> dict[str, float]:
    """How many of a model's answers the symbolic solver confirms, contradicts and can't check."""
    groups: dict[str, list[Outcome]] = {"confirmed": [], "contradicted": [], "unchecked": []}
    for outcome, own in zip(asked, symbolic, strict=True):
        if confirms(own.result, outcome.result.value):
            groups["confirmed"].append(outcome)
        elif outcome.result.value is not None:
            groups["contradicted" if outcome.result.conflict else "unchecked"].append(outcome)
    counts: dict[str, float] = {}
    for name, group in groups.items():
        counts[f"answers {name}"] = len(group)
        counts[f"answers {name}, and right"] = sum(outcome.is_right for outcome in group)
    return counts
