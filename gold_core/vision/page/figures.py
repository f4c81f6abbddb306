"""The figures on a page whose lines of text are known."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.image.plane import share_inside
from gold_core.vision.page.blocks import Block, Blocks
from gold_core.vision.page.boxes import around, gap, sides
from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.marks import Marks
from gold_core.vision.page.prose import is_sentence

_MEASURE = re.compile(r"(?:\d+(?:\.\d+)?|[a-z])(?: ?[a-z]{1,2})?°?")
_MOST = 60
# In line heights: a drawing's least sides, the widest space in a label, and a label's distance.
_LONG, _WIDE = 2.0, 0.9
_SPACE = 0.5
_LABEL_REACH = (0.8, 2.0)
_TINT = 20  # of 255: how far from the paper a fill must be
_BROADEST, _DARK_FILL = 3, 0.65  # a fill in a photo: in line heights, and of the light round it
_NEAR = 3  # line heights
_APART = 1.2  # how far two drawings of one figure may be, for their size
_OPEN = 0.3  # what a drawing that encloses nothing counts, beside one that is closed
_CUT_OFF = 0.4  # the same for each edge of the picture that it runs into
_MINOR = 0.12  # a figure with less of the best one's weight is taken for an icon or a scribble


@dataclass(frozen=True)
class Drawing:
    """Strokes that belong together. `weight` is about the area that they enclose."""

    box: Floats
    weight: float


def covered(shape: tuple[int, ...], lines: Sequence[TextLine]) -> np.ndarray:
    """The pixels that some lines of text cover."""
    mask = np.zeros(shape[:2], np.uint8)
    for line in lines:
        cv2.fillConvexPoly(mask, line.corners.round().astype(np.int32), (1,))
        for left, top, right, bottom in np.array(line.extras, int):
            mask[top:bottom, left:right] = 1
    return mask > 0


def written(strokes: np.ndarray, prose: Sequence[TextLine]) -> np.ndarray:
    """The strokes that are running text. A figure that reaches into a line is no part of it."""
    marks = Marks.of(strokes)
    return marks.mask(marks.totals(covered(strokes.shape, prose)) > 0.5 * marks.areas)


def outlines_in(pixels: Pixels, height: float, is_photo: bool) -> np.ndarray:
    """The edges of broad, even fills, which a shape may have in place of strokes."""
    size = 2 * round(height / 4) + 1
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    paper = np.median(rim, axis=0)
    if not is_photo and (abs(rim - paper) <= 1).all(axis=1).mean() >= 0.6:
        is_paper = cv2.inRange(pixels, paper - _TINT, paper + _TINT) > 0
    else:  # a shadow is broader than a fill, or not as dark
        grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        broad = np.ones((2 * round(_BROADEST * height / 2) + 1,) * 2, np.uint8)
        is_paper = grey >= _DARK_FILL * cv2.morphologyEx(grey, cv2.MORPH_CLOSE, broad)
        size += 2 * round(height / 8)
    fills = cv2.morphologyEx((~is_paper).astype(np.uint8), cv2.MORPH_OPEN, np.ones((size, size)))
    return cv2.morphologyEx(fills, cv2.MORPH_GRADIENT, np.ones((3, 3))) > 0


def find_figures(
    strokes: np.ndarray,
    prose: Sequence[TextLine],
    others: Sequence[TextLine],
    blocks: Blocks,
    height: float,
    is_photo: bool = False,
) -> tuple[list[tuple[Drawing, Block]], np.ndarray]:
    """The figures with their labels and their blocks, the likeliest first, and the frames' ink.

    `strokes` are without the prose, and `others` are the remaining lines of text, which are
    about `height` high.
    """
    marks = Marks.of(strokes, 4 if is_photo else 2)
    spans = sides(marks.boxes) / height
    scrawls = [line for line in others if len(line.text) > (2 if line.height < 2 * height else 3)]
    scribbles = covered(strokes.shape, scrawls)
    is_large = spans.max(axis=1) > _LONG
    is_drawn = is_large & (spans.min(axis=1) > _WIDE)
    is_drawn &= marks.totals(scribbles) < 0.7 * marks.areas
    largest = sorted(np.flatnonzero(is_drawn), key=lambda index: -spans[index].prod())[:_MOST]
    drawings = {index: _drawing(marks, int(index), prose) for index in largest}
    found = [drawing for drawing in drawings.values() if drawing]
    found = _without_controls(found, others, height)
    if is_photo:
        found = [_by_nearness(drawing, prose, height) for drawing in found]
    owned = defaultdict(list)
    for drawing, block in zip(found, blocks.owners_of([one.box for one in found]), strict=True):
        owned[block].append(drawing)
    figures: list[tuple[Drawing, Block]] = []
    for block, own in owned.items():
        least = _MINOR * max(drawing.weight for drawing in own)
        large = [drawing for drawing in own if drawing.weight >= least]
        joined = _joined(large, prose, 0 if block.asks_of_each and not is_photo else _APART)
        figures += zip(joined, blocks.one_for_each(block, [d.box for d in joined]), strict=True)
    is_frame = np.zeros(len(spans), bool)
    is_frame[[index for index, drawing in drawings.items() if not drawing]] = True
    if not figures:
        return [], np.zeros_like(strokes)
    is_frame &= np.any([share_inside(one.box, marks.boxes) > 0.99 for one, _ in figures], axis=0)
    phrases = Marks.of(marks.mask(~is_large), _SPACE * height)
    notes = np.vstack([phrases.boxes[phrases.areas > height / 4], marks.boxes[is_large]])
    nearest = np.argmin([gap(notes, one.box) for one, _ in figures], axis=0)
    labelled = [
        (Drawing(_with_notes(one.box, notes[nearest == n], height), one.weight), block)
        for n, (one, block) in enumerate(figures)
    ]
    if not is_photo:
        labelled = _with_far_labels(labelled, others, blocks, height)
    return sorted(labelled, key=lambda pair: -pair[0].weight), marks.mask(is_frame)


def _drawing(marks: Marks, index: int, prose: Sequence[TextLine]) -> Drawing | None:
    """A piece of ink as a drawing, or None for a frame, a table or the page's own edge."""
    mask = (marks.owners == index + 1).astype(np.uint8)
    hull = cv2.convexHull(cv2.findNonZero(mask))
    closed = cv2.dilate(mask, np.ones((3, 3), np.uint8))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    enclosed, spanned = sum(map(cv2.contourArea, outlines)), _OPEN * cv2.contourArea(hull)
    sentences = [line for line in prose if len(line.text) > 3 or line.text[0].isdigit()]
    middles = (line.corners.mean(axis=0).tolist() for line in sentences)
    if any(cv2.pointPolygonTest(hull, middle, False) > 0 for middle in middles):
        return None
    if enclosed < spanned and any(share_inside(s.box, marks.boxes[index]) > 0.9 for s in sentences):
        return None
    edges = sum(edge.any() for edge in (mask[0], mask[-1], mask[:, 0], mask[:, -1]))
    if edges and enclosed < spanned:  # as the edge of the paper is
        edges += 1 + 2 * (sides(marks.boxes[index]) > 0.5 * np.array(mask.shape[::-1])).any()
    return Drawing(marks.boxes[index], max(enclosed, spanned) * _CUT_OFF**edges)


def _without_controls(
    drawings: list[Drawing], others: Sequence[TextLine], height: float
) -> list[Drawing]:
    """A website's buttons and fields are low, wide boxes, with no label outside them."""

    def is_boxlike(drawing: Drawing) -> bool:
        wide, high = sides(drawing.box)
        return bool(high < min(3 * height, wide / 1.4) and drawing.weight > 0.9 * wide * high)

    boxes = np.reshape([drawing.box for drawing in drawings if is_boxlike(drawing)], (-1, 4))
    outside = [line for line in others if share_inside(line.box, boxes).max(initial=0) < 0.7]
    labels = np.reshape([line.box for line in outside], (-1, 4))
    kept = [d for d in drawings if not is_boxlike(d) or (gap(labels, d.box) < height / 2).any()]
    return kept or drawings


def _by_nearness(drawing: Drawing, prose: Sequence[TextLine], height: float) -> Drawing:
    """A photo shows the desk too. What lies far from every sentence counts for less."""
    sentences = np.reshape([line.box for line in prose if is_sentence(line.text)], (-1, 4))
    away = gap(sentences, drawing.box).clip(0).min() if len(sentences) else 0
    return Drawing(drawing.box, drawing.weight / (1 + away / (_NEAR * height)) ** 2)


def _joined(drawings: list[Drawing], prose: Sequence[TextLine], reach: float) -> list[Drawing]:
    """Drawings of one problem that no text parts are one figure, as two similar triangles are."""
    lines = np.reshape([line.box for line in prose], (-1, 4))
    for one, other in combinations(drawings, 2):
        box, apart = around([one.box, other.box]), gap(one.box, other.box)
        is_near = apart < reach * sides(np.array([one.box, other.box])).max()
        is_clear = share_inside(lines, box).max(initial=0) < 0.3
        if apart < 0 or (is_near and is_clear):
            rest = [drawing for drawing in drawings if drawing is not one and drawing is not other]
            return _joined([Drawing(box, one.weight + other.weight), *rest], prose, reach)
    return drawings


def _with_far_labels(
    figures: list[tuple[Drawing, Block]], others: Sequence[TextLine], blocks: Blocks, height: float
) -> list[tuple[Drawing, Block]]:
    """A measure in no figure's box is that of its own problem's figure, if it is level with it."""
    figures = list(figures)
    for line in (line for line in others if _MEASURE.fullmatch(line.text)):
        nearest = int(np.argmin([gap(line.box, one.box) for one, _ in figures]))
        figure, block = figures[nearest]
        is_level = figure.box[1] < line.box[1] and line.box[3] < figure.box[3]
        is_near = 0 < gap(line.box, figure.box) < _LABEL_REACH[1] * height
        if is_level and is_near and blocks.owner_of(line.box[:2]) is block:
            grown = around([figure.box, line.box + np.array([-2, 0, 2, 0])])
            figures[nearest] = Drawing(grown, figure.weight), block
    return figures


def _with_notes(box: Floats, notes: Floats, height: float) -> Floats:
    """A box grown over the labels and arrows beside it, and over the labels of those arrows."""
    size = sides(box).max()
    notes = notes[sides(notes).max(axis=1) < 1.1 * size]
    reach = np.clip(0.12 * size, *np.multiply(_LABEL_REACH, height))
    for share in (1, 0.5):
        box = around([box, *notes[gap(notes, box) < share * reach]])
    return box + np.array([-1, -1, 1, 1]) * (2 + size / 25)
