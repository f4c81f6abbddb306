"""Slow work for a language model: it streams, can be stopped, and gets the GPU on ZeroGPU."""

import os
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any

import gradio as gr

from gold_core.errors import InputError

Send = Callable[[dict[str, Any]], None]
Work = Callable[[Send, Event], dict[str, Any]]
_Updates = Generator[tuple[str, Any], None, None]

GPU_SECONDS = 60
_BEAT_SECONDS = 0.25


@dataclass(frozen=True)
class ModelWork:
    """What a handler returns to have `work(send, stop)` run in the models' lane.

    On ZeroGPU the work is pickled and runs in a forked process, the only place that has the GPU.
    """

    work: Work
    is_remote: bool = False  # another server does the work, so it takes no GPU

    def run(self, send: Send, stop: Event) -> dict[str, Any]:
        """The final reply. Updates go to `send`, and setting `stop` ends the work early."""
        on_gpu = claim_gpu()
        if on_gpu is None or self.is_remote:
            return self.work(send, stop)
        try:
            with closing(on_gpu(self.work)) as updates:
                for kind, value in updates:
                    if stop.is_set():
                        break
                    if kind == "update":
                        send(value)
                    elif kind == "refusal":
                        raise InputError(value)
                    elif kind == "reply":
                        return value
        except gr.Error as error:  # such as a used-up quota
            raise InputError(f"ZeroGPU did not run the model: {error.message}") from None
        raise InputError("The model was stopped.")


@cache
def claim_gpu() -> Callable[[Work], _Updates] | None:
    """The function that runs on ZeroGPU, which starts no Space that lacks one at its launch."""
    if os.environ.get("SPACES_ZERO_GPU", "").lower() not in ("1", "t", "true"):
        return None
    import spaces  # the platform installs it

    return spaces.GPU(_updates, duration=GPU_SECONDS)


def _updates(work: Work) -> _Updates:
    """The work as a generator, which ZeroGPU can stream. It can be closed only where it yields."""
    sent: SimpleQueue[dict[str, Any]] = SimpleQueue()
    stop = Event()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work, sent.put, stop)
        try:
            while not (running.done() and sent.empty()):
                try:
                    yield "update", sent.get(timeout=_BEAT_SECONDS)
                except Empty:
                    yield "beat", None
            yield "reply", running.result()
        except InputError as error:
            yield "refusal", str(error)
        finally:
            stop.set()
