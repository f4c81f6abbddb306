"""`parse`, `import` and `export`."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from annotate.overlay import draw_overlay
from annotate.workspace import Workspace
from gold_core.vision.image.picture import load_picture
from tests.diagrams import everything, right_triangle, with_text


def names(folder):
    return sorted(path.name for path in Path(folder).glob("[!.]*"))


@pytest.mark.parametrize(
    ("format", "file"),
    [
        ("geogloss", "figure.png.json"),
        ("pgdp", "annotations.json"),
        ("logic-forms", "logic_forms.json"),
        ("coco", "annotations/instances_default.json"),
    ],
)
def test_parse_import_and_export_agree(geogloss, triangle, format, file):
    assert geogloss("parse", triangle, "--out", "parsed", "--format", format).status == 0
    picture = "images/default/figure.png" if format == "coco" else "figure.png"
    assert set(Path("parsed").rglob("[!.]*.*")) == {Path("parsed", file), Path("parsed", picture)}
    assert geogloss("import", "parsed", "--workspace", "w").out == "Diagrams: 1 added.\n"
    export = ("export", "--workspace", "w", "--format", format, "--out")
    assert "Exported 0 diagrams" in geogloss(*export, "approved").out
    assert "Exported 1 diagram " in geogloss(*export, "all", "--all").out
    assert Path("all", picture).read_bytes() == triangle.read_bytes()
    assert json.loads(Path("all", file).read_bytes()) == json.loads(
        Path("parsed", file).read_bytes()
    )


def test_an_overlay_is_written_on_request_and_is_not_imported(geogloss, triangle):
    geogloss("parse", triangle, "--out", "parsed", "--overlay")
    assert load_picture(Path("parsed/figure.png.overlay.png")).width > 400
    assert geogloss("import", "parsed").out == "Diagrams: 1 added.\n"


def test_an_overlay_draws_every_layer_and_takes_labels_as_text():
    diagram = with_text(everything(), "other", r"$\nosuch{$", at=(60, 60))
    overlay = np.asarray(load_picture(draw_overlay(Image.new("RGB", (400, 300), "white"), diagram)))
    above_legend = overlay[: int(0.9 * len(overlay))]
    for colour in ("D55E00", "0072B2", "009E73", "E69F00", "CC79A7"):
        assert (above_legend == list(bytes.fromhex(colour))).all(axis=2).any()


def test_parse_names_a_bad_picture_and_reads_the_rest(geogloss, triangle):
    Path("bad.png").write_text("text")
    run = geogloss("parse", "bad.png", triangle, "--out", "parsed")
    assert run.status == 0
    assert run.err.startswith("bad.png: The file is not a PNG")
    assert names("parsed") == ["figure.png", "figure.png.json"]


def test_a_picture_imported_on_its_own_is_read(geogloss, triangle):
    geogloss("import", triangle, "--workspace", "w")
    assert [entry.prediction for entry in Workspace(Path("w")).entries()] == [right_triangle()]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("parse", "gone.png", "--out", "out"), "does not exist"),
        (("parse", "figure.png", "--out", "out", "--format", "voc"), "no format 'voc'"),
        (("parse", "figure.png", "--out", "figure.png"), "can't be written"),
        (("import", "gone"), "does not exist"),
        (("import", "empty"), "nothing to import"),
        (("import", "bad.zip"), "not a zip"),
        (("import", "figure.png", "--workspace", "bad.zip"), "workspace can't be used"),
        (("export", "--workspace", "gone", "--out", "out"), "no workspace"),
        (("export", "--workspace", "w", "--out", "out", "--format", "voc"), "no format 'voc'"),
    ],
)
def test_unusable_input_exits_2_with_one_line(geogloss, triangle, arguments, cause):
    Path("empty").mkdir()
    Path("bad.zip").write_text("text")
    Workspace(Path("w"))
    run = geogloss(*arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not Path("out").exists() and not Path("gone").exists()
