"""The labels of a solid. They often slope along an edge or cross one, so OCR reads them again."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from gold_core.diagram import Symbol
from gold_core.diagram.solids import is_measure
from gold_core.vision.image.ink import Floats
from gold_core.vision.page.ocr import read_box, read_scattered
from gold_core.vision.solids.drawing import Drawing, Mask, Path
from gold_core.vision.solids.fits import unit

_LEGIBLE, _CLEAR = 0.8, 0.97  # of OCR's score
_AGREED, _ONE_READER, _DISPUTED = 0.98, 0.9, 0.55
_TRUSTED = 0.88
_NAME = re.compile(
    r"(?:[a-z]+ )?(?:radius|diameter|height|length|width|depth|area|volume) ?[:=]?", re.IGNORECASE
)
_FOUND_AT, _LEAST_ZOOM = 13, 0.7  # the height at which OCR still finds a label
_MOST_GLYPHS = 4
_CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]) / 2


@dataclass(frozen=True, eq=False)
class Label:
    """A text symbol, with its corners clockwise from the upper left of its writing."""

    symbol: Symbol
    corners: Path

    @cached_property
    def centre(self) -> complex:
        """The middle of the writing."""
        return complex(self.corners.mean())

    @cached_property
    def way(self) -> complex:
        """The way that the writing runs."""
        return unit(complex(self.corners[1] - self.corners[0]))

    @cached_property
    def height(self) -> float:
        """The height of the writing."""
        return max(8.0, abs(self.corners[3] - self.corners[0]))

    @cached_property
    def box(self) -> tuple[complex, complex]:
        """The level box around the writing."""
        x, y = self.corners.real, self.corners.imag
        return complex(x.min(), y.min()), complex(x.max(), y.max())

    def reach(self, way: complex) -> float:
        """How far the writing extends from its middle along a way."""
        return float(((self.corners - self.centre) * way.conjugate()).real.max())


def labels_of(drawing: Drawing) -> list[Label]:
    """The labels as the parser read them."""
    texts = (s for s in drawing.diagram.symbols if s.kind == "text")
    return [Label(s, _level(*drawing.box(s.box))) for s in texts if s.box]


def made_whole(drawing: Drawing, labels: list[Label]) -> list[Label]:
    """The labels, where a number that was read apart from its unit is one with it."""
    for number, rest in permutations(labels, 2):
        text, other = number.symbol.text, rest.symbol.text
        (low, high), (start, end) = number.box, rest.box
        is_level = abs((number.centre - rest.centre).imag) < 0.4 * number.height
        is_next = low.real - 5 < start.real < high.real + 0.5 * number.height and is_level
        whole = other if other.startswith(text) else f"{text} {other}"
        is_scrap = len(other) == 1 and rest.symbol.confidence < 0.75 and start.real > low.real
        if is_next and is_scrap and text.isdigit():  # of a unit that a line runs through
            kept = _revised(labels, number, confidence=min(0.7, number.symbol.confidence))
            return made_whole(drawing, [label for label in kept if label is not rest])
        is_named = _NAME.fullmatch(text) and "=" not in other and is_measure(other)
        if is_named and is_level and 0 < start.real - high.real + 5 < number.height + 5:
            corners = _level(low, complex(end.real, high.imag))
            named = f"{text.rstrip(':= ')}={other}"
            joined = _label(drawing, rest.symbol.id, corners, named, rest.symbol.confidence)
            return made_whole(drawing, [joined, *(x for x in labels if x not in (number, rest))])
        if is_next and text[-1:].isdigit() and is_measure(whole) and not whole[-1].isdigit():
            corners = _level(complex(low.real, min(low.imag, start.imag)), end)
            joined = _label(drawing, number.symbol.id, corners, whole, number.symbol.confidence)
            return made_whole(drawing, [joined, *(x for x in labels if x not in (number, rest))])
    return labels


def _level(low: complex, high: complex) -> Path:
    return np.array([low, complex(high.real, low.imag), high, complex(low.real, high.imag)])


def needs_rereading(drawing: Drawing, labels: list[Label], left: Mask) -> bool:
    """Whether a label is in doubt or makes no sense, or the edges `left` may be writing."""
    symbols = [label.symbol for label in labels if label.symbol.role != "point"]
    is_odd = _has_nonsense(labels)
    is_odd |= any(re.match(r"[27](?![\d.])", s.text) and s.confidence < 0.95 for s in symbols)  # ?
    return is_odd or any(s.confidence < _TRUSTED for s in symbols) or bool(_glyphs(drawing, left))


def _has_nonsense(labels: list[Label]) -> bool:
    texts = (label.symbol.text for label in labels if label.symbol.role != "point")
    return any(not is_measure(text) and len(text) != 1 for text in texts)


def reread(drawing: Drawing, labels: list[Label]) -> list[Label]:
    """The labels, with the measures that OCR adds, confirms, completes or disputes."""
    sure = [label for label in labels if _is_settled(label.symbol)]

    is_hard = _has_nonsense(labels)  # or else a smaller look will do
    left, top, width, height = (0, 0, *drawing.shape[::-1]) if is_hard else drawing.window
    part = drawing.view[max(0, top) : top + height, max(0, left) : left + width]
    origin = complex(max(0, left), max(0, top))
    least = 1 if is_hard else min((label.height for label in labels), default=1)
    zoom = float(np.clip(_FOUND_AT / least, _LEAST_ZOOM, 1))

    def is_known(corners: Floats) -> bool:
        tight = _tight(corners @ (1, 1j) + origin)
        return any(abs(tight - label.corners).max() < 0.45 * label.height for label in sure)

    for corners, text, score in read_scattered(part, is_known, zoom):
        is_length = is_measure(text := _tidy(text)) or re.fullmatch(r"[a-z?] ?[cdm]m|\? ?m?", text)
        if score > _LEGIBLE and is_length and text.strip("0"):
            labels = _merged(drawing, labels, _tight(corners @ (1, 1j) + origin), text, score)
    return labels


def _is_settled(symbol: Symbol) -> bool:
    """Whether a label is a letter or a measure that needs no second reader."""
    return symbol.confidence > _CLEAR and (symbol.role == "point" or is_measure(symbol.text))


def _tight(corners: Path) -> Path:
    """OCR's corners without most of their margin."""
    across, down = corners[1] - corners[0], corners[3] - corners[0]
    trim = 0.15 * abs(down)
    across, down = across - trim * unit(across), down - trim * unit(down)
    return corners.mean() + across * _CORNERS.real + down * _CORNERS.imag


def _tidy(text: str) -> str:
    text = re.sub(r"\s*=\s*", "=", text.strip(" -—_|'`·.").replace("？", "?"))
    text = re.sub(r"(?<=\d) ?[qoeφ¢]m$", "cm", text)  # a c that an edge runs through
    text = re.sub(r"^(V(?:olume)?=.*m)[²°]$", r"\1³", text)
    text = re.sub(r"(?<=m)\^?([23])$", lambda power: "²³"[int(power[1]) - 2], text)
    return re.sub(r"(?<=[\dπ]) ?(?=(?:[cdmk]?m|in|ft|yd)[²³]?$)", " ", text)


def _merged(
    drawing: Drawing, labels: list[Label], corners: Path, text: str, score: float
) -> list[Label]:
    area = drawing.mask(areas=[corners])
    under = [label for label in labels if _shared(drawing.mask(areas=[label.corners]), area) > 0.5]
    under.sort(key=lambda label: label.centre.real)
    texts = ["".join(label.symbol.text.split()) for label in under]
    bare = "".join(text.split())
    if len(under) == 1 and texts[0].lower() == bare.lower() and _is_level(corners):
        return _revised(labels, under[0], text=text, confidence=_AGREED)
    if any(_is_no_length(label.symbol) for label in under):
        return labels
    if not bare.strip("1") and not any(map(is_measure, texts)):  # a dash, more likely
        return labels
    confidence = _ONE_READER if score > _CLEAR and len(bare) > 1 else _DISPUTED
    if under and _digits("".join(texts)) == _digits(bare):
        confidence = _ONE_READER
    if len(under) == 1 and is_measure(texts[0]) and _is_level(corners):
        first = under[0].symbol.confidence
        if bare.lower() in texts[0].lower() and first > _ONE_READER:  # OCR saw only a part of it
            return labels
        if score <= _CLEAR and first > _ONE_READER:
            is_same = _digits(texts[0]) == _digits(bare)
            return labels if is_same else _revised(labels, under[0], confidence=_DISPUTED)
        if first > _ONE_READER and _digits(texts[0]) != _digits(bare):
            confidence = _DISPUTED
    sure = [one.symbol.text for one in under if one.symbol.confidence > _ONE_READER]
    if sum(map(is_measure, sure)) > 1 and "=" not in bare:
        return labels  # two labels, run together
    kept = [label for label in labels if label not in under]
    name = under[0].symbol.id if under else _new_id(drawing, labels)
    return [*kept, _label(drawing, name, corners, text, confidence)]


def _is_no_length(symbol: Symbol) -> bool:
    """Whether the parser surely read an angle or an expression."""
    return bool(
        (symbol.confidence > 0.7 and re.search(r"\d°|\w[-+]\d", symbol.text))
        or (symbol.confidence > _TRUSTED and re.search(r"\d[a-hn-z]$", symbol.text))
    )


def _is_level(corners: Path) -> bool:
    return unit(corners[1] - corners[0]).real > 0.96


def _digits(text: str) -> str:
    return re.sub(r"[^\d.]", "", text.replace("²", "").replace("³", ""))


def _shared(one: Mask, other: Mask) -> float:
    return float((one & other).sum() / max(1, min(one.sum(), other.sum())))


def _revised(labels: list[Label], old: Label, **fields: object) -> list[Label]:
    new = Label(old.symbol.model_copy(update=fields), old.corners)
    return [new if label is old else label for label in labels]


def _new_id(drawing: Drawing, labels: list[Label]) -> str:
    taken = {s.id for s in (*drawing.diagram.symbols, *(label.symbol for label in labels))}
    return next(name for n in range(len(taken) + 1) if (name := f"s{n}") not in taken)


def _label(drawing: Drawing, name: str, corners: Path, text: str, confidence: float) -> Label:
    x, y = np.array([drawing.back(corner) for corner in corners]).T.tolist()
    box = (min(x), min(y), max(x), max(y))
    symbol = Symbol(id=name, kind="text", box=box, role="len", text=text, confidence=confidence)
    return Label(symbol, corners)


def with_lone_numbers(drawing: Drawing, labels: list[Label], left: Mask) -> list[Label]:
    """The labels, and any number among the edges `left` that both readers passed over."""
    for low, high in _glyphs(drawing, left)[:_MOST_GLYPHS]:
        if not (7 <= (high - low).imag <= 36 and (high - low).real > 0.4 * (high - low).imag):
            continue
        text, score = read_box(drawing.view, (low.real, low.imag, high.real, high.imag))
        if score > _CLEAR and is_measure(text := _tidy(text)) and text.strip("01"):
            name, sure = _new_id(drawing, labels), 0.85 if score > 0.995 else 0.7
            labels = [*labels, _label(drawing, name, _level(low, high), text, sure)]
    return labels


def without_scraps(labels: list[Label]) -> list[Label]:
    """The labels, less an unsure one that touches a clear one, or is bare among ones with units."""
    clear = [label for label in labels if label.symbol.confidence > _CLEAR]
    labels = [
        label
        for label in labels
        if label.symbol.confidence > 0.7
        or all(abs(label.centre - other.centre) > 1.6 * other.height for other in clear)
    ]
    symbols = [label.symbol for label in labels if is_measure(label.symbol.text)]
    sure = [symbol.text for symbol in symbols if symbol.confidence > _LEGIBLE]
    if len(sure) < 2 or any(text[-1].isdigit() for text in sure):
        return labels
    return [x for x in labels if x.symbol.confidence > _LEGIBLE or not x.symbol.text.isdigit()]


def _glyphs(drawing: Drawing, left: Mask) -> list[tuple[complex, complex]]:
    """The boxes of the patches that are as thick with edges as writing is."""
    return [
        (low, high)
        for low, high, patch in drawing.patches(left, 7)
        if min((high - low).real, (high - low).imag) > 4
        and patch.sum() > max(28, 0.08 * (high - low).real * (high - low).imag)
    ]
