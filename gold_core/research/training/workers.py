"""Preparing samples in other processes while a GPU trains. On a CPU the cores are busy already."""

import gc
import multiprocessing
import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import cv2
import torch
from torch.utils.data import DataLoader, Dataset

Item = TypeVar("Item")
Made = TypeVar("Made")


@dataclass
class _Work(Dataset[Made], Generic[Item, Made]):
    make: Callable[[Item], Made]
    items: Sequence[Item]

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> Made:
        return self.make(self.items[index])


def spare_cores() -> int:
    """How many workers to start. They are forked, since they share the figures in memory."""
    if not torch.cuda.is_available() or "fork" not in multiprocessing.get_all_start_methods():
        return 0
    return (os.cpu_count() or 1) - 1


def streamed(make: Callable[[Item], Made], items: Sequence[Item]) -> Iterator[Made]:
    """`map`, running ahead of its reader. Tensors come through shared memory."""
    if not (workers := spare_cores()):
        return map(make, items)
    gc.collect()  # a worker must not be the one to free what lay on the GPU
    loader = DataLoader(
        _Work(make, items),
        batch_size=None,
        num_workers=workers,
        collate_fn=lambda made: made,
        worker_init_fn=lambda _: cv2.setNumThreads(0),
        multiprocessing_context="fork",
    )
    return iter(loader)


def copied(make: Callable[[Item], Made], items: Sequence[Item]) -> Iterator[Made]:
    """As `streamed`, for results that are kept: each shared tensor would hold a file open."""
    if not spare_cores():
        return map(make, items)
    return map(pickle.loads, streamed(lambda item: pickle.dumps(make(item)), items))
