"""A Space's settings as `spaces.yml` gives them, and the folder that becomes the Space."""

import re
import shutil
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from gold_core.assets import ASSETS
from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

_PACKAGES = Path(__file__).resolve().parents[2]
_IN_WHEEL = Path(__file__).resolve().parent / "_project"
PROJECT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGES
SETTINGS = PROJECT / "spaces.yml"

# Nothing else is uploaded, whatever lies in the checkout.
FOLDERS = {
    "annotate": _PACKAGES / "annotate",
    "gold_core": _PACKAGES / "gold_core",
    "llava_core": _PACKAGES / "llava_core",
    "assets": ASSETS,
    "docs": PROJECT / "docs",
}
_FILES = ("app.py", "requirements.txt", "LICENSE")
_LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "_assets", "_project")
_ZEROGPU = "zero-a10g"
_SECRET = re.compile(r"GEOGLOSS_TEAM|.*_(KEY|TOKEN|PASSWORD)")


class Deployment(BaseModel):
    """What the Hub takes through its API. A setting that is left out is not changed."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    hardware: str | None = None
    private: bool | None = None
    bucket: str | None = None
    variables: dict[str, str | bool] = Field(default_factory=dict)
    secrets: list[str] = Field(default_factory=list)

    @property
    def is_on_zerogpu(self) -> bool:
        """Whether the hardware is ZeroGPU."""
        return (self.hardware or "").startswith("zero")

    @field_validator("variables")
    @classmethod
    def _hold_no_secret(cls, variables: dict[str, str | bool]) -> dict[str, str | bool]:
        if secret := next(filter(_SECRET.fullmatch, variables), None):
            raise ValueError(f"anyone can read a Space's variables, so list {secret} under secrets")
        return variables


class Space(BaseModel):
    """All keys but `deployment` are the README's front matter."""

    model_config = ConfigDict(extra="allow")

    sdk: str
    sdk_version: str
    python_version: str
    deployment: Deployment = Deployment()

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        python = [int(part) for part in re.findall(r"\d+", self.python_version)[:2]]
        if python < [3, 11]:
            raise ValueError("python_version must be 3.11 or later")
        if self.deployment.is_on_zerogpu and python != [3, 12]:
            raise ValueError('ZeroGPU needs python_version "3.12"')
        return self

    def on_zerogpu(self) -> "Space":
        """The same Space on ZeroGPU, whatever hardware it named."""
        deployment = self.deployment.model_dump() | {"hardware": _ZEROGPU}
        with plain_errors():
            return Space.model_validate(self.front_matter | {"deployment": deployment})

    @property
    def front_matter(self) -> dict[str, Any]:
        """What the platform reads from the README."""
        return self.model_dump(exclude={"deployment"})


def read_space(path: Path = SETTINGS) -> Space:
    """The settings in a file, or an `InputError` that names the bad one."""
    try:
        with plain_errors():
            return Space.model_validate(yaml.safe_load(path.read_bytes()))
    except OSError as error:
        raise InputError(f"{path.name} can't be read: {error.strerror}.") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", at line {mark.line + 1}" if mark else ""
        raise InputError(f"{path.name} is not valid YAML{place}.") from None


def stage(space: Space, out: Path) -> None:
    """Fill an empty folder with all that the Space needs."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out.name} is not an empty folder.")
    if any(out.resolve().is_relative_to(folder) for folder in FOLDERS.values()):
        raise InputError(f"{out.name} lies inside a folder that is to be uploaded.")
    for name, folder in FOLDERS.items():
        shutil.copytree(folder, out / name, ignore=_LEFT_OUT)
    for name in _FILES:
        shutil.copyfile(PROJECT / name, out / name)
    head = yaml.safe_dump(space.front_matter, allow_unicode=True, sort_keys=False)
    body = (PROJECT / "README.md").read_text(encoding="utf-8")
    (out / "README.md").write_text(f"---\n{head}---\n\n{body}", encoding="utf-8", newline="\n")
