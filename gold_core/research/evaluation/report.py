"""The scores of one evaluation, for the whole set, its unseen images, and each kind and source."""

from collections.abc import Sequence
from pathlib import Path

from gold_core.diagram import Diagram
from gold_core.research.evaluation.answers import Outcome, scores

Columns = dict[str, dict[str, float]]


def report(outcomes: Sequence[Outcome], split: Path | None = None) -> Columns:
    """The scores in columns. With a Geometry3K `split`, the diagrams are scored as well."""
    groups = {"all": outcomes, "unseen": [o for o in outcomes if o.case.is_unseen]}
    for names in ([o.case.kind for o in outcomes], [o.case.source for o in outcomes]):
        for name in sorted(set(names)) if len(set(names)) > 1 else ():
            own = [o for o, its in zip(outcomes, names, strict=True) if its == name]
            groups.setdefault(name or "other", own)
    groups = {name: group for name, group in groups.items() if group}
    columns = {name: scores(group) for name, group in groups.items()}
    if split is not None:
        for name, found in _diagram_scores(groups, split).items():
            columns[name] |= found
    return columns


def _diagram_scores(groups: dict[str, Sequence[Outcome]], split: Path) -> Columns:
    from gold_core.research.datasets.geometry3k import figures
    from gold_core.research.evaluation.diagrams import DiagramScores  # these two are slow to import

    tallies = {name: DiagramScores() for name in groups}
    outcomes = {name: {o.case.id: o for o in group} for name, group in groups.items()}
    for figure in figures(split):
        for name, tally in tallies.items():
            if outcome := outcomes[name].get(figure.id):
                found = outcome.diagram or Diagram(width=1, height=1)
                tally.add_elements(found, figure.primitives)
                tally.add_relations(found, figure.reference, outcome.case.text)
    return {
        name: {
            f"diagrams {kind} %" if " " in kind else f"F1 {kind}": score
            for kind, score in tally.percentages().items()
        }
        for name, tally in tallies.items()
    }
