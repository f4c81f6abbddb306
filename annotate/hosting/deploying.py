"""Making a Space on the Hub match its settings and a staged folder."""

import os
from pathlib import Path

from huggingface_hub import HfApi, Volume

from annotate.hosting.hub import hub_errors
from annotate.hosting.settings import BUCKET_MOUNT
from annotate.hosting.space import FOLDERS, Deployment, Space
from gold_core.errors import InputError


def upload(name: str, space: Space, staged: Path) -> str:
    """Create or update the Space, and give its address.

    The code goes last, so that it never runs without the logins and the storage it is meant for.
    """
    wanted, api = space.deployment, HfApi()
    if missing := [secret for secret in wanted.secrets if not os.environ.get(secret)]:
        raise InputError(f"The secret {missing[0]} is not set in the environment.")
    with hub_errors(f"{name} was not deployed", _why_unpaid(name, wanted)):
        address = api.create_repo(
            name,
            repo_type="space",
            space_sdk=space.sdk,
            space_hardware=wanted.hardware,  # type: ignore[arg-type]
            private=wanted.private,
            exist_ok=True,
        )
        _configure(api, name, wanted)
        api.upload_folder(
            repo_id=name,
            repo_type="space",
            folder_path=staged,
            commit_message="Deploy GeoGloss",
            delete_patterns=[f"{folder}/*" for folder in FOLDERS],
        )
    return str(address)


def _why_unpaid(name: str, wanted: Deployment) -> str:
    if wanted.is_on_zerogpu:
        return (
            "the Hub asks for a paid plan. Without one, a personal account with a verified email "
            "address may have two ZeroGPU Spaces once it is 30 days old"
        )
    return (
        "a Gradio Space needs a paid plan, except for two on ZeroGPU. Nothing was uploaded. "
        f"On a free account, run `geogloss deploy {name} --zerogpu`"
    )


def _configure(api: HfApi, name: str, wanted: Deployment) -> None:
    """A Space that was there already has taken nothing from `create_repo`."""
    runtime = api.get_space_runtime(name)
    if wanted.hardware and wanted.hardware != runtime.requested_hardware:
        api.request_space_hardware(name, wanted.hardware)  # type: ignore[arg-type]
    if wanted.private is not None:
        api.update_repo_settings(name, repo_type="space", private=wanted.private)
    for key, value in wanted.variables.items():
        api.add_space_variable(name, key, str(value))
    for key in wanted.secrets:
        api.add_space_secret(name, key, os.environ[key])
    if wanted.bucket:
        _mount(api, name, wanted.bucket, runtime.volumes or [])


def _mount(api: HfApi, name: str, bucket: str, volumes: list[Volume]) -> None:
    bucket = api.create_bucket(bucket, private=True, exist_ok=True).bucket_id
    if not api.bucket_info(bucket).private:
        raise InputError(f"The bucket {bucket} is public, and a backup must be private.")
    ours = Volume(type="bucket", source=bucket, mount_path=BUCKET_MOUNT.as_posix())
    others = [volume for volume in volumes if volume.mount_path != ours.mount_path]
    api.set_space_volumes(name, [*others, ours])
