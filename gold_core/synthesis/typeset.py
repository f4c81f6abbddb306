"""Sets a label's plain Unicode as print shows it: italic variables, stacked fractions, roots."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from random import Random

import cv2
import numpy as np
from PIL import Image

from gold_core.synthesis.fonts import CHINESE, FACES, Face, glyph, is_installed, random_face

EM = 56  # Labels are set at this one size and then scaled, so that few glyphs are ever rendered.

_OPERAND = r"\([^()]+\)|[\w.√]+"
_TOKEN = re.compile(
    rf"""\((?P<coefficient>\d+/\d+)\)
    | [ ]?(?P<fraction>(?:{_OPERAND})/(?:{_OPERAND}))
    | √(?P<root>\([^()]+\)|[\d.]+|.)
    | (?:[ ]|(?<![A-Za-z])(?=[A-Za-z][a-z]{{2}})|(?<=\d)(?=m²?$))(?P<word>[A-Za-z]+)
    | ''
    | .""",
    re.VERBOSE,
)
_PRINTED = {"-": "−", "'": "′", "''": "″"}
_CHINESE_UNITS = {"mm": "毫米", "cm": "厘米", "dm": "分米", "m": "米", "km": "千米"}
_VULGAR = {"1/2": "½", "1/4": "¼", "3/4": "¾"}


@dataclass(frozen=True)
class Lettering:
    """How labels are set. Widths are factors and gaps are in ems."""

    face: Face
    italic: bool = True
    width: float = 1.0
    capital_width: float = 1.0
    operator_gap: float = 0.2
    word_gap: float = 0.25
    fraction_size: float = 0.85
    script_l: bool = False
    italic_units: bool = False
    inline: bool = False  # ½ or a slash for a stacked fraction, and a hyphen for a minus
    chinese: bool = False  # metric units in Chinese, where a font has it


@dataclass
class _Row:
    """Pieces of ink along a baseline at y = 0."""

    pieces: list[tuple[np.ndarray, float, float]] = field(default_factory=list)
    pen: float = 0.0

    def write(self, font: str, characters: str, size: float, rise: float = 0) -> None:
        for character in characters:
            mask, left, top, advance = glyph(font, character, round(size))
            self.pieces.append((mask, self.pen + left, top - rise))
            self.pen += advance

    def insert(self, other: "_Row", x: float, y: float) -> None:
        self.pieces += [(mask, self.pen + x + u, y + v) for mask, u, v in other.pieces]

    def ink(self) -> np.ndarray:
        left = min(x for _, x, _ in self.pieces)
        top = min(y for _, _, y in self.pieces)
        placed = [(mask, round(x - left), round(y - top)) for mask, x, y in self.pieces]
        height = max(y + mask.shape[0] for mask, _, y in placed)
        width = max(x + mask.shape[1] for mask, x, _ in placed)
        sheet = np.zeros((height, width), np.uint8)
        for mask, x, y in placed:
            window = sheet[y : y + mask.shape[0], x : x + mask.shape[1]]
            np.maximum(window, mask, out=window)
        x, y, width, height = cv2.boundingRect(sheet)
        return sheet[y : y + height, x : x + width]


def typeset(text: str, lettering: Lettering, em: float) -> np.ndarray:
    """The label's ink at `em` pixels an em, as a tight mask."""
    ink = _set(text, lettering, EM).ink()
    stretch = lettering.capital_width if text[0].isupper() and len(text) < 3 else lettering.width
    height, width = (side * em / EM for side in ink.shape)
    size = max(round(width * stretch), 1), max(round(height), 1)
    return cv2.resize(ink, size, interpolation=cv2.INTER_AREA if em < EM else cv2.INTER_LINEAR)


def random_lettering(rng: Random, *groups: str, italic: float = 0.75) -> Lettering:
    """Lettering in a face from the groups, with italic variables at the given odds."""
    width = rng.uniform(0.88, 1.08)
    return Lettering(
        random_face(rng, *groups),
        italic=rng.random() < italic,
        width=width,
        capital_width=width,
        operator_gap=rng.choice([0.02, rng.uniform(0.08, 0.26), 0.22]),
        word_gap=rng.uniform(0.1, 0.3),
        fraction_size=rng.uniform(0.7, 1),
        script_l=rng.random() < 0.3,
        italic_units=rng.random() < 0.2,
    )


def textbook_lettering(rng: Random) -> Lettering:
    """Condensed Helvetica for measures, and wider italic capitals for points."""
    return Lettering(
        random_face(rng, "helvetica"),
        width=rng.uniform(0.78, 0.92),
        capital_width=rng.uniform(0.85, 1.02),
        operator_gap=rng.uniform(0.15, 0.3),
        word_gap=rng.uniform(0.2, 0.3),
        fraction_size=rng.uniform(0.8, 1),
        script_l=True,
    )


def _any_lettering(rng: Random) -> Lettering:
    lettering = random_lettering(rng, *FACES, "times", "sans", "helvetica", italic=0.55)
    gap = rng.choice([0, lettering.word_gap, lettering.word_gap])
    return replace(lettering, word_gap=gap, inline=rng.random() < 0.2, chinese=rng.random() < 0.1)


def draw_label(text: str, rng: Random) -> Image.Image:
    """One label, black on white with a thin margin, in a random face and size."""
    lettering = textbook_lettering(rng) if rng.random() < 0.22 else _any_lettering(rng)
    em = rng.uniform(14, 48)
    top, bottom, left, right = (round(em * rng.uniform(0, 0.2)) for _ in range(4))
    return Image.fromarray(
        255 - np.pad(typeset(text, lettering, em), ((top, bottom), (left, right)))
    )


def _set(text: str, lettering: Lettering, size: float) -> _Row:
    row = _Row()
    for token in _TOKEN.finditer(text):
        if fraction := token["coefficient"] or token["fraction"]:
            if lettering.inline and re.fullmatch(r"\d+/\d+", fraction):
                plain = _VULGAR.get(fraction) or token[0]
                row.write(lettering.face.upright, plain, size)
            else:
                _add_fraction(row, fraction, lettering, size)
        elif token["root"]:
            _add_root(row, _set(token["root"].strip("()"), lettering, size), size)
        elif token["word"]:
            _add_word(row, token, lettering, size)
        elif token[0] == "-" and text[: token.start()][-1:] in "(,":  # a sign, not an operator
            _add_character(row, "-", replace(lettering, operator_gap=0.03), size)
        else:
            _add_character(row, token[0], lettering, size)
            if token[0] == "," and text.endswith(")"):  # between coordinates
                row.pen += size * lettering.word_gap
    return row


def _add_word(row: _Row, token: re.Match[str], lettering: Lettering, size: float) -> None:
    """A unit or a word. The gap before `m` tells the text `5 m` from `5m`, so it always shows."""
    word, is_spaced = token["word"], token[0].startswith(" ")
    follows_word = token.string[: token.start()][-2:].isalpha() and token.start() > 1
    gap = max(lettering.word_gap, 0.2 if word == "m" or follows_word else 0)
    is_italic = lettering.italic_units and word in ("cm", "mm", "km", "dm")
    row.pen += size * gap * (is_spaced and not is_italic)
    is_chinese = lettering.chinese and is_spaced and token.end() == len(token.string)
    if is_chinese and word in _CHINESE_UNITS and is_installed(CHINESE):
        row.write(CHINESE, _CHINESE_UNITS[word], size * 0.9)
    elif token[0] == "m" and lettering.italic and lettering.word_gap:  # a variable
        _add_character(row, word, lettering, size)
    else:
        row.write(lettering.face[is_italic], word, size)


def _add_character(row: _Row, character: str, lettering: Lettering, size: float) -> None:
    upright, italic = lettering.face
    if character in "²³₀₁₂₃₄₅₆₇₈₉":
        rise = size * (0.36 if character in "²³" else -0.17)
        row.write(upright, unicodedata.normalize("NFKC", character), size * 0.68, rise)
    elif character in "+-=":
        row.pen += size * lettering.operator_gap
        row.write(
            upright, character if lettering.inline else _PRINTED.get(character, character), size
        )
        row.pen += size * lettering.operator_gap
    elif character == "°" and lettering.inline and lettering.width < 0.97:  # a raised letter o
        row.write(upright, "o", size * 0.62, size * 0.42)
    elif character.isalpha():
        printed = "ℓ" if character == "l" and lettering.script_l else character
        row.write(italic if lettering.italic else upright, printed, size)
        row.pen += size * 0.04
    else:
        typed = character.replace("''", '"') if lettering.inline else None
        row.write(upright, typed or _PRINTED.get(character, character), size)


def _add_fraction(row: _Row, fraction: str, lettering: Lettering, size: float) -> None:
    small = size * round(lettering.fraction_size, 1)
    above, below = (_set(part.strip("()"), lettering, small) for part in fraction.split("/"))
    width = max(above.pen, below.pen) + size * 0.12
    axis, gap = -size * 0.28, size * 0.17
    row.pen += size * 0.08
    row.insert(above, (width - above.pen) / 2, axis - gap)
    row.insert(below, (width - below.pen) / 2, axis + gap - min(y for _, _, y in below.pieces))
    row.pieces.append((np.full((3, round(width)), 255, np.uint8), row.pen, axis - 1))
    row.pen += width + size * 0.08


def _add_root(row: _Row, radicand: _Row, size: float) -> None:
    end = 0.68 + radicand.pen / size
    sign = np.array([(0.05, 0.58), (0.18, 0.5), (0.35, 1), (0.62, 0.05), (end, 0.05)]) * size
    mask = np.zeros((round(size * 1.1), round(size * end) + 3), np.uint8)
    cv2.polylines(mask, [sign.round().astype(np.int32)], False, 255, 2, cv2.LINE_AA)
    row.pieces.append((mask, row.pen, -0.95 * size))
    row.insert(radicand, 0.64 * size, 0)
    row.pen += size * end


def turned(mask: np.ndarray, clockwise: float) -> np.ndarray:
    """A label's ink turned by so many degrees, as a tight mask."""
    picture = Image.fromarray(np.pad(mask, 2))
    ink = np.asarray(picture.rotate(-clockwise, Image.Resampling.BICUBIC, expand=True))
    x, y, width, height = cv2.boundingRect(ink)
    return ink[y : y + height, x : x + width]
