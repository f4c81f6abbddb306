import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from annotate.workspace import Conflict, Workspace, entries
from gold_core.errors import InputError
from tests.diagrams import everything, right_triangle, wheel


@pytest.fixture
def entry(workspace, png):
    return workspace.add_picture("a.png", png(), wheel(), "Find x.")


def test_a_correction_is_kept_apart_from_the_prediction(workspace, entry):
    workspace.save(entry.id, entry.revision, diagram=everything())
    stored = Workspace(workspace.folder).get(entry.id)
    assert (stored.prediction, stored.correction) == (wheel(), everything())
    assert (stored.diagram, stored.state) == (everything(), "in_progress")
    assert stored.question == "Find x."


def test_a_picture_is_stored_once_as_it_was_given(workspace, entry, png):
    assert workspace.add_picture("copy.png", png()).id == entry.id
    assert [path.read_bytes() for path in entry.picture.parent.iterdir()] == [png()]


def test_another_picture_of_the_same_name_keeps_that_name(workspace, entry, png):
    other = workspace.add_picture("a.png", png(1))
    assert other.id != entry.id
    assert other.file_name.endswith("/a.png")


def test_a_picture_that_was_corrected_comes_back_corrected(workspace, entry, png):
    assert not workspace.find(png()).is_corrected
    workspace.save(entry.id, entry.revision, diagram=everything())
    assert workspace.add_picture("again.png", png(), right_triangle()).diagram == everything()
    assert workspace.find(png()).diagram == everything()


def test_an_edit_from_a_stale_window_is_a_conflict(workspace, entry):
    first = workspace.save(entry.id, entry.revision, question="first")
    for change in (
        lambda: workspace.save(entry.id, entry.revision, question="second"),
        lambda: workspace.undo(entry.id, entry.revision),
        lambda: workspace.set_state(entry.id, entry.revision, "approved"),
    ):
        with pytest.raises(Conflict) as raised:
            change()
        assert raised.value.current == first == workspace.get(entry.id)


def test_of_simultaneous_edits_exactly_one_is_stored(workspace, entry):
    def edit(text):
        try:
            return Workspace(workspace.folder).save(entry.id, entry.revision, question=text)
        except Conflict:
            return None

    with ThreadPoolExecutor(6) as pool:
        assert list(filter(None, pool.map(edit, "abcdef"))) == [workspace.get(entry.id)]


def test_a_process_that_dies_keeps_what_it_saved_and_nothing_half_done(workspace, entry):
    script = f"""
import os, sys
from annotate.workspace import Workspace, entries
workspace = Workspace(sys.argv[1])
saved = workspace.save({entry.id}, {entry.revision}, question="acknowledged")
entries.next_revision = lambda *_: os._exit(9)
workspace.save(saved.id, saved.revision, question="half done")
"""
    command = [sys.executable, "-c", script, workspace.folder]
    assert subprocess.run(command, cwd=Path(__file__).parents[3]).returncode == 9
    assert workspace.get(entry.id).question == "acknowledged"


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["edit", "undo", "redo"]), max_size=12))
def test_undo_and_redo_behave_as_two_stacks(workspace, png, actions):
    entry = workspace.add_picture("a.png", png())
    past, future = [""], []
    for n, action in enumerate(actions):
        if action == "edit":
            entry = workspace.save(entry.id, entry.revision, question=str(n))
            past, future = [*past, str(n)], []
        else:
            entry = getattr(workspace, action)(entry.id, entry.revision)
            if action == "undo" and len(past) > 1:
                future.append(past.pop())
            elif action == "redo" and future:
                past.append(future.pop())
        assert entry.question == past[-1]
        assert (entry.can_undo, entry.can_redo) == (len(past) > 1, bool(future))
    workspace.remove(entry.id)


def test_the_history_is_bounded(workspace, entry, monkeypatch):
    monkeypatch.setattr(entries, "UNDO_STEPS", 2)
    for text in "abcde":
        entry = workspace.save(entry.id, entry.revision, question=text)
    while entry.can_undo:
        entry = workspace.undo(entry.id, entry.revision)
    assert entry.question == "c"


def test_an_edit_takes_the_approval_back(workspace, entry):
    entry = workspace.set_state(entry.id, entry.revision, "approved")
    assert workspace.save(entry.id, entry.revision, facts=["AB = 3"]).state == "in_progress"


def test_a_late_prediction_neither_conflicts_nor_replaces(workspace, png):
    entry = workspace.add_picture("a.png", png())
    assert workspace.unread() == [entry.id]
    workspace.set_prediction(entry.id, wheel())
    workspace.set_prediction(entry.id, right_triangle())
    assert workspace.save(entry.id, entry.revision, question="x").prediction == wheel()
    assert workspace.unread() == []


def test_removing_an_entry_takes_its_picture(workspace, entry):
    workspace.remove(entry.id)
    assert not entry.picture.exists()
    assert sum(workspace.queue().counts.values()) == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda w, e, png: w.add_picture("b.png", b"text"), "not a PNG"),
        (lambda w, e, png: w.add_picture("../b.png", png(1)), "outside its folder"),
        (lambda w, e, png: w.add_picture("b.png", png(1, (9, 9)), wheel()), "400×300 pixels"),
        (lambda w, e, png: w.save(e.id, e.revision, question="x" * 10_001), "field question"),
        (lambda w, e, png: w.set_state(e.id, e.revision, "done"), "state is one of"),
        (lambda w, e, png: w.set_state(e.id, e.revision, "approved"), "no diagram to approve"),
        (lambda w, e, png: w.get(99), "not in the workspace"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(workspace, png, change, cause):
    entry = workspace.add_picture("a.png", png())
    with pytest.raises(InputError, match=cause):
        change(workspace, entry, png)
    assert list(workspace.entries()) == [entry]


def test_a_newer_workspace_is_not_touched(workspace):
    with closing(sqlite3.connect(workspace.folder / "workspace.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer GeoGloss"):
        Workspace(workspace.folder)


def test_a_damaged_workspace_gets_a_plain_message(tmp_path):
    (tmp_path / "workspace.sqlite").write_text("not a database, whatever its name says")
    for folder in (tmp_path, tmp_path / "workspace.sqlite"):
        with pytest.raises(InputError, match="The workspace can't be used") as raised:
            Workspace(folder)
        assert str(tmp_path) not in str(raised.value)
