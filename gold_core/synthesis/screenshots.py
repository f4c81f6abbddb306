"""Drawn screenshots of a question with its figure, typeset as a book or a web page would."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser
from PIL import Image, ImageOps

from gold_core.diagram.record import Box

_FACES = (
    ("STIXGeneral", "stix"),
    ("DejaVu Sans", "dejavusans"),
    ("DejaVu Serif", "dejavuserif"),
    ("DejaVu Sans", "stixsans"),
)
_WORD = re.compile(r"(?:\$[^$]+\$|\S)+")
_TYPESETTER = MathTextParser("agg")


@dataclass(frozen=True)
class Screenshot:
    """A page, and where the figure's picture lies on it."""

    picture: Image.Image
    figure: Box


def screenshot(
    figure: Image.Image, question: str, choices: Sequence[str] = (), seed: int = 0
) -> Screenshot:
    """The question above or beside the figure, then the choices. Mathematics is LaTeX in `$…$`.

    Raises `ValueError` for LaTeX that can't be typeset.
    """
    rng = Random(seed)
    family, mathematics = rng.choice(_FACES)
    em = rng.randint(16, 28)
    font = FontProperties(family=family, size=em, math_fontfamily=mathematics)
    figure = ImageOps.contain(figure, (side := rng.randint(14, 18) * em, side))
    is_beside, gap = rng.random() < 0.4, round(em * rng.uniform(0.7, 2))
    width = em * (rng.randint(18, 26) if is_beside else rng.randint(28, 42))
    number = rng.choice(["", f"{rng.randint(1, 40)}. "])
    asked = paragraph(number + question, font, width)
    offered = _choices(choices, font, width, rng)
    below = gap + asked.height + gap
    corner = (width + 2 * gap, gap) if is_beside else (gap + rng.randint(0, 8 * em), below)
    box = (*corner, corner[0] + figure.width, corner[1] + figure.height)
    below = below if is_beside else box[3] + gap
    size = (max(gap + width, box[2]) + gap, max(below + offered.height, box[3]) + gap)
    page = Image.new("RGB", size, "white")
    for part, place in ((asked, (gap, gap)), (offered, (gap, below)), (figure, corner)):
        page.paste(part, place)
    return Screenshot(page, box)


def _choices(choices: Sequence[str], font: FontProperties, width: int, rng: Random) -> Image.Image:
    pattern, in_a_row = rng.choice(["{}. {}", "({}) {}", "{}) {}"]), rng.random() < 0.5
    items = [
        paragraph(pattern.format(*pair), font, width)
        for pair in zip("ABCDE", choices, strict=False)
    ]
    column, row = width // max(len(items), 1), max((item.height for item in items), default=1)
    in_a_row &= all(item.width + font.get_size() < column for item in items)
    block = Image.new("L", (width, row if in_a_row else row * len(items)), "white")
    for index, item in enumerate(items):
        block.paste(item, (index * column, 0) if in_a_row else (0, index * row))
    return block


def paragraph(text: str, font: FontProperties, width: int) -> Image.Image:
    """Black text on white, broken into lines of at most `width` pixels."""
    em = font.get_size()
    placed, x, baseline = [], 0, round(1.2 * em)
    for word in _WORD.findall(text):
        typeset = _TYPESETTER.parse(word, dpi=72, prop=font)
        ink = Image.fromarray(np.asarray(typeset.image))
        if x and x + ink.width > width:
            x, baseline = 0, baseline + round(1.6 * em)
        placed.append((ink, (x, baseline - round(typeset.height - typeset.depth))))
        x += ink.width + round(0.2 * em)
    right = max((x + ink.width for ink, (x, _) in placed), default=1)
    page = Image.new("L", (right, baseline + round(0.6 * em)), "white")
    for ink, corner in placed:
        page.paste(0, corner, ink)
    return page
