import pytest
from hypothesis import given

from gold_core.diagram.description import describe
from gold_core.formats.logic_forms import from_logic_forms, to_logic_forms
from gold_core.formats.logic_forms.inter_gps import to_inter_gps
from tests.diagrams import diagrams, figure, named, target, wheel, with_symbol, with_text
from tests.peers import check_logic_forms_record


def write(diagram, question=""):
    """The record, its measures and marks, and what was reported."""
    record = to_inter_gps(diagram, question, (lost := []).append)
    check_logic_forms_record(record, "\n".join(lost))
    return record, [form for form in record["diagram_logic_forms"] if "Lies" not in form], lost


def measured(*labels):
    diagram = wheel()
    for n, label in enumerate(labels):
        diagram = with_text(diagram, "len", label, target("segment", f"p{n} p4"))
    return diagram


@given(diagrams())
def test_any_diagram_meets_the_rules(diagram):
    assert len(from_logic_forms(write(diagram)[0]).points) == len(diagram.points)


@pytest.mark.parametrize(
    ("label", "value"),
    [("2(x+3)", "2{x+3}"), ("(x+1)²", "{x+1}^{2}"), ("2θ", r"2\theta"), ("6√2", r"6\sqrt{2}")],
)
def test_a_value_has_no_round_bracket_and_reads_back(label, value):
    record, said, lost = write(measured(label))
    assert (said, lost) == ([f"Equals(LengthOf(Line(A, O)), {value})"], [])
    assert from_logic_forms(record).symbols[-1].text == label


@pytest.mark.parametrize("label", ["?", "sin 30°", "a lot, really)"])
def test_a_value_that_it_would_misread_is_reported(label):
    assert write(measured(label))[1:] == ([], ["labels that Inter-GPS can't read as a value"])


def test_units_that_differ_become_one():
    _, said, lost = write(measured("30 cm", "40 mm"))
    assert [form.split(", ")[-1] for form in said] == ["30)", "4)"]
    assert "converted" in lost[0]


@pytest.mark.parametrize(("label", "value"), [("250°", "110"), ("(x+5)°", "360-{x+5}")])
def test_a_major_arc_without_a_third_point_is_given_by_the_minor_one(label, value):
    circle = figure(
        {"p0": (200, 100), "p1": (100, 0), "p2": (100, 100)}, [], [("p2", 100, "p0 p1")]
    )
    major = target("arc", "p0 p1", "c0")
    diagram = with_text(named(circle, "ABO"), "degree", label, major)
    assert write(diagram)[1] == [f"Equals(MeasureOf(Arc(B, A)), {value})"]
    assert write(with_symbol(circle, "bar", major))[2]


def test_a_primed_name_gets_a_free_letter_and_comes_back():
    diagram = named(figure({"p0": (9, 9), "p1": (90, 9)}, ["p0 p1"]), ["A", "Q'"])
    record, _, lost = write(diagram, "Find BC.")
    assert (record["line_instances"], record["names"]) == (["AD"], {"D": "Q'"})
    assert "new letters" in lost[0]
    assert describe(from_logic_forms(record)) == describe(diagram)


def test_circles_about_one_point_stay_two_and_an_arc_names_its_own():
    points = {"p0": (100, 100), "p1": (200, 100), "p2": (150, 100), "p3": (100, 150)}
    diagram = named(figure(points, [], [("p0", 100, "p1"), ("p0", 50, "p2 p3")]), "OABC")
    diagram = with_text(diagram, "degree", "90", target("arc", "p2 p3", "c1"))
    record, said, _ = write(diagram)
    assert (record["circle_instances"], said) == (
        ["O", "D"],
        ["Equals(MeasureOf(Arc(D, B, C)), 90)"],
    )
    assert to_logic_forms(from_logic_forms(record)) == to_logic_forms(diagram)
