"""Input past a limit is refused by name, and input that once broke a parser no longer does."""

import json
from itertools import combinations

import pytest
from pydantic import ValidationError

from gold_core import Diagram, InputError, check
from gold_core.diagram import Circle, Incidence, Line, Point, Symbol
from gold_core.formats import Notes, read_dataset, sources
from gold_core.formats.logic_forms import from_logic_forms, to_logic_forms
from gold_core.formats.pgdp import from_pgdp
from gold_core.formats.voc import from_voc
from gold_core.reasoning import solve
from tests.sketches import triangle


def crowded(points=0, lines=0, circles=0, symbols=0):
    """A diagram in which every point is on every line."""
    return Diagram(
        width=100,
        height=100,
        points=[Point(id=f"p{n}", x=n, y=0) for n in range(points)],
        lines=[Line(id=f"l{n}", start=(0, 0), end=(points, 0)) for n in range(lines)],
        circles=[Circle(id=f"c{n}", x=n, y=0, radius=5) for n in range(circles)],
        symbols=[Symbol(id=f"s{n}", kind="bar") for n in range(symbols)],
        incidences=[
            Incidence(point=f"p{p}", shape=f"l{n}", kind="online")
            for p in range(points)
            for n in range(lines)
        ],
    )


@pytest.mark.parametrize(
    ("diagram", "text", "limit"),
    [
        (None, "x " * 1001, "2000 characters"),
        (None, "ﷺ" * 2000, "2000 characters"),
        (crowded(points=61), "Find x.", "60 points"),
        (crowded(lines=61), "Find x.", "60 lines"),
        (crowded(circles=21), "Find x.", "20 circles"),
        (crowded(symbols=301), "Find x.", "300 symbols"),
        (crowded(points=21, lines=20), "Find x.", "400 incidences"),
    ],
    ids=range(7),
)
def test_a_problem_past_a_limit_is_neither_solved_nor_checked(diagram, text, limit):
    result = solve(diagram, text)
    assert (result.status, limit in result.message) == ("error", True)
    with pytest.raises(InputError, match=limit):
        check(None, text, ["x = 1"], diagram=diagram)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AB = 9^9^9^9. Find AB.", "exponent"),
        (f"x = {'(' * 900}1{')' * 900}. Find x.", "more than 100 words and signs"),
        (f"x = {'9' * 1900}. Find x.", "too large"),
    ],
    ids=range(3),
)
def test_a_huge_expression_is_not_read(text, cause):
    result = solve(triangle(), text)
    assert (result.status, cause in result.message) == ("unsolved", True)


def test_a_tower_of_powers_is_never_multiplied_out():
    result = solve(None, "((((((x^6)^6)^6)^6)^6)^6)^6 + x = 3. Find x.", seconds=60)
    assert result.status != "verified"


@pytest.mark.parametrize("filler", [" \n" * 900, "S" + " " * 1900, "\ud800"], ids=range(3))
def test_runs_of_space_and_broken_characters_change_nothing(filler):
    assert solve(None, f"{filler}. 2x = 6. Find x.").value == 3


@pytest.mark.parametrize(
    "text",
    ["B is between AC and C", "AB meets", "Rotate △AOO about O to △BCO"],
)
def test_a_garbled_clause_gives_no_answer(text):
    assert solve(None, f"{text}, AC = 20. Find AB.", seconds=60).value is None


def test_a_long_choice_matches_nothing():
    assert solve(None, "x = 2. Find x.", ["1+" * 3000 + "1", "{x}" * 3000, "2"]).choice == "C"


def test_a_diagram_has_bounded_incidences_and_coordinates():
    with pytest.raises(ValidationError, match="5000 incidences"):
        crowded(points=80, lines=80)
    with pytest.raises(ValidationError, match="less than"):
        Point(id="p", x=1e308, y=0)


def test_many_bad_parts_make_one_error():
    with pytest.raises(ValidationError) as caught:
        Diagram(width=1, height=1, points=[{}] * 1000)
    assert {error["loc"][1] for error in caught.value.errors()} == {0}
    point = {"id": "p", "loc": [[0, 0]]}
    with pytest.raises(InputError, match="at most"):
        from_pgdp({"width": 1, "height": 1, "geos": {"points": [point] * 20_000}}, print)


def test_a_long_line_is_written_in_few_forms_and_reads_back_whole():
    forms = to_logic_forms(crowded(points=200, lines=1))
    again = from_logic_forms(forms)
    assert len(forms["diagram_logic_forms"]) == 198
    assert [len(again.points_on(line)) for line in again.lines] == [200]


def test_logic_forms_with_too_many_parts_are_refused():
    points = {f"A{n}": [n, n * n] for n in range(50)}
    lines = [a + b for a, b in combinations(points, 2)]
    with pytest.raises(InputError, match="1,000 lines"):
        from_logic_forms({"point_positions": points, "line_instances": lines})
    measures = ["Equals(LengthOf(Line(A1, A2)), 3)"] * 1001
    with pytest.raises(InputError, match="1,000 measures"):
        from_logic_forms({"point_positions": points, "diagram_logic_forms": measures})


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("a.json", "[" + "[]," * 5000 + "0]", "lists and objects"),
        ("a.json", "[" * 4000, "nested too deeply"),
        ("a.png.json", json.dumps({"format": "geogloss", "question": "x" * 3_000_000}), "3 MB"),
    ],
    ids=range(3),
)
def test_an_outsize_annotation_file_is_refused_without_its_path(
    name, text, limit, tmp_path, monkeypatch
):
    monkeypatch.setattr(sources, "MAX_JSON_PARTS", 5000)
    (tmp_path / name).write_text(text)
    assert not list(read_dataset(tmp_path, notes := Notes()))
    assert limit in notes.lines[0]
    assert str(tmp_path) not in notes.lines[0]


@pytest.mark.parametrize("encoding", [b"shift_jis", b"none"])
def test_xml_in_a_strange_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="not valid XML"):
        from_voc(b'<?xml version="1.0" encoding="%s"?><annotation/>' % encoding)


@pytest.mark.filterwarnings("error")
def test_a_solution_with_broken_characters_or_endless_values_gets_a_check_that_can_be_saved():
    lines = ["AB = 4 : in the 0", "Equal N0 N1 Get\ud800 x"]
    (found,) = check(None, "Find AC.", [lines], diagram=triangle("AB=3 BC=4 <ABC=60"))
    assert json.loads(found.model_dump_json())["lines"][1]["text"] == "Equal N0 N1 Get? x"
