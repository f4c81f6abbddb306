"""Which claims of a reading are right, and how well their confidences tell."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from gold_core.diagram import Circle, Diagram, Incidence, Line, Link, Point, Symbol, Target
from gold_core.diagram.doubts import doubts
from gold_core.research.evaluation.claims import bare_value
from gold_core.research.evaluation.diagrams import partners
from gold_core.vision.calibration import Scored
from gold_core.vision.relations.candidates import Candidates

_BINS = 10


class Verdict(NamedTuple):
    """A claim, the element under which the editor lists it, and whether it is right."""

    claim: Scored
    element: str
    is_right: bool


def verdicts(found: Diagram, truth: Diagram) -> Iterator[Verdict]:
    """A verdict on each claim that the truth speaks of. A relation needs its elements right."""
    theirs = partners(found, truth)
    shapes: list[Point | Line | Circle] = [*found.points, *found.lines, *found.circles]
    for shape in shapes:
        yield Verdict(shape, shape.id, shape.id in theirs)
    symbols = {symbol.id: symbol for symbol in truth.symbols}
    for symbol in found.symbols:
        if symbol.kind not in ("head", "head_len"):
            is_right = symbol.id in theirs and _says(symbol, symbols[theirs[symbol.id]])
            yield Verdict(symbol, symbol.id, is_right)
    for incidence in found.incidences:
        if {incidence.point, incidence.shape} <= theirs.keys():
            yield Verdict(incidence, incidence.point, _holds(incidence, theirs, truth))
    links, candidates = {s.id: (s.role, k.target) for s, k in truth.readings()}, Candidates(truth)
    for symbol, link in found.readings():
        if theirs.get(symbol.id) in links and {*link.target.elements} <= theirs.keys():
            role, target = links[theirs[symbol.id]]
            is_right = role == symbol.role and candidates.same(_renamed(link, theirs), target)
            yield Verdict(link, symbol.id, is_right)


def _says(symbol: Symbol, true: Symbol) -> bool:
    return not true.text or bare_value(symbol.text) == bare_value(true.text)


def _holds(incidence: Incidence, theirs: dict[str, str], truth: Diagram) -> bool:
    said = (theirs[incidence.point], theirs[incidence.shape], incidence.kind)
    return any(said == (true.point, true.shape, true.kind) for true in truth.incidences)


def _renamed(link: Link, theirs: dict[str, str]) -> Target:
    points = tuple(theirs[point] for point in link.target.points)
    shape = link.target.shape and theirs[link.target.shape]
    return link.target.model_copy(update={"points": points, "shape": shape})


def doubt_scores(readings: Iterable[tuple[Diagram, Diagram]]) -> dict[str, float]:
    """How the editor's doubtful list meets the errors in pairs of a reading and its truth."""
    judged: list[Verdict] = []
    figures: list[tuple[set[str], set[str]]] = []
    for found, truth in readings:
        own = list(verdicts(found, truth))
        judged += own
        figures.append(({one.element for one in own if not one.is_right}, {*doubts(found)}))
    wrong, listed, caught = np.sum([(len(w), len(d), len(w & d)) for w, d in figures], axis=0)
    flawed = [bool(doubtful) for errors, doubtful in figures if errors]
    confidence, right = np.array([(one.claim.confidence, one.is_right) for one in judged]).T
    gaps = np.bincount((confidence * _BINS).clip(0, _BINS - 1).astype(int), confidence - right)
    return {
        "wrong elements for each figure": wrong / len(figures),
        "doubtful elements for each figure": listed / len(figures),
        "wrong elements that are doubtful %": 100 * caught / max(wrong, 1),
        "doubtful elements that are wrong %": 100 * caught / max(listed, 1),
        "figures with an error that have a doubt %": 100 * sum(flawed) / max(len(flawed), 1),
        "expected calibration error %": 100 * abs(gaps).sum() / len(judged),
    }
