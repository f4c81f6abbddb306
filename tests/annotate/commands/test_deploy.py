from pathlib import Path

import pytest
import yaml
from huggingface_hub import SpaceCard
from packaging.requirements import Requirement

from annotate.hosting import space

ZEROGPU_TORCHES = ("2.8.0", "2.9.1", "2.10.0", "2.11.0", "2.12.1", "2.13.0")  # by the Hub's docs
SETTINGS = space.SETTINGS.read_text("utf-8")


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def deploy(geogloss, hub, monkeypatch):
    """Deploys the smallest of the folders, with more lines in the settings."""
    monkeypatch.setattr(space, "FOLDERS", {"llava_core": space.FOLDERS["llava_core"]})

    def run(more, *options):
        Path("mine.yml").write_text(SETTINGS + more, "utf-8")
        return geogloss("deploy", "me/geogloss", "--settings", "mine.yml", *options)

    return run


def test_a_dry_run_stages_what_is_uploaded_and_asks_the_hub_nothing(geogloss, hub):
    assert geogloss("deploy", "me/geogloss", "--dry-run", "--out", "staged").out == "staged\n"
    assert not hub.said
    staged = files_in(Path("staged"))
    assert {"app.py", "requirements.txt", "assets/weights/detector.safetensors"} <= set(staged)
    assert not [name for name in staged if name.startswith(("tests", ".")) or ".pyc" in name]
    card = SpaceCard(staged["README.md"].decode())
    assert card.data.to_dict() == yaml.safe_load(SETTINGS)

    hub.files = {"annotate/page/gone.py": b"old", ".gitattributes": b"theirs"}
    run = geogloss("deploy", "me/geogloss")
    assert (run.status, run.out.strip().endswith("/spaces/me/geogloss")) == (0, True)
    assert hub.files == staged | {".gitattributes": b"theirs"}
    assert not hub.said.keys() & {"hardware", "settings", "volumes", "variables", "secrets"}


def test_the_deployments_settings_reach_the_hub_and_stay_out_of_its_files(deploy, hub, monkeypatch):
    monkeypatch.setenv("GEOGLOSS_TEAM", "ana:hunter2")
    hub.runtime["volumes"] = [{"type": "model", "source": "me/model", "mountPath": "/model"}]
    example = SETTINGS[SETTINGS.index("# deployment:") :].replace("OWNER", "me")
    assert deploy("\n".join(line[2:] for line in example.splitlines())).status == 0
    assert hub.said["hardware"] == [{"flavor": "zero-a10g"}]
    assert hub.said["variables"] == [{"key": "GEOGLOSS_EXPIRY_DAYS", "value": "30"}]
    assert hub.said["secrets"] == [{"key": "GEOGLOSS_TEAM", "value": "ana:hunter2"}]
    mounts = {one["mountPath"]: one["source"] for one in hub.said["volumes"][0]["volumes"]}
    assert mounts == {"/model": "me/model", "/data": "me/geogloss-data"}
    assert "deployment" not in SpaceCard(hub.files["README.md"].decode()).data.to_dict()
    assert b"hunter2" not in b"".join(hub.files.values())


@pytest.mark.parametrize(
    ("more", "state", "cause"),
    [
        ("deployment: {hardwear: x}", {}, "hardwear"),
        ("deployment: {variables: {HF_TOKEN: x}}", {}, "under secrets"),
        ("deployment: {secrets: [GEOGLOSS_TEAM]}", {}, "not set"),
        ("deployment: {bucket: me/open}", {"private": False}, "must be private"),
        ("python_version: '3.13'\ndeployment: {hardware: zero-a10g}", {}, "ZeroGPU"),
        ("python_version: '3.10'", {}, "3.11"),
        ("tags: [", {}, "not valid YAML"),
        ("", {"failure": 401}, "token"),
        ("deployment: {hardware: zero-a10g}", {"failure": 402}, "30 days"),
    ],
)
def test_a_refusal_is_one_line_and_uploads_nothing(deploy, hub, more, state, cause):
    vars(hub).update(state)
    run = deploy(more)
    assert (run.status, run.err.count("\n"), hub.files) == (2, 1, {})
    assert cause in run.err


def test_a_free_account_is_told_the_one_command_that_works(deploy, hub):
    hub.is_free = True
    run = deploy("")
    assert (run.status, hub.files) == (2, {})
    assert "paid plan" in run.err and "`geogloss deploy me/geogloss --zerogpu`" in run.err
    assert (deploy("", "--zerogpu").status, "app.py" in hub.files) == (0, True)


def test_staging_overwrites_nothing(deploy):
    run = deploy("", "--dry-run", "--out", ".")
    assert (run.status, "not an empty folder" in run.err) == (2, True)


def test_the_requirements_allow_what_a_space_installs_beside_them():
    lines = (space.PROJECT / "requirements.txt").read_text().splitlines()
    listed = [Requirement(text) for line in lines if (text := line.partition("#")[0].strip())]
    allowed = {requirement.name: requirement.specifier for requirement in listed}
    assert space.read_space().sdk_version in allowed["gradio"]
    assert "2.12.5" in allowed["pydantic"]
    assert str(allowed["torch"]).removeprefix("==") in ZEROGPU_TORCHES
