"""How long each stage takes, beside a bare MobileNetV2 pass on the same machine."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TypeVar

import numpy as np
import torch
from transformers import MobileNetV2Config, MobileNetV2Model

from gold_core.errors import InputError
from gold_core.pipeline import parse, read_and_solve
from gold_core.vision.image.picture import load_picture

Outcome = TypeVar("Outcome")

_BARE_SIDE = 384
_SHARES = {"median": 50, "95th percentile": 95}


def bare_pass() -> Callable[[], object]:
    """The yardstick of this machine's speed: one picture through a plain MobileNetV2."""
    network = MobileNetV2Model(MobileNetV2Config()).eval().requires_grad_(False)
    noise = torch.rand(1, 3, _BARE_SIDE, _BARE_SIDE)  # zeros lead to denormals, which are slow
    return lambda: network(noise)


def stage_times(problems: Sequence[tuple[Path, str]]) -> dict[str, float]:
    """The median and 95th percentile, in milliseconds, over pictures with their questions."""
    times: dict[str, list[float]] = defaultdict(list)

    def timed(stage: str, work: Callable[[], Outcome]) -> Outcome:
        started = perf_counter()
        outcome = work()
        times[stage].append(1000 * (perf_counter() - started))
        return outcome

    def answer(image: Path, text: str) -> None:
        with suppress(InputError):
            picture = timed("load", lambda: load_picture(image))
            diagram = timed("parse", lambda: parse(picture))
            timed("solve and describe", lambda: read_and_solve(text=text, diagram=diagram))

    bare = bare_pass()
    answer(*problems[0])  # start-up
    times.clear()
    for image, text in problems:
        timed("picture to answer", partial(answer, image, text))
        timed("bare MobileNetV2 pass", bare)
    table = {
        f"{stage}, {name} ms": float(np.percentile(values, share))
        for stage, values in times.items()
        for name, share in _SHARES.items()
    }
    one_pass = np.median(times["bare MobileNetV2 pass"])
    passes = np.percentile(times["picture to answer"], list(_SHARES.values())) / one_pass
    return table | {
        f"picture to answer, {name} in bare passes": float(count)
        for name, count in zip(_SHARES, passes, strict=True)
    }
