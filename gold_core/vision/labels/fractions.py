"""Stacked fractions, split at the bar: in one strip their digits are too small to read well."""

import re

import cv2
import numpy as np

from gold_core.diagram.record import Box
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.labels.reader import Reading, read_strips, strip_of
from gold_core.vision.network import Network

_PAD = 0.2  # of a part's height


def read_fraction(reader: Network, grey: Pixels, box: Box) -> Reading | None:
    """The text of a label that holds one stacked fraction."""
    room = 2 + (box[3] - box[1]) / 12  # so that only passing lines reach the crop's edge
    left, top, right, bottom = (max(0, round(e)) for e in np.add(box, [-room, -room, room, room]))
    if not (crop := grey[top:bottom, left:right]).size:
        return None
    _, inked = cv2.threshold(crop, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(inked)
    parts = _parts(stats[1:, :4], crop.shape)
    if parts is None:
        return None
    present = [index for index, part in enumerate(parts) if part.any()]
    strips = [_alone(crop, np.isin(pieces, 1 + np.flatnonzero(parts[index]))) for index in present]
    texts, chance = [""] * len(parts), 1.0
    for index, readings in zip(present, read_strips(reader, strips), strict=True):
        texts[index], chance = readings[0][0], chance * readings[0][1]
    return _written(*texts), chance


def _parts(boxes: np.ndarray, size: tuple[int, ...]) -> list[np.ndarray] | None:
    """Which glyphs (x, y, width, height) stand before, above, below and after the one bar."""
    x, y, width, height = boxes.T
    across, down = x + width / 2, y + height / 2
    whole = (x > 0) & (y > 0) & (x + width < size[1]) & (y + height < size[0])  # not a passing line
    found = []
    for bar in np.flatnonzero((width > 2.5 * height) & (height < size[0] / 8)):
        within = (across > x[bar]) & (across < x[bar] + width[bar])
        above, below = within & (y + height <= y[bar]), within & (y >= y[bar] + height[bar])
        if all(height[side].max(initial=0) > size[0] / 6 for side in (above, below)):
            beside = whole & ~within & (abs(down - down[bar]) < size[0] / 2)
            found.append([beside & (across < x[bar]), above, below, beside & (across > x[bar])])
    return found[0] if len(found) == 1 else None


def _alone(crop: Pixels, glyphs: np.ndarray) -> Floats:
    """The strip of some glyphs on clean paper."""
    paper, marked = int(np.median(crop)), glyphs.astype(np.uint8)
    x, y, width, height = cv2.boundingRect(marked)
    pad = 1 + round(_PAD * height)
    kept = np.where(cv2.dilate(marked, np.ones((3, 3), np.uint8)), crop, paper).astype(np.uint8)
    box = (x, y, x + width + 2 * pad, y + height + 2 * pad)
    return strip_of(np.pad(kept, pad, constant_values=paper), box)


def _written(before: str, above: str, below: str, after: str) -> str:
    """The parts in the spelling of `Symbol.text`."""
    if above.endswith("°") or after == "o":  # a degree sign on its own reads as a letter
        above, after = above.strip("°"), after.strip("o°") + "°"
    above = f"({above})" if re.search(r".[-+]", above) else above
    below = below if re.fullmatch(r"[\d.]+|\w", below) else f"({below})"
    if before[-1:].isdigit() and above.isdigit():
        return f"{before} {above}/{below}{after}"
    if re.match(r"[\w√(]", after):
        return f"{before}({above}/{below}){after}"
    return f"{before}{above}/{below}{after}"
