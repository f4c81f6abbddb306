import pytest
from hypothesis import given
from pydantic import ValidationError

from gold_core.diagram import Circle, Diagram, Incidence, Leader, Point, Symbol
from gold_core.diagram.record import MAX_ELEMENTS
from tests.diagrams import diagrams, everything, target, wheel, with_symbol, with_text


def _related(point, shape, kind):
    incidences = [*wheel().incidences, Incidence(point=point, shape=shape, kind=kind)]
    return wheel().replace(incidences=incidences)


@given(diagrams())
def test_json_gives_the_same_diagram_back(diagram):
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram


def test_a_diagram_is_immutable_and_replace_leaves_it_alone():
    diagram = wheel()
    with pytest.raises(ValidationError):
        diagram.width = 1
    assert diagram.replace(width=500).width == 500
    assert diagram == wheel()


def test_replace_gives_fresh_positions():
    diagram = Diagram(width=9, height=9, points=[Point(id="p0", x=1, y=1)])
    assert diagram.positions == {"p0": (1, 1)}
    assert diagram.replace(points=[Point(id="p0", x=2, y=3)]).positions == {"p0": (2, 3)}


def test_points_come_in_order_along_a_line_and_a_centre_is_not_on_the_rim():
    diagram = wheel()
    diagram = diagram.replace(incidences=diagram.incidences[::-1])
    assert diagram.points_on(diagram.lines[0]) == ["p0", "p4", "p2"]
    assert sorted(diagram.points_on(diagram.circles[0])) == ["p0", "p1", "p2", "p3"]
    assert diagram.centre_of(diagram.circles[0]) == "p4"


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: with_text(wheel(), "len", "5", target("point", "p0")), "can't be linked"),
        (lambda: with_symbol(wheel(), "head", target("point", "p0")), "can't be linked"),
        (lambda: with_text(wheel(), "point", "A", target("point", "p1")), "have the name A"),
        (lambda: with_text(wheel(), "point", "Z", target("point", "p1")), "two names"),
        (lambda: with_text(wheel(), "len", "5", target("segment", "p0 p9")), "no point .* p9"),
        (lambda: with_text(wheel(), "len", "5", target("arc", "p0 p1", "l0")), "no circle .* l0"),
        (lambda: target("segment", "p0 p0"), "2 different points"),
        (lambda: target("arc", "p0 p1"), "needs a circle"),
        (lambda: _related("p1", "l0", "oncircle"), "no circle .* l0"),
        (lambda: _related("p0", "l0", "online"), "related twice"),
        (lambda: wheel().replace(points=wheel().points * 2), "two elements have the id"),
        (lambda: wheel().replace(links=wheel().links * 2), "linked twice"),
        (lambda: everything().replace(leaders=[Leader(symbol="s5", via=["s0"])]), "a leader ties"),
        (lambda: Point(id="p0", x=float("nan"), y=0), "finite"),
        (lambda: Point(id="p0", x=0, y=0, confidence=1.5), "less than or equal to 1"),
        (lambda: Point(id="<b>", x=0, y=0), "pattern"),
        (lambda: Circle(id="c0", x=0, y=0, radius=0), "greater than 0"),
        (lambda: Symbol(id="s0", kind="text", box=(5, 5, 1, 9)), "negative size"),
        (lambda: Diagram(width=1, height=1, version=2), "version"),
        (lambda: Diagram(width=1, height=1, colour="red"), "Extra inputs"),
    ],
)
def test_what_is_impossible_is_refused_with_the_reason(build, reason):
    with pytest.raises(ValidationError, match=reason):
        build()


def test_the_number_of_elements_is_limited():
    points = [Point(id=f"p{n}", x=n, y=0) for n in range(MAX_ELEMENTS + 1)]
    assert len(Diagram(width=1, height=1, points=points[1:]).elements) == MAX_ELEMENTS
    with pytest.raises(ValidationError, match=f"at most {MAX_ELEMENTS}"):
        Diagram(width=1, height=1, points=points)
