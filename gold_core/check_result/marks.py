"""A mark scheme, and what a solution earns by it. No solver is needed, so marks follow any edit."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from gold_core.check_result.lines import Answer, CheckedLine, new_errors
from gold_core.diagram.record import Frozen

CriterionKind = Literal["method", "answer", "reasons", "units", "accuracy"]

MAX_MARKS = 100
# The criterion that a kind of error counts against. Any other is an error of method.
_OF_FORM: dict[str | None, CriterionKind] = {
    "reason": "reasons",
    "units": "units",
    "accuracy": "accuracy",
}
_NO_ANSWER: dict[Answer, str] = {
    "wrong": "The answer is wrong.",
    "missing": "No answer is given.",
    "unknown": "The answer could not be judged.",
}


class Criterion(Frozen):
    """What some of a question's marks are for. `part` is empty unless the question has parts."""

    kind: CriterionKind
    marks: int = Field(ge=0, le=MAX_MARKS)
    words: str = Field(default="", max_length=1000)
    part: str = ""


class Award(Criterion):
    """What was `earned` of a criterion, and `why` no more. Unless it `is_sure`, look at it."""

    earned: int
    why: str = ""
    is_sure: bool = True


class Shortfall(Frozen):
    """Something that the question asks for and no line has. If unsure, it costs nothing."""

    kind: CriterionKind
    why: str
    is_sure: bool = True


class Attempt(Frozen):
    """A student's answer to a question, or to one `part`, in the lines of some numbers.

    `offered` is the answer in one spelling. `gaps` are the lines that keep a proof from standing.
    """

    part: str = ""
    lines: tuple[int, ...] = ()
    answer: Answer
    answer_line: int | None = None
    offered: str = ""
    gaps: tuple[int, ...] = ()
    shortfalls: tuple[Shortfall, ...] = ()


def awards_for(
    attempt: Attempt, scheme: Sequence[Criterion], lines: Mapping[int, CheckedLine]
) -> list[Award]:
    """What an attempt earns. A fault that has no criterion of its own costs a mark of another."""
    own = {n: lines[n] for n in attempt.lines if n in lines}
    errors = [n for n in new_errors(lines) if n in own]
    faults = list(_faults(attempt, own, errors))
    last = own.get(attempt.answer_line or 0)
    is_carried = bool(last and last.follows and last.follows not in own and not errors)
    is_right = attempt.answer == "right" or is_carried
    steps = sum(line.is_step for line in own.values())
    awards = []
    for criterion in scheme:
        award = Award(**dict(criterion), earned=criterion.marks)
        if criterion.kind == "method" and not is_right:
            award = _for_method(award, attempt, own, errors, steps)
            steps -= award.earned
        elif not is_right and (criterion.kind in ("answer", "accuracy") or not attempt.offered):
            why = _NO_ANSWER[attempt.answer] if criterion.kind == "answer" else ""
            award = _less(award, award.marks, why, is_sure=attempt.answer != "unknown")
        awards.append(award)
    for fault in faults:
        _dock(awards, fault, is_right)
    return awards


def _faults(
    attempt: Attempt, own: Mapping[int, CheckedLine], errors: Sequence[int]
) -> Iterator[Shortfall]:
    """Each wrong step, and one fault of each other kind."""
    of_form: dict[CriterionKind, Shortfall] = {}
    for n in errors:
        fault = Shortfall(kind=_OF_FORM.get(own[n].error, "method"), why=f"Line {n} is wrong.")
        if fault.kind == "method":
            yield fault
        else:
            of_form.setdefault(fault.kind, fault)
    for shortfall in attempt.shortfalls:
        of_form.setdefault(shortfall.kind, shortfall)
    yield from of_form.values()


def _for_method(
    award: Award,
    attempt: Attempt,
    own: Mapping[int, CheckedLine],
    errors: Sequence[int],
    steps: int,
) -> Award:
    """A mark for each step. Slips in arithmetic cost none, and a wrong step or a gap costs one."""
    wrong = [n for n in errors if not own[n].is_step and n != attempt.answer_line]
    is_whole = attempt.answer == "wrong" and errors and all(own[n].is_step for n in errors)
    is_unfinished = attempt.answer == "missing" and award.marks > 1
    most = award.marks - max(len(wrong), is_unfinished)
    earned = award.marks if is_whole and not attempt.gaps else max(0, min(most, steps))
    why = "could not be judged" if attempt.answer == "unknown" else "does not get there"
    why = f"Line {wrong[0]} is a wrong step." if wrong else f"The working {why}."
    has_unread = any(line.verdict == "unread" for line in own.values())
    is_sure = attempt.answer != "unknown" and not has_unread
    return _less(award, award.marks - earned, why, is_sure=is_sure)


def _dock(awards: list[Award], fault: Shortfall, is_right: bool) -> None:
    """Without the answer, the marks for method and answer have allowed for any fault already."""
    kinds = [award.kind if award.marks else None for award in awards]
    is_own = fault.kind in kinds and fault.kind != "method"
    if not (is_right or is_own):
        return
    order = ["answer", "method"] if fault.kind in ("units", "accuracy") else ["method", "answer"]
    is_full = all(award.earned == award.marks for award in awards)
    wanted = [fault.kind] if is_own else [*order, *kinds] if is_full else order[:1]
    places = [n for kind in wanted for n, a in enumerate(awards) if a.kind == kind and a.earned]
    for n in places[:1]:
        awards[n] = _less(awards[n], int(fault.is_sure), fault.why, is_sure=fault.is_sure)


def _less(award: Award, lost: int, why: str, *, is_sure: bool) -> Award:
    if not lost and is_sure:
        return award
    changes = {"earned": award.earned - lost, "is_sure": award.is_sure and is_sure}
    return award.model_copy(update=changes | {"why": f"{award.why} {why}".strip()})
