"""PDF and SVG files as pixels, with a PDF's own text.

A small file can keep a renderer busy for ever, and PDFium allows one thread only. So `rendering`
runs in a process of its own, for a limited time.
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from gold_core.errors import InputError

MAX_SECONDS = 20  # for one page

_RENDERER = Path(__file__).with_name("rendering.py")
_SVG = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?=<)(?!(?i:<!doctype html|<html)).*?<(?:\w+:)?svg\b", re.S
)


class Glyph(NamedTuple):
    """A character of a PDF in its page's pixels: its ink's box, and the cell that it is set in."""

    text: str
    box: tuple[float, float, float, float]
    start: float
    end: float
    baseline: float
    size: float


@dataclass(frozen=True)
class Page:
    """An RGB page. `glyphs` are a PDF's level, visible text, and `rasters` its pictures' boxes."""

    picture: Image.Image
    glyphs: tuple[Glyph, ...] = ()
    rasters: tuple[tuple[float, float, float, float], ...] = ()


def is_pdf(data: bytes) -> bool:
    """Whether a file's contents are a PDF's."""
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def is_svg(data: bytes) -> bool:
    """Whether a file's contents are an SVG's."""
    return _SVG.match(data[:8192]) is not None


def pdf_pages(data: bytes) -> int:
    """How many pages a PDF has."""
    return _rendered("PDF", data)[0]["pages"]


def pdf_page(data: bytes, index: int) -> tuple[Page, int]:
    """One page of a PDF, and how many it has."""
    found, pixels = _rendered("PDF", data, str(index))
    glyphs = tuple(Glyph(text, tuple(box), *cell) for text, box, *cell in found["glyphs"])
    picture = Image.frombytes("RGB", found["size"], pixels)
    return Page(picture, glyphs, tuple(map(tuple, found["rasters"]))), found["pages"]


def svg_picture(data: bytes) -> Image.Image:
    """An SVG's drawing, on a transparent ground."""
    return Image.open(BytesIO(_rendered("SVG", data)[1]), formats=["PNG"])


def _rendered(kind: str, data: bytes, *arguments: str) -> tuple[dict[str, Any], bytes]:
    command = [sys.executable, "-P", str(_RENDERER), kind, *arguments]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise InputError(f"The {kind} takes more than {MAX_SECONDS} s to draw.") from None
    if run.returncode:
        raise InputError(f"The {kind} is cut off, damaged, or too intricate to draw.")
    header, _, body = run.stdout.partition(b"\n")
    if "refusal" in (found := json.loads(header)):
        raise InputError(found["refusal"])
    return found, body
