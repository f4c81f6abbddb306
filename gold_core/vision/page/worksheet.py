"""Pages and PDFs, split into their problems."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from gold_core.diagram.record import Box
from gold_core.vision.image.own_text import Label, OwnText
from gold_core.vision.image.picture import PictureSource, load_pages
from gold_core.vision.page.analysis import Layout, lay_out
from gold_core.vision.page.blocks import Block
from gold_core.vision.page.boxes import around
from gold_core.vision.page.cutout import cut_out
from gold_core.vision.page.exercises import Exercise, exercises_of
from gold_core.vision.page.sheet import Question
from gold_core.vision.page.turning import Move

_MARGIN = 16  # pixels of paper round a figure


@dataclass(frozen=True)
class WorksheetProblem:
    """One problem. `box` outlines it on the upright `page` where it starts, counted from 0.

    `crops` are the pages and the boxes from which its `figure` was cut.
    """

    number: str
    question: Question
    marks: int | None
    page: int
    box: Box
    figure: Image.Image | None
    crops: tuple[tuple[int, Box], ...] = ()


@dataclass(frozen=True)
class WorksheetPage:
    """An upright page, with the problems that are complete once it is read.

    A page's last problem may run on, so it comes with the next page.
    """

    picture: Image.Image
    problems: tuple[WorksheetProblem, ...]


@dataclass(frozen=True)
class _Placed:
    page: int
    box: Box
    figure: Image.Image | None = None
    crop: Box | None = None


def read_worksheet(files: Sequence[PictureSource]) -> Iterator[WorksheetPage]:
    """Every page of some files, which are taken as the pages of one worksheet."""
    opened = [load_pages(file) for file in files]  # an unusable file is refused at once
    blocks: list[list[Block]] = []
    places: dict[Block, _Placed] = {}
    waiting, count, given = None, 0, 0

    def problems(exercises: list[Exercise]) -> tuple[WorksheetProblem, ...]:
        return tuple(_problem(exercise, places) for exercise in exercises)

    for pages in opened:
        blocks.append([])
        for page in pages:
            if waiting:
                ready = _complete(blocks)[given:]
                given += len(ready)
                yield WorksheetPage(waiting, problems(ready))
            layout = lay_out(page)
            waiting = page.rotate(-90 * layout.sheet.turns, expand=True)
            for block in layout.blocks:
                places[block] = _placed(block, count, page, layout)
            blocks[-1] += layout.blocks
            count += 1
    if waiting:
        yield WorksheetPage(waiting, problems(exercises_of(blocks)[given:]))


def _complete(files: list[list[Block]]) -> list[Exercise]:
    """The problems that no later page can change. Text before any number may be a cover's."""
    is_numbered = any(block.kind == "problem" for block in files[-1])
    exercises = exercises_of(files if is_numbered else files[:-1])
    last = exercises[-1].stem or exercises[-1] if exercises else None
    return [exercise for exercise in exercises if last not in (exercise, exercise.stem)]


def _placed(block: Block, page: int, picture: Image.Image, layout: Layout) -> _Placed:
    boxes = [*(paragraph.box for paragraph in block.paragraphs), *block.figures]
    box = layout.placed(around(boxes)) if boxes else (0, 0, 0, 0)
    if not block.figures:
        return _Placed(page, box)
    crop = layout.placed(around(block.figures))
    return _Placed(page, box, cut_out(picture, layout.sheet, crop).picture, crop)


def _problem(exercise: Exercise, places: dict[Block, _Placed]) -> WorksheetProblem:
    own = [places[block] for block in exercise.blocks if block.paragraphs or block.figures]
    left, top, right, bottom = around(
        np.array([one.box for one in own if one.page == own[0].page])
    ).tolist()
    pictured = [places[block] for block in exercise.pictured]
    figures = [one.figure for one in pictured if one.figure]
    return WorksheetProblem(
        exercise.name,
        exercise.question(),
        exercise.marks,
        own[0].page,
        (left, top, right, bottom),
        _side_by_side(figures) if figures else None,
        tuple((one.page, one.crop) for one in pictured if one.crop),
    )


def _side_by_side(figures: list[Image.Image]) -> Image.Image:
    width = sum(figure.width + _MARGIN for figure in figures) + _MARGIN
    size = (width, max(figure.height for figure in figures) + 2 * _MARGIN)
    whole, left = Image.new("RGB", size, figures[0].getpixel((0, 0))), _MARGIN
    labels = []
    for figure in figures:
        moved = Move(size, shift=(left, _MARGIN))
        labels += [Label(text, tuple(moved.box(box))) for text, box in OwnText.of(figure).labels]
        whole.paste(figure, (left, _MARGIN))
        left += figure.width + _MARGIN
    return OwnText(labels=tuple(labels)).put_on(whole)
