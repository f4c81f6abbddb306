import pytest
from hypothesis import given

from gold_core.diagram import Diagram
from gold_core.diagram.description import describe, sentences
from tests.diagrams import (
    diagrams,
    everything,
    figure,
    named,
    right_triangle,
    target,
    wheel,
    with_symbol,
    with_text,
)


def _said(diagram):
    return [sentence.text for sentence in sentences(diagram)]


def _sector():
    points = {"p0": (300, 150), "p1": (200, 250), "p2": (200, 150)}
    return named(figure(points, ["p2 p0", "p2 p1"], [("p2", 100, "p0 p1")]), "FGE")


def test_primitives_follow_the_papers_templates():
    assert _said(wheel()) == [
        "The diagram contains Point A, B, C, D, O.",
        "The diagram contains Line L0, which has endpoints: Point A and Point C, "
        "In addition, there is Point O on the line.",
        "The diagram contains Line L1, which has endpoints: Point B and Point D, "
        "In addition, there is Point O on the line.",
        "The diagram contains Circle C0, whose center point is Point O, "
        "which has Point A, Point B, Point C, Point D on its arc.",
    ]


@pytest.mark.parametrize(
    ("diagram", "role", "text", "linked", "sentence"),
    [
        (
            right_triangle(),
            "degree",
            "50°",
            target("angle", "p1 p2 p0"),
            "Line L1 and Line L2 cross at Point C has degree of 50.",
        ),
        (  # two lines that cross make four angles, so the template would be ambiguous
            wheel(),
            "degree",
            "(3x+5)°",
            target("angle", "p0 p4 p1"),
            "Angle AOB has degree of 3x+5.",
        ),
        (
            _sector(),
            "degree",
            "20°",
            target("arc", "p0 p1", "c0"),
            "Line L0 and Line L1 cross at the center point E of Circle C0 has degree of 20.",
        ),
        (
            _sector(),
            "degree",
            "270°",
            target("arc", "p1 p0", "c0"),
            "The major arc between Point G and Point F on Circle C0 has degree of 270.",
        ),
        (
            wheel(),
            "len",
            "10",
            target("segment", "p0 p4"),
            "The length of Line L0 between Point A and Point O is 10.",
        ),
        (wheel(), "area", "9π", target("circle", shape="c0"), "The area of Circle C0 is 9π."),
        (wheel(), "len", "7", None, 'The diagram contains the text "7".'),
    ],
)
def test_what_a_label_says(diagram, role, text, linked, sentence):
    assert sentence in _said(with_text(diagram, role, text, linked))


def test_a_numbered_angle_goes_by_its_number_however_it_is_spelt():
    points = {"p0": (0, 0), "p1": (50, 0), "p2": (100, 0), "p3": (0, 80)}
    diagram = named(figure(points, ["p0 p1 p2", "p0 p3"]), "ABCD")
    diagram = with_text(diagram, "angle", "1", target("angle", "p1 p0 p3"))
    diagram = with_text(diagram, "degree", "100", target("angle", "p3 p0 p2"))
    assert _said(diagram)[-2:] == [
        "The diagram contains Angle 1, which is Angle BAD.",
        "Angle 1 has degree of 100.",
    ]


@pytest.mark.parametrize(
    ("kind", "targets", "sentence"),
    [
        (
            "angle",
            [target("angle", p) for p in ("p0 p4 p1", "p1 p4 p2", "p2 p4 p3")],
            "Angle AOB has the same degree with Angle BOC, Angle COD.",
        ),
        (
            "bar",
            [target("segment", "p0 p4"), target("segment", "p1 p4")],
            "Line L0 between Point A and Point O has the same length with "
            "Line L1 between Point B and Point O.",
        ),
        (
            "parallel",
            [target("line", shape="l0"), target("line", shape="l1")],
            "Line L0 is parallel with Line L1.",
        ),
        (
            "perpendicular",
            [target("angle", "p0 p4 p1")],
            "Line L0 is perpendicular with Line L1 at Point O.",
        ),
    ],
)
def test_what_marks_say(kind, targets, sentence):
    diagram = wheel()
    for linked in targets:
        diagram = with_symbol(diagram, kind, linked)
    assert _said(diagram) == [*_said(wheel()), sentence]


def test_marks_with_different_strokes_say_nothing_of_each_other():
    diagram = with_symbol(wheel(), "bar", target("segment", "p0 p4"))
    diagram = with_symbol(diagram, "bar", target("segment", "p1 p4"), strokes=2)
    assert _said(diagram) == _said(wheel())


def test_a_sentence_lights_its_label_its_arrow_and_its_target():
    (sentence,) = (s for s in sentences(everything()) if "3x+5" in s.text)
    assert set(sentence.elements) == {"s5", "s6", "p1", "p4", "p2", "l0", "l1"}


def test_unlabelled_points_avoid_the_questions_names():
    assert describe(figure({"p0": (1, 1)}), "Find AB.") == "The diagram contains Point C."


def test_an_empty_diagram_has_an_empty_description():
    assert describe(Diagram(width=1, height=1)) == ""


@given(diagrams())
def test_every_primitive_is_described_and_nothing_else(diagram):
    lit = {element for sentence in sentences(diagram) for element in sentence.elements}
    assert lit <= {element.id for element in diagram.elements}
    assert lit >= {shape.id for shape in (*diagram.points, *diagram.lines, *diagram.circles)}
