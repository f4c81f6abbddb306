"""From the networks' scores to confidences that are chances of being right."""

from pathlib import Path
from typing import Literal, Self, TypeVar

import numpy as np
from pydantic import ValidationError
from scipy.special import expit, logit

from gold_core.diagram import Candidate, Circle, Diagram, Incidence, Line, Link, Point, Symbol
from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.vision.image.ink import Floats

Scored = Point | Line | Circle | Symbol | Incidence | Link
One = TypeVar("One", bound=Scored)

_PARTS = ("points", "lines", "circles", "symbols", "incidences", "links")
_FILE = "calibration.json"
_RESOLUTION = 5e-4  # scores have three decimals


def kind_of(claim: Scored) -> str:
    """The curve that a claim takes. Labels and marks are scored by different networks."""
    if isinstance(claim, Symbol):
        return {"text": "label", "head": "head", "head_len": "head"}.get(claim.kind, "mark")
    return type(claim).__name__.lower()


def log_odds(scores: float | Floats) -> Floats:
    """The scale on which a curve is a straight line."""
    return logit(np.clip(scores, _RESOLUTION, 1 - _RESOLUTION))


class Calibration(Frozen):
    """Platt's scaling: a slope and an intercept for each kind of claim. Other kinds stay as is."""

    version: Literal[1] = 1
    curves: dict[str, tuple[float, float]] = {}

    @classmethod
    def load(cls, folder: Path) -> Self:
        """The calibration of a weights folder, which need not have one."""
        path = folder / _FILE
        try:
            return cls.model_validate_json(path.read_bytes()) if path.exists() else cls()
        except ValidationError:
            raise InputError(f"The weights file {_FILE} is damaged.") from None

    def save(self, folder: Path) -> None:
        """Write the file that `load` reads."""
        (folder / _FILE).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")

    def applied(self, diagram: Diagram) -> Diagram:
        """The diagram with calibrated confidences."""
        parts = {part: tuple(map(self._scaled, getattr(diagram, part))) for part in _PARTS}
        return diagram.replace(**parts)

    def _scaled(self, claim: One) -> One:
        if kind_of(claim) not in self.curves:
            return claim
        slope, intercept = self.curves[kind_of(claim)]
        chance = round(float(expit(slope * log_odds(claim.confidence) + intercept)), 3)
        update: dict[str, object] = {"confidence": chance}
        if isinstance(claim, Link):
            update["candidates"] = _shared_out(claim, chance)
        return claim.model_copy(update=update)  # type: ignore[return-value]


def _shared_out(link: Link, chance: float) -> tuple[Candidate, ...]:
    """A link's candidates, with its rivals sharing out what its own chance leaves."""
    factor = (1 - chance) / max(1 - link.confidence, 2 * _RESOLUTION)
    candidates = []
    for candidate in link.candidates:
        is_chosen = (candidate.target, candidate.confidence) == (link.target, link.confidence)
        share = chance if is_chosen else round(min(candidate.confidence * factor, 1 - chance), 3)
        candidates.append(candidate.model_copy(update={"confidence": share}))
    return tuple(sorted(candidates, key=lambda candidate: -candidate.confidence))
