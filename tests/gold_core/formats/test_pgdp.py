import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gold_core.diagram import Leader
from gold_core.errors import InputError
from gold_core.formats.pgdp import from_pgdp, to_pgdp
from tests.diagrams import diagrams, everything, figure, target, wheel, with_symbol, with_text
from tests.peers import check_pgdp_record


def write(diagram, lost=None):
    lost = [] if lost is None else lost
    return json.loads(json.dumps(to_pgdp(diagram, "a.png", lost.append)))


def read(record, lost=None):
    return from_pgdp(record, ([] if lost is None else lost).append)


def dimension_line():
    diagram = with_text(wheel(), "len", "8", target("segment", "p0 p2"), (200, 280))
    diagram = with_symbol(diagram, "head_len", at=(300, 280))
    diagram = with_symbol(diagram, "head_len", at=(100, 280))
    return diagram.replace(leaders=[Leader(symbol="s5", via=("s6", "s7"))])


def test_a_record_has_pgdp5ks_shape():
    record = write(everything())
    assert list(record) == ["file_name", "width", "height", "geos", "symbols", "relations"]
    assert record["geos"]["points"][0] == {"id": "p0", "loc": [[100, 150]]}
    assert record["geos"]["lines"][0] == {"id": "l0", "loc": [[100, 150], [300, 150]]}
    assert record["geos"]["circles"] == [{"id": "c0", "loc": [[200, 150], 100, "1111"]}]
    assert record["symbols"][9] == {
        "id": "s9",
        "sym_class": "double bar",
        "text_class": "others",
        "text_content": None,
        "bbox": [144, 144, 12, 12],
    }
    assert ["p4", "c0", "center"] in record["relations"]["geo2geo"]
    assert record["relations"]["sym2sym"] == [["s5", ["s6"]]]
    assert record["relations"]["sym2geo"][4:] == [
        ["s4", ["p4"]],
        ["s6", ["p4", "l1", "l0"]],
        ["s7", ["p2", "p3", "c0"]],
        ["s8", ["p2", "l0"]],
        ["s9", ["p0", "p4", "l0"]],
    ]


@settings(max_examples=150)
@given(diagrams())
def test_exported_imported_and_exported_again_is_unchanged(diagram):
    record = write(diagram)
    assert write(read(record)) == record


@given(diagrams())
def test_a_link_comes_back_or_is_reported(diagram):
    back = read(write(diagram, lost := []))
    assert len(back.links) == len(diagram.links) or lost


@pytest.mark.parametrize(
    ("at", "angle"),
    [
        ((190, 140), "p0 p4 p1"),
        ((210, 140), "p2 p4 p1"),
        ((210, 160), "p2 p4 p3"),
        ((190, 160), "p0 p4 p3"),
    ],
)
@pytest.mark.parametrize("boxed", [True, False])
def test_each_angle_at_a_crossing_comes_back(at, angle, boxed):
    diagram = with_text(wheel(), "degree", "x", target("angle", angle), at if boxed else None)
    assert read(write(diagram, lost := [])) == diagram
    assert not lost


@pytest.mark.parametrize(("at", "arc"), [((120, 70), "p0 p1"), ((280, 230), "p1 p0")])
def test_minor_and_major_arcs_come_back(at, arc):
    diagram = with_text(wheel(), "degree", "x", target("arc", arc, "c0"), at)
    assert read(write(diagram)) == diagram


def test_an_angle_on_overlapping_lines_keeps_its_lines():
    points = {"p0": (40, 50), "p1": (30, 70), "p2": (150, 60), "p3": (270, 50)}
    diagram = figure(points, ["p1 p2 p3", "p0 p2 p3"])
    record = write(with_text(diagram, "degree", "x", target("angle", "p0 p2 p3"), (150, 90)))
    assert write(read(record)) == record


def test_a_label_in_another_angle_than_its_own_is_reported():
    write(with_text(wheel(), "degree", "x", target("angle", "p0 p4 p1"), (210, 160)), lost := [])
    assert lost == ["which angle or arc is meant, where its symbol stands in another"]


def test_a_mark_with_too_many_strokes_is_left_out_and_not_made_equal_to_others():
    diagram = with_symbol(wheel(), "bar", target("segment", "p0 p4"), (150, 150), strokes=5)
    assert write(diagram, lost := []) == write(wheel())
    assert lost == ["marks with more strokes than PGDP5K has a class for"]


def test_each_head_of_a_dimension_line_carries_its_own_end():
    record = write(dimension_line())
    assert record["relations"]["sym2geo"][-2:] == [["s6", ["p2"]], ["s7", ["p0"]]]
    assert read(record).links[-1].target == target("segment", "p2 p0")


def test_heads_that_carry_the_whole_link_are_read_too():
    record = write(dimension_line())
    record["relations"]["sym2geo"][-2:] = [[head, ["p0", "p2", "l0"]] for head in ("s6", "s7")]
    assert read(record) == dimension_line()


@pytest.mark.parametrize(
    ("digits", "arcs"),
    [
        ("1111", ()),
        ("1100", ((180, 180),)),
        ("1001", ((270, 180),)),
        ("1010", ((90, 90), (270, 90))),
        ("0111", ((0, 270),)),
    ],
)
def test_quadrants_run_anticlockwise_from_the_upper_right(digits, arcs):
    record = write(wheel())
    record["geos"]["circles"][0]["loc"][2] = digits
    assert read(record).circles[0].arcs == arcs
    assert write(read(record)) == record


def test_ids_get_the_letter_of_their_kind():
    text = wheel().model_dump_json().replace('"p0"', '"corner"').replace('"s1"', '"p7"')
    assert write(type(wheel()).model_validate_json(text)) == write(wheel())


def test_a_second_point_of_one_name_loses_the_name_alone():
    record = write(wheel())
    record["symbols"][1]["text_content"] = "A"
    assert len(read(record, lost := []).links) == 4
    assert lost == ["links that give a point two names, or two points one"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r.pop("width"), "field width"),
        (lambda r: r["geos"]["points"][0].update(loc=[[1]]), "geos.points.0.loc"),
        (lambda r: r["symbols"][0].update(sym_class="star"), "unknown class 'star'"),
        (lambda r: r["relations"]["sym2geo"].append(["s0", ["p9"]]), "names p9"),
        (lambda r: r["relations"]["geo2geo"].append(["p0", "l9", "online"]), "no line .* l9"),
    ],
)
def test_a_broken_record_is_refused_with_the_cause(change, cause):
    change(record := write(wheel()))
    with pytest.raises(InputError, match=cause):
        read(record)


def _places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _places(value[key], (*path, key))


WHOLE = write(everything())
JUNK = st.sampled_from([None, -1, 1e308, "", "p0", "s5", "s6", "l1", "head", [], {}, ["s6"] * 3])


@settings(max_examples=400)
@given(st.sampled_from(list(_places(WHOLE))[1:]), JUNK)
def test_a_damaged_record_is_read_or_refused(path, junk):
    part = record = deepcopy(WHOLE)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = junk
    try:
        assert read(record).width == record["width"]
    except InputError as error:
        assert str(error).endswith(".")


@settings(max_examples=150)
@given(diagrams())
def test_any_diagram_meets_the_loaders_rules(diagram):
    check_pgdp_record(write(diagram))


def test_a_leader_lists_its_head_and_not_its_arrow():
    diagram = with_symbol(everything(), "arrow", at=(270, 90))
    record = write(diagram.replace(leaders=[Leader(symbol="s5", via=("s11", "s6"))]))
    assert record["relations"]["sym2sym"] == [["s5", ["s6"]]]
    assert ["s6", ["p4", "l1", "l0"]] in record["relations"]["sym2geo"]


@pytest.mark.parametrize(
    ("label", "written", "back", "lost"),
    [
        ("145°", "145", "145", []),
        ("846 cm²", "846", "846", ["units"]),
        ("(2/3)x", r"\frac{2}{3}x", "(2/3)x", []),
        ("6√2", r"6\sqrt{2}", "6√2", []),
    ],
)
def test_a_measure_is_latex_without_its_unit(label, written, back, lost):
    record = write(with_text(wheel(), "len", label, target("segment", "p0 p4")), told := [])
    assert (record["symbols"][-1]["text_content"], told) == (written, lost)
    assert read(record).symbols[-1].text == back


def test_a_record_with_gaps_arrows_and_units_as_first_exported_is_read():
    record = write(with_symbol(everything(), "arrow", at=(270, 90)))
    record["relations"]["sym2sym"] = [["s5", ["s10", "s6"]]]
    record["symbols"][7]["text_content"] = "6√2 cm"
    diagram = read(json.loads(json.dumps(record).replace('"p1"', '"p9"')))
    assert len(diagram.links) == len(everything().links)
    assert (diagram.symbols[7].text, diagram.leaders[0].via) == ("6√2 cm", ("s10", "s6"))
