"""A file of problems as a homework: each line may have the teacher's key, marks and column."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from annotate.batch.lines import ProblemLine, id_of, problem_in, read_lines
from gold_core import pipeline
from gold_core.check_result.marks import MAX_MARKS
from gold_core.checking.homework import MAX_QUESTIONS, MarkedQuestion, mark_question
from gold_core.errors import InputError
from gold_core.formats.annotation import Text
from gold_core.formats.class_headings import Question
from gold_core.formats.class_lists import Student


class HomeworkLine(ProblemLine):
    """A problem with what the teacher says of it."""

    key: Text | None = None
    marks: int | None = Field(default=None, ge=1, le=MAX_MARKS)
    column: Text | None = None


class Task(NamedTuple):
    """One problem of a homework, whose pictures are looked for in `folder`."""

    question: Question
    problem: HomeworkLine
    folder: Path

    def marked(self, students: Sequence[Student]) -> MarkedQuestion:
        """Solve the problem once, and check everyone's solution to it."""
        problem, label = self.problem, self.question.label
        try:
            checker = pipeline.checker_for(
                problem.image_in(self.folder),
                problem.text or "",
                problem.choices or (),
                diagram=problem.diagram_in(self.folder),
                key=problem.key or "",
                ignore=problem.ignore or (),
                doubtful_words=problem.doubtful_words or (),
            )
            work = [(student.name, student.lines) for student in students]
            return mark_question(checker, label, work, problem.marks)
        except InputError as error:
            raise InputError(f"{label}: {error}") from None


def read_homework(path: Path) -> list[Task]:
    """The problems of a file. One bad line is an error, since it would make every total wrong."""
    tasks: list[Task] = []
    is_from_zero = False  # then the ids are not the numbers that students know
    for line in read_lines(path):
        if len(tasks) == MAX_QUESTIONS:
            raise InputError(f"A homework may have at most {MAX_QUESTIONS} questions.")
        try:
            problem = problem_in(line, HomeworkLine)
        except InputError as error:
            raise InputError(f"{path.name}, line {line.number}: {error}") from None
        is_from_zero = is_from_zero or id_of(line) in (0, "0")
        label = _label(None if is_from_zero else id_of(line), len(tasks) + 1)
        if any(task.question.label == label for task in tasks):
            raise InputError(f"{path.name}, line {line.number}: two problems have this id.")
        question = Question(label=label, text=problem.text or "", column=problem.column or "")
        tasks.append(Task(question, problem, path.parent))
    if not tasks:
        raise InputError(f"{path.name} has no problems.")
    return tasks


def _label(name: object, place: int) -> str:
    label = str(place if name in (None, "") else name).encode(errors="replace").decode()[:100]
    return f"Q{label}" if label[0].isdigit() else label
