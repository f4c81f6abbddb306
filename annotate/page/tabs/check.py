"""The checking tab. Students' work lives in the browser alone: no handler here stores any."""

from io import BytesIO
from typing import Annotated

from pydantic import Field

from annotate.page.calls import Download, Reply
from annotate.page.figures import OneFile, Turns, read_figure
from annotate.page.scene import result_view, scene
from annotate.workspace import Workspace
from gold_core import pipeline
from gold_core.check_result import Verdict
from gold_core.checking.classes import Marked, common_errors, mark_class, warning
from gold_core.diagram.record import Box
from gold_core.errors import InputError
from gold_core.formats.annotation import MAX_LINES, Lines, Text
from gold_core.formats.class_columns import Column
from gold_core.formats.class_headings import Question
from gold_core.formats.class_lists import MAX_STUDENTS, Student, read_class
from gold_core.formats.class_results import Kind, write_results


class Ruled(Marked):
    """A checked student, with the teacher's own verdicts by line number."""

    rulings: dict[int, Verdict] = Field(default_factory=dict)

    def final(self) -> Marked:
        """The student as the teacher has marked them."""
        return Marked(name=self.name, check=self.check.overruled(self.rulings))


Class = Annotated[list[Ruled], Field(max_length=MAX_STUDENTS)]


def check(
    workspace: Workspace,
    files: OneFile,
    question: Text,
    choices: Lines,
    key: Text,
    students: Annotated[list[Student], Field(max_length=MAX_STUDENTS)],
    entry: int | None = None,
    turns: Turns | None = None,
    crop: Box | None = None,
    ignore: Lines = (),
    doubtful: Lines = (),
) -> Reply:
    """Solve once and check everyone. What was done before a refusal is sent with it."""
    reply: Reply = {}
    try:
        figure = read_figure(workspace, files, entry, turns, crop, reply)
        if not question.strip() and not students:
            return reply
        text = figure.text_for(question)
        checker = pipeline.checker_for(
            None,
            text,
            choices,
            diagram=figure.diagram,
            key=key,
            ignore=ignore,
            doubtful_words=doubtful,
            is_corrected=figure.is_corrected,
        )
        marked = mark_class(checker, [(student.name, student.lines) for student in students])
        reply |= {
            "scene": checker.diagram and scene(checker.diagram, text),
            "result": result_view(checker.result),
            "facts": figure.facts_for(question),
            "doubt": checker.doubt,
            **_tally(marked),
        }
    except InputError as error:
        reply["error"] = str(error)
    return reply


def open_class(
    _workspace: Workspace,
    files: Annotated[OneFile, Field(min_length=1)],
    questions: Annotated[list[Question], Field(max_length=MAX_LINES)],
    chosen: list[Column],
) -> Reply:
    """A class file's columns and scripts. `chosen` columns are taken as the teacher says."""
    return read_class(files[0].data, questions, chosen).model_dump(mode="json")


def tally(_workspace: Workspace, students: Class) -> Reply:
    """The students and their common errors, after the teacher's rulings."""
    return _tally([student.final() for student in students])


def download(_workspace: Workspace, students: Class, kind: Kind) -> Download:
    """The results' file."""
    return Download({}, BytesIO(write_results([student.final() for student in students], kind)))


def _tally(marked: list[Marked]) -> Reply:
    return {
        "students": [student.model_dump(mode="json") for student in marked],
        "errors": [error.model_dump(mode="json") for error in common_errors(marked)],
        "warning": warning(marked),
    }


HANDLERS = (check, open_class, tally, download)
