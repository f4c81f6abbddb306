import json

import pytest

from annotate.cli import main
from gold_core.formats import read_dataset
from gold_core.reasoning import solve
from gold_core.synthesis import generate


def run(out, *options):
    with pytest.raises(SystemExit) as stop:
        main(["synth", "--out", str(out), *options])
    return stop.value.code


def test_the_folder_holds_each_seeds_figure(tmp_path, capsys):
    assert run(tmp_path, "--count", "3", "--seed", "5", "--style", "tikz") == 0
    assert "Drew 3 figures" in capsys.readouterr().out
    written = {a.file_name: a.diagram for a, _ in read_dataset(tmp_path)}
    assert written == {f"tikz-00000{n}.png": generate(n, "tikz").diagram for n in (5, 6, 7)}


@pytest.mark.parametrize(("share", "count"), [("0", 0), ("1", 3)])
def test_the_share_of_solids_can_be_set(tmp_path, share, count):
    assert run(tmp_path, "--count", "3", "--solids", share) == 0
    assert sum(bool(a.diagram.solids) for a, _ in read_dataset(tmp_path)) == count


@pytest.mark.parametrize("format", ["pgdp", "logic-forms"])
def test_other_formats_read_back_with_every_point(tmp_path, format):
    assert run(tmp_path / "out.zip", "--count", "4", "--format", format) == 0
    counts = [len(a.diagram.points) for a, _ in read_dataset(tmp_path / "out.zip")]
    assert counts == [len(generate(seed).diagram.points) for seed in range(4)]


def test_each_problems_line_has_its_picture_and_an_answer_that_follows(tmp_path):
    assert run(tmp_path, "--count", "4", "--problems") == 0
    lines = map(json.loads, (tmp_path / "problems.jsonl").read_bytes().splitlines())
    annotations = {a.file_name: a for a, _ in read_dataset(tmp_path)}
    for line in lines:
        annotation = annotations.pop(line["image"])
        assert annotation.question == line["text"]
        result = solve(annotation.diagram, line["text"], seconds=60)
        assert result.value == pytest.approx(line["value"], abs=1e-4)
        assert result.program == line["program"]
    assert not annotations


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("out", ["--style", "crayon"], "no style 'crayon'"),
        ("out", ["--format", "svg"], "no format 'svg'"),
        ("out", ["--count", "0"], "--count"),
        ("out", ["--solids", "20"], "--solids"),
        ("out", ["--solids", "1", "--problems"], "plane figures only"),
        ("out.zip", ["--problems"], "not to a zip"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, capsys, name, options, cause):
    assert run(tmp_path / name, *options) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / name).exists()
