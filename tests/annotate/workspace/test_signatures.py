import json

import pytest

from annotate.workspace import Workspace, transfer
from gold_core.formats import Annotation
from tests.diagrams import wheel


@pytest.fixture
def entry(workspace, png):
    return workspace.add_picture("a.png", png(), wheel())


def approve(workspace, person):
    entry = workspace.get(1)
    return workspace.signed(person=person).set_state(entry.id, entry.revision, "approved")


def test_an_approval_stands_until_the_diagram_changes_and_stays_on_record(workspace, entry):
    approved = approve(workspace, "ana")
    assert workspace.queue().cards[0].approved_by == "ana"
    workspace.signed(person="ben").save(entry.id, approved.revision, question="Find y.")
    assert workspace.queue().cards[0].approved_by is None
    approve(workspace, "ben")
    record = [(one.file_name, one.person, one.stands) for one in workspace.approvals()]
    assert record == [("a.png", "ana", False), ("a.png", "ben", True)]


def test_importing_an_approved_diagram_is_not_approving_it(workspace, png):
    annotation = Annotation(file_name="a.png", prediction=wheel(), state="approved")
    workspace.signed(person="ana").add(annotation, png())
    assert workspace.approvals() == []


def test_an_export_says_who_approved_what_only_if_anyone_is_named(workspace, entry, tmp_path):
    transfer.export(workspace, "pgdp", tmp_path / "before", everything=True)
    assert not (tmp_path / "before/approvals.jsonl").exists()
    approve(workspace, "ana")
    transfer.export(workspace, "pgdp", tmp_path / "after")
    line = json.loads((tmp_path / "after/approvals.jsonl").read_text())
    assert (line["file_name"], line["person"], line["stands"]) == ("a.png", "ana", True)
    assert line["time"].endswith("+00:00")


def test_a_receipt_outlives_the_process_that_stored_the_change(workspace, entry):
    workspace.signed(token="one").save(entry.id, entry.revision, question="Find y.")
    reopened = Workspace(workspace.folder)
    assert [reopened.has_receipt(entry.id, token) for token in ("one", "two")] == [True, False]
