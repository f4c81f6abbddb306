from io import BytesIO

import pytest
from PIL import Image

from annotate.workspace import Workspace
from annotate.workspace.transfer import export, import_paths, training_pairs
from gold_core.formats import Annotation, Sample, write_dataset
from tests.diagrams import everything, right_triangle, wheel


@pytest.fixture
def worked(workspace, png):
    """One diagram corrected and approved, one skipped, one untouched and one unread."""
    first, second, _, _ = (
        workspace.add_picture(f"{n}.png", png(n), wheel() if n < 3 else None) for n in range(4)
    )
    first = workspace.save(first.id, first.revision, diagram=everything(), question="Find x.")
    workspace.set_state(first.id, first.revision, "approved")
    workspace.set_state(second.id, second.revision, "skipped")
    return workspace


def contents(workspace):
    return [(entry.annotation, entry.picture.read_bytes()) for entry in workspace.entries()]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_only_approved_diagrams_go_out_unless_all_are_asked_for(worked, tmp_path):
    report = export(worked, "geogloss", tmp_path / "out")
    assert report.summary == "Exported 1 diagram as geogloss. 3 more are not approved."
    assert sorted(files(tmp_path / "out")) == ["0.png", "0.png.json"]


def test_a_whole_workspace_moves_through_a_zip(worked, tmp_path):
    export(worked, "geogloss", tmp_path / "all.zip", everything=True)
    report = import_paths(other := Workspace(tmp_path / "other"), [tmp_path / "all.zip"])
    assert (report.summary, report.notes) == ("Diagrams: 4 added.", [])
    assert contents(other) == contents(worked)


def test_pgdp_exported_imported_and_exported_again_is_unchanged(worked, tmp_path):
    report = export(worked, "pgdp", tmp_path / "first", everything=True)
    assert "Left out: pictures that have no diagram yet (3.png)." in report.notes
    import_paths(other := Workspace(tmp_path / "other"), [tmp_path / "first"])
    export(other, "pgdp", tmp_path / "second", everything=True)
    assert files(tmp_path / "second") == files(tmp_path / "first")


@pytest.mark.parametrize("format", ["geogloss", "pgdp", "logic-forms", "coco"])
def test_importing_twice_makes_no_duplicates(worked, tmp_path, format):
    export(worked, format, tmp_path / "out")
    other = Workspace(tmp_path / "other")
    summaries = [import_paths(other, [tmp_path / "out"]).summary for _ in range(2)]
    assert summaries == ["Diagrams: 1 added.", "Diagrams: 1 already here."]
    assert len(other.ids()) == 1


def test_an_import_updates_what_is_untouched_and_never_a_correction(worked, tmp_path, png):
    before = contents(worked)
    incoming = [
        Sample(Annotation(file_name=f"{n}.png", correction=right_triangle()), png(n))
        for n in (0, 2)
    ]
    write_dataset(incoming, tmp_path / "in")
    report = import_paths(worked, [tmp_path / "in"])
    assert report.summary == "Diagrams: 1 updated, 1 kept as corrected here."
    assert "0.png" in report.notes[0]
    assert contents(worked)[0] == before[0]
    assert contents(worked)[2][0].diagram == right_triangle()


def test_bad_pictures_are_named_and_the_rest_land_unread(workspace, tmp_path, png):
    paths = {"a.png": png(), "copy.png": png(), "cut.png": png(1)[:99], "b.png": png(2)}
    for name, data in paths.items():
        (tmp_path / name).write_bytes(data)
    report = import_paths(workspace, [tmp_path / name for name in paths])
    assert report.summary == "Diagrams: 2 added, 1 already here, 1 refused."
    assert report.notes == ["cut.png: The picture is cut off or damaged."]
    assert workspace.unread(None) == report.ids


def test_an_annotation_of_a_resized_picture_is_refused(workspace, tmp_path, png):
    sample = Sample(Annotation(file_name="a.png", prediction=wheel()), png(0, (200, 150)))
    write_dataset([sample], tmp_path / "in", "pgdp")
    assert "400×300 pixels" in import_paths(workspace, [tmp_path / "in"]).notes[0]
    assert workspace.ids() == list(training_pairs(tmp_path / "in")) == []


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_a_correction_is_exported_without_its_bad_picture_until_that_is_mended(
    worked, tmp_path, png, fault
):
    picture = worked.get(1).picture
    picture.unlink() if fault == "missing" else picture.write_bytes(png(9))
    report = export(worked, "geogloss", tmp_path / "out")
    assert (report.is_whole, report.notes[0].rpartition(":")[0]) == (
        False,
        f"0.png: The stored picture is {fault}",
    )
    ((name, data),) = files(tmp_path / "out").items()
    assert (name, Annotation.model_validate_json(data).correction) == ("0.png.json", everything())
    assert list(training_pairs(worked.folder)) == []
    (tmp_path / "again.png").write_bytes(png(0))
    import_paths(worked, [tmp_path / "again.png"])
    assert export(worked, "geogloss", tmp_path / "out").is_whole


def unsure(diagram):
    return diagram.replace(
        points=[p.model_copy(update={"confidence": 0.7}) for p in diagram.points]
    )


@pytest.mark.parametrize("format", ["pgdp", "logic-forms"])
@pytest.mark.parametrize(
    "diagram", [everything(), unsure(right_triangle())], ids=["shaded", "unsure"]
)
def test_a_poorer_copy_never_replaces_a_richer_one(workspace, tmp_path, png, format, diagram):
    workspace.add_picture("a.png", png(), diagram)
    export(workspace, format, tmp_path / "out", everything=True)
    assert import_paths(workspace, [tmp_path / "out"]).summary == "Diagrams: 1 kept as richer here."
    assert workspace.get(1).diagram == diagram


def test_other_peoples_annotations_do_replace_a_prediction(workspace, tmp_path, png):
    workspace.add_picture("a.png", png(), unsure(right_triangle()))
    truth = Annotation(file_name="a.png", prediction=wheel())
    write_dataset([Sample(truth, png())], tmp_path / "in", "pgdp")
    assert import_paths(workspace, [tmp_path / "in"]).summary == "Diagrams: 1 updated."


def test_training_takes_a_workspaces_approved_and_an_exports_unskipped(worked, tmp_path):
    ((picture, diagram),) = training_pairs(worked.folder)
    assert (picture.size, diagram) == ((400, 300), everything())
    export(worked, "geogloss", tmp_path / "all.zip", everything=True)
    assert [pair[1] for pair in training_pairs(tmp_path / "all.zip")] == [everything(), wheel()]


@pytest.mark.parametrize("format", ["pgdp", "coco"])
@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_a_picture_saved_anew_for_peers_is_not_added_again(workspace, tmp_path, format, name):
    Image.new("RGBA", (400, 300)).save(data := BytesIO(), name[2:])
    workspace.add_picture(name, data.getvalue(), wheel())
    assert "saved anew" in export(workspace, format, tmp_path / "out", everything=True).notes[0]
    assert import_paths(workspace, [tmp_path / "out"]).ids == workspace.ids() == [1]
