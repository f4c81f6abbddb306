"""Adding the solids that a figure shows to its diagram."""

import re
from collections.abc import Iterator

import numpy as np

from gold_core.diagram import Diagram, Dimension, Solid
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.pruning import without
from gold_core.diagram.solids import PIECES, is_measure, is_numbering
from gold_core.vision.image.ink import Pixels
from gold_core.vision.solids.chance import is_by_chance
from gold_core.vision.solids.choosing import choose
from gold_core.vision.solids.cues import has_curves, has_faces
from gold_core.vision.solids.curved import fit_round_prisms
from gold_core.vision.solids.drawing import Drawing
from gold_core.vision.solids.fits import Extent, Fit, dot, unit
from gold_core.vision.solids.holes import pierced
from gold_core.vision.solids.lettering import (
    Label,
    labels_of,
    made_whole,
    needs_rereading,
    reread,
    with_lone_numbers,
    without_scraps,
)
from gold_core.vision.solids.prisms import fit_prisms
from gold_core.vision.solids.pyramids import fit_pyramids
from gold_core.vision.solids.revolved import fit_revolved
from gold_core.vision.solids.sections import divide_cuboid
from gold_core.vision.solids.strays import strays, unexplained
from gold_core.vision.solids.tying import Tie, tie
from gold_core.vision.solids.walls import fit_walled
from gold_core.vision.solids.wireframe import Wireframe

_LEGIBLE = 0.97
_OUT_OF_SCALE = 6
_METRIC = re.compile(r"(\d+(?:\.\d+)?) ?([cdm]?m|)")
_CENTIMETRES = {"mm": 0.1, "cm": 1, "": 1, "dm": 10, "m": 100}
_MOST_STRAYS = 20
_UNKNOWN = re.compile(r"[a-zA-Z](?: ?[cdmk]?m)?|.*\d.*")


def with_solids(pixels: Pixels, diagram: Diagram) -> Diagram:
    """The diagram with its solids and their dimensions. One that shows none comes back as it is."""
    drawing = Drawing(pixels, diagram)
    if not (fits := fitted(drawing)):
        return diagram
    fits = _with_hole(drawing, fits)
    for fit in fits:
        fit.extents = [_on_its_line(drawing, extent) for extent in fit.extents]
        if fit.kind == "cuboid":
            divide_cuboid(drawing, fit)
    labels = made_whole(drawing, labels_of(drawing))
    if is_by_chance(drawing, fits, left := unexplained(drawing, fits, labels, width=9)):
        return diagram
    if needs_rereading(drawing, labels, left):
        labels = made_whole(drawing, reread(drawing, labels))
        labels = with_lone_numbers(drawing, labels, unexplained(drawing, fits, labels, width=9))
    labels = [label for label in labels if not _is_square_mark(drawing, label, fits)]
    labels = [label for label in without_scraps(labels) if not _is_arrowhead(drawing, label)]
    drawing.cover(label.corners for label in labels)
    ties = tie(drawing, fits, [label for label in labels if _may_measure(label, fits)])
    left = unexplained(drawing, fits, labels, (found for found, _ in ties.values()))
    diagram = _relabelled(diagram, [_in_scale(label, ties) for label in labels])
    ids = {fit: f"solid{n}" for n, fit in enumerate(fits)}
    solids = [_solid(drawing, fit, ids, strays(drawing, fit, left, labels)) for fit in fits]
    dimensions = [_dimension(drawing, label, *ties[label], ids) for label in ties]
    dimensions += [*_ticks(drawing, ids), *_angles(labels, ids)]
    return diagram.replace(solids=solids, dimensions=dimensions)


def _with_hole(drawing: Drawing, fits: list[Fit]) -> list[Fit]:
    """The fits, with the first pierced if a hole is drawn where nothing stands on it."""
    if any(fit.on or fit.out_of and not fit.is_flush for fit in fits):
        return fits
    if (holed := pierced(drawing, fits[0])) is fits[0]:
        return fits
    return [holed, *(fit for fit in fits[1:] if not fit.out_of and holed.away(fit.strokes[0][0]))]


def fitted(drawing: Drawing) -> list[Fit]:
    """The solids that best explain a drawing."""
    return _with_whole_balls(choose(drawing, list(_fits(drawing))))


def _with_whole_balls(fits: list[Fit]) -> list[Fit]:
    """The fits, where two domes on one rim are a sphere."""
    for half in fits:
        other = half.on
        if other and half.is_flush and half.kind == other.kind == "hemisphere":
            extents = [e for e in half.extents + other.extents if e.measure != "total height"]
            ball = Fit("sphere", half.strokes + other.strokes, extents, 0.85, hidden=half.hidden)
            rest = [fit for fit in fits if fit not in (half, other)]
            if not any(half in (f.on, f.out_of) or other in (f.on, f.out_of) for f in rest):
                return [ball, *rest]
    return fits


def _fits(drawing: Drawing) -> Iterator[Fit]:
    is_flat, is_round = has_faces(drawing), has_curves(drawing)
    if not is_flat and not is_round:
        return
    frame = Wireframe(drawing)
    if sum(len(others) > 2 for others in frame.joined) > 1:
        yield from fit_prisms(drawing, frame) + fit_pyramids(drawing, frame)
        yield from fit_walled(drawing, frame)
    if is_round:
        yield from [*fit_round_prisms(drawing, frame), *fit_revolved(drawing)]


def _on_its_line(drawing: Drawing, extent: Extent) -> Extent:
    """A diagonal or a height, moved onto the line that was drawn a little off for it."""
    if extent.is_edge or extent.measure.endswith(("radius", "diameter")):
        return extent
    slack = min(16, 0.1 * abs(extent.end - extent.start))
    for ends in drawing.lines:
        for start, end in (ends, ends[::-1]):
            if max(abs(start - extent.start), abs(end - extent.end)) < slack:
                return extent._replace(start=start, end=end)
    return extent


def _is_square_mark(drawing: Drawing, label: Label, fits: list[Fit]) -> bool:
    """Whether a label is the foot of a height with its right angle, which reads as `h` or `11`."""
    if not re.fullmatch(r"[hifL1₁]{1,2}", label.symbol.text):
        return False
    heights = (e for fit in fits for e in fit.extents if "height" in e.measure and not e.is_edge)
    return any(
        abs(label.centre - e.end) < label.height and drawing.is_drawn(e.path) for e in heights
    )


def _is_arrowhead(drawing: Drawing, label: Label) -> bool:
    """Whether an unsure `7` or `1` is the open head of a dimension line."""
    heads = (s.box for s in drawing.diagram.symbols if s.kind.startswith("head") and s.box)
    is_unsure = label.symbol.text in ("7", "1") and label.symbol.confidence < _LEGIBLE
    middles = (sum(drawing.box(box)) / 2 for box in heads)
    return is_unsure and any(abs(at - label.centre) < 0.6 * label.height for at in middles)


def _may_measure(label: Label, fits: list[Fit]) -> bool:
    """Whether a label is a length or a letter for one, and not an angle or a corner's name."""
    text = label.symbol.text
    if text[:1].isupper() and not is_measure(text):
        corners = [corner for fit in fits for corner in fit.corners]
        corners += [face.centre for fit in fits for face in fit.faces]
        return text in "HLRD" and all(abs(label.centre - at) > 2 * label.height for at in corners)
    is_length = bool(_UNKNOWN.fullmatch(text)) and not text.endswith("°") and text != "0"
    return is_length and not is_numbering(text)


def _in_scale(label: Label, ties: dict[Label, tuple[Tie, float]]) -> Label:
    """A label that is far too large for its place is in doubt: a `c` or a point may be lost."""
    scales = {
        one: float(plain[1]) * _CENTIMETRES[plain[2]] / abs(found.extent.end - found.extent.start)
        for one, (found, _) in ties.items()
        if found.extent.start != found.extent.end and (plain := _METRIC.fullmatch(one.symbol.text))
    }
    symbol, own = label.symbol, scales.pop(label, 0)
    if not scales or symbol.confidence > _LEGIBLE or own <= _OUT_OF_SCALE * max(scales.values()):
        return label
    is_cut = own > 30 * max(scales.values()) and all(x.symbol.text.endswith("cm") for x in scales)
    text = re.sub(r"(?<=[\d ])m$", "cm", symbol.text) if is_cut else symbol.text
    return Label(symbol.model_copy(update={"text": text, "confidence": LIKELY}), label.corners)


def _relabelled(diagram: Diagram, labels: list[Label]) -> Diagram:
    """The diagram with these labels. One that reads otherwise now loses its plane link."""
    texts = {label.symbol.id: label.symbol for label in labels}
    old = {s.id: s for s in diagram.symbols if s.kind == "text" and s.box}
    diagram = without(diagram, gone) if (gone := old.keys() - texts.keys()) else diagram
    changed = {name for name, new in texts.items() if name in old and new.role != old[name].role}
    added = [symbol for name, symbol in texts.items() if name not in old]
    return diagram.replace(
        symbols=[texts.get(symbol.id, symbol) for symbol in diagram.symbols] + added,
        links=[link for link in diagram.links if link.symbol not in changed],
    )


def _solid(
    drawing: Drawing, fit: Fit, ids: dict[Fit, str], patches: list[tuple[complex, complex]]
) -> Solid:
    paths = (np.append(path[: -1 : 1 + len(path) // 40], path[-1]) for path in fit.strokes)
    return Solid(
        id=ids[fit],
        kind=fit.kind,
        confidence=fit.confidence,
        outline=tuple(tuple(map(drawing.back, path.tolist())) for path in paths)[:100],
        corners=tuple(map(drawing.back, fit.corners)),
        on=ids[fit.on] if fit.on else None,
        is_flush=fit.is_flush,
        out_of=ids[fit.out_of] if fit.out_of else None,
        sections=tuple(fit.sections[:_MOST_STRAYS]),
        strays=tuple(
            (*drawing.back(low), *drawing.back(high)) for low, high in patches[:_MOST_STRAYS]
        ),
    )


def _dimension(
    drawing: Drawing, label: Label, found: Tie, chance: float, ids: dict[Fit, str]
) -> Dimension:
    measure, start, end = found.extent[:3]
    return Dimension(
        symbol=label.symbol.id,
        solid=ids[found.fit],
        measure=measure,
        span=None if start == end else (drawing.back(start), drawing.back(end)),
        confidence=round(min(chance, 0.99), 3),
    )


def _angles(labels: list[Label], ids: dict[Fit, str]) -> Iterator[Dimension]:
    """The angles that are written in a corner of a face."""
    for label in (one for one in labels if re.fullmatch(r"[\d.]+°", one.symbol.text)):
        offs = [
            (abs(offset / corner.inward), corner.measure, ids[fit])
            for fit in ids
            for corner in fit.angles
            if dot(unit(offset := label.centre - corner.vertex), unit(corner.inward)) > 0.8
        ]
        if offs and min(offs)[0] < 0.6:
            _, measure, solid = min(offs)
            yield Dimension(symbol=label.symbol.id, solid=solid, measure=measure, confidence=0.9)


def _ticks(drawing: Drawing, ids: dict[Fit, str]) -> Iterator[Dimension]:
    """The marks of equal length that lie at the middle of an edge."""
    edges = [(fit, e) for fit in ids for e in fit.extents if e.is_edge and e.measure not in PIECES]
    for mark in drawing.diagram.symbols:
        if mark.kind == "bar" and mark.box and edges:
            at = sum(drawing.box(mark.box)) / 2
            offs = [abs(at - (e.start + e.end) / 2) / abs(e.end - e.start) for _, e in edges]
            fit, edge = edges[offs.index(min(offs))]
            if min(offs) < 0.15:
                span = drawing.back(edge.start), drawing.back(edge.end)
                yield Dimension(
                    symbol=mark.id, solid=ids[fit], measure=edge.measure, span=span, confidence=0.95
                )
