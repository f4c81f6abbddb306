"""What a page holds: which way is up, the running text, the problems and their figures."""

import re
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from gold_core.diagram.record import Box
from gold_core.vision.image.ink import Floats, Pixels, within
from gold_core.vision.image.own_text import OwnText
from gold_core.vision.image.plane import share_inside
from gold_core.vision.image.speckle import despeckled
from gold_core.vision.page import ocr
from gold_core.vision.page.blocks import Block, Blocks, asks
from gold_core.vision.page.boxes import around, gap, sides
from gold_core.vision.page.exercises import exercises_of
from gold_core.vision.page.figures import Drawing, find_figures, outlines_in, written
from gold_core.vision.page.furniture import (
    LEAST_PAGE,
    is_aside,
    is_field,
    is_furniture,
    without_key,
)
from gold_core.vision.page.handwriting import pens_of
from gold_core.vision.page.light import is_photo
from gold_core.vision.page.lines import WORD, TextLine
from gold_core.vision.page.marks import Marks, may_hold_writing, strokes_in
from gold_core.vision.page.numbers import with_numbers
from gold_core.vision.page.prose import (
    RELATION,
    Paragraph,
    is_sentence,
    paragraphs_of,
)
from gold_core.vision.page.sheet import Proposal, Question, Sheet
from gold_core.vision.page.turning import Move, Size
from gold_core.vision.page.typeset import typeset_lines

_GLANCE_SIDE = 960
_LEAST_PHOTO = 400  # pixels: a smaller one is a scanned figure
_RIVAL = 0.4  # a figure with this much of the best one's weight may be the one that is meant
_MOST_RASTERS = 60


@dataclass(frozen=True)
class Layout:
    """A page's blocks and figures, and the sheet without its proposals.

    Their boxes are in the pixels that were read, which `placed` carries to the upright picture.
    """

    sheet: Sheet
    placing: Move
    blocks: tuple[Block, ...] = ()
    figures: tuple[tuple[Drawing, Block], ...] = ()

    def placed(self, box: Floats) -> Box:
        """A box in the pixels of the upright picture."""
        corners = self.placing.box(box).reshape(2, 2).round().clip(0, self.placing.size)
        left, top, right, bottom = corners.ravel().tolist()
        return left, top, right, bottom


def analyse_page(picture: Image.Image, turns: int | None = None) -> Sheet:
    """Look an RGB picture over. Without `turns`, its text says which way is up."""
    pixels = _shrunk(picture)
    is_snapped = max(picture.size) > _LEAST_PHOTO and is_photo(pixels)  # blur joins its glyphs
    if not is_snapped and not may_hold_writing(strokes_in(within(pixels, _GLANCE_SIDE))):
        return Sheet(turns or 0)
    layout = None if turns else _typeset(picture, may_be_figure=True)
    layout = layout or _recognised(picture, pixels, turns, may_be_figure=True)
    exercises = exercises_of([layout.blocks])
    sheet = replace(layout.sheet, problems=len(exercises))
    if not layout.figures:
        questions = [exercise.question() for exercise in exercises] or [Question()]
        asked = max(questions, key=lambda question: asks(question.text))
        return replace(sheet, proposals=(Proposal(None, asked),) if layout.blocks else ())
    proposals = [
        Proposal(layout.placed(figure.box), question)
        for figure, block in layout.figures
        for question in [e.question() for e in exercises if block in e.pictured][:1] or [Question()]
    ]
    best = layout.figures[0][0].weight
    least = best * (1 if sheet.is_photo else _RIVAL)  # a photo's other drawings are mostly stray
    rivals = [figure.box for figure, _ in layout.figures if figure.weight >= least]
    return replace(sheet, proposals=tuple(proposals), box=layout.placed(around(rivals)))


def lay_out(picture: Image.Image, may_be_figure: bool = False) -> Layout:
    """A page's layout, from a PDF's own text where it has any.

    If it `may_be_figure` and holds no sentence, it is taken for a bare one, and has no blocks.
    """
    layout = _typeset(picture, may_be_figure)
    return layout or _recognised(picture, _shrunk(picture), None, may_be_figure)


def _typeset(picture: Image.Image, may_be_figure: bool) -> Layout | None:
    """The layout of a page with level text of its own."""
    own = OwnText.of(picture)
    if not own.glyphs or not (lines := typeset_lines(pixels := np.asarray(picture), own.glyphs)):
        return None
    if not any(not may_be_figure or is_sentence(one.text) for one in paragraphs_of(lines)):
        return _recognised(picture, _shrunk(picture), 0, may_be_figure)
    lines += _pictured_text(pixels, np.reshape(own.rasters, (-1, 4)), lines)
    return _laid_out(ocr.Recognised(0, 0, pixels, lines), picture.size, picture.size)


def _shrunk(picture: Image.Image) -> Pixels:
    shrunk = picture.reduce(max(1, max(picture.size) // ocr.LARGEST_SIDE))
    return despeckled(within(np.asarray(shrunk), ocr.LARGEST_SIDE))


def _recognised(
    picture: Image.Image, pixels: Pixels, turns: int | None, may_be_figure: bool
) -> Layout:
    page = ocr.read_page(pixels, turns)
    if not any(is_sentence(line.text) for line in page.lines):
        if may_be_figure:
            return Layout(Sheet(turns or 0), Move(Move.turning(picture.size, turns or 0).size))
        if turns is None and page.turns:  # labels alone don't tell which way is up
            page = ocr.read_page(pixels, 0)
    read, whole = (Move.turning(size, page.turns) for size in (pixels.shape[1::-1], picture.size))
    return _laid_out(page, read.size, whole.size)


def _pictured_text(pixels: Pixels, rasters: Floats, known: list[TextLine]) -> list[TextLine]:
    """The lines of the pictures within a PDF, as of a question that was pasted in."""
    paper = None
    largest = rasters[np.argsort(-sides(rasters).prod(axis=1))[:_MOST_RASTERS]]
    for left, top, right, bottom in largest.clip(0, max(pixels.shape)).round().astype(int):
        part = pixels[top:bottom, left:right]
        if min(part.shape[:2]) >= 8 and may_hold_writing(strokes_in(within(part, _GLANCE_SIDE))):
            paper = np.full_like(pixels, 255) if paper is None else paper
            paper[top:bottom, left:right] = part
    if paper is None:
        return []
    shrunk = within(paper, ocr.LARGEST_SIDE)
    scale, boxes = len(paper) / len(shrunk), np.array([line.box for line in known])
    lines = [
        replace(line, corners=line.corners * scale, extras=tuple(e * scale for e in line.extras))
        for line in ocr.read_page(shrunk, 0, may_slope=False).lines
    ]
    return [line for line in lines if share_inside(boxes, line.box).max() < 0.5]


def _laid_out(page: ocr.Recognised, read_size: Size, size: Size) -> Layout:
    """The layout of a page that is `size` when upright, and was read at `read_size`."""
    pixels, strokes = page.pixels, strokes_in(page.pixels)
    lines = with_numbers(page.lines, strokes)
    sloping = Move.levelling(read_size, page.slope).back(read_size)
    is_photographed = is_photo(sloping.pixels(pixels, (255,) * 3) if page.slope else pixels)
    paragraphs = paragraphs_of([line for line in lines if not is_field(line.text)])
    prose = [line for paragraph in paragraphs for line in paragraph.lines]
    boxes = np.reshape([line.box for line in prose], (-1, 4))
    height = float(np.median([line.height for line in prose or lines] or [len(pixels) / 60]))
    others = [
        line for line in lines if line.text and share_inside(line.box, boxes).max(initial=0) < 0.7
    ]
    asides = [line for line in others if is_aside(line.text, is_photographed)]
    others = [line for line in others if all(line is not aside for aside in asides)]
    writing = written(strokes, prose + asides)
    if is_photographed:  # the box of a line on curled paper is higher than the line
        glyphs = sides(Marks.of(writing, 2).boxes)[:, 1]
        height = float(np.clip(2 * np.quantile([*glyphs, height], 0.75), height / 2, height))
    paragraphs = [one for one in paragraphs if not is_furniture(one, len(pixels))]
    paragraphs = without_key(paragraphs, lines, pixels.shape[1])
    blocks = Blocks(paragraphs)
    drawn = (strokes & ~writing) | outlines_in(pixels, height, is_photographed)
    figures, frames = find_figures(drawn, prose, others, blocks, height, is_photographed)
    found, (lead, *numbered) = [figure for figure, _ in figures], blocks.in_order()
    is_screenshot = len(pixels) < LEAST_PAGE * height
    if is_screenshot and len(numbered) == len(found) == 1 and not lead.paragraphs:
        figures = [(found[0], numbered[0])]  # it may stand above its text
    for figure, block in figures:
        if figure.weight >= _RIVAL * max(other.weight for other, own in figures if own is block):
            block.figures.append(figure.box)
    for line in others:
        if all(gap(line.box, figure.box) > 0 for figure in found):
            _keep_stray(line, blocks, paragraphs)
    writing |= frames
    if page.slope:
        writing = sloping.pixels(255 * writing.astype(np.uint8), (0,)) > 64
    pens = tuple(pens_of(pixels, strokes, lines)) if is_photographed else ()
    sheet = Sheet(
        page.turns, writing=writing, is_photo=is_photographed, slope=page.slope, pens=pens
    )
    placing = sloping.then(Move(size, 0, max(size) / max(read_size)))
    return Layout(sheet, placing, tuple(blocks.in_order()), tuple(figures))


def _keep_stray(line: TextLine, blocks: Blocks, paragraphs: list[Paragraph]) -> None:
    """Keep what is in no paragraph and no figure, if it is a given or a piece of a sentence."""
    if RELATION.search(line.text):
        own = blocks.owner_of(line.box[:2]).paragraphs
        own.insert(sum(one.box[1] < line.box[1] for one in own), Paragraph([line]))
    elif re.search(r"\d", line.text):
        for paragraph in paragraphs:
            if is_sentence(paragraph.text) and gap(line.box, paragraph.box) < 0:
                words = tuple(WORD.findall(line.text))
                paragraph.lines.append(replace(line, doubtful_words=words))
                return
