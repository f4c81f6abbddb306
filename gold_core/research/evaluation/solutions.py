"""Scoring the checking of students' solutions whose first wrong line is known."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from gold_core.check_result import Check
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.pipeline import checker_for, parse
from gold_core.research.datasets.cases import Case, read_cases
from gold_core.research.evaluation.answers import Source


class Judged(NamedTuple):
    """A solution's check, and the line that is truly its first wrong one."""

    check: Check
    first_error: int | None
    is_unseen: bool


def has_solutions(rows: list[dict[str, Any]]) -> bool:
    """Whether rows are labelled solutions, each to the Geometry3K `problem` of some number."""
    return all(row.keys() >= {"problem", "solution", "first_error"} for row in rows)


def judge(rows: Iterable[dict[str, Any]], folder: Path, source: Source) -> list[Judged]:
    """Check solutions, with no key and no choices. `folder` holds `geometry3k`."""
    splits = (folder / "geometry3k" / split for split in ("val", "train"))
    cases = {case.id: case for split in splits if split.is_dir() for case in read_cases(split)}
    judged = []
    for row in rows:
        if (case := cases.get(str(row["problem"]))) is None:
            raise InputError(
                f"Problem {row['problem']} is not in a geometry3k folder beside the file."
            )
        check = checker_for(None, case.text, diagram=_diagram(case, source)).check(row["solution"])
        judged.append(Judged(check, row["first_error"], case.is_unseen))
    return judged


def _diagram(case: Case, source: Source) -> Diagram | None:
    try:
        return (
            parse(case.image)
            if source == "pixels" and case.image
            else from_logic_forms(case.forms or {})
        )
    except InputError:
        return None


def scores(judged: list[Judged]) -> dict[str, float]:
    """The counts and shares of some checks. Empty lines are left out."""
    wrong = [j for j in judged if j.first_error is not None]
    right = [j.check for j in judged if j.first_error is None]
    verdicts = [line.verdict for j in judged for line in j.check.lines if line.text.strip()]
    shares = {
        "first wrong line located": [j.check.first_error == j.first_error for j in wrong],
        "another line marked first": [
            j.check.first_error not in (None, j.first_error) for j in wrong
        ],
        "lines unread": [verdict == "unread" for verdict in verdicts],
        "lines unknown": [verdict == "unknown" for verdict in verdicts],
    }
    return {
        "wrong solutions": len(wrong),
        "right solutions": len(right),
        "right solutions accused": sum(check.first_error is not None for check in right),
        "readings in doubt": sum(bool(j.check.doubt) for j in judged),
        **{f"{name} %": 100 * sum(flags) / len(flags) for name, flags in shares.items() if flags},
    }
