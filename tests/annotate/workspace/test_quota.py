import pytest

from annotate.workspace import Quota, Workspace, transfer
from annotate.workspace.quota import Full
from tests.diagrams import everything, wheel


@pytest.fixture
def full(workspace, png):
    workspace.add_picture("a.png", png(), wheel())
    return Workspace(workspace.folder, quota=Quota(workspace.bytes_used() + 100))


def test_a_full_workspace_takes_no_picture_but_still_takes_an_edit(full, png):
    with pytest.raises(Full, match="remove some diagrams"):
        full.add_picture("b.png", png(1))
    entry = full.add_picture("again.png", png())
    assert full.save(entry.id, entry.revision, question="Find y.").question == "Find y."
    assert len(list((full.folder / "images").iterdir())) == 1


def test_edits_cannot_grow_without_end(full):
    with pytest.raises(Full):
        for revision in range(1, 20):
            full.save(1, revision, diagram=everything())
    assert full.set_state(1, full.get(1).revision, "approved").state == "approved"


def test_removing_a_diagram_makes_room(full, png):
    full.remove(1)
    assert full.add_picture("b.png", png(1)).file_name == "b.png"


def test_an_import_stops_at_the_quota_and_says_where(full, png, tmp_path):
    paths = [tmp_path / f"{number}.png" for number in (1, 2, 3)]
    for number, path in enumerate(paths, 1):
        path.write_bytes(png(number))
    (note,) = transfer.import_paths(full, paths).notes
    assert "1.png, and all after it" in note
