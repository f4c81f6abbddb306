"""What a label's text says of its role, beside the other labels of its figure."""

import re

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Role
from gold_core.vision.detection.symbols import corners_of, figure_unit
from gold_core.vision.image.plane import length
from gold_core.vision.labels.spelling import UNIT

_UNLIKELY = 0.02
_IMPOSSIBLE = 1e-6
_CIRCLED = re.compile(r"\(\d?\)?")  # how the reader spells a number in a ring
_WORDS = re.compile(r"[A-Za-z ]*[a-z]{4}[A-Za-z ]*|[Nn]ot to")


def role_prior(label: Symbol, role: Role, diagram: Diagram) -> float:
    """A factor on the chance that a label has a role. With `other`, it is linked to nothing."""
    texts = [s.text for s in diagram.symbols if s.kind == "text" and s is not label]
    if _CIRCLED.fullmatch(label.text) or _WORDS.fullmatch(label.text):
        return 1 if role == "other" else _IMPOSSIBLE
    if role == "other":
        is_value = re.fullmatch(rf"[\d.]+ ?{UNIT}|\d*[a-z][-+]\d+", label.text)
        return _UNLIKELY if is_value else 1
    if role == "angle" and label.text.isdecimal():
        is_counted = any(str(int(label.text) + step) in texts for step in (-1, 1))
        has_angles = any("°" in text for text in texts) or _is_by_an_arc(label, diagram)
        return 1 if has_angles or (is_counted and "1" in (label.text, *texts)) else _UNLIKELY
    if role == "len" and re.fullmatch(r"\d*[a-zαβγθφ?]", label.text):
        only_angles = all("°" in text for text in texts if re.search(r"\d(?![a-z]$)", text))
        is_angle = only_angles and "°" in "".join(texts) and _is_by_an_arc(label, diagram)
        return _UNLIKELY if is_angle else 1
    return 1


def _is_by_an_arc(label: Symbol, diagram: Diagram) -> bool:
    low, high = corners_of(label)
    arcs = (corners_of(s) for s in diagram.symbols if s.kind == "angle" and s.box)
    gaps = (length((start - high).clip(0) + (low - end).clip(0)) for start, end in arcs)
    return any(gap < figure_unit(diagram) for gap in gaps)
