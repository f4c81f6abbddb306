import math

import pytest

from gold_core.errors import InputError
from gold_core.formats.logic_forms import from_logic_forms, to_logic_forms
from tests.sketches import TRIANGLE, forms, polar, sketch, triangle

CIRCLE = {"O": 150 + 150j, "A": polar(0), "B": polar(100), "C": polar(220)}


def said(diagram):
    return [form for form in to_logic_forms(diagram)["diagram_logic_forms"] if "Lies" not in form]


def relabelled(diagram, old, new):
    symbols = [s.model_copy(update={"text": new}) if s.text == old else s for s in diagram.symbols]
    return diagram.replace(symbols=symbols)


def test_forms_survive_a_round_trip():
    facts = r"AB=3\sqrt{2} <ABC=2x+5 <ADB=right AB=AC <DAC=#1"
    first = sketch(TRIANGLE | {"D": 120 + 200j}, "AB BDC CA AD", facts)
    assert to_logic_forms(from_logic_forms(to_logic_forms(first))) == to_logic_forms(first)
    assert len(said(first)) == 5


@pytest.mark.parametrize(
    ("label", "value"),
    [("(3x+5)°", "3x+5"), ("6√2 cm", r"6\sqrt{2}"), ("(2/3)x", r"\frac{2}{3}x"), ("??", "??")],
)
def test_values_are_written_as_the_reference_forms_have_them(label, value):
    diagram = relabelled(triangle("AB=1"), "1", label)
    assert said(diagram) == [f"Equals(LengthOf(Line(A, B)), {value})"]


def test_units_are_kept_where_they_differ():
    assert [form[-6:] for form in said(triangle("AB=30cm BC=40mm"))] == [" 30cm)", " 40mm)"]


@pytest.mark.parametrize(("rim", "arc"), [("O:ABC", "Arc(B, C, A)"), ("O:AB", "Major(Arc(B, A))")])
def test_a_major_arc_stays_major(rim, arc):
    written = forms(CIRCLE, circles=rim)
    written["diagram_logic_forms"].append(f"Equals(MeasureOf({arc}), x)")
    assert said(from_logic_forms(written)) == [f"Equals(MeasureOf({arc}), x)"]


def test_circles_about_one_point_are_read():
    written = forms(CIRCLE | {"B": polar(100, 50)})
    written["diagram_logic_forms"] += [
        "PointLiesOnCircle(A, Circle(O0, radius_0_0))",
        "PointLiesOnCircle(B, Circle(O1, radius_1_0))",
    ]
    assert [round(circle.radius) for circle in from_logic_forms(written).circles] == [100, 50]


def test_an_arc_that_would_leave_the_picture_is_not_drawn():
    written = forms({"O": 150 + 20j, "A": 50 + 20j, "B": 250 + 20j}, "AOB", circles="O:AB")
    assert from_logic_forms(written, (300, 200)).circles[0].arcs == ((0, 180),)
    assert from_logic_forms(written).circles[0].arcs == ()


@pytest.mark.parametrize(
    "positions",
    [{"A": [math.inf, 0]}, {"A": [1]}, {"A": "here"}, {f"P{n}": [n, n] for n in range(2000)}],
)
def test_unusable_forms_are_refused(positions):
    with pytest.raises(InputError, match="point_positions"):
        from_logic_forms({"point_positions": positions})
