"""Figures as a model sees them: trimmed, and stacked on one white square."""

from collections.abc import Sequence

from PIL import Image, ImageOps

_PAPER = 235  # Grey levels above this are not ink.
_EXAMPLES_SHARE = 0.25  # of the height; the problem's own labels must stay legible


def merged(
    figure: Image.Image | None, examples: Sequence[Image.Image | None], side: int
) -> Image.Image:
    """The examples' figures above the problem's. A missing figure leaves its place blank."""
    square = Image.new("RGB", (side, side), "white")
    row = round(side * min(_EXAMPLES_SHARE, 0.5 / len(examples))) if examples else 0
    for number, picture in enumerate([*examples, figure]):
        top = number * row
        height = row if number < len(examples) else side - top
        if picture is not None:
            gap = side // 64
            fitted = _fitted(picture, side - 2 * gap, max(height - 2 * gap, 1))
            square.paste(fitted, ((side - fitted.width) // 2, top + (height - fitted.height) // 2))
    return square


def _fitted(picture: Image.Image, width: int, height: int) -> Image.Image:
    ink = ImageOps.grayscale(picture).point(lambda level: level < _PAPER).getbbox()
    trimmed = picture.crop(ink)
    scale = min(width / trimmed.width, height / trimmed.height)
    size = max(round(trimmed.width * scale), 1), max(round(trimmed.height * scale), 1)
    return trimmed.resize(size, Image.Resampling.BICUBIC)
