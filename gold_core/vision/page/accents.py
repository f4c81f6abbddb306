"""Bars, bows and roots over a line's characters. They are ink alone, also in a PDF."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gold_core.vision.image.ink import Floats
from gold_core.vision.page.boxes import around, sides
from gold_core.vision.page.lines import Character
from gold_core.vision.page.marks import Marks

ARC = "⌒"

_MOST = 200
_NAME = re.compile(r"(?:[A-Z]['′’″]*\d?){2,3}[.,;?]?")


@dataclass(frozen=True)
class Accent:
    """A piece of ink over some glyphs. `piece` is its place among the page's marks."""

    kind: Literal["bar", "bow", "hat", "root"]
    piece: int
    box: Floats
    covered: Floats


def find_accents(marks: Marks, height: float) -> list[Accent]:
    """Flat strokes close above glyphs, and radical signs. `height` is that of a line of text."""
    widths, heights = sides(marks.boxes).T / height
    glyphs = marks.boxes[(heights > 0.25) & (heights < 1.1) & (widths < 3)]
    middles = (glyphs[:, 0] + glyphs[:, 2]) / 2
    accents = []
    for piece in np.flatnonzero((widths > max(0.55, 5 / height)) & (widths < 9) & (heights < 1.6))[
        : 20 * _MOST
    ]:
        left, top, right, bottom = box = marks.boxes[piece]
        spanned = glyphs[(middles > left) & (middles < right)]
        ink = marks.owners[int(top) : int(bottom), int(left) : int(right)] == piece + 1
        if heights[piece] < 0.4 and widths[piece] < 3.5:
            below = spanned[(spanned[:, 1] > top + 1) & (spanned[:, 1] < bottom + 0.3 * height)]
            if len(below := below[below[:, 3] > bottom + 0.3 * height]):
                accents.append(Accent(_kind_of(ink), int(piece), box, around(below)))
        elif heights[piece] > 0.5:
            inside = (spanned[:, 1] > top + 1) & (spanned[:, 3] < bottom + 0.3 * height)
            inside &= (spanned[:, 0] > left + 0.2 * height) & (spanned[:, 2] < right + 0.1 * height)
            if inside.any() and _is_radical(ink, int(spanned[inside, 0].min() - left)):
                accents.append(Accent("root", int(piece), box, around(spanned[inside])))
    return accents[:_MOST]


def _kind_of(ink: np.ndarray) -> Literal["bar", "bow", "hat"]:
    rows = np.arange(len(ink)) @ ink / ink.sum(axis=0).clip(1)
    first, second, middle, fourth, last = (part.mean() for part in np.array_split(rows, 5))
    if min(first, last) - middle < max(0.8, 0.035 * len(rows)):
        return "bar"
    return "hat" if second + fourth - 2 * middle > 0.37 * (first + last - 2 * middle) else "bow"


def _is_radical(ink: np.ndarray, hook: int) -> bool:
    """Whether a hook reaches the foot, and all the rest of the ink is a bar along the top."""
    quarter = len(ink) // 4 + 1
    over = ink[:, hook + 2 :]
    is_barred = over.size > 0 and over[:quarter].any(axis=0).all() and not over[quarter:].any()
    return bool(is_barred and not ink[:quarter, : hook // 3].any())


def accents_over(box: Floats, accents: Sequence[Accent]) -> list[Accent]:
    """The accents whose glyphs lie in a box."""
    middles = [(accent.covered[:2] + accent.covered[2:]) / 2 for accent in accents]
    pairs = zip(accents, middles, strict=True)
    return [
        accent for accent, middle in pairs if (box[:2] < middle).all() & (middle < box[2:]).all()
    ]


def accented(characters: Sequence[Character], accents: Sequence[Accent]) -> list[Character]:
    """Characters with their roots and arcs written out. A bar over a name adds nothing to it.

    Over anything else, as over a recurring decimal, a bar or a bow leaves a doubt.
    """
    written = list(characters)
    for accent in sorted(accents, key=lambda accent: sides(accent.box)[0]):
        left, right = accent.covered[[0, 2]]
        under = [n for n, c in enumerate(written) if left <= c.x <= right and c.text.strip(" √")]
        if not under:
            continue
        for n in range(under[-1] + 1, len(written)):  # the recogniser places a digit only roughly
            if not (written[n - 1].text + written[n].text).isdecimal():
                break
            under.append(n)
        before, own, after = np.split(np.arange(len(written)), [under[0], under[-1] + 1])
        head, body, tail = ([written[n] for n in part] for part in (before, own, after))
        text = "".join(character.text for character in body)
        signed = re.search(r"√ *$", "".join(character.text[-1] for character in head))
        if signed or accent.kind == "root":  # the sign and its bar may not touch
            head = head[: signed.start()] if signed else head
            head = [c for c in head if c.x < accent.box[0] or c.text[0] in " (="]
            if not re.fullmatch(r"[\d.]+|\w|\([^()]*\)", text):
                body = [Character("(", left), *body, Character(")", right)]
            if len(head) > 1 and head[-1].text == " " and head[-2].text.isdecimal():
                head.pop()
            body = [Character("√", accent.box[0]), *body]
            if tail and tail[0].text.isalnum():
                body.append(Character(" ", right))
        elif not _NAME.fullmatch(text.replace(" ", "")):
            body = [character._replace(is_sure=False) for character in body]
        elif accent.kind != "bar":  # some books write an angle with a hat over its three letters
            is_arc = accent.kind == "bow" or sum(map(str.isupper, text)) == 2
            body = [Character(ARC, left, is_arc), *body]
        written = head + body + tail
    return written
