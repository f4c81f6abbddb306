"""A class's checked solutions, taken together."""

from collections import defaultdict
from collections.abc import Sequence

from gold_core.budget import Budget, Exhausted
from gold_core.check_result import Check, ErrorKind
from gold_core.checking.checker import Checker
from gold_core.diagram.record import Frozen
from gold_core.errors import InputError

MAX_CLASS_LINES = 10_000
MAX_CLASS_CHARACTERS = 600_000
_SECONDS = 40.0  # of work, for a class on one question
_TOO_MANY_TO_ALL_BE_WRONG = 4
_KINDS: dict[ErrorKind, str] = {
    "calculation": "A calculation went wrong.",
    "drawing": "Something was taken from the look of the drawing.",
    "reason": "A reason is wrong, or does not follow from the lines above.",
    "units": "The unit is wrong.",
    "accuracy": "The answer is not as accurate as was asked.",
}


class Marked(Frozen):
    """A student with the check of their solution."""

    name: str
    check: Check


class CommonError(Frozen):
    """An error, and the students who made it."""

    error: str
    students: tuple[str, ...]


def mark_class(checker: Checker, students: Sequence[tuple[str, Sequence[str]]]) -> list[Marked]:
    """Check each named solution."""
    if sum(len(lines) for _, lines in students) > MAX_CLASS_LINES:
        raise InputError(f"A class may have at most {MAX_CLASS_LINES:,} lines in all.")
    if sum(len(line) for _, lines in students for line in lines) > MAX_CLASS_CHARACTERS:
        raise InputError(f"A class may have at most {MAX_CLASS_CHARACTERS:,} characters in all.")
    marked, budget = [], Budget(_SECONDS)
    alike: dict[tuple[str, ...], Check] = {}
    for name, lines in students:
        try:
            if tuple(lines) not in alike:
                alike[tuple(lines)] = checker.check(lines, budget)
            marked.append(Marked(name=name, check=alike[tuple(lines)]))
            budget.check()
        except Exhausted:
            raise InputError("This class is too much work to check at once: split it.") from None
        except InputError as error:
            raise InputError(f"{name[:60]}: {error}" if len(students) > 1 else str(error)) from None
    return marked


def common_errors(students: Sequence[Marked]) -> list[CommonError]:
    """The errors of a class, the most common first. Lines that follow from one are not counted."""
    made: dict[str, list[str]] = defaultdict(list)
    for student in students:
        lines = (student.check.lines[number - 1] for number in student.check.new_errors)
        errors = (
            f"{line.slip.capitalize()}."
            if line.slip
            else _KINDS.get(line.error or "value", line.comment)
            for line in lines
        )
        lacks = (s.why for one in student.check.attempts for s in one.shortfalls if s.is_sure)
        for error in dict.fromkeys([*errors, *lacks]):
            made[error].append(student.name)
    ranked = sorted(made.items(), key=lambda item: -len(item[1]))
    return [CommonError(error=error, students=tuple(names)) for error, names in ranked]


def warning(students: Sequence[Marked]) -> str:
    """A sentence for the teacher if the whole class seems wrong, as it does after a misreading."""
    answers = [student.check.answer for student in students]
    if "right" in answers or answers.count("wrong") < _TOO_MANY_TO_ALL_BE_WRONG:
        return ""
    return "No student has GeoGloss's answer. Check how the problem was read, or give your key."
