"""Leader arrows and dimension lines, which tie a label to something that it isn't beside."""

from collections.abc import Iterator
from math import radians, sin
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.diagram import Target
from gold_core.diagram.record import SymbolKind
from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.plane import Path, bearing, between, opening, polar, unit
from gold_core.synthesis.spans import draw_head, draw_span
from gold_core.synthesis.spots import Spotter


class Pointer(NamedTuple):
    """Where the label goes, and the symbols that were drawn to tie it to its target."""

    spot: complex
    parts: list[tuple[SymbolKind, Extent]]


def leader(canvas: Canvas, spotter: Spotter, target: Target, size: complex) -> Pointer | None:
    """Draw an arrow, straight or curved, from a free spot to the target."""
    style, rng, em = canvas.style, canvas.rng, canvas.style.em
    tip, headings = _aim(spotter, target)
    if tip is None:
        return None
    curved = rng.random() < 0.55
    for spot in _spots_afar(canvas, spotter, tip, headings, size):
        tail = _tail(Extent(spot, size).grown(em * rng.uniform(0.06, 0.2)), tip, rng)
        bend = rng.choice([-1, 1]) * rng.uniform(0.2, 0.75) * curved
        shaft = _curve(tail, between(tail, tip) + 1j * bend * (tip - tail), tip)
        beneath = canvas.under(shaft)
        over_label = (abs((shaft - spot).real) < size.real / 2) & (
            abs((shaft - spot).imag) < size.imag / 2
        )
        clear = beneath.max() < 2 and (beneath > 0).mean() < 0.3 and not over_label.any()
        if clear and abs(tip - tail) > 0.9 * em:
            length = em * rng.uniform(0.27, 0.45)
            body = shaft[abs(shaft - tip) > length * 0.7]
            if style.takes_liberty(rng, 0.5):
                return Pointer(spot, _draw_plain_leader(canvas, shaft))
            canvas.stroke(body, style.text_ink, em * rng.uniform(0.025, 0.048))
            head = canvas.arrowhead(tip, tip - body[-1], length, style.text_ink)
            return Pointer(spot, [("arrow", Extent.of(shaft, head)), ("head", Extent.of(head))])
    return None


def _draw_plain_leader(canvas: Canvas, shaft: Path) -> list[tuple[SymbolKind, Extent]]:
    """A leader with an open head, or with none."""
    style, tip = canvas.style, complex(shaft[-1])
    width = max(style.em * canvas.rng.uniform(0.035, 0.07), 0.9)
    canvas.stroke(shaft, style.text_ink, width)
    head = Extent(tip, 0.2 * style.em * (1 + 1j))
    if canvas.rng.random() < 0.55:
        head = draw_head(canvas, tip, unit(tip - shaft[-4]), "open", style.text_ink, width, 0.35)
    return [("arrow", Extent.of(shaft, [head.low, head.high])), ("head", head)]


def bow(canvas: Canvas, spotter: Spotter, target: Target, size: complex) -> complex | None:
    """Draw an arc from end to end of a segment, and return the spot in its gap for the label.

    It has no heads, so it makes no symbol.
    """
    em, rng, box = canvas.style.em, canvas.rng, Extent(0, size)
    a, b = spotter.layout.at(target)
    normal = spotter.normals(a, b)[0]
    for rise in box.reach(normal) + em * rng.uniform(0.15, 0.5) + em * np.array([0, 0.6]):
        path = _curve(a, between(a, b) + 2 * rise * normal, b)
        label = Extent(between(a, b) + rise * normal, size)
        if rise < 0.3 * abs(b - a) and canvas.is_free(label) and canvas.under(path).max() < 2:
            off, room = path - label.centre, size / 2 + 0.15 * em * (1 + 1j)
            is_out = (abs(off.real) > room.real) | (abs(off.imag) > room.imag)
            dash = 0.2 * em if canvas.style.dash_share < 0.58 else 0
            for half in (path[:20][is_out[:20]], path[20:][is_out[20:]]):
                if len(half) > 1:
                    canvas.stroke(half, canvas.style.text_ink, max(0.045 * em, 0.9), dash)
            return label.centre
    return None


def overall(
    canvas: Canvas, a: complex, b: complex, normal: complex, size: complex
) -> Pointer | None:
    """Draw a dimension line beside a side of the figure's bounding box."""
    em, box = canvas.style.em, Extent(0, size)
    gap = box.reach(unit(b - a)) + 0.2 * em
    in_gap = _has_gap(canvas, abs(b - a), gap)
    nearest = max(box.reach(normal) * in_gap, 0.3 * em) + em * canvas.rng.uniform(0.1, 0.7)
    aways = nearest + em * np.array([0, 0.5, 1, 1.6, 2.4])
    return _first_clear(canvas, (a, b), normal, aways, size, gap * in_gap)


def dimension(canvas: Canvas, spotter: Spotter, target: Target, size: complex) -> Pointer | None:
    """Draw a two-headed arrow beside a segment, with the label in a gap or next to it."""
    rng, em = canvas.rng, canvas.style.em
    a, b = spotter.layout.at(target)
    along, box = unit(b - a), Extent(0, size)
    gap = min(box.reach(along), size.imag / 2 / max(abs(along.imag), 1e-6) + em * 0.3) + em * 0.2
    in_gap = _has_gap(canvas, abs(b - a), gap)
    if abs(b - a) < 1.6 * em:
        return None
    normals = spotter.normals(a, b)
    inner = spotter.is_inside(between(a, b) + normals[0] * em)
    if inner and len(spotter.layout.pieces(target)) == 1 and rng.random() < 0.7:
        return None
    for normal in normals[: 2 if inner else 1]:
        offsets = [em * step for step in ([0, 0.4] if inner else [0, 0.4, 0.9, 1.4, 2])]
        if inner and rng.random() < 0.5 and (beyond := _span_beyond(spotter, a, b, normal)):
            offsets = [beyond, beyond + em]
        nearest = max(box.reach(normal) * in_gap, 0.3 * em) + em * rng.uniform(0.25, 0.5)
        aways = nearest + np.array(offsets)
        if pointer := _first_clear(canvas, (a, b), normal, aways, size, gap * in_gap):
            return pointer
    return None


def _has_gap(canvas: Canvas, length: float, gap: float) -> bool:
    """Whether a dimension line is broken for its label."""
    odds = {None: 0.72, "brace": 0}.get(canvas.style.span, 0.42)
    return length > 2 * gap + 1.6 * canvas.style.em and canvas.rng.random() < odds


def _first_clear(
    canvas: Canvas,
    segment: tuple[complex, complex],
    normal: complex,
    aways: np.ndarray,
    size: complex,
    gap: float,
) -> Pointer | None:
    """Draw a dimension line at the first of some distances where it and its label have room."""
    em, (a, b) = canvas.style.em, segment
    aside = Extent(0, size).reach(normal) + em * (0.5 if canvas.style.span == "brace" else 0.25)
    for away in aways:
        ends = a + normal * away, b + normal * away
        spot = between(*ends) + (0 if gap else normal * aside)
        band = np.linspace(*ends, 40)[2:-2] + normal * em * np.array([[-0.15], [0], [0.15]])
        beneath = canvas.under(band.ravel())
        clear = beneath.max() < 2 and (beneath > 0).mean() < 0.06
        clear = clear and canvas.holds(Extent.of(ends).grown(em))
        if clear and canvas.is_free(Extent(spot, size).grown(0.1 * em)):
            return Pointer(spot, draw_dimension(canvas, ends, normal * away, gap))
    return None


def _span_beyond(spotter: Spotter, a: complex, b: complex, normal: complex) -> float:
    """How far the figure reaches on one side of a segment that spans it all; otherwise 0."""
    x, y = shapely.get_coordinates(spotter.hull).T
    corners = x + 1j * y - a
    spans_all = np.ptp((corners / (b - a)).real) < 1.001
    return float((corners / normal).real.max()) if spans_all else 0


def draw_dimension(
    canvas: Canvas, ends: tuple[complex, complex], offset: complex, gap: float
) -> list[tuple[SymbolKind, Extent]]:
    """Draw a dimension line that stands `offset` from what it measures, and return its heads."""
    if canvas.style.span:
        return [("head_len", head) for head in draw_span(canvas, ends, offset, gap)]
    rng, em, ink = canvas.rng, canvas.style.em, canvas.style.text_ink
    width, length = em * rng.uniform(0.035, 0.055), em * rng.uniform(0.38, 0.58)
    middle, normal = between(*ends), unit(offset)
    overhang = em * rng.uniform(0.3, 0.7)
    to_figure = abs(offset) - 0.15 * em
    back = to_figure if rng.random() < 0.4 else min(overhang, to_figure)
    with_stops = rng.random() < 0.9 or abs(offset) > 1.6 * em
    heads: list[tuple[SymbolKind, Extent]] = []
    for end in ends:
        outward = unit(end - middle)
        canvas.stroke([middle + outward * gap, end - outward * length * 0.7], ink, width)
        heads.append(("head_len", Extent.of(canvas.arrowhead(end, outward, length, ink))))
        stop = np.linspace(end + normal * overhang, end - normal * back, 12)
        if with_stops:
            canvas.stroke(stop[: 12 if canvas.under(stop).max() < 2 else 7], ink, width)
    return heads


def _aim(spotter: Spotter, target: Target) -> tuple[complex | None, list[complex]]:
    """Where an arrow's tip belongs, and the directions that it may come from."""
    layout, rng, em = spotter.layout, spotter.rng, spotter.em
    positions = layout.at(target)
    anywhere = [polar(turn + rng.uniform(0, 30)) for turn in range(0, 360, 30)]
    if target.kind == "angle":
        a, vertex, b = positions
        sweep, room = opening(a, vertex, b), min(abs(a - vertex), abs(b - vertex))
        depth = em * max(
            rng.uniform(0.4, 0.8), rng.uniform(0.2, 0.3) / sin(radians(abs(sweep) / 2))
        )
        bisector = polar(bearing(a - vertex) + sweep / 2)
        headings = [heading for heading in anywhere if (heading / bisector).real > -0.6]
        return vertex + bisector * min(depth, room * 0.5), headings
    if target.kind == "segment":
        normal = spotter.normals(*positions)[0] * rng.choice([1, 1, -1])
        tip = between(positions[0], positions[1], rng.uniform(0.4, 0.6))
    elif target.kind == "arc":
        ring = layout.ring_of(target)
        normal = polar(ring.start + ring.sweep / 2)
        tip = ring.centre + normal * ring.radius
    elif target.kind == "point":
        normal, tip = rng.choice(anywhere), positions[0]
    else:
        return None, []
    headings = [heading for heading in anywhere if (heading / normal).real > 0.45]
    return tip + normal * em * (0.2 if target.kind == "point" else 0.08), headings


def _spots_afar(
    canvas: Canvas, spotter: Spotter, tip: complex, headings: list[complex], size: complex
) -> Iterator[complex]:
    """Free spots, nearest first, but those outside the figure before those inside it."""
    em, box = spotter.em, Extent(0, size)
    scored = []
    for heading in headings:
        for away in (1.3, 1.9, 2.7, 3.7, 5):
            spot = tip + heading * (box.reach(heading) + away * em)
            if canvas.is_free(Extent(spot, size).grown(0.22 * em)):
                scored.append((away + 2 * spotter.is_inside(spot) + spotter.rng.random(), spot))
                break
    return (spot for _, spot in sorted(scored, key=lambda item: item[0]))


def _tail(label: Extent, tip: complex, rng: Random) -> complex:
    """Where an arrow leaves a label: somewhere on the edge that faces the tip."""
    start = label.centre + rng.uniform(-0.4, 0.4) * max(label.size.real - label.size.imag, 0)
    way = tip - start
    across = abs((label.high if way.real > 0 else label.low).real - start.real)
    shares = across / max(abs(way.real), 1e-6), label.size.imag / 2 / max(abs(way.imag), 1e-6)
    return start + way * min(shares)


def _curve(start: complex, control: complex, end: complex) -> Path:
    t = np.linspace(0, 1, 40)
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
