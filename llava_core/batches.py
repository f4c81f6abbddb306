"""Training batches. Each follows from its number alone, so a resumed run goes on with the next."""

import math
from collections.abc import Sequence
from random import Random

from torch import Tensor
from torch.utils.data import Dataset

from llava_core.backbone import Formatter
from llava_core.recipes import Recipe
from llava_core.sets import Sample

_POOL = 6  # So many batches are sorted by length together: less padding, but still mixed.


class Batches(Dataset[dict[str, Tensor]]):
    """Epoch after epoch of shuffled samples."""

    def __init__(
        self, samples: Sequence[Sample], formatter: Formatter, end: int, recipe: Recipe
    ) -> None:
        self.samples, self.formatter, self.end, self.recipe = samples, formatter, end, recipe
        self.per_epoch = math.ceil(len(samples) / recipe.batch)
        self._orders: dict[int, list[list[Sample]]] = {}

    def __getitem__(self, number: int) -> dict[str, Tensor]:
        epoch, place = divmod(number, self.per_epoch)
        if epoch not in self._orders:
            self._orders = {epoch: self._order(Random(f"{self.recipe.seed} {epoch}"))}
        batch = self._orders[epoch][place]
        prompts = [sample.prompt(variation=number) for sample in batch]
        replies = [sample.reply for sample in batch]
        return self.formatter.samples(prompts, replies, self.end, self.recipe.longest_reply)

    def _order(self, rng: Random) -> list[list[Sample]]:
        shuffled, size = rng.sample(self.samples, len(self.samples)), self.recipe.batch
        batches = []
        for start in range(0, len(shuffled), _POOL * size):
            pool = sorted(shuffled[start : start + _POOL * size], key=lambda sample: sample.size)
            batches += [pool[first : first + size] for first in range(0, len(pool), size)]
        rng.shuffle(batches)
        return batches
