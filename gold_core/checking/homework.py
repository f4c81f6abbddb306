"""A whole homework: each question checked once, and the mark sheet that follows from decisions.

Everything here can travel as JSON, so that a browser can keep it and a server need not.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from pydantic import Field

from gold_core.check_result import Answer, Check, Criterion, Verdict
from gold_core.checking.checker import Checker
from gold_core.checking.classes import CommonError, Marked, common_errors, mark_class, warning
from gold_core.diagram.record import Frozen

MAX_QUESTIONS = 50
_MAX_COMMENT = 5000


class Solution(Frozen):
    """A student's check on one question, and whatever the teacher has decided in its place."""

    name: str
    check: Check
    rulings: dict[int, Verdict] = Field(default_factory=dict)
    answer: Answer | None = None
    marks: float | None = Field(default=None, ge=0)
    comment: str | None = Field(default=None, max_length=_MAX_COMMENT)


class MarkedQuestion(Frozen):
    """A question with everyone's solutions. Its `scheme` overrides that of their checks."""

    label: str
    text: str
    answer: str = ""
    doubt: str = ""
    scheme: tuple[Criterion, ...] = Field(max_length=200)
    solutions: tuple[Solution, ...]


class Cell(Frozen):
    """A student's result on one question. `needs_eye` says why the teacher should look, if so."""

    check: Check
    marks: int | float
    out_of: int
    comment: str
    needs_eye: str = ""


class StudentMarks(Frozen):
    """A student's row of the sheet, with a cell for each question."""

    name: str
    total: int | float
    cells: tuple[Cell, ...]


class AnswerGroup(Frozen):
    """The students who gave one answer, with one verdict."""

    answer: str
    verdict: Answer
    students: tuple[str, ...]


class QuestionSummary(Frozen):
    """How a question went. `counts` has the number of students for each whole mark, from 0."""

    label: str
    text: str
    answer: str
    doubt: str
    scheme: tuple[Criterion, ...]
    out_of: int
    mean: float
    counts: tuple[int, ...]
    errors: tuple[CommonError, ...]
    groups: tuple[AnswerGroup, ...]
    warning: str


class MarkSheet(Frozen):
    """Marks by student and question."""

    out_of: int
    students: tuple[StudentMarks, ...]
    questions: tuple[QuestionSummary, ...]


def mark_question(
    checker: Checker,
    label: str,
    students: Sequence[tuple[str, Sequence[str]]],
    marks: int | None = None,
) -> MarkedQuestion:
    """Check each named solution. `marks` are the teacher's, in place of the printed or proposed."""
    scheme = checker.scheme(marks)
    return MarkedQuestion(
        label=label,
        text=checker.result.text,
        answer=checker.expected,
        doubt=checker.doubt,
        scheme=scheme,
        solutions=tuple(
            Solution(name=one.name, check=one.check.model_copy(update={"scheme": scheme}))
            for one in mark_class(checker, students)
        ),
    )


def mark_sheet(questions: Sequence[MarkedQuestion]) -> MarkSheet:
    """The sheet as the teacher's decisions leave it. Students are matched by their names."""
    columns = [_cells(question) for question in questions]
    summaries = tuple(map(_summary, questions, columns))
    rows = []
    for student in dict.fromkeys(student for column in columns for student in column):
        cells = tuple(
            column.get(student) or _cell(Solution(name="", check=_BLANK), question.scheme)
            for question, column in zip(questions, columns, strict=True)
        )
        total = _plain(sum(cell.marks for cell in cells))
        rows.append(StudentMarks(name=student[0], total=total, cells=cells))
    out_of = sum(summary.out_of for summary in summaries)
    return MarkSheet(out_of=out_of, students=tuple(rows), questions=summaries)


_BLANK = Check.model_validate({"lines": (), "attempts": [{"answer": "missing"}]})
_Column = dict[tuple[str, int], Cell]  # by the name, and how many have had it before


def _cells(question: MarkedQuestion) -> _Column:
    seen, column = Counter[str](), {}
    for solution in question.solutions:
        column[solution.name, seen[solution.name]] = _cell(solution, question.scheme)
        seen[solution.name] += 1
    return column


def _cell(solution: Solution, scheme: tuple[Criterion, ...]) -> Cell:
    check = solution.check.overruled(solution.rulings, solution.answer)
    check = check.model_copy(update={"scheme": scheme})
    is_decided = solution.marks is not None
    return Cell(
        check=check,
        marks=check.marks if solution.marks is None else _plain(min(solution.marks, check.out_of)),
        out_of=check.out_of,
        comment=_feedback(check) if solution.comment is None else solution.comment,
        needs_eye="" if is_decided else _why_look(check, solution),
    )


def _feedback(check: Check) -> str:
    """The summary, and what is wrong with each line that is an error of its own."""
    if check.answer == "right" and check.marks == check.out_of and check.first_error is None:
        return "The proof is complete." if check.is_proof else "Right."
    faults = (f"Line {n}: {check.lines[n - 1].comment}" for n in check.new_errors[:3])
    return " ".join([check.summary, *faults])


def _why_look(check: Check, solution: Solution) -> str:
    if not any(line.text.strip() for line in check.lines):
        return ""
    unread = [
        f"Line {n}: {line.comment}"
        for n, line in enumerate(check.lines, 1)
        if line.verdict == "unread"
    ]
    if check.answer == "unknown":
        parts = [one.part for one in check.attempts if one.answer == "unknown" and one.part]
        why = f"The answer to {', '.join(parts)} could not be judged" if parts else check.summary
        return " ".join([why.partition(". ")[0].rstrip(".") + ".", *unread[:1]])
    if solution.answer:
        return ""
    if unsure := [award.why for award in check.awards if not award.is_sure and award.why]:
        return unread[0] if unread else unsure[-1]
    errors = {check.lines[n - 1].error for n in check.new_errors}
    if check.answer == "right" and errors & {"value", "statement", "drawing", "quantity"}:
        return "The answer is right, though the working is not."
    return ""


def _summary(question: MarkedQuestion, column: _Column) -> QuestionSummary:
    marked = [Marked(name=name, check=cell.check) for (name, _), cell in column.items()]
    marks = [cell.marks for cell in column.values()]
    out_of = sum(criterion.marks for criterion in question.scheme)
    counts = Counter(map(int, marks))
    return QuestionSummary(
        **{name: getattr(question, name) for name in ("label", "text", "answer", "doubt")},
        scheme=question.scheme,
        out_of=out_of,
        mean=round(fmean(marks), 2) if marks else 0,
        counts=tuple(counts[n] for n in range(out_of + 1)),
        errors=tuple(common_errors(marked)),
        groups=tuple(
            _groups(marked, is_unit_marked=any(c.kind == "units" for c in question.scheme))
        ),
        warning=warning(marked),
    )


def _groups(students: Sequence[Marked], *, is_unit_marked: bool) -> list[AnswerGroup]:
    """Like answers, the most common first."""
    alike: dict[tuple[str, Answer], list[str]] = {}
    answers = ["; ".join(a.offered for a in one.check.attempts if a.offered) for one in students]
    for student, offered in zip(students, answers, strict=True):
        if offered:
            spelt = offered if is_unit_marked else _with_its_unit(offered, answers)
            alike.setdefault((spelt, student.check.answer), []).append(student.name)
    ranked = sorted(alike.items(), key=lambda item: -len(item[1]))
    return [AnswerGroup(answer=a, verdict=v, students=tuple(names)) for (a, v), names in ranked]


def _with_its_unit(answer: str, answers: Sequence[str]) -> str:
    """A bare value goes with the same value in a unit, if the class gives it only one."""
    fuller = {other for other in answers if other.rpartition(" ")[0] == answer}
    return fuller.pop() if len(fuller) == 1 and ";" not in answer else answer


def _plain(marks: float) -> int | float:
    return int(marks) if marks == int(marks) else round(marks, 2)
