"""Lines of text from a PDF's own characters, with their exponents, indices and fractions."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from gold_core.errors import InputError
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.image.own_text import Glyph
from gold_core.vision.image.plane import share_inside
from gold_core.vision.page.accents import Accent, accented, accents_over, find_accents
from gold_core.vision.page.boxes import around
from gold_core.vision.page.lines import Character, TextLine, fraction
from gold_core.vision.page.marks import Marks, strokes_in
from gold_core.vision.page.stacks import Stack, find_stacks

_MOST_LINES = 800
# In ems:
_ASCENT, _DESCENT = 0.95, 0.3
_SPACE, _BREAK = 0.17, 1.3  # the gaps that part words, and lines
_APART = 0.4  # the gap that parts labels, unless one space fills it
_LEVEL, _SHIFTED = 0.12, 0.62  # how far from the baseline a character and an exponent may stand
_RAISED = {"◦": "°", "∘": "°", "o": "°", "0": "°", "°": "°", "′": "′", "'": "′", "2": "²", "3": "³"}
_INK_ALONE = "⌒⌢\u0302\u0304\u0305¯‾"


def typeset_lines(pixels: Pixels, glyphs: Sequence[Glyph]) -> list[TextLine] | None:
    """The lines of a page, or None if its fonts don't say which characters they draw."""
    shown, accents, doubtful = _composed(pixels, [g for g in glyphs if not g.slope])
    if not shown or any(map(_is_unknown, shown)):
        return None
    return [_line(_with_small_fractions(row), accents, doubtful) for row in _rows(shown)]


def typeset_phrases(pixels: Pixels, glyphs: Sequence[Glyph]) -> Iterator[tuple[str, Floats]]:
    """The runs of writing at any slope, with their ink's boxes, that leave no doubt."""
    spaces = [g for before, g in pairwise(glyphs) if g.text == " " and before.text != " "]
    inked = [glyph for glyph in glyphs if glyph.text.strip(_INK_ALONE + " √")]
    texts, boxes = np.array([g.text for g in inked]), np.reshape([g.box for g in inked], (-1, 4))
    for slope in sorted({glyph.slope for glyph in glyphs}):
        shown = [glyph for glyph in glyphs if glyph.slope == slope and glyph.text.strip()]
        shown, accents, doubtful = (shown, [], set()) if slope else _composed(pixels, shown)
        between = (
            [space for space in spaces if space.slope == slope]
            + [
                glyph._replace(text=" ", start=root.box[0], end=glyph.start)  # for the root's sign
                for root in accents
                for glyph in [g for g in shown if root.kind == "root" and _is_in(g, root.box)][:1]
            ]
        )
        for row in _rows(shown + between, _APART):
            if not (run := [glyph for glyph in row if glyph.text != " "]):
                continue
            run = _with_small_fractions(run)
            line = _line(run, accents, doubtful)
            is_doubtful = line.doubtful_words or any(map(_is_unknown, run))
            if not is_doubtful and not any(_is_overprinted(g, texts, boxes) for g in row):
                yield line.text, around([*(np.array(glyph.box) for glyph in run), *line.extras])


def _is_overprinted(glyph: Glyph, texts: np.ndarray, boxes: Floats) -> bool:
    """Whether it lies on another character, as where a number was patched over."""
    if len(glyph.text) > 1 or not glyph.text.isalnum() or not len(texts):
        return False
    share = share_inside(np.array(glyph.box), boxes[texts != glyph.text])
    return bool((share > (0.75 if glyph.slope else 0.45)).any())


def _composed(
    pixels: Pixels, glyphs: Sequence[Glyph]
) -> tuple[list[Glyph], list[Accent], set[Glyph]]:
    """Level glyphs with each fraction made one, the accents over them, and the doubtful ones."""
    if not (shown := [glyph for glyph in glyphs if glyph.text.strip()]):
        return [], [], set()
    height = (_ASCENT + _DESCENT) * float(np.median([glyph.size for glyph in shown]))
    marks = Marks.of(strokes_in(pixels))
    stacks = find_stacks(marks, height)
    bars = [stack.bar for stack in stacks]
    accents = [a for a in find_accents(marks, height) if not any((a.box == b).all() for b in bars)]
    roots = [accent.box for accent in accents if accent.kind == "root"]
    signs = {
        g for g in shown if g.text == "√" or _is_unknown(g) if any(_is_in(g, r) for r in roots)
    }
    shown = [glyph for glyph in shown if glyph not in signs and glyph.text not in _INK_ALONE]
    doubtful: set[Glyph] = set()
    for stack in stacks:
        shown = _with_fraction(shown, stack, accents, doubtful)
        accents = [a for a in accents if not _holds(stack.box + (-2, -2, 2, 2), a.box)]
    return shown, accents, doubtful


def _is_unknown(glyph: Glyph) -> bool:
    return any(
        c == "\ufffd" or unicodedata.category(c) in ("Cc", "Co", "Cs", "Cn") for c in glyph.text
    )


def _is_in(glyph: Glyph, box: Floats) -> bool:
    left, top, right, bottom = glyph.box
    return box[0] <= (left + right) / 2 <= box[2] and box[1] <= (top + bottom) / 2 <= box[3]


def _holds(outer: Floats, inner: Floats) -> bool:
    return bool((outer[:2] <= inner[:2]).all() and (inner[2:] <= outer[2:]).all())


def _with_fraction(
    glyphs: list[Glyph], stack: Stack, accents: list[Accent], doubtful: set[Glyph]
) -> list[Glyph]:
    """The glyphs, with those of a fraction made into one that stands on its line."""
    boxes = (stack.top, stack.bottom)
    top, bottom = terms = [[g for g in glyphs if _is_in(g, box)] for box in boxes]
    if not top or not bottom:
        return glyphs
    read = [
        accented(_characters(term, doubtful), accents_over(box, accents))
        for term, box in zip(terms, boxes, strict=True)
    ]
    left, level, right, _ = stack.bar.tolist()
    written = fraction(read[0], read[1], left)
    size = max(glyph.size for glyph in top + bottom)
    whole = Glyph(written.text, tuple(stack.box), left, right, level + 0.3 * size, size)
    if not written.is_sure:
        doubtful.add(whole)
    return [*(glyph for glyph in glyphs if glyph not in top and glyph not in bottom), whole]


def _with_small_fractions(row: list[Glyph]) -> list[Glyph]:
    """Small numbers centred one above the other are a fraction, though its bar touches them."""
    size, baseline = _main(row)
    kept: list[Glyph] = []
    for is_small, group in groupby(row, lambda g: g.size < 0.9 * size and g.text.isdigit()):
        run = list(group)
        terms = [[g for g in run if (g.baseline < baseline) == is_top] for is_top in (True, False)]
        is_index = bool(kept) and kept[-1].text.isalpha() and run[0].start - kept[-1].end < size / 8
        if is_small and all(terms) and not is_index:
            middles = [(term[0].start + term[-1].end) / 2 for term in terms]
            if abs(middles[0] - middles[1]) < _LEVEL * size:
                text = "/".join("".join(glyph.text for glyph in term) for term in terms)
                box, end = around(np.array([g.box for g in run])), max(g.end for g in run)
                run = [Glyph(f"({text})", tuple(box), run[0].start, end, baseline, size)]
        kept += run
    return kept


def _rows(glyphs: list[Glyph], widest: float = _BREAK) -> list[list[Glyph]]:
    """From left to right, each glyph joins the nearest line that it follows closely."""
    rows: list[list[Glyph]] = []
    growing: list[tuple[list[Glyph], Glyph]] = []  # each with the glyph that sets its baseline
    for glyph in sorted(glyphs, key=lambda glyph: glyph.start):
        growing = [(r, main) for r, main in growing if glyph.start - r[-1].end < widest * main.size]
        shifts = [abs(glyph.baseline - m.baseline) / max(m.size, glyph.size) for _, m in growing]
        nearest = int(np.argmin(shifts)) if shifts else None
        if nearest is None or not _joins(glyph, *growing[nearest], shifts[nearest]):
            if len(rows) == _MOST_LINES:
                raise InputError(f"A page of the PDF has more than {_MOST_LINES} lines and labels.")
            rows.append([glyph])
            growing.append((rows[-1], glyph))
            continue
        row, main = growing[nearest]
        if glyph.text != row[-1].text or glyph.start - row[-1].start > 0.1 * glyph.size:
            row.append(glyph)  # else it is struck twice, to look bold
        growing[nearest] = row, glyph if glyph.size > main.size * 1.05 else main
    return rows


def _joins(glyph: Glyph, row: list[Glyph], main: Glyph, shift: float) -> bool:
    is_script = glyph.size < 0.9 * main.size and glyph.start - row[-1].end < 0.5 * main.size
    has_fraction = len(glyph.text) > 1 or len(main.text) > 1 or glyph.text == "√"
    return shift < (_SHIFTED if is_script or has_fraction else 2 * _LEVEL)


def _main(row: Sequence[Glyph]) -> tuple[float, float]:
    """A row's size and baseline."""
    size = float(np.quantile([glyph.size for glyph in row], 0.75, method="higher"))
    return size, float(np.median([glyph.baseline for glyph in row if glyph.size >= 0.9 * size]))


def _characters(row: Sequence[Glyph], doubtful: set[Glyph]) -> list[Character]:
    size, baseline = _main(row)

    def level(glyph: Glyph) -> int:
        shift = (baseline - glyph.baseline) / size
        is_script = len(glyph.text) == 1 and glyph.size < 0.9 * size and abs(shift) > _LEVEL
        return int(np.sign(shift)) * is_script

    characters: list[Character] = []
    end = np.inf
    for raised, group in groupby(sorted(row, key=lambda glyph: glyph.start), level):
        run = list(group)
        text = "".join(glyph.text for glyph in run)
        if raised > 0:
            power = _RAISED.get(text, text if text in ("st", "nd", "rd", "th") else f"^({text})")
            run = [run[0]._replace(text=power, end=run[-1].end)]
        for glyph in run:
            if glyph.start - end > _SPACE * size and not raised:
                characters.append(Character(" ", (glyph.start + end) / 2))
            is_stacked = bool(raised) and glyph.start < end - 0.5 * (glyph.end - glyph.start)
            is_sure = glyph not in doubtful and not (is_stacked and characters)
            characters.append(Character(_plain(glyph.text), sum(glyph.box[::2]) / 2, is_sure))
            end = glyph.end
    return characters


def _plain(text: str) -> str:
    """Ligatures and mathematical alphabets as letters."""
    return unicodedata.normalize("NFKC", text) if text >= "\ufb00" else text


def _line(row: list[Glyph], accents: list[Accent], doubtful: set[Glyph]) -> TextLine:
    size, baseline = _main(row)
    left, right = row[0].start - 0.1 * size, max(glyph.end for glyph in row) + 0.1 * size
    top, bottom = baseline - _ASCENT * size, baseline + _DESCENT * size
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    own = accents_over(around(corners), accents)
    extras = [*(np.array(g.box) for g in row if len(g.text) > 1), *(a.box for a in own)]
    return TextLine.of(corners, accented(_characters(row, doubtful), own), extras, False)
