"""Scoring the checking of students' solutions whose first wrong line is known."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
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
    """Whether rows are labelled solutions, each to a `text` or to a Geometry3K `problem`."""
    return all(
        row.keys() >= {"solution", "first_error"} and row.keys() & {"problem", "text"}
        for row in rows
    )


def judge(rows: Iterable[dict[str, Any]], folder: Path, source: Source) -> list[Judged]:
    """Check solutions, with no key and no choices. `folder` holds pictures, or `geometry3k`."""

    @cache
    def numbered() -> dict[str, Case]:
        splits = (folder / "geometry3k" / split for split in ("val", "train"))
        return {case.id: case for split in splits if split.is_dir() for case in read_cases(split)}

    judged = []
    for row in rows:
        if "text" in row:
            case = Case(
                "", (row["text"],), None, folder / row["image"] if row.get("image") else None
            )
        elif (number := str(row["problem"])) in numbered():
            case = numbered()[number]
        else:
            raise InputError(f"Problem {number} is not in a geometry3k folder beside the file.")
        check = checker_for(None, case.text, diagram=_diagram(case, source)).check(row["solution"])
        judged.append(Judged(check, row["first_error"], case.is_unseen))
    return judged


def _diagram(case: Case, source: Source) -> Diagram | None:
    try:
        if case.forms and (source == "forms" or not case.image):
            return from_logic_forms(case.forms)
        return parse(case.image) if case.image else None
    except InputError:
        return None


def scores(judged: list[Judged]) -> dict[str, float]:
    """The counts and shares of some checks. Empty lines are left out."""
    wrong = [j for j in judged if j.first_error is not None]
    right = [j.check for j in judged if j.first_error is None]
    verdicts = [line.verdict for j in judged for line in j.check.lines if line.text.strip()]
    causes = Counter(c.lines[c.first_error - 1].error for c in right if c.first_error)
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
        **{f"  for an error of {kind}": count for kind, count in causes.most_common()},
        "readings in doubt": sum(bool(j.check.doubt) for j in judged),
        **{f"{name} %": 100 * sum(flags) / len(flags) for name, flags in shares.items() if flags},
    }
