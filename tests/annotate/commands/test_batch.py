import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from annotate.batch import lines as batch_lines
from gold_core import pipeline
from gold_core.formats.logic_forms import to_logic_forms
from tests.diagrams import right_triangle

GOOD = {"id": "good", "diagram": to_logic_forms(right_triangle()), "text": "Find AC."}


@pytest.fixture
def batch(geogloss, tmp_path):
    """Runs a batch on lines, or on a file's bytes, and gives the results."""

    def run(problems, *options):
        if not isinstance(problems, bytes):
            lines = (line if isinstance(line, str) else json.dumps(line) for line in problems)
            problems = "\n".join(lines).encode()
        (tmp_path / "set").mkdir(exist_ok=True)
        (tmp_path / "set/in.jsonl").write_bytes(problems)
        run = geogloss("batch", "set/in.jsonl", "--out", "new/out.jsonl", *options)
        results = [json.loads(line) for line in Path("new/out.jsonl").read_bytes().splitlines()]
        is_all_bad = all(result["status"] == "error" for result in results)
        assert (run.status, run.out) == (2 if is_all_bad else 0, "")
        assert "Results: " in run.err
        return results

    return run


def test_each_line_gets_its_result_in_order(batch, triangle):
    results = batch(
        [
            {"id": 1, "image": "../figure.png", "text": "Find AC.", "choices": [4, "5"], "x": 0},
            {"id": [2], "image": "..\\figure.png", "text": None, "choices": None},
            GOOD | {"id": 10**30, "image": "not needed.png"},
            {"id": "\ud800", "image": "gone.png"},
        ]
    )
    assert [(r["id"], r["status"], r["value"], r["choice"]) for r in results] == [
        (1, "verified", 5, "B"),
        ([2], "unsolved", None, None),
        (10**30, "verified", 5, None),
        ("\ud800", "error", None, None),
    ]
    assert results[1]["description"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": 1', "not valid JSON"),
        ("[1]", "not a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ("x" * (2 * batch_lines.MAX_LINE_LENGTH + 5), "longer than 1,000,000"),
        ({}, "neither a picture nor a question"),
        ({"image": "gone.png"}, "gone.png does not exist"),
        (GOOD | {"choices": "A or B"}, "field choices"),
        (GOOD | {"text": "x" * 10_001}, "field text"),
        (GOOD | {"diagram": {"point_positions": 3}}, "point_positions"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(batch, line, cause):
    _, bad, last = batch([GOOD, line, GOOD])
    assert (bad["status"], last["value"]) == ("error", 5)
    assert bad["message"].startswith("Line 2: ") and cause in bad["message"]


def test_a_solution_is_checked_line_by_line(batch):
    checked, plain = batch([GOOD | {"solution": ["3 + 4 = 7", "", "AC = 7"]}, GOOD])
    assert [line["verdict"] for line in checked["check"]["lines"]] == ["false", "unknown", "false"]
    assert (checked["check"]["first_error"], plain["check"]) == (1, None)


def test_a_fault_of_ours_spoils_one_line_only(batch, triangle, monkeypatch):
    monkeypatch.setattr(pipeline, "parse", lambda *_: 1 / 0)
    results = batch([{"image": "../figure.png"}, GOOD])
    assert [result["status"] for result in results] == ["error", "verified"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n \n"])
def test_a_file_gives_the_same_results_however_it_was_saved(batch, encoding, newline):
    line = json.dumps(GOOD | {"id": "√\u2028°"}, ensure_ascii=False)
    results = batch((newline.join([line, line]) + 2 * newline).encode(encoding))
    assert [(result["id"], result["value"]) for result in results] == [("√\u2028°", 5)] * 2


def test_a_question_in_a_legacy_encoding_is_not_guessed_at(batch):
    (result,) = batch('{"id": 1, "text": "A = 30°. Find x."}'.encode("cp1252"))
    assert (result["id"], result["status"]) == (1, "error")
    assert "save the file as UTF-8" in result["message"]


def test_logic_forms_take_the_size_of_their_picture(batch, triangle, monkeypatch):
    sizes, solve = [], pipeline.solve

    def noting(*arguments, diagram, **options):
        sizes.append((diagram.width, diagram.height))
        return solve(*arguments, diagram=diagram, **options)

    monkeypatch.setattr(pipeline, "solve", noting)
    Image.new("RGB", (777, 555)).save(triangle)
    batch([GOOD | {"image": "../figure.png"}])
    assert sizes == [(777, 555)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("gone.jsonl", "--out", "out.jsonl"), "gone.jsonl can't be read"),
        (("in.jsonl", "--out", "./in.jsonl"), "overwrite the problems"),
        (("in.jsonl", "--out", "in.jsonl/out"), "can't be written"),
        (("in.jsonl", "--out", "out.jsonl", "--solver", "oracle"), "no solver"),
        (("in.jsonl", "--out", "out.jsonl", "--weights", "gone"), "no weights in gone"),
    ],
)
def test_unusable_arguments_exit_2_and_lose_nothing(geogloss, arguments, cause):
    for name in ("in.jsonl", "out.jsonl"):
        Path(name).write_text("{}")
    run = geogloss("batch", *arguments)
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert cause in run.err
    assert Path("in.jsonl").read_text() == Path("out.jsonl").read_text() == "{}"


_json = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)
_forms = st.builds(
    lambda changes: GOOD["diagram"] | changes,
    st.dictionaries(st.sampled_from(list(GOOD["diagram"])), _json, max_size=1),
)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(["id", "image", "text", "choices"]), _json), _forms | _json)
def test_no_value_in_any_field_meets_a_fault(tmp_path, fields, diagram):
    line = batch_lines.Line(1, json.dumps(fields | {"diagram": diagram}))
    result = batch_lines.result_of(line, batch_lines.Job(tmp_path))
    assert "GeoGloss failed" not in result["message"]
