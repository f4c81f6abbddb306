"""Whether a solved problem stays solved when its picture is saved in the ways that people save."""

from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from typing import Any

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageChops, ImageOps

from gold_core.errors import InputError
from gold_core.pipeline import solve
from gold_core.research.datasets.cases import Case
from gold_core.research.evaluation.answers import Outcome
from gold_core.result import Result
from gold_core.vision.image.picture import load_picture

_SMALL_SIDE = 100
_PHOTO_SIZE = (4000, 3000)
_BOARD = (30, 30, 34)


def _saved(picture: Image.Image, format: str = "PNG", **options: Any) -> bytes:
    picture.save(data := BytesIO(), format, **options)
    return data.getvalue()


def _transparent(picture: Image.Image) -> bytes:
    """No paper: each pixel is ink of some colour and strength, and bare paper is clear black."""
    darkness = 255 - np.asarray(picture, np.float32)
    alpha = darkness.max(axis=2, keepdims=True)
    colours = np.where(alpha > 0, 255 - 255 * darkness / alpha.clip(1), 0)
    return _saved(Image.fromarray(np.dstack([colours, alpha]).round().astype(np.uint8)))


def _sixteen_bit(picture: Image.Image) -> bytes:
    return _saved(Image.fromarray(np.asarray(picture.convert("L")).astype(np.uint16) * 257))


def _exif_rotated(picture: Image.Image) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return _saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def _white_on_dark(picture: Image.Image) -> bytes:
    board = Image.new("RGB", picture.size, _BOARD)
    return _saved(ImageChops.screen(ImageOps.invert(picture), board))


def _wide_margins(picture: Image.Image) -> bytes:
    """Off centre, on paper four times as wide and as high."""
    width, height = picture.size
    margins = (2 * width, height // 2, width, 5 * height // 2)
    return _saved(ImageOps.expand(picture, margins, "white"), compress_level=1)


def _small(picture: Image.Image) -> bytes:
    return _saved(ImageOps.contain(picture, (_SMALL_SIDE, _SMALL_SIDE), Image.Resampling.LANCZOS))


def _photo(picture: Image.Image) -> bytes:
    """On warm paper, seen a little askew, in light that falls off to a corner, with grain."""
    width, height = _PHOTO_SIZE
    page = np.asarray(ImageOps.pad(picture, (width // 2, height // 2), color="white"))
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    seen = np.array([(0.14, 0.13), (0.85, 0.15), (0.86, 0.87), (0.12, 0.85)], np.float32)
    size = np.array(_PHOTO_SIZE, np.float32)
    matrix = cv2.getPerspectiveTransform(corners * size / 2, seen * size)
    pixels = cv2.warpPerspective(page, matrix, _PHOTO_SIZE, borderValue=(255, 255, 255))
    light = np.multiply.outer([[1, 0.9], [0.85, 0.6]], (230, 222, 205)).astype(np.uint8)
    pixels = cv2.multiply(pixels, cv2.resize(light, _PHOTO_SIZE), scale=1 / 255)
    grain = np.random.default_rng(0).normal(12, 4, (height // 4, width // 4, 3)).clip(0)
    pixels = cv2.add(pixels, np.tile(grain.astype(np.uint8), (4, 4, 1)))
    return _saved(Image.fromarray(pixels), "JPEG", quality=90)


# Each takes an RGB picture and gives a file's bytes. A format is saved at Pillow's defaults.
WAYS: dict[str, Callable[[Image.Image], bytes]] = {
    "PNG": _saved,
    "JPEG": partial(_saved, format="JPEG"),
    "WebP": partial(_saved, format="WEBP"),
    "GIF": partial(_saved, format="GIF"),
    "BMP": partial(_saved, format="BMP"),
    "TIFF": partial(_saved, format="TIFF"),
    "HEIC": partial(_saved, format="HEIF"),
    "transparent": _transparent,
    "palette": lambda picture: _saved(picture.quantize(16)),
    "16-bit": _sixteen_bit,
    "CMYK": lambda picture: _saved(picture.convert("CMYK"), "JPEG"),
    "EXIF-rotated": _exif_rotated,
    "white on dark": _white_on_dark,
    "wide margins": _wide_margins,
    "100 px": _small,
    "12-megapixel photo": _photo,
}


def outcome_from(case: Case, picture: bytes | Image.Image) -> Outcome:
    """What becomes of a problem with another picture in the place of its own."""
    try:
        return Outcome(case, solve(picture, case.text))
    except InputError as error:
        return Outcome(case, Result(status="error", message=str(error)))


def saving_scores(cases: Iterable[Case], ways: Iterable[str] = WAYS) -> dict[str, dict[str, float]]:
    """Of the problems that are solved as they come, the shares right and wrong after each way."""
    outcomes: dict[str, list[Outcome]] = {way: [] for way in ways}
    for case in cases:
        if case.image and outcome_from(case, picture := load_picture(case.image)).is_right:
            for way, found in outcomes.items():
                found.append(outcome_from(case, WAYS[way](picture)))
    outcomes["overall"] = [outcome for found in outcomes.values() for outcome in found]
    if not outcomes["overall"]:
        raise InputError("None of the problems is solved from its own picture.")
    return {
        "tried": {way: len(found) for way, found in outcomes.items()},
        "right %": {way: _share(o.is_right for o in found) for way, found in outcomes.items()},
        "wrong %": {way: _share(o.is_wrong for o in found) for way, found in outcomes.items()},
    }


def _share(flags: Iterable[bool]) -> float:
    return 100 * float(np.mean(list(flags)))
