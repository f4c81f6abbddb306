import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from annotate.hosting import backups
from annotate.hosting.backups import backed_up
from annotate.hosting.settings import Settings
from annotate.hosting.site import Site
from annotate.hosting.snapshots import Snapshots
from annotate.workspace import Workspace
from gold_core import InputError
from tests.diagrams import wheel

ANA, BEN = "a" * 32, "b" * 32


@pytest.fixture(params=["folder", "dataset"])
def settings(request, tmp_path, hub):
    if request.param == "folder":
        return Settings(visitors=True, backup_folder=tmp_path / "bucket")
    return Settings(visitors=True, backup_dataset="me/backup")


def stored(settings, hub):
    folder = settings.backup_folder
    files = folder and [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    return b"".join(files or hub.files.values())


def test_work_survives_a_wiped_disk_and_what_was_deleted_does_not(settings, hub, tmp_path, png):
    root = tmp_path / "live"
    with backed_up(root, settings) as is_temporary:
        site = Site(root, settings)
        ana, ben = site.workspace_of(ANA, None), site.workspace_of(BEN, None)
        ana.save(ana.add_picture("a.png", png(), wheel(), "Find x.").id, 1, question="Find y.")
        ana.add_picture("regretted.png", png(1))
        ben.add_picture("bens.png", png(2))
        site.share(ana, 1)
        assert not is_temporary()
    shutil.rmtree(root)

    with backed_up(root, settings):
        restored = (ana.folder / "workspace.sqlite").stat().st_mtime
        assert restored == pytest.approx(ana.last_change(), abs=0.001)
        assert ana.get(1).picture.read_bytes() == png()
        assert ana.undo(1, 2).question == "Find x."
        assert [entry.question for entry in Workspace(root).entries()] == ["Find y."]
        ana.remove(2)
        site.delete(ben)
    for trace in (b"regretted.png", png(1), b"bens.png", png(2)):
        assert trace not in stored(settings, hub)
    assert bool(hub.said["super-squash"]) == bool(settings.backup_dataset)
    shutil.rmtree(root)

    with backed_up(root, settings):
        assert ([entry.question for entry in ana.entries()], ben.ids()) == (["Find x."], [])


def test_a_disk_that_was_not_wiped_keeps_its_later_work(settings, tmp_path, png):
    workspace = Workspace(tmp_path / "live")
    with backed_up(workspace.folder, settings):
        workspace.add_picture("a.png", png())
    workspace.save(1, 1, question="Later")
    with backed_up(workspace.folder, settings):
        assert workspace.get(1).question == "Later"


def test_an_older_workspace_never_overwrites_the_backup(settings, tmp_path, png):
    Workspace(tmp_path / "older").add_picture("old.png", png())
    with backed_up(tmp_path / "live", settings):
        Workspace(tmp_path / "live").add_picture("new.png", png(1))
    with pytest.raises(InputError, match="later work"), backed_up(tmp_path / "older", settings):
        pass


@pytest.mark.parametrize("is_old", [False, True])
def test_another_workspace_never_takes_over_the_backup(settings, hub, tmp_path, png, is_old):
    with backed_up(tmp_path / "live", settings):
        Workspace(tmp_path / "live").add_picture("mine.png", png())
    Workspace(tmp_path / "other").add_picture("theirs.png", png(is_old))
    if is_old:
        forget_identities(tmp_path)
    with pytest.raises(InputError, match="another work"), backed_up(tmp_path / "other", settings):
        pass
    assert b"mine.png" in stored(settings, hub)


def forget_identities(folder):
    for path in folder.rglob("workspace.sqlite"):
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA application_id = 0")


def test_a_workspace_and_a_backup_from_before_identities_still_go_together(tmp_path, png):
    settings, workspace = Settings(backup_folder=tmp_path / "bucket"), Workspace(tmp_path / "live")
    with backed_up(workspace.folder, settings):
        workspace.add_picture("a.png", png())
    forget_identities(tmp_path)
    workspace.remove(1)
    workspace.add_picture("b.png", png(1))
    with backed_up(workspace.folder, settings):
        pass
    assert [entry.file_name for entry in Workspace(tmp_path / "bucket").entries()] == ["b.png"]


def test_a_damaged_picture_does_not_replace_the_backups(settings, hub, tmp_path, png):
    workspace = Workspace(tmp_path / "live")
    with backed_up(workspace.folder, settings):
        workspace.add_picture("a.png", png())
    workspace.get(1).picture.write_bytes(b"rot")
    with backed_up(workspace.folder, settings):
        workspace.save(1, 1, question="Later")
    assert png() in stored(settings, hub)


def test_each_snapshot_is_whole_while_pictures_come_and_go(site, png):
    workspace, snapshots = Workspace(site.folder), Snapshots(site.folder)

    def churn():
        for number in range(15):
            workspace.add_picture(f"{number}.png", png(number, (8, 8)))
            if number:
                workspace.remove(number)

    def send(changed, gone):
        named = {entry.picture for entry in Workspace(snapshots.folder).entries()}
        assert named == set((snapshots.folder / "images").iterdir())
        assert changed[-1] == "workspace.sqlite"

    with ThreadPoolExecutor(1) as pool:
        churning = pool.submit(churn)
        while not churning.done():
            snapshots.save(send)
    snapshots.save(send)
    assert Workspace(snapshots.folder).ids() == [15]


def test_a_failed_sending_is_known_and_made_up_for_and_nothing_is_sent_twice(site, png):
    snapshots, sent = Snapshots(site.folder), []
    Workspace(site.folder).add_picture("a.png", png())
    with pytest.raises(ZeroDivisionError):
        snapshots.save(lambda changed, gone: 1 / 0)
    assert snapshots.is_behind
    for _ in range(2):
        snapshots.save(lambda changed, gone: sent.append(len(changed)))
    assert (sent, snapshots.is_behind) == ([2], False)


def test_one_damaged_visitor_holds_up_no_other(site, png):
    ana, ben = site.workspace_of(ANA, None), site.workspace_of(BEN, None)
    for workspace in (ana, ben):
        workspace.add_picture("a.png", png())
    (ana.folder / "workspace.sqlite").write_bytes(b"damaged" * 1000)
    sent = []
    Snapshots(site.folder).save(lambda changed, gone: sent.extend(changed))
    site.sweep()
    assert f"visitors/{ben.folder.name}/workspace.sqlite" in sent


def test_on_a_space_work_is_temporary_unless_a_bucket_is_mounted(tmp_path, monkeypatch):
    with backed_up(tmp_path / "live", Settings()) as is_temporary:
        assert not is_temporary()
    monkeypatch.setenv("SPACE_ID", "me/geogloss")
    monkeypatch.setattr(backups, "BUCKET_MOUNT", bucket := tmp_path / "data")
    bucket.mkdir()
    with backed_up(tmp_path / "live", Settings()) as is_temporary:
        assert is_temporary()
    monkeypatch.setattr("os.path.ismount", lambda path: path == bucket)
    with backed_up(tmp_path / "live", Settings()) as is_temporary:
        Workspace(tmp_path / "live")
        assert not is_temporary()
    assert Workspace.exists(bucket / "geogloss")


@pytest.mark.parametrize(
    ("backup", "state", "cause"),
    [
        ({"backup_dataset": "me/backup"}, {"private": False}, "must be private"),
        ({"backup_dataset": "me/backup"}, {"failure": 401}, "HF_TOKEN"),
        ({"backup_folder": "unmounted/bucket"}, {}, "can't be used"),
        ({"backup_folder": "live/bucket"}, {}, "lie apart"),
        ({"backup_folder": "bucket", "backup_dataset": "me/backup"}, {}, "not both"),
    ],
)
def test_an_unusable_backup_stops_the_start(hub, tmp_path, monkeypatch, backup, state, cause):
    monkeypatch.chdir(tmp_path)
    vars(hub).update(state)
    with pytest.raises(InputError, match=cause), backed_up(tmp_path / "live", Settings(**backup)):
        pass
    assert hub.files == {}
