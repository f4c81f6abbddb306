"""The operator's choice of models. It comes from the environment, which no visitor can reach."""

import os
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError

from gold_core.models.errors import ModelUnavailable


def prefix_of(solver: str) -> str:
    """What the names of a solver's settings begin with.

    `assisted` takes all of `llm`'s, unless it has an endpoint of its own.
    """
    own = f"GEOGLOSS_{solver.upper()}_"
    is_borrowed = solver == "assisted" and not os.environ.get(f"{own}ENDPOINT", "").strip()
    return prefix_of("llm") if is_borrowed else own


def is_remote(solver: str) -> bool:
    """Whether a solver sends its problems to another server."""
    return bool(os.environ.get(f"{prefix_of(solver)}ENDPOINT", "").strip())


class ModelSettings(BaseModel):
    """A solver's settings, each read from `GEOGLOSS_<SOLVER>_<FIELD>`. A subclass adds its own.

    `model` is a hub name or a folder; with an `endpoint`, it is the name that the server knows.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    model: str
    adapter: str | None = None
    endpoint: HttpUrl | None = Field(default=None, repr=False)
    key: SecretStr | None = None
    timeout: float = Field(default=60, gt=0)
    max_tokens: int = Field(default=384, gt=0)
    given: frozenset[str] = frozenset()  # the fields that the operator set

    @classmethod
    def of(cls, solver: str, **defaults: Any) -> Self:
        """The settings of a solver, with `defaults` for those that the operator left out."""
        prefix = prefix_of(solver)
        given = {
            name: value
            for name in cls.model_fields
            if (value := os.environ.get(prefix + name.upper(), "").strip())
        }
        try:
            return cls.model_validate(defaults | given | {"given": frozenset(given)})
        except ValidationError as error:
            first = error.errors()[0]
            name = prefix + str(first["loc"][0]).upper()
            raise ModelUnavailable(f"The setting {name} can't be used: {first['msg']}.") from None
