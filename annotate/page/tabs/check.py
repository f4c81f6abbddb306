"""The checking tab. Students' work lives in the browser alone: no handler here stores any."""

from io import BytesIO
from typing import Annotated

from pydantic import Field

from annotate.page.calls import Download, Reply
from annotate.page.figures import OneFile, Turns, read_figure
from annotate.page.scene import result_view, scene
from annotate.workspace import Workspace
from gold_core import pipeline
from gold_core.check_result.marks import MAX_MARKS
from gold_core.checking.homework import MAX_QUESTIONS, MarkedQuestion, mark_question, mark_sheet
from gold_core.diagram.record import Box
from gold_core.errors import InputError
from gold_core.formats.annotation import Lines, Text
from gold_core.formats.class_columns import Column
from gold_core.formats.class_headings import Question
from gold_core.formats.class_lists import MAX_STUDENTS, Student, read_class
from gold_core.formats.mark_sheets import write_mark_sheet
from gold_core.formats.spreadsheets import Kind

Homework = Annotated[list[MarkedQuestion], Field(min_length=1, max_length=MAX_QUESTIONS)]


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
    label: Text = "",
    marks: Annotated[int, Field(ge=1, le=MAX_MARKS)] | None = None,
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
        work = [(student.name, student.lines) for student in students]
        marked = mark_question(checker, label, work, marks).model_copy(update={"text": question})
        reply |= {
            "scene": checker.diagram and scene(checker.diagram, text),
            "result": result_view(checker.result),
            "facts": figure.facts_for(question),
            "marked": marked.model_dump(mode="json"),
        }
    except InputError as error:
        reply["error"] = str(error)
    return reply


def open_class(
    _workspace: Workspace,
    files: Annotated[OneFile, Field(min_length=1)],
    questions: list[Question],
    chosen: list[Column],
) -> Reply:
    """A class file's columns and scripts. `chosen` columns are taken as the teacher says."""
    if len(questions) > MAX_QUESTIONS:
        raise InputError(f"A homework may have at most {MAX_QUESTIONS} questions.")
    return read_class(files[0].data, questions, chosen).model_dump(mode="json")


def tally(_workspace: Workspace, questions: Homework) -> Reply:
    """The mark sheet, after the teacher's decisions."""
    return {"sheet": mark_sheet(questions).model_dump(mode="json")}


def download(_workspace: Workspace, questions: Homework, kind: Kind) -> Download:
    """The mark sheet's file."""
    return Download({}, BytesIO(write_mark_sheet(mark_sheet(questions), kind)))


HANDLERS = (check, open_class, tally, download)
