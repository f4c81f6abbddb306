"""The checking tab. Students' work lives in the browser alone: no handler here stores any."""

from io import BytesIO
from typing import Annotated

from pydantic import Field

from annotate.page import reading
from annotate.page.calls import Download, Reply, Upload
from annotate.page.scene import picture_view, result_view, scene, text_of
from annotate.page.tabs.solve import OneFile, worked_on
from annotate.workspace import Workspace
from gold_core import pipeline, reasoning
from gold_core.check_result import Verdict
from gold_core.checking.checker import Checker
from gold_core.checking.classes import Marked, common_errors, mark_class, warning
from gold_core.errors import InputError
from gold_core.formats.annotation import Lines, Text
from gold_core.formats.class_lists import MAX_STUDENTS, Student, read_class
from gold_core.formats.class_results import Kind, write_results
from gold_core.vision.image.picture import load_picture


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
) -> Reply:
    """Solve once and check everyone. What was done before a refusal is sent with it."""
    reply: Reply = {}
    try:
        diagram, entry = None, None
        if files:
            picture = load_picture(files[0].data)
            reply["picture"] = picture_view(picture)
            entry = worked_on(workspace, files[0].data)
            diagram = entry.diagram if entry else reading.read(picture)
            reply["scene"] = diagram and scene(diagram, question)
        if not question.strip() and not students:
            return reply
        text = text_of(entry) if entry and entry.question == question else question
        if entry and text.strip():  # other readings are not tried of what a person has corrected
            result = reasoning.solve(diagram, text, choices)
            checker = Checker(diagram, text, result, choices, key=key)
        else:
            checker = pipeline.checker_for(None, text, choices, diagram=diagram, key=key)
        marked = mark_class(checker, [(student.name, student.lines) for student in students])
        reply |= {
            "scene": checker.diagram and scene(checker.diagram, text),
            "result": result_view(checker.result),
            "doubt": checker.doubt,
            **_tally(marked),
        }
    except InputError as error:
        reply["error"] = str(error)
    return reply


def open_class(
    _workspace: Workspace, files: Annotated[list[Upload], Field(min_length=1, max_length=1)]
) -> Reply:
    """The students in a class file."""
    students = read_class(files[0].data).students()
    return {"students": [student.model_dump(mode="json") for student in students]}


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
