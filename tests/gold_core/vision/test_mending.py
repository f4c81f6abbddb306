"""What the ink and the proportions of a drawing correct in its first reading."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from gold_core.diagram.doubts import SURE
from gold_core.vision.detection.maps import ZOOM
from gold_core.vision.primitives.gaps import closed, without_doubles
from gold_core.vision.primitives.outlines import missed_strokes
from gold_core.vision.primitives.segments import Segment
from gold_core.vision.relations.scaling import to_scale
from tests.composites import box, composite

POINTS = np.array([(20, 20), (120, 20), (120, 90), (20, 90), (32, 20), (112, 96)], float)


def inked(*sides):
    ink = np.zeros((120 * ZOOM, 150 * ZOOM), np.float32)
    for side in sides:
        cv2.line(ink, *(ZOOM * POINTS[list(side)]).astype(int).tolist(), 1, 2)
    return ink


def ends_of(segments):
    return {frozenset(segment.ends) for segment in segments}


ALL = [(0, 1), (1, 2), (2, 3), (3, 0)]


@pytest.mark.parametrize(
    ("drawn", "found"),
    [(ALL, [(4, 1), *ALL[1:]]), (ALL, ALL[1:]), (ALL[1:], ALL[1:])],
    ids=["short", "missed", "not drawn"],
)
def test_a_loose_end_is_run_on_only_along_ink(drawn, found):
    mended = closed(inked(*drawn), POINTS, [Segment(ends, 1) for ends in found], [])
    assert ends_of(mended) == set(map(frozenset, drawn))


def test_a_line_that_is_seen_twice_is_kept_once():
    found = [Segment((3, 2), 1), Segment((3, 5), 0.7)]
    assert without_doubles(inked((3, 2)), POINTS, found) == found[:1]


@pytest.mark.parametrize(("label", "span"), [("12", 12), ("7", 7), ("20", 7)])
def test_a_length_is_moved_only_to_a_side_that_it_fits(label, span):
    lengths = [(2, 9, label), (0, 5j, "5"), (5j, 12 + 5j, "12")]
    diagram = to_scale(composite(box(0, 12 + 5j), lengths=lengths, points=[2, 9]))
    link = diagram.links[0]
    assert np.ptp([diagram.positions[p][0] for p in link.target.points]) == 20 * span
    assert (link.confidence < SURE) == (span == 12)


def test_a_small_arc_is_found_where_it_closes_a_gap():
    ink = inked(*ALL[1:])
    strokes = np.array([*POINTS[ALL[1:]], [(20, 20), (50, 20)], [(90, 20), (120, 20)]])
    for ends in strokes[-2:]:
        cv2.line(ink, *(ZOOM * ends).astype(int).tolist(), 1, 2)
    cv2.ellipse(ink, (70 * ZOOM, 20 * ZOOM), (20 * ZOOM, 20 * ZOOM), 0, 0, 180, 1, 2)
    sides, (arc,) = missed_strokes(SimpleNamespace(ink=ink), strokes, [])
    assert (sides, arc.radius) == ([], pytest.approx(20, abs=1.5))
