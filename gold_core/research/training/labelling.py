"""Labelling real figures with the solver: a reading that gives the key is very likely right.

A problem's construction, where the data has one, corrects misread names and is a second witness.
The results are model-labelled.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from gold_core import reasoning
from gold_core.diagram import Diagram, Link, Symbol, Target, printed_names
from gold_core.reasoning.answers import matches
from gold_core.research.datasets.cases import Case
from gold_core.research.datasets.formalgeo import Construction
from gold_core.vision.detection.symbols import figure_unit, middle_of
from gold_core.vision.image.ink import Pixels
from gold_core.vision.image.picture import load_picture
from gold_core.vision.image.plane import length
from gold_core.vision.labels.reading import read_labels
from gold_core.vision.labels.spelling import spelt
from gold_core.vision.network import Network
from gold_core.vision.parser import Parser

_SURE = 0.5
_CONCEIVABLE = 0.002  # the reader's least chance for a name that the construction calls for
_NAME_REACH = 1.6  # label heights
_SECONDS = 1.0


def labelled(case: Case, image: Path, parser: Parser) -> Diagram | None:
    """The reading of a problem's figure, perhaps with a name corrected, if it can be trusted."""
    picture = load_picture(image)
    read, construction = parser.parse(picture), Construction.of(case.construction)
    if construction.names:
        renamings = _renamings(read, np.asarray(picture), parser.reader, construction)
        read = next(filter(construction.agrees, renamings), read)
        if not construction.agrees(read) or any(_is_stray(s, construction) for s in read.symbols):
            return None
    if not _is_clean(read):
        return None
    if construction.names and construction.names <= {*printed_names(read).values()}:
        return read
    result = reasoning.solve(read, case.text, seconds=_SECONDS)
    gives_key = (
        result.value is not None and case.key is not None and matches(result.value, case.key)
    )
    return read if gives_key and result.status == "verified" else None


def _is_clean(diagram: Diagram) -> bool:
    """A slip that plays no part in the answer would still be learnt."""
    used = {link.symbol for link in diagram.links}
    used |= {via for leader in diagram.leaders for via in leader.via}
    return all(symbol.id in used and symbol.confidence > _SURE for symbol in diagram.symbols)


def _is_stray(symbol: Symbol, construction: Construction) -> bool:
    """Whether a label is an unknown name, or a letter that stands for no name, line or angle."""
    if symbol.role == "point":
        return symbol.text not in construction.names
    is_named_line = symbol.role == "line" and symbol.text.islower()
    is_letter = bool(re.fullmatch("[A-Za-z0]'?", symbol.text))
    return is_letter and not is_named_line and symbol.role != "angle"


def _renamings(
    diagram: Diagram, pixels: Pixels, reader: Network, construction: Construction
) -> Iterator[Diagram]:
    """The diagram with one label changed into a missing name that the reader finds conceivable."""
    missing = construction.names - {*printed_names(diagram).values()}
    suspects = [
        symbol
        for symbol in diagram.symbols
        if symbol.kind == "text" and len(symbol.text) < 3 and symbol.text not in construction.names
    ] + [s for s in diagram.symbols if s.role != "point" and s.text in missing]
    if not missing or not suspects:
        return
    readings = read_labels(reader, pixels, diagram)[1]
    for symbol in suspects:
        for reading in readings[symbol.id]:
            if (name := spelt([reading], "point")[0]) in missing and reading[1] > _CONCEIVABLE:
                with suppress(ValidationError):
                    yield from _as_name(diagram, symbol, name)


def _as_name(diagram: Diagram, symbol: Symbol, name: str) -> Iterator[Diagram]:
    """The diagram with a label as the name of the nearest point, if one is near."""
    away = {p: float(length(middle_of(symbol) - at)) for p, at in diagram.positions.items()}
    point = min(away, key=away.__getitem__)
    if away[point] < _NAME_REACH * figure_unit(diagram):
        named = symbol.model_copy(update={"role": "point", "text": name, "confidence": 1.0})
        link = Link(symbol=symbol.id, target=Target(kind="point", points=(point,)))
        yield diagram.replace(
            symbols=[named if other is symbol else other for other in diagram.symbols],
            links=[*(other for other in diagram.links if other.symbol != symbol.id), link],
        )
