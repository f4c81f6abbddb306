"""The settings of a training run."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from gold_core.errors import InputError
from gold_core.models.errors import ModelUnavailable
from gold_core.models.t5.clauses import View

_RECIPE = "recipe.json"
_FURTHER_RATE = 2e-4  # for a model that is already trained


class Recipe(BaseModel):
    """A run ends after its `steps`, or else its `epochs`, or when its `minutes` are up.

    A `rank` of 0 trains all the weights, in place of a LoRA adapter. With `retell`, a sample is
    worded anew each time that it is drawn. The rate warms up and decays unless it is `steady`.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="forbid")

    version: Literal[1] = 1
    base: str = "google-t5/t5-small"
    view: View = "brief"
    rank: int = 32
    rate: float = 2e-3
    weight_decay: float = 0.0
    dropout: float = 0.1
    steady: bool = False
    retell: bool = True
    batch: int = 16
    epochs: float = 30
    steps: int | None = None
    minutes: float | None = None
    seed: int = 0

    def write(self, folder: Path) -> None:
        """Keep the recipe beside its model."""
        (folder / _RECIPE).write_text(f"{self.model_dump_json(indent=2)}\n", encoding="utf-8")


PRESETS = {
    "default": Recipe(),
    # Section 4.1 of the paper.
    "paper": Recipe(
        base="google-t5/t5-base",
        view="natural",
        rank=0,
        rate=1e-4,
        weight_decay=1e-4,
        steady=True,
        retell=False,
        batch=10,
        epochs=30,
    ),
}


def recipe_for(preset: str, start: Path | None = None, **changes: object) -> Recipe:
    """A preset with the changes that are not None. `start` is a trained model to go on from."""
    settings = PRESETS[preset].model_dump()
    given = {name: value for name, value in changes.items() if value is not None}
    if start:
        if "base" in given:
            raise InputError("A trained model keeps its own base: leave out --base or --start.")
        settings |= recipe_in(start).model_dump(include={"base", "view", "rank"})
        settings["rate"] = min(settings["rate"], _FURTHER_RATE)
    try:
        return Recipe.model_validate(settings | given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"The setting {first['loc'][0]} can't be used: {first['msg']}.") from None


def recipe_in(trained: Path) -> Recipe:
    """How the model of a folder was trained."""
    try:
        return Recipe.model_validate_json((trained / _RECIPE).read_bytes())
    except OSError:
        raise ModelUnavailable(f"{trained.name} holds no model that train-t5 wrote.") from None
    except ValidationError:
        raise ModelUnavailable(
            f"The {_RECIPE} of {trained.name} is damaged, or was written by a newer GeoGloss."
        ) from None
