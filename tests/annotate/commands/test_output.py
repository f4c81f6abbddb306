"""The one rule for `--out`."""

import json
import shutil
from pathlib import Path

import pytest

from annotate.output import Output
from annotate.workspace import Workspace
from gold_core.formats import read_dataset
from tests.diagrams import right_triangle, wheel

PROBLEM = '{"id": 1, "text": "A square has side 3. Find its area."}'


def everything_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(geogloss):
    """Runs a command that must be refused, and must change no file."""

    def run(*arguments):
        before = everything_here()
        status, _, err = geogloss(*arguments)
        assert (status, "--force" in err, everything_here()) == (2, True, before)
        return err

    return run


@pytest.fixture
def workspaces(geogloss, png):
    for number, name in enumerate(["mine", "theirs"]):
        Workspace(Path(name)).add_picture("a.png", png(number), wheel())


def test_parse_replaces_its_own_predictions_and_never_a_correction(geogloss, refused, triangle):
    parse, file = ("parse", triangle, "--out", "parsed"), Path("parsed/figure.png.json")
    assert [geogloss(*parse).status for _ in range(2)] == [0, 0]
    file.write_text(json.dumps(json.loads(file.read_text()) | {"correction": wheel().model_dump()}))
    assert "has been changed since" in refused(*parse)
    assert geogloss(*parse, "--force").status == 0
    assert [sample.annotation.diagram for sample in read_dataset("parsed")] == [right_triangle()]


def test_one_file_of_annotations_may_grow_and_not_lose(geogloss, refused, triangle, png):
    Path("more.png").write_bytes(png(1))
    options = ("--out", "parsed", "--format", "pgdp")
    geogloss("parse", triangle, *options)
    refused("parse", "more.png", *options)
    assert geogloss("parse", triangle, "more.png", *options).status == 0
    assert len(list(read_dataset("parsed"))) == 2


@pytest.mark.parametrize("out", ["backup.zip", "backup"])
def test_a_backup_is_replaced_only_by_its_own_workspace(geogloss, refused, workspaces, png, out):
    export = ("export", "--all", "--out", out, "--format", "pgdp", "--workspace")
    geogloss(*export, "mine")
    refused(*export, "theirs")
    Workspace(Path("mine")).add_picture("b.png", png(2), wheel())
    shutil.move("mine", "moved")
    assert geogloss(*export, "moved").status == 0
    assert len(list(read_dataset(out))) == 2
    Workspace(Path("mine"))
    refused(*export, "mine")


def test_a_damaged_export_fails_and_stands_beside_the_whole_one(geogloss, workspaces, png):
    export = ("export", "--all", "--out", "backup.zip", "--workspace", "mine")
    geogloss(*export)
    Workspace(Path("mine")).get(1).picture.write_bytes(b"rot")
    run = geogloss(*export)
    assert (run.status, "a.png: The stored picture is damaged" in run.err) == (1, True)
    assert [sample.picture for sample in read_dataset("backup.zip")] == [png(0)]
    assert Path("backup.incomplete.zip").is_file()


@pytest.mark.parametrize("options", [(), ("--resume",)])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_batch_with_its_files_swapped_loses_neither(geogloss, refused, options, end):
    Path("problems.jsonl").write_text(PROBLEM + end)
    geogloss("batch", "problems.jsonl", "--out", "results.jsonl")
    refused("batch", "results.jsonl", "--out", "problems.jsonl", *options)


def test_a_batch_of_bad_lines_exits_2(geogloss):
    Path("in.jsonl").write_text("{\n[]\n")
    run = geogloss("batch", "in.jsonl", "--out", "out.jsonl")
    assert (run.status, "No line could be used" in run.err) == (2, True)


def test_marks_replace_only_the_same_class_on_the_same_question(geogloss, refused, triangle):
    for name in ("9a.csv", "9b.csv"):
        Path(name).write_text(f"Name,Solution\n{name},AC = 5")
    check = ("check", triangle, "Find AC.")
    refused(*check, "9a.csv", "--out", "9b.csv")
    assert geogloss(*check, "9a.csv", "--out", "marks.xlsx").status == 0
    assert geogloss(*check, "9a.csv", "--out", "marks.xlsx", "--key", 5).status == 0
    refused(*check, "9b.csv", "--out", "marks.xlsx")


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("synth --count 1 --format pgdp --out out", "out/annotations.json"),
        ("train . --out out", "out/heads.safetensors"),
        ("train-enlarger . --out out", "out/enlarger.safetensors"),
        ("eval own.jsonl --gallery out/mine.html", "out/mine.html"),
        ("bench loop --out out", "out/calibration.json"),
        ("data-t5 --generate 1 --out out/mine.jsonl", "out/mine.jsonl"),
        ("data-t5 out/mine.jsonl --out out/mine.jsonl", "out/mine.jsonl"),
        ("data-llava --count 1 --out out/mine.jsonl", "out/mine.jsonl"),
        ("eval-llava --count 1 --out out/mine.jsonl", "out/mine.jsonl"),
        ("train-retriever own.jsonl --out out", "out/bank.jsonl.gz"),
        ("train-llava own.jsonl --sets qa --out out", "out/adapter_model.safetensors"),
    ],
)
def test_no_command_replaces_a_file_that_it_did_not_write(refused, command, file):
    Path("own.jsonl").write_text('{"text": "Find x.", "solution": "It is 2.", "answer": "2"}')
    Path("out").mkdir()
    Path(file).write_text("somebody's work")
    assert Path(file).name in refused(*command.split())


def test_a_job_that_was_killed_goes_on(tmp_path):
    killed = Output(tmp_path, ["train", 1]).in_place("*.pt")
    killed.__enter__()
    (tmp_path / "checkpoint.pt").write_text("step 1")
    with pytest.raises(ValueError, match="not written by this job"):
        Output(tmp_path, ["train", 2]).in_place("*.pt").__enter__()
    for step in ("step 2", "step 3"):
        with Output(tmp_path, ["train", 1]).in_place("*.pt"):
            (tmp_path / "checkpoint.pt").write_text(step)
    assert (tmp_path / "checkpoint.pt").read_text() == "step 3"
