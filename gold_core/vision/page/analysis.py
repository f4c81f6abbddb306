"""What a picture holds beside its figure: which way is up, the running text, the problems."""

import numpy as np
from PIL import Image

from gold_core.diagram.record import Box
from gold_core.vision.image.ink import Floats, Pixels, within
from gold_core.vision.page import ocr
from gold_core.vision.page.boxes import around
from gold_core.vision.page.figures import find_figures, written
from gold_core.vision.page.marks import may_hold_writing, strokes_in
from gold_core.vision.page.prose import (
    ASKING,
    Exercise,
    is_sentence,
    owner_of,
    paragraphs_of,
    problems_of,
)
from gold_core.vision.page.questions import question_of
from gold_core.vision.page.sheet import Proposal, Sheet
from gold_core.vision.page.turning import Move, turned

_GLANCE_SIDE = 960
_RIVAL = 0.4  # a figure with this much of the best one's weight may be the one that is meant


def analyse_page(picture: Image.Image, turns: int | None = None) -> Sheet:
    """Look an RGB picture over. Without `turns`, its text says which way is up."""
    shrunk = picture.reduce(max(1, max(picture.size) // ocr.LARGEST_SIDE))
    pixels = within(np.asarray(shrunk), ocr.LARGEST_SIDE)
    if not may_hold_writing(strokes_in(within(pixels, _GLANCE_SIDE))):
        return Sheet(turns or 0)
    upright, lines = ocr.read_page(pixels, turns)
    if not any(is_sentence(line.text) for line in lines):
        return Sheet(turns or 0)
    return _laid_out(turned(pixels, upright), lines, Move.turning(picture.size, upright))


def _laid_out(pixels: Pixels, lines: list[ocr.TextLine], turning: Move) -> Sheet:
    paragraphs = paragraphs_of(lines)
    problems = problems_of(paragraphs)
    prose = [line for paragraph in paragraphs for line in paragraph]
    others = [line for line in lines if not any(line is one for one in prose)]
    strokes = strokes_in(pixels)
    writing = written(strokes, prose)

    def owner(box: Floats) -> Exercise:
        found = owner_of(np.array([box[2], (box[1] + box[3]) / 2]), problems)
        return problems[1] if len(problems) == 2 else found

    def in_picture(box: Floats) -> Box:
        corners = box.reshape(2, 2) * max(turning.size) / max(pixels.shape[:2])
        left, top, right, bottom = corners.round().clip(0, turning.size).ravel().tolist()
        return left, top, right, bottom

    figures = find_figures(strokes & ~writing, prose, others, owner)
    if not figures:
        questions = [question_of(problem, problems[0]) for problem in problems]
        asked = max(questions, key=lambda question: bool(ASKING.search(question.text)))
        return Sheet(turning.turns, (Proposal(None, asked),), None, writing)
    proposals = [
        Proposal(in_picture(f.box), question_of(owner(f.box), problems[0])) for f in figures
    ]
    rivals = [figure.box for figure in figures if figure.weight >= _RIVAL * figures[0].weight]
    return Sheet(turning.turns, tuple(proposals), in_picture(around(rivals)), writing)
