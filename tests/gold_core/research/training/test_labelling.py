"""Labelling real figures by their keys and constructions."""

import json
from dataclasses import replace

import pytest

from annotate.cli import main
from gold_core.diagram import printed_names
from gold_core.formats import read_dataset
from gold_core.pipeline import solve
from gold_core.research.datasets.cases import Case
from gold_core.research.datasets.formalgeo import Construction
from gold_core.research.training.labelling import labelled
from gold_core.synthesis.examples import load_examples
from gold_core.vision.parser import load_parser

EXAMPLE = load_examples()[0]
NAMES = printed_names(EXAMPLE.diagram)
RUNS = [
    "".join(NAMES.get(point, "") for point in EXAMPLE.diagram.points_on(line))
    for line in EXAMPLE.diagram.lines
]
CLAUSES = tuple(f"Collinear({run})" for run in RUNS)


@pytest.fixture(scope="module")
def case():
    return Case("1", (EXAMPLE.text,), solve(text=EXAMPLE.text, diagram=EXAMPLE.diagram).value)


def test_a_construction_gives_names_runs_and_rims():
    read = Construction.of(["Shape(AB,OBC,CA)", "Collinear(AOB)", "Cocircular(O,ABC)", "?"])
    assert read.names == {*"ABCO"}
    assert read.runs == {frozenset(run) for run in ("AB", "CA", "AOB")}
    assert read.rims == {frozenset("ABC")}


def test_a_missing_or_added_line_disagrees():
    assert Construction.of(CLAUSES).agrees(EXAMPLE.diagram)
    assert not Construction.of(CLAUSES[1:]).agrees(EXAMPLE.diagram)
    assert not Construction.of([f"Collinear({''.join(NAMES.values())})"]).agrees(EXAMPLE.diagram)


def test_a_full_construction_confirms_without_a_key(case):
    keyless = replace(case, key=None)
    assert labelled(keyless, EXAMPLE.image, load_parser()) is None
    read = labelled(replace(keyless, construction=CLAUSES), EXAMPLE.image, load_parser())
    assert sorted(printed_names(read).values()) == sorted(NAMES.values())


def test_the_command_keeps_only_readings_that_give_the_key(case, tmp_path, capsys):
    rows = []
    for name, answer in (("right.png", case.key), ("wrong.png", case.key + 7)):
        (tmp_path / name).write_bytes(EXAMPLE.image.read_bytes())
        rows.append(json.dumps({"image": name, "text": case.text, "answer": str(answer)}))
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    with pytest.raises(SystemExit, match="0"):
        main(["label", str(tmp_path / "in.jsonl"), "--out", str(tmp_path / "out")])
    assert "Confirmed 1 of 2" in capsys.readouterr().out
    assert [s.annotation.file_name for s in read_dataset(tmp_path / "out")] == ["right.png"]
