"""The tabs' handlers, where a browser adds nothing."""

import pytest

from annotate import edits
from annotate.page import reading
from annotate.page.calls import Upload
from annotate.page.tabs import edit, queue, solve
from annotate.workspace import Workspace
from gold_core import InputError
from gold_core.diagram.doubts import doubts
from tests.annotate.drawn import DIAGRAM, SIZE, picture

NUDGE = {"op": "move", "element": "pC", "dx": 1, "dy": 0}
FILES = [Upload("figure.png", picture())]


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def entry(workspace):
    return workspace.add_picture(*FILES[0], DIAGRAM, "Find DB.")


def test_a_symbol_that_the_model_left_unlinked_is_the_first_doubt():
    loose = DIAGRAM.replace(links=[link for link in DIAGRAM.links if link.symbol != "sA"])
    assert doubts(loose) == {"sA": 0, "s5": 0.6, "sRight": 0.7, "s3": 0.72}
    assert list(doubts(edits.confirm(loose, "sA"))) == ["s5", "sRight", "s3"]


def test_the_same_edit_from_another_window_is_a_conflict(workspace, entry):
    first = edit.change(workspace, entry.id, entry.revision, NUDGE, "one")
    assert edit.change(workspace, entry.id, entry.revision, NUDGE, "one") == first
    assert "conflict" in edit.change(workspace, entry.id, entry.revision, NUDGE, "other")
    assert workspace.get(entry.id).diagram.positions["pC"] == (61, 60)


def test_an_edit_that_the_disk_refuses_is_unsaved_and_not_refused(workspace, entry):
    (workspace.folder / "workspace.sqlite").write_bytes(b"damaged" * 1000)
    assert "unsaved" in edit.change(workspace, entry.id, entry.revision, NUDGE, "one")


def test_corrected_facts_serve_the_solving_page_until_the_question_changes(workspace, entry):
    workspace.save(entry.id, entry.revision, facts=["AD = 1", "Find DB"])
    assert solve.solve(workspace, FILES, "Find DB.", [])["result"]["value"] == pytest.approx(2)
    solve.open_in_editor(workspace, FILES, "Find AC.", [])
    assert edit.answer(workspace, entry.id)["result"]["value"] == pytest.approx(5)


def test_opening_a_corrected_picture_again_keeps_the_correction(workspace, entry):
    corrected = workspace.save(entry.id, entry.revision, diagram=edits.delete(DIAGRAM, "s5"))
    assert solve.open_in_editor(workspace, FILES, "", [], diagram=DIAGRAM) == {"entry": entry.id}
    assert workspace.get(entry.id) == corrected


def test_a_picture_with_no_figure_opens_empty_to_be_drawn_in(workspace, png):
    blank = workspace.add_picture("blank.png", png(size=SIZE))
    diagram = reading.with_diagram(workspace, blank).diagram
    assert (diagram.width, diagram.height, diagram.elements) == (*SIZE, ())


def test_unusable_weights_leave_a_picture_unread(workspace, monkeypatch, tmp_path):
    monkeypatch.setenv("GEOGLOSS_WEIGHTS", str(tmp_path / "nothing"))
    waiting = workspace.add_picture(*FILES[0])
    with pytest.raises(InputError, match="weights"):
        queue.read_next(workspace)
    assert workspace.unread() == [waiting.id]


def test_two_uploads_of_one_name_both_arrive(workspace):
    queue.import_files(workspace, [Upload("figure.png", picture(n)) for n in range(2)])
    assert len(workspace.ids()) == 2


def test_an_upload_cannot_name_a_place_outside_its_folder(workspace):
    with pytest.raises(InputError, match="outside"):
        queue.import_files(workspace, [Upload("../figure.png", picture())])


def test_with_nothing_approved_there_is_no_download(workspace, entry):
    reply = queue.export_zip(workspace, "geogloss", everything=False)
    assert reply.keys() == {"summary", "notes"}
    assert "not approved" in reply["summary"]
