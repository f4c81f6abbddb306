"""Batches of samples, each depending only on the seed, the step and the process."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, islice
from random import Random
from typing import Any
from zlib import crc32

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from gold_core.models.t5.generator import MOST_READ, MOST_WRITTEN
from gold_core.models.t5.prompts import pair_of
from gold_core.models.t5.recipe import Recipe
from gold_core.models.t5.samples import Sample

Batch = dict[str, Tensor]
_POOL = 4  # batches that are drawn together, and then sorted by length to save padding
_IGNORED = -100
_MOST_TAUGHT = max(MOST_WRITTEN.values())


class Batches(Dataset[list[Batch]]):
    """Draws samples by their weights. At least one must have a program that can be spelt."""

    def __init__(
        self, samples: Sequence[Sample], tokenizer: Any, recipe: Recipe, process: int = 0
    ) -> None:
        self._samples, self._tokenizer, self._recipe = samples, tokenizer, recipe
        self._weights = list(accumulate(sample.weight for sample in samples))
        self._process = process

    @cached_property
    def fingerprint(self) -> int:
        """Tells one list of samples from another."""
        return crc32("".join(sample.model_dump_json() for sample in self._samples).encode())

    def between(self, first: int, last: int, workers: int = 0) -> Iterator[Batch]:
        """The batches of the steps from `first` until `last`."""
        pools = range(first // _POOL, last // _POOL + 1)
        loader = DataLoader(
            self, batch_size=None, sampler=pools, num_workers=workers, generator=torch.Generator()
        )
        return islice(chain.from_iterable(loader), first % _POOL, first % _POOL + last - first)

    def __getitem__(self, pool: int) -> list[Batch]:
        rng, size = Random(f"{self._recipe.seed} {self._process} {pool}"), self._recipe.batch
        pairs = sorted(islice(self._pairs(rng), size * _POOL), key=lambda pair: len(pair[0]))
        return [self._batch(pairs[n * size :][:size]) for n in rng.sample(range(_POOL), _POOL)]

    def _pairs(self, rng: Random) -> Iterator[tuple[str, str]]:
        while True:
            (sample,) = rng.choices(self._samples, cum_weights=self._weights)
            if pair := pair_of(sample, self._recipe.view, rng if self._recipe.retell else None):
                yield pair

    def _batch(self, pairs: list[tuple[str, str]]) -> Batch:
        texts, targets = map(list, zip(*pairs, strict=True))
        read, written = self._tokens(texts, MOST_READ), self._tokens(targets, _MOST_TAUGHT)
        labels = written["input_ids"].masked_fill(written["attention_mask"] == 0, _IGNORED)
        return read | {"labels": labels}

    def _tokens(self, texts: list[str], most: int) -> Batch:
        tokens = self._tokenizer(texts, padding=True, truncation=True, max_length=most)
        return {name: torch.tensor(tokens[name]) for name in ("input_ids", "attention_mask")}
