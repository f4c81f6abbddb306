"""Tying each label to what it measures: an edge, a line drawn for it, or a dimension line.

Each way to read a label has a cost, which grows with its distance from the line and from the
line's middle. Two different numbers can't measure one thing, so the labels are weighed together.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.diagram.solids import MEASURES, NEEDS, PIECES, is_measure, named_measure, value_of
from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import NEAR, Drawing, Mask, Path, dense, segment
from gold_core.vision.solids.fits import Extent, Fit, dot, off_segment, sine, unit
from gold_core.vision.solids.lettering import Label
from gold_core.vision.solids.levels import DISTANCE

_UNTIED = 5.0  # the cost of measuring nothing
_UNDRAWN = 2.5
_HEAD = 24
_LED_AWAY = 1.5  # of reading a label where it stands, if an arrow leads from it
_LINKED = 0.8  # less, where the plane reading agrees
_NEEDED = 0.5  # less, for each measure that helps to fix its solid
_HIDDEN = 0.6  # of a label on a dashed edge
_POINTED = 0.3  # of following a plain line from a label
_SHARPNESS = 1.6
_CAUTION = 1.3  # the costs are set by eye, so the odds that they give are marked down
_MOST_LABELS, _MOST_OPTIONS = 12, 3
_MOST_JOINTLY = 7
_ALSO = (("height", "total height"), ("height", "water height"), ("slant height", "lateral edge"))
_SHORTER = {
    "radius": ("diameter",),
    "inner radius": ("radius", "diameter", "inner diameter"),
    "inner diameter": ("diameter",),
    "thickness": ("radius", "diameter"),
    "inner width": ("width",),
    "inner height": ("base height",),
    "height": ("slant height", "end slant height", "lateral edge", "diagonal"),
    "water height": ("height",),
    "base": ("hypotenuse",),
    "base height": ("hypotenuse", "left side", "right side", "slanted side"),
    "roof height": ("slope", "base height"),
    "wall height": ("base height",),
}
_NEED_OF = {
    (kind, measure): need
    for kind, needs in NEEDS.items()
    for need in needs
    for measure in need.split("|")
    if not measure.endswith(" side")
}
_PLAIN = re.compile(r"(\d+(?:\.\d+)?)([a-z.]*)")
_ONLY_DRAWN = ("segment", "diagonal", "slant height", "end slant height", "apothem")


class Tie(NamedTuple):
    """A reading of a label. `line` is the dimension line that it uses, if any."""

    fit: Fit
    extent: Extent
    cost: float
    line: Path | None = None
    chance: float = 1.0  # at most

    @property
    def key(self) -> tuple[object, ...]:
        """What is measured."""
        fit, measure = self.fit, self.extent.measure
        while (
            measure in ("radius", "diameter")
            and fit.on
            and fit.is_flush
            and "frustum" not in (fit.kind, fit.on.kind)
        ):
            fit = fit.on  # joined solids have one radius
        return fit, self.extent[:3] if measure in ("segment", DISTANCE, *PIECES) else measure


def tie(drawing: Drawing, fits: list[Fit], labels: list[Label]) -> dict[Label, tuple[Tie, float]]:
    """The likeliest reading of each label that has one, and its chance."""
    strokes = drawing.mask((stroke for fit in fits for stroke in fit.strokes), 7)
    drawn = {e: e.is_edge or _has_line(drawing, e, strokes) for fit in fits for e in fit.extents}
    own = [e.path for e in drawn if drawn[e] and e.measure != "segment" and not e.is_apart]
    outline = drawing.mask([*own, *(stroke for fit in fits for stroke in fit.strokes)], 9)
    others = _other_figures(drawing, fits)
    options = {}
    for label in labels[:_MOST_LABELS]:
        at = shapely.Point(label.centre.real, label.centre.imag)
        if others.distance(at) < min(fit.away(label.centre) for fit in fits):
            continue
        best: dict[object, Tie] = {}
        for one in sorted(_ties(drawing, fits, label, drawn, outline), key=lambda one: one.cost):
            best.setdefault(one.key, one)
        options[label] = [one for one in best.values() if one.cost < _UNTIED + 1][:_MOST_OPTIONS]
    numbers = [label for label in options if is_measure(label.symbol.text)]
    groups = [numbers[n : n + _MOST_JOINTLY] for n in range(0, len(numbers), _MOST_JOINTLY)]
    groups += [[label] for label in options if label not in numbers]
    ties = {label: found for group in groups for label, found in _weighed(group, options)}
    given = {ties[label][0].key for label in numbers if label in ties}
    for label, (found, chance) in ties.items():
        if label not in numbers and found.key in given:  # a letter is for what is not given
            ties[label] = found, min(chance, 0.5)
    return ties


def _has_line(drawing: Drawing, extent: Extent, strokes: Mask) -> bool:
    """Whether a line is drawn for an extent. A slant height may only run close to other edges."""
    if not drawing.is_drawn(extent.path):
        return False
    path = dense(extent.path)
    clear = path[~(strokes | drawing.covered)[drawing.cells(path)]]
    is_slant = extent.measure.endswith("slant height") and not extent.doubt
    return not is_slant or len(clear) > 5 and (drawing.off(clear) < 2).mean() > 0.45


def _other_figures(drawing: Drawing, fits: list[Fit]) -> shapely.Geometry:
    """The plane figures that stand apart from the solids. The labels nearer to them are theirs."""
    solids = shapely.union_all([fit.hull for fit in fits])
    lines = [shapely.LineString([(at.real, at.imag) for at in ends]) for ends in drawing.lines]
    web = shapely.union_all([line.buffer(3) for line in lines])
    faces = [shapely.Polygon(hole) for part in shapely.get_parts(web) for hole in part.interiors]
    return shapely.union_all([f for f in faces if f.area > 400 and f.distance(solids) > 12])


def _weighed(
    labels: list[Label], options: dict[Label, list[Tie]]
) -> Iterator[tuple[Label, tuple[Tie, float]]]:
    values = ["".join(value_of(label.symbol.text).split()) for label in labels]
    chances: dict[tuple[int, int], float] = defaultdict(float)
    keys = [[one.key for one in options[label]] + [None] for label in labels]
    costs = [[one.cost for one in options[label]] + [_UNTIED] for label in labels]
    best, most, total = (0,) * len(labels), 0.0, 0.0
    for picks in product(*(range(len(own)) for own in keys)):
        given: dict[object, str] = {}
        picked = ((keys[n][pick], values[n]) for n, pick in enumerate(picks))
        is_one_each = all(key is None or given.setdefault(key, v) == v for key, v in picked)
        if is_one_each and _is_possible(given):
            cost = sum(costs[n][pick] for n, pick in enumerate(picks)) - _NEEDED * _needs_met(given)
            weight = math.exp(-_SHARPNESS * cost)
            total += weight
            best, most = (picks, weight) if weight > most else (best, most)
            for one in enumerate(picks):
                chances[one] += weight
    for n, (label, pick) in enumerate(zip(labels, best, strict=True)):
        if pick < len(options[label]):
            found = options[label][pick]
            yield label, (found, min((chances[n, pick] / total) ** _CAUTION, found.chance))


def _needs_met(given: dict[object, str]) -> int:
    """How many of the measures that fix the solids are given in the usual way."""
    keys = (key for key in given if isinstance(key, tuple))
    return len({(fit, _NEED_OF.get((fit.kind, m))) for fit, m in keys if (fit.kind, m) in _NEED_OF})


def _is_possible(given: dict[object, str]) -> bool:
    """Whether no solid is given a measure that is longer than one which must exceed it."""
    for fit, measure in (key for key in given if isinstance(key, tuple)):
        for longer in _SHORTER.get(measure, ()):
            less, more = (_PLAIN.fullmatch(given.get((fit, m), "")) for m in (measure, longer))
            if less and more and less[2] == more[2] and float(less[1]) > float(more[1]):
                return False
    return True


def _ties(
    drawing: Drawing, fits: list[Fit], label: Label, drawn: dict[Extent, bool], outline: Mask
) -> Iterator[Tie]:
    for fit in fits:
        measure = named_measure(label.symbol.text, fit.kind)
        away = fit.away(label.centre) / fit.size
        if label.symbol.text.startswith("S=") and any(
            abs(face.centre - label.centre) < 0.2 * face.width for face in fit.faces
        ):
            measure = "base area"  # S stands for any area, and this one is written on a base
        if measure in MEASURES[fit.kind]:
            yield Tie(fit, Extent(measure, label.centre, label.centre), 1 + 3 * away)
        if label.symbol.text.endswith("³") and not measure:
            yield Tie(fit, Extent("volume", label.centre, label.centre), 1 + 3 * away)
        if label.symbol.text.endswith("²") and not measure and _is_of_a_base(label, fit):
            yield Tie(fit, Extent("base area", label.centre, label.centre), 2 + 3 * away, None, 0.7)
        is_unknown = not measure and re.match(r"[A-Za-z ]{4,}=", label.symbol.text)
        if label.symbol.text.endswith(("²", "³")) or is_unknown:
            continue
        for extent in fit.extents:
            if (
                not measure
                or measure == extent.measure.removeprefix("inner ").removeprefix("top ")
                or (measure, extent.measure) in _ALSO
            ):
                found = _on_extent(drawing, fit, extent, label, drawn[extent], outline)
                yield from (one._replace(cost=one.cost - 2 * bool(measure)) for one in found)


def _is_of_a_base(label: Label, fit: Fit) -> bool:
    """Whether an area may be a base's: it has no name, or that of a lettered face."""
    name = label.symbol.text.rpartition("=")[0]
    return "base area" in MEASURES[fit.kind] and bool(re.fullmatch(r"(?:[SA][A-Z]{3,4})?", name))


def _on_extent(
    drawing: Drawing, fit: Fit, extent: Extent, label: Label, is_drawn: bool, outline: Mask
) -> Iterator[Tie]:
    if abs(extent.end - extent.start) < 6:
        return
    heads = _heads(drawing, label)
    if len(heads) == 2 and (spanned := _between_heads(fit, extent, heads)):
        yield spanned
    is_own_line = is_drawn and not extent.is_edge and not extent.doubt  # drawn to be labelled
    cost = _placing(label, extent.start, extent.end, 8 if is_own_line else 18) + extent.doubt
    cost += _LED_AWAY * (len(heads) == 1) - _LINKED * _is_linked(drawing, label, extent)
    if extent.is_apart:
        yield from filter(None, [_dimension_line(drawing, fit, extent, label, outline)])
        return
    if extent.is_edge:
        is_inside = not fit.away(label.centre)
        is_hidden = cost < _UNTIED and bool(fit.corners) and _is_dashed(drawing, extent)
        yield Tie(fit, extent, cost + 0.8 * is_inside + _HIDDEN * is_hidden)
    elif is_drawn and extent.measure.endswith("diameter") and _is_on_one_half(label, extent):
        yield Tie(fit, extent, cost, chance=0.7)
    elif is_drawn:
        yield Tie(
            fit, extent, cost + (0.5 if extent.measure == "segment" else -0.5 - 0.6 * is_own_line)
        )
    elif extent.measure in _ONLY_DRAWN:
        return
    else:
        yield Tie(fit, extent, cost + _UNDRAWN + 0.7 * (not fit.away(label.centre)), chance=0.7)
    if (extent.measure != "segment" or extent.is_edge) and (
        found := _dimension_line(drawing, fit, extent, label, outline)
    ):
        yield found
    for head in (heads or _pointed_at(drawing, label, outline)) if is_drawn else ():
        off = max(0, off_segment(head, extent.start, extent.end) - 6)
        along = abs(head - (extent.start + extent.end) / 2) / abs(extent.end - extent.start)
        if len(heads) < 2:
            cost = extent.doubt + off / 4 + 6 * along**2 + _POINTED * (not heads)
            yield Tie(fit, extent, cost)


def _is_dashed(drawing: Drawing, extent: Extent) -> bool:
    middle, way = (extent.start + extent.end) / 2, extent.end - extent.start
    pairs = zip(drawing.diagram.lines, drawing.lines, strict=True)
    dashed = (ends for line, ends in pairs if line.dashed)
    return any(off_segment(middle, a, b) < 5 and sine(way, b - a) < 0.1 for a, b in dashed)


def _pointed_at(drawing: Drawing, label: Label, outline: Mask) -> list[complex]:
    """The far end of a plain sloping line that starts at a label, and is no edge."""
    return [
        far
        for ends in drawing.lines
        for near, far in (ends, ends[::-1])
        if abs(near - label.centre) < label.reach(unit(near - label.centre)) + 0.6 * label.height
        if dot(unit(far - near), unit(near - label.centre)) > 0.5
        if min(sine(far - near, 1), sine(far - near, 1j)) > 0.1
        if outline[drawing.cells(dense(segment(near, far)))].mean() < 0.5
    ]


def _is_on_one_half(label: Label, extent: Extent) -> bool:
    way = unit(extent.end - extent.start)
    return abs(dot(label.centre - (extent.start + extent.end) / 2, way)) > 0.5 * label.reach(way)


def _heads(drawing: Drawing, label: Label) -> list[complex]:
    """The head of the label's leader arrow, or the two of its dimension line."""
    diagram = drawing.diagram
    via = {one for led in diagram.leaders if led.symbol == label.symbol.id for one in led.via}
    heads = [s.box for s in diagram.symbols if s.id in via and s.kind != "arrow" and s.box]
    return [sum(drawing.box(box)) / 2 for box in heads]


def _between_heads(fit: Fit, extent: Extent, heads: list[complex]) -> Tie | None:
    """A label's reading as an extent that is as long as its dimension line, and beside it."""
    span = extent.end - extent.start
    start, end = heads if dot(heads[1] - heads[0], span) > 0 else heads[::-1]
    short = min(_HEAD, max(0, abs(span) - abs(end - start)))  # a head's middle is short of its tip
    miss = abs(end - start + short * unit(span) - span) + short / 4
    shift = (start + end - extent.start - extent.end) / 2
    slide = abs(dot(shift, unit(span))) / (abs(span) if fit.corners else 12)
    if miss > 14 + 0.08 * abs(span) or extent.measure == "segment":
        return None
    cost = miss / 12 + 2 * slide + 0.8 * abs(shift) / fit.size - 1
    return Tie(fit, extent, cost, segment(start, end))


def _is_linked(drawing: Drawing, label: Label, extent: Extent) -> bool:
    ends = drawing.linked.get(label.symbol.id, ())
    return bool(ends) and all(min(abs(at - end) for end in ends) < 10 for at in extent[1:3])


def _placing(label: Label, start: complex, end: complex, centring: float = 18) -> float:
    """How badly a label is placed for a line: far from it, off its middle, or sloping otherwise."""
    way, offset = unit(end - start), label.centre - (start + end) / 2
    aside, across = abs(cross(way, offset)), label.reach(1j * way)
    gap = max(0, aside - across) / label.height
    if aside > 0.5 * across and 0.25 < sine(way, 1) < 0.9:  # beside a slope, level with its middle
        offset = min(
            offset, offset - cross(way, offset) / cross(way, 1), key=lambda o: abs(dot(o, way))
        )
    along = abs(dot(offset, way)) / (abs(end - start) + label.reach(way))
    slope = 0.0 if sine(label.way, 1) < 0.25 else -0.5 if sine(label.way, way) < 0.3 else 2
    return 1.5 * gap + 0.3 * aside / (across + label.height) + centring * along**2 + slope


def _dimension_line(
    drawing: Drawing, fit: Fit, extent: Extent, label: Label, outline: Mask
) -> Tie | None:
    """The best reading of a label as on a line that is the extent, moved aside."""
    span = extent.end - extent.start
    way, length = unit(span), abs(span)
    reach = label.reach(1j * way) + 1.6 * label.height
    aside = cross(way, label.centre - extent.start)
    if not fit.corners and abs(dot(way, label.centre - extent.start) - length / 2) > (
        0.45 * length + label.reach(way)
    ):
        return None
    offsets = aside + np.arange(-reach, reach, 2)
    slides = {0.0} | {
        round(turned.real / turned.imag, 1)
        for other in (fit.ways if fit.corners else ())
        if abs((turned := other / way).imag) > 0.4
    }
    shifts = (way * offsets[abs(offsets) > 5, None] * (1j + np.array(sorted(slides)))).ravel()
    along = ((extent.start + span / 2 + shifts - label.centre) * way.conjugate()).real
    shifts = shifts[abs(along) < 0.45 * length + label.reach(way)]
    if not len(shifts):
        return None
    paths = extent.start + shifts[:, None] + span * np.linspace(0.14, 0.86, 16)
    if drawing.is_near(paths).mean(axis=1).max() < 0.7:
        return None
    hits = drawing.off(paths, way) <= NEAR
    is_covered = drawing.covered[drawing.cells(paths)]
    is_headed = (drawing.off(paths) <= NEAR) & (
        abs(np.linspace(-0.36, 0.36, 16)) > 0.5 - 16 / length
    )
    seen = (~is_covered).sum(axis=1)
    shares = ((hits | is_headed) & ~is_covered).sum(axis=1) / np.maximum(seen, 6)
    is_own = outline[drawing.cells(paths)].mean(axis=1) > 0.6
    best = None
    for n in np.flatnonzero((shares > 0.78) & ~is_own):
        start, end = extent.start + shifts[n], extent.end + shifts[n]
        overrun = _overrun(drawing, start, -span) + _overrun(drawing, end, span)
        cost = _placing(label, start, end) - 1 + 4 * (1 - shares[n]) + 12 * overrun
        cost += 0.4 * abs(shifts[n]) / fit.size
        is_across = bool(fit.corners) and not fit.away((start + end) / 2)  # or a cut through it
        if best is None or cost + is_across < best.cost:
            best = Tie(fit, extent, cost + is_across, segment(start, end), 0.7 if is_across else 1)
    return best


def _overrun(drawing: Drawing, end: complex, span: complex) -> float:
    """How far from where it should a line stops or is crossed, as a share of its length."""
    way, slack = unit(span), 5 + 0.04 * abs(span)
    steps = np.arange(-0.2 * abs(span), 0.6 * abs(span) + slack, 2)
    path = end + way * steps
    is_free = ~drawing.covered[drawing.cells(path)]
    is_blank = (drawing.off(path) > NEAR + 1) & is_free
    flanks = [drawing.off(path + side * 6j * way) < 2 for side in (1, -1)]
    stops = steps[(is_blank & ~np.roll(is_blank, 1)) | (flanks[0] & flanks[1] & is_free)]
    return max(0, abs(stops).min() - slack) / abs(span) if len(stops) else 0.6
