"""How long a question takes to read, with its figure already parsed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import perf_counter

import numpy as np

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.pipeline import parse
from gold_core.reading.question import read_problem
from gold_core.research.datasets.cases import read_cases
from gold_core.synthesis.examples import load_examples
from gold_core.text.spelling import traced

_SECONDS, _ROUNDS = 5.0, 5
_SHARES = {"median": 50, "95th percentile": 95}


def reading_times(data: Path | None) -> dict[str, float]:
    """The median and 95th percentile, in milliseconds, over a data set or else the examples."""
    questions = list(_questions(data))
    if not questions:
        raise InputError("The data set has no questions.")
    read_problem(*questions[0], Budget(_SECONDS))  # start-up
    times = []
    for diagram, text in questions:
        traced.cache_clear()
        started = perf_counter()
        read_problem(diagram, text, Budget(_SECONDS))
        times.append(1000 * (perf_counter() - started))
    return {
        f"reading a question, {name} ms": float(np.percentile(times, share))
        for name, share in _SHARES.items()
    }


def _questions(data: Path | None) -> Iterator[tuple[Diagram | None, str]]:
    if data is None:
        yield from ((example.diagram, example.text) for example in load_examples() * _ROUNDS)
    for case in read_cases(data) if data else ():
        with suppress(InputError):
            yield parse(case.image) if case.image else None, case.text
