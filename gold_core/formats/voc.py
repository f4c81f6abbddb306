"""Geometry3K's Pascal VOC files: the boxes of labels and marks, without text or links."""

from xml.etree import ElementTree

from gold_core.diagram import Symbol
from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

_STROKES = {"double": 2, "triple": 3, "quad": 4, "quadruple": 4, "quintuple": 5}
_MISSPELT = {"test": "text", "pendicular": "perpendicular", "perpedicular": "perpendicular"}
_LEFT_OUT = ("point", "head", "tail")  # dots, and arrow ends that only a few figures have
_EDGES = ("xmin", "ymin", "xmax", "ymax")


def from_voc(data: bytes) -> list[Symbol]:
    """The symbols of one file, with the ids `s0`, `s1`, …"""
    try:
        items = ElementTree.fromstring(data).findall("object")
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # or a strange encoding
        raise InputError(f"The symbols file is not valid XML: {error}.") from None
    symbols: list[Symbol] = []
    for item in items:
        count, _, kind = item.findtext("name", "").strip().rpartition(" ")
        if kind not in _LEFT_OUT:
            fields = {
                "id": f"s{len(symbols)}",
                "kind": _MISSPELT.get(kind, kind),
                "strokes": _STROKES.get(count, 1),
                "box": [item.findtext(f"bndbox/{edge}") for edge in _EDGES],
            }
            with plain_errors():
                symbols.append(Symbol.model_validate(fields))
    return symbols
