"""Keeping the workspaces through a restart: in a mounted bucket, or in a dataset on the Hub."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, CommitScheduler, HfApi

from annotate.hosting.hub import hub_errors
from annotate.hosting.repeating import repeating
from annotate.hosting.settings import BUCKET_MOUNT, Settings, on_a_space
from annotate.hosting.snapshots import Snapshots
from gold_core.errors import InputError
from gold_core.formats.destinations import replacing

FOLDER_SECONDS = 15
DATASET_SECONDS = 300  # the Hub asks for no more than a commit in five minutes


@contextmanager
def backed_up(root: Path, settings: Settings) -> Iterator[Callable[[], bool]]:
    """Restore the workspaces, and save them from time to time and when the block ends.

    Gives a function that says whether a restart would now lose the work done here.
    """
    snapshots = Snapshots(root)
    backup = _chosen_backup(root, snapshots, settings)
    if backup is None:
        yield lambda: on_a_space() and not _is_on_bucket(root)
    else:
        with backup:
            yield lambda: snapshots.is_behind


def _chosen_backup(
    root: Path, snapshots: Snapshots, settings: Settings
) -> AbstractContextManager[None] | None:
    folder, dataset = settings.backup_folder, settings.backup_dataset
    if folder and dataset:
        raise InputError("Set GEOGLOSS_BACKUP_FOLDER or GEOGLOSS_BACKUP_DATASET, and not both.")
    if dataset:
        return _in_dataset(snapshots, dataset, settings.backup_seconds or DATASET_SECONDS)
    if not folder and on_a_space() and os.path.ismount(BUCKET_MOUNT) and not _is_on_bucket(root):
        folder = BUCKET_MOUNT / "geogloss"
    if not folder:
        return None
    ours, theirs = root.resolve(), folder.resolve()
    if ours.is_relative_to(theirs) or theirs.is_relative_to(ours):
        raise InputError("The backup's folder and the workspace must lie apart.")
    return _in_folder(snapshots, folder, settings.backup_seconds or FOLDER_SECONDS)


def _is_on_bucket(root: Path) -> bool:
    return os.path.ismount(BUCKET_MOUNT) and root.resolve().is_relative_to(BUCKET_MOUNT)


@contextmanager
def _in_folder(snapshots: Snapshots, folder: Path, seconds: float) -> Iterator[None]:
    """Only whole files are written there: a bucket has neither SQLite's locks nor cheap updates."""

    def send(changed: list[str], gone: list[str]) -> None:
        for name in changed:
            with replacing(folder / name) as draft:
                shutil.copyfile(snapshots.folder / name, draft)
        for name in gone:
            (folder / name).unlink(missing_ok=True)

    try:
        folder.mkdir(exist_ok=True)  # without its parents: a missing mount must not pass for one
        snapshots.restore(partial(shutil.copytree, folder, dirs_exist_ok=True))
    except OSError as error:
        cause = error.strerror or "a file can't be copied"
        raise InputError(f"The backup's folder can't be used: {cause}.") from None
    try:
        with repeating(partial(snapshots.save, send), seconds):
            yield
    finally:
        snapshots.save(send)


@contextmanager
def _in_dataset(snapshots: Snapshots, name: str, seconds: float) -> Iterator[None]:
    api = HfApi()
    with hub_errors(f"The backup {name} can't be fetched"):
        name = api.create_repo(name, repo_type="dataset", private=True, exist_ok=True).repo_id
        if not api.dataset_info(name).private:
            raise InputError(f"The dataset {name} is public, and a backup must be private.")
        snapshots.restore(
            lambda into: api.snapshot_download(name, repo_type="dataset", local_dir=into)
        )
        scheduler = _Scheduler(snapshots, name, seconds, api)
    with scheduler:
        yield


class _Scheduler(CommitScheduler):
    """Commits snapshots, deletions included, and keeps no history for deleted work to live in."""

    def __init__(self, snapshots: Snapshots, name: str, seconds: float, api: HfApi) -> None:
        self._snapshots = snapshots
        super().__init__(
            repo_id=name,
            repo_type="dataset",
            folder_path=snapshots.folder,
            every=seconds / 60,
            private=True,
            hf_api=api,
        )

    def push_to_hub(self) -> None:
        self._snapshots.save(self._commit)

    def _commit(self, changed: list[str], gone: list[str]) -> None:
        stored = self.api.list_repo_files(self.repo_id, repo_type="dataset") if gone else []
        operations: list[CommitOperationAdd | CommitOperationDelete] = [
            *(CommitOperationAdd(name, self.folder_path / name) for name in changed),
            *(CommitOperationDelete(name) for name in set(gone).intersection(stored)),
        ]
        self.api.create_commit(
            self.repo_id, operations, repo_type="dataset", commit_message="Save the workspaces"
        )
        self.api.super_squash_history(self.repo_id, repo_type="dataset")
