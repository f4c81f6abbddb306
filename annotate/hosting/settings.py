"""What the operator sets in the environment. No request can read or change any of it."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from gold_core.errors import InputError

Access = Literal["shared", "visitors", "team"]

BUCKET_MOUNT = Path("/data")
_PREFIX = "GEOGLOSS_"


def on_a_space() -> bool:
    """Whether this is a Hugging Face Space, whose disk is wiped at each restart."""
    return bool(os.environ.get("SPACE_ID"))


class Settings(BaseSettings):
    """Each field is the variable `GEOGLOSS_<FIELD>`, as docs/deploying.md describes."""

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    visitors: bool = Field(default_factory=on_a_space)
    team: Annotated[dict[str, SecretStr], NoDecode] = Field(default_factory=dict)
    hosts: Annotated[tuple[str, ...], NoDecode] = ()
    quota_mb: float = Field(default=200, gt=0, allow_inf_nan=False)
    total_mb: float = Field(default=20_000, gt=0, allow_inf_nan=False)
    expiry_days: float = Field(default=14, gt=0, allow_inf_nan=False)
    backup_folder: Path | None = None
    backup_dataset: str | None = None
    backup_seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)

    @field_validator("team", mode="before")
    @classmethod
    def _split_team(cls, team: object) -> object:
        if not isinstance(team, str):
            return team
        pairs = [member.partition(":") for member in team.replace("\n", ",").split(",")]
        members = [(name.strip(), word.strip()) for name, _, word in pairs if (name + word).strip()]
        if not members or not all(map(all, members)) or len(dict(members)) < len(members):
            raise ValueError("write name:password once for each member, with commas between")
        return dict(members)

    @field_validator("hosts", mode="before")
    @classmethod
    def _split_hosts(cls, hosts: object) -> object:
        return hosts.replace(",", " ").split() if isinstance(hosts, str) else hosts

    def for_others(self) -> "Settings":
        """The settings of a server that others reach: visitors are apart unless set otherwise."""
        is_set = "visitors" in self.model_fields_set
        return self if is_set else self.model_copy(update={"visitors": True})

    @property
    def access(self) -> Access:
        """A team logs in to one workspace, visitors get one each, or else all share one."""
        return "team" if self.team else "visitors" if self.visitors else "shared"


def read_settings() -> Settings:
    """The settings of this process, or an `InputError` that names the bad variable."""
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        name = f"{_PREFIX}{first['loc'][0]}".upper()
        raise InputError(f"{name} is not usable: {cause[0].lower()}{cause[1:]}.") from None
