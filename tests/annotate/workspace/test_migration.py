import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from annotate.workspace import Workspace


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "workspace.sqlite")) as db:
        db.executescript(Path(__file__).with_name("version_1.sql").read_text())
    return Workspace(tmp_path)


def test_a_workspace_of_version_1_opens_whole(old):
    one, two = old.entries()
    assert (one.file_name, one.state, one.revision) == ("one.png", "approved", 3)
    assert (one.question, one.choices) == ("Find x.", ("1", "2"))
    assert (one.prediction.positions, one.correction.positions) == ({"p0": (1, 2)}, {"p0": (3, 2)})
    assert (two.file_name, old.unread()) == ("two.png", [two.id])
    page = old.queue()
    assert page.counts == {"todo": 1, "in_progress": 0, "approved": 1, "skipped": 0}
    assert [card.approved_by for card in page.cards] == [None, None]


def test_its_history_goes_on_and_takes_approvals(old):
    undone = old.undo(1, 3)
    assert undone.diagram.positions == {"p0": (1, 2)}
    old.signed(person="ana").set_state(1, undone.revision, "approved")
    assert [approval.person for approval in Workspace(old.folder).approvals()] == ["ana"]
