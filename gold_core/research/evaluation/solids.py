"""How well the solids of generated figures are read: their kinds, and what each label measures."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from gold_core.diagram import Diagram, Dimension, Symbol
from gold_core.diagram.doubts import SURE
from gold_core.diagram.solids import is_measure
from gold_core.errors import InputError
from gold_core.pipeline import parse
from gold_core.synthesis import generate

_NEAR = 0.05  # of the picture's size, between the ends of one span as drawn and as read
# Measures whose names depend on the side from which a solid is counted.
_BY_PLACE = ("edge ", "left side", "right side", "segment", "length", "width", "slant height")


def solid_scores(seeds: Iterable[int], style: str | None = None) -> dict[str, dict[str, float]]:
    """Scores for all the figures that show a solid with a name, and for each kind."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in seeds:
        figure = generate(seed, style, solids=1)
        if not (truth := figure.diagram).solids:
            continue
        found = Diagram(width=truth.width, height=truth.height)
        with suppress(InputError):
            found = parse(figure.picture)
        tally = judged(found, truth)
        for name in ("all", truth.solids[0].kind if len(truth.solids) == 1 else "several"):
            tallies[name].update(tally)
    return {name: _shares(tally) for name, tally in tallies.items()}


def judged(found: Diagram, truth: Diagram) -> Counter[str]:
    """What became of one figure, and of each number on its solids."""
    kinds, true_kinds = (sorted(solid.kind for solid in one.solids) for one in (found, truth))
    symbols = {symbol.id: symbol for symbol in truth.symbols}
    numbers = [one for one in truth.dimensions if is_measure(symbols[one.symbol].text)]
    fates = [_fate(found, symbols[one.symbol], one) for one in numbers if kinds == true_kinds]
    is_whole = kinds == true_kinds and set(fates) <= {"right"}
    kind = "kind right" if kinds == true_kinds else "another kind" if kinds else "no solid found"
    return Counter(
        ["figures", kind, *["wholly right"] * is_whole, *fates, *["labels"] * len(fates)]
    )


def _fate(found: Diagram, label: Symbol, true: Dimension) -> str:
    read = next((symbol for symbol in found.symbols if _is_at(symbol, label)), None)
    if read is None or read.text.replace(" ", "") != label.text.replace(" ", ""):
        return "missed or misread"
    tie = next((one for one in found.dimensions if one.symbol == read.id), None)
    if tie is None:
        return "untied"
    if tie.measure == true.measure or _is_in_its_place(found, tie, true):
        return "right"
    return "tied wrongly and surely" if tie.confidence >= SURE else "tied wrongly, in doubt"


def _is_at(symbol: Symbol, label: Symbol) -> bool:
    if symbol.kind != "text" or not symbol.box or not label.box:
        return False
    middle = np.reshape(symbol.box, (2, 2)).mean(axis=0)
    return bool((middle > label.box[:2]).all() and (middle < label.box[2:]).all())


def _is_in_its_place(found: Diagram, tie: Dimension, true: Dimension) -> bool:
    if not (tie.span and true.span and any(name in true.measure for name in _BY_PLACE)):
        return False
    off = min(max(map(math.dist, ends, true.span)) for ends in (tie.span, tie.span[::-1]))
    return off < _NEAR * max(found.width, found.height)


def _shares(tally: Counter[str]) -> dict[str, float]:
    """Labels are counted only in the figures whose kind is right."""
    figures = ("kind right", "another kind", "no solid found", "wholly right")
    labels = [
        "right",
        "missed or misread",
        "untied",
        "tied wrongly, in doubt",
        "tied wrongly and surely",
    ]
    return {
        "figures": tally["figures"],
        **{f"{name} %": 100 * tally[name] / tally["figures"] for name in figures},
        "labels": tally["labels"],
        **{f"labels {name} %": 100 * tally[name] / max(tally["labels"], 1) for name in labels},
    }
