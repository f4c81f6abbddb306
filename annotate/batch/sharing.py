"""Sharing lines among the processes that a launcher started, on one machine or several.

The first process alone reads the problems and writes the results, so they need no common disk.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from annotate.batch.lines import Job, Line, result_of
from gold_core.errors import InputError
from gold_core.models.errors import ModelUnavailable

# Lines for each process between two writes. More even out the slow ones, but a kill loses them.
_ROUND = 8


class Alone:
    """One process, which imports no torch unless a line needs it."""

    is_main = True

    def results(self, lines: Iterable[Line], job: Job) -> Iterator[dict[str, Any]]:
        """The result of each line, in order."""
        return (result_of(line, job) for line in lines)


class Together:
    """One of several processes."""

    def __init__(self, state: Any) -> None:
        self._index, self._count = state.process_index, state.num_processes
        self.is_main = state.is_main_process

    def results(self, lines: Iterable[Line], job: Job) -> Iterator[dict[str, Any]]:
        """In the main process: the result of each line, in order."""
        lines = iter(lines)
        while dealt := list(islice(lines, _ROUND * self._count)):
            shares = self._solve(_broadcast((dealt, job)))
            if failure := next((s for s in shares if isinstance(s, ModelUnavailable)), None):
                raise failure
            yield from (shares[n % self._count][n // self._count] for n in range(len(dealt)))

    def help(self) -> None:
        """In the others: solve what the main process deals out, until it has no more."""
        while work := _broadcast(None):
            self._solve(work)

    def _solve(self, work: tuple[list[Line], Job]) -> list[Any]:
        from accelerate.utils import gather_object

        lines, job = work
        try:
            share: Any = [result_of(line, job) for line in lines[self._index :: self._count]]
        except ModelUnavailable as failure:
            share = failure
        return gather_object([share])


@contextmanager
def processes() -> Iterator[Alone | Together]:
    """This process's part in the run."""
    if os.environ.get("WORLD_SIZE", "1") == "1":
        yield Alone()
        return
    import torch
    from accelerate import PartialState

    state = PartialState(cpu=not torch.accelerator.is_available())
    try:
        yield Together(state)
    except InputError:
        _dismiss(state)
        raise
    _dismiss(state)


def _dismiss(state: Any) -> None:
    if state.is_main_process:
        _broadcast(None)
    state.destroy_process_group()


def _broadcast(work: Any) -> Any:
    from accelerate.utils import broadcast_object_list

    return broadcast_object_list([work])[0]
