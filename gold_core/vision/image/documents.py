"""PDF and SVG files as pixels, with their own text.

A small file can keep a renderer busy for ever, and PDFium allows one thread only. So `rendering`
runs in a process of its own, for a limited time.
"""

import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from pydantic import ValidationError

from gold_core.errors import InputError
from gold_core.vision.image.own_text import OwnText

MAX_SECONDS = 20  # for one page

_RENDERER = Path(__file__).with_name("rendering.py")
_SVG = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?=<)(?!(?i:<!doctype html|<html)).*?<(?:\w+:)?svg\b", re.S
)


def is_pdf(data: bytes) -> bool:
    """Whether a file's contents are a PDF's."""
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def is_svg(data: bytes) -> bool:
    """Whether a file's contents are an SVG's."""
    return _SVG.match(data[:8192]) is not None


def pdf_pages(data: bytes) -> int:
    """How many pages a PDF has."""
    return _rendered("PDF", data)[0]["pages"]


def pdf_page(data: bytes, index: int) -> tuple[Image.Image, int]:
    """One page of a PDF, and how many it has."""
    found, pixels = _rendered("PDF", data, str(index))
    picture = Image.frombytes("RGB", found["size"], pixels)
    return _own_text(found).put_on(picture), found["pages"]


def svg_picture(data: bytes) -> tuple[Image.Image, OwnText]:
    """An SVG's drawing, on a transparent ground, and its labels."""
    found, drawing = _rendered("SVG", data)
    return Image.open(BytesIO(drawing), formats=["PNG"]), _own_text(found)


def _own_text(found: dict[str, Any]) -> OwnText:
    """Text that is beyond all bounds is left to be read from the pixels."""
    try:
        return OwnText.model_validate(found)
    except ValidationError:
        return OwnText()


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
