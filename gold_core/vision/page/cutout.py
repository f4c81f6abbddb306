"""The part of a picture that the parser reads: upright, without text, evenly lit, and not tiny."""

import math
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from PIL import Image

from gold_core.assets import ASSETS
from gold_core.diagram import Diagram
from gold_core.diagram.record import Box
from gold_core.errors import InputError
from gold_core.vision.image.enlarger import FACTOR, TINY_SIDE, enlarge
from gold_core.vision.image.frame import paper_of
from gold_core.vision.image.ink import Pixels, dark_on_light
from gold_core.vision.image.own_text import Label, OwnText
from gold_core.vision.loading import load_network
from gold_core.vision.network import Network
from gold_core.vision.page.analysis import analyse_page
from gold_core.vision.page.boxes import around
from gold_core.vision.page.handwriting import with_pencil_doubted, without_pens, without_scribbles
from gold_core.vision.page.light import evenly_lit, without_faint_marks
from gold_core.vision.page.own_labels import labels_in
from gold_core.vision.page.sheet import Sheet
from gold_core.vision.page.turning import Move, Size, turned

ENLARGER = ASSETS / "enlarger"

_LARGEST_SIDE = 2400
_WHITE = 245
_LEVEL = 4  # degrees


@dataclass(frozen=True)
class Cutout:
    """Dark strokes on light paper, and the moves from them to the turned picture and on."""

    pixels: Pixels
    to_turned: Move
    to_original: Move
    may_be_written_on: bool = False
    labels: tuple[Label, ...] = ()  # those that a document states

    @property
    def picture(self) -> Image.Image:
        """The pixels as a picture that carries the labels."""
        return OwnText(labels=self.labels).put_on(Image.fromarray(self.pixels))

    def placed(self, diagram: Diagram) -> Diagram:
        """A diagram of the cutout, in the pixels of the original picture."""
        return self.to_original.diagram(self.upright(diagram))

    def upright(self, diagram: Diagram) -> Diagram:
        """A diagram of the cutout, less a pupil's scribbles, in the turned picture's pixels."""
        if self.may_be_written_on:
            diagram = with_pencil_doubted(without_scribbles(diagram), self.pixels)
        return self.to_turned.diagram(diagram)


def cut_out(picture: Image.Image, sheet: Sheet | None = None, crop: Box | None = None) -> Cutout:
    """An RGB picture's figure, or else a box of the picture as its sheet is turned."""
    sheet = sheet or analyse_page(picture)
    size = Move.turning(picture.size, sheet.turns).size
    back = Move.turning(size, -sheet.turns)
    corners = np.reshape(crop or sheet.box or (0, 0, *size), (2, 2)).round().clip(0, size)
    if not (corners[1] > corners[0]).all():
        raise InputError("The crop holds nothing of the picture.")
    shrink = math.ceil((corners[1] - corners[0]).max() / _LARGEST_SIDE)
    left, top, right, bottom = around(back.positions(corners)).round().astype(int).tolist()
    part = picture.reduce(shrink, (left, top, right, bottom))
    pixels = dark_on_light(turned(np.asarray(part), sheet.turns))
    place = Move(size, 0, shrink, (corners[0, 0], corners[0, 1]))
    if sheet.writing is not None:
        pixels = _off_card(_without(sheet.writing, pixels, place))
    pixels = evenly_lit(pixels)
    if sheet.is_photo:
        pixels = without_faint_marks(without_pens(pixels, sheet.pens))
    if max(pixels.shape[:2]) <= TINY_SIDE:
        pixels, place = enlarge(_enlarger(), pixels), replace(place, scale=1 / FACTOR)
    if not sheet.is_photo and (rim := _lacking_margin(pixels)):
        pixels = np.pad(pixels, ((rim, rim), (rim, rim), (0, 0)), constant_values=255)
        place = Move(size, 0, 1, (-rim, -rim)).then(place)
    if abs(sheet.slope) > _LEVEL:
        level = Move.levelling(pixels.shape[1::-1], sheet.slope)
        place = level.back(pixels.shape[1::-1]).then(place)
        pixels = level.pixels(pixels, paper_of(pixels).tolist())
    stated = labels_in(picture, np.array([left, top, right, bottom]))
    upright, inwards = Move.turning(picture.size, sheet.turns), place.back(pixels.shape[1::-1])
    labels = tuple(
        Label(text, tuple(inwards.box(box).clip(0, inwards.size * 2)))
        for text, box in ((label.text, upright.box(label.box)) for label in stated)
        if not _is_prose(box, sheet, size)
    )
    return Cutout(pixels, place, back, sheet.is_photo, labels)


def _lacking_margin(pixels: Pixels) -> int:
    """The paper to add round a figure that was cropped so closely that its strokes are the edge."""
    rim = max(pixels.shape[:2]) // 25
    if min(pixels.shape[:2]) <= 3 * rim or not rim:
        return 0
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    is_inked = any((edge.max(axis=1) < 160).mean() > 0.3 for edge in edges)
    return rim * bool(is_inked and paper_of(pixels[rim:-rim, rim:-rim]).min() > _WHITE)


def _is_prose(box: np.ndarray, sheet: Sheet, size: Size) -> bool:
    if sheet.writing is None:
        return False
    left, top, right, bottom = (box * max(sheet.writing.shape) / max(size)).clip(0).astype(int)
    inside = sheet.writing[top : bottom + 1, left : right + 1]
    return bool(inside.sum() > 0.05 * inside.size)


@cache
def _enlarger() -> Network:
    return load_network("enlarger", ENLARGER)


def _off_card(pixels: Pixels) -> Pixels:
    """A figure on a white card, as dark or tinted websites show one, without the card's edge."""
    ground = paper_of(pixels)
    left, top, wide, high = cv2.boundingRect((pixels.min(axis=2) > _WHITE).astype(np.uint8))
    if ground.min() > _WHITE or wide * high < 0.5 * pixels[..., 0].size or min(wide, high) < 16:
        return pixels
    card = np.s_[top + 3 : top + high - 3, left + 3 : left + wide - 3]
    is_marked = abs(pixels - ground).max(axis=2) > 40
    is_marked[max(0, top - 3) : top + high + 3, max(0, left - 3) : left + wide + 3] = False
    if is_marked.any() or paper_of(pixels[card]).min() <= _WHITE or pixels[card].min() > 200:
        return pixels
    bare = np.full_like(pixels, 255)
    bare[card] = pixels[card]
    return bare


def _without(writing: np.ndarray, pixels: Pixels, place: Move) -> Pixels:
    """The pixels with paper in the place of the writing, whose mask spans the whole picture."""
    scale = max(place.size) / max(writing.shape)
    matrix = np.array([[scale, 0, -place.shift[0]], [0, scale, -place.shift[1]]]) / place.scale
    grown = cv2.dilate(writing.astype(np.uint8), np.ones((5, 5), np.uint8))
    is_written = cv2.warpAffine(grown, matrix, pixels.shape[1::-1])
    size = 2 * math.ceil(5 * scale / place.scale) + 1
    paper = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((size, size), np.uint8))
    return np.where(is_written[..., None] > 0, paper, pixels)
