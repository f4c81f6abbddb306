"""Flat colours redrawn as outlines, since the detector knows figures by their dark strokes."""

import cv2
import numpy as np

from gold_core.vision.image.ink import Floats, Pixels, disc, within

_SIDE = 720  # at which fills are looked for
_FLAT = 10  # of 255: how much one colour may vary, and how far apart two must be
_NOISY = 28  # how much it may vary beside an edge
_MOST_COLOURS = 8
_LEAST_SHARE = 0.002  # of the picture
_MOST_UNEVEN = 0.02
_INKY = 90  # no channel of a colour that strokes may have too is brighter
_PALE, _PAPER = 150, 225
_BRIGHTNESS = (0.3, 0.59, 0.11)
_OUTLINE = np.int16(55)  # how much darker than both grounds a stroke is that needs no redrawing


def outlined(pixels: Pixels) -> Pixels:
    """A picture with each fill made white and outlined, and with what was on it in black.

    One with only pale fills inside dark outlines, or with gradients, comes back as it is.
    """
    small = within(pixels, _SIDE)
    smooth = np.asarray(cv2.medianBlur(small, 3), np.uint8)
    palette = _palette(smooth)
    if not 1 < len(palette) <= _MOST_COLOURS:
        return pixels
    grounds = _grounds(small, palette)
    if grounds is None or not grounds.any():
        return pixels
    borders = _borders(grounds, small, palette)
    is_pale = (palette @ _BRIGHTNESS).min() > _PALE
    if is_pale and (not borders.any() or _is_backdrop(small, grounds, borders)):
        return pixels
    size = pixels.shape[1::-1]
    under: np.ndarray = cv2.resize(grounds, size, interpolation=cv2.INTER_NEAREST_EXACT)
    contrast = np.maximum(palette, 255 - palette).max(axis=1).astype(np.float32)
    ink = _apart(pixels, palette.astype(np.uint8)[under]) / contrast[under]
    grey = (255 * (1.05 - 1.2 * ink)).clip(0, 255).astype(np.uint8)
    cleared = np.where(under[..., None] > 0, grey[..., None], pixels)
    return np.minimum(cleared, 255 - cv2.resize(borders, size).astype(np.uint8)[..., None])


def _is_backdrop(pixels: Pixels, grounds: Pixels, borders: Pixels) -> bool:
    """Whether the tint only sets a figure off: all its long strokes lie on it, clear of its rim."""
    ink = (cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) < _PALE).astype(np.uint8)
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(ink)
    is_long = sizes[:, 2:4].max(axis=1) > min(pixels.shape[:2]) / 3
    strokes = is_long[parts.astype(np.int32, copy=False)] & (ink > 0)
    rim = cv2.dilate(borders, disc(_core(pixels))) > 0
    return bool(strokes.any() and grounds[strokes].all() and not rim[strokes].any())


def _apart(pixels: Pixels, others: Pixels) -> Pixels:
    """By how much colours differ, in the channel where they differ most."""
    red, green, blue = cv2.split(cv2.absdiff(pixels, others))
    return np.asarray(cv2.max(cv2.max(red, green), blue), np.uint8)


def _spread(pixels: Pixels, width: int) -> Pixels:
    square = np.ones((width, width), np.uint8)
    highest, lowest = cv2.dilate(pixels, square), cv2.erode(pixels, square)
    return _apart(np.asarray(highest, np.uint8), np.asarray(lowest, np.uint8))


def _core(pixels: np.ndarray) -> int:
    """A width that no stroke, dot or arrowhead has."""
    return 2 * max(3, round(max(pixels.shape[:2]) / 56)) + 1


def _palette(pixels: Pixels) -> Floats:
    """The colours of the wide, flat areas. The paper's is first."""
    flat = pixels[::2, ::2][_spread(pixels, _core(pixels))[::2, ::2] <= _FLAT].astype(np.int16)
    least = _LEAST_SHARE * pixels[::2, ::2, 0].size
    colours: list[Floats] = []
    while len(flat) > least and len(colours) <= _MOST_COLOURS:
        cells = (flat // 4).astype(np.int32) @ (4096, 64, 1)
        colour = flat[cells == np.bincount(cells).argmax()].mean(axis=0).round()
        is_alike = abs(flat - colour).max(axis=1) <= _FLAT
        if is_alike.sum() < least:
            break
        colours.append(colour)
        flat = flat[~is_alike]
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    paper = np.quantile(edge, 0.9, axis=0).round()
    if paper.min() < _PAPER:
        paper = np.median(edge, axis=0).round()
    return np.array([paper, *(c for c in colours if abs(c - paper).max() > _FLAT)])


def _grounds(pixels: Pixels, palette: Floats) -> Pixels | None:
    """For each pixel, the colour that it lies on; None if much of the picture is not flat."""
    core, thin = _core(pixels), 2 * max(1, round(max(pixels.shape[:2]) / 200)) + 1
    stroke = max(thin + 2, 2 * (core // 3) + 1)
    known = np.full(pixels.shape[:2], len(palette), np.uint8)
    has_white_ink = bool((palette @ _BRIGHTNESS).min() < _PALE)
    for index, colour in enumerate(palette):
        nearest = np.delete(abs(palette - colour).max(axis=1), index).min()
        reach = min(_NOISY, nearest / 2)
        alike = cv2.inRange(pixels, colour - reach, colour + reach)
        is_inky = colour.max() < _INKY
        is_ink = is_inky or (index == 0 and has_white_ink)
        wide = cv2.morphologyEx(alike, cv2.MORPH_OPEN, disc(stroke if is_ink else thin))
        if is_inky:
            wide = _reaching(wide, cv2.erode(wide, disc(core)))
        if is_ink:
            own = cv2.bitwise_and(alike, cv2.dilate(wide, disc(stroke - 2)))
        else:
            own = _reaching(
                cv2.bitwise_and(cv2.morphologyEx(alike, cv2.MORPH_OPEN, np.ones((2, 2))), alike),
                wide,
            )
        known[own > 0] = index
    unknown = (known == len(palette)).astype(np.uint8)
    if unknown.all() or cv2.morphologyEx(unknown, cv2.MORPH_OPEN, disc(core)).mean() > _MOST_UNEVEN:
        return None
    _, nearest_known = cv2.distanceTransformWithLabels(
        unknown, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    return known[unknown == 0][nearest_known - 1]


def _reaching(mask: np.ndarray, seeds: np.ndarray) -> Pixels:
    """The connected parts of a mask that hold a seed."""
    count, parts = cv2.connectedComponents(mask, connectivity=4)
    kept, owners = np.zeros(count, np.uint8), parts.astype(np.int32, copy=False)
    kept[owners[seeds > 0]] = 255
    kept[0] = 0
    return kept[owners]


def _borders(grounds: Pixels, pixels: Pixels, palette: Floats) -> Pixels:
    """Strokes where two grounds meet in a step, and not in a gradient."""
    width = max(2, round(max(pixels.shape[:2]) / 220))
    flat = palette.astype(np.uint8)[grounds]
    steps = _spread(flat, 3)
    is_step = (steps > 0) & (_spread(pixels, 2 * width + 3) > 0.6 * steps)
    near = disc(2 * width + 3)
    darkest = cv2.erode(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), near).astype(np.int16)
    is_bare = darkest > cv2.erode(cv2.cvtColor(flat, cv2.COLOR_RGB2GRAY), near) - _OUTLINE
    count, borders = cv2.connectedComponents(is_step.astype(np.uint8))
    bare, whole = (np.bincount(borders[part], minlength=count) for part in (is_bare, is_step))
    is_step &= (bare > 0.03 * whole)[borders.astype(np.int32, copy=False)]
    strokes = cv2.dilate(255 * is_step.astype(np.uint8), disc(width - 1))
    return np.asarray(cv2.GaussianBlur(strokes, (3, 3), 0.6), np.uint8)
