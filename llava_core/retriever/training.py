"""Training the towers' adapters with InfoNCE, on features that are computed once."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gold_core.errors import InputError
from llava_core.retriever.towers import Adapters, Features

_BATCH = 256
_RATE = 2e-3
_TEMPERATURE = 0.07


def trained_adapters(
    features: Features, kinds: Sequence[str], steps: int = 600, seed: int = 0
) -> Adapters:
    """Adapters that match each question with its picture, and problems of one kind with each other.

    A picture doesn't show what is asked, so the pairs alone teach the text tower to forget it.
    Problems whose kind is empty count as pairs only.
    """
    if features.has_picture.sum() < 2:
        raise InputError("The retriever needs two problems with figures at least.")
    numbers = {kind: number for number, kind in enumerate(sorted(set(kinds)))}
    labels = torch.tensor([numbers[kind] if kind else -1 - row for row, kind in enumerate(kinds)])
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        adapters = Adapters(features.texts.shape[1], features.pictures.shape[1])
        optimizer = torch.optim.AdamW(adapters.parameters(), _RATE, weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, steps)
        for _ in range(steps):
            rows = torch.randperm(len(labels))[:_BATCH]
            embedded = adapters(features.rows(rows))
            (_pair_loss(embedded) + _kind_loss(embedded.joined(), labels[rows])).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    return adapters.eval()


def _pair_loss(embedded: Features) -> Tensor:
    """InfoNCE from questions to pictures and back."""
    texts, pictures = embedded.rows(embedded.has_picture)
    logits, own = texts @ pictures.T / _TEMPERATURE, torch.arange(len(texts))
    losses = (cross_entropy(scores, own, reduction="sum") for scores in (logits, logits.T))
    return torch.stack(list(losses)).mean() / max(len(own), 1)


def _kind_loss(vectors: Tensor, labels: Tensor) -> Tensor:
    """InfoNCE in which the other problems of a kind are the positives."""
    itself = torch.eye(len(labels), dtype=torch.bool)
    logits = (vectors @ vectors.T / _TEMPERATURE).masked_fill(itself, -1e4)
    alike = (labels[:, None] == labels) & ~itself
    return -((logits.log_softmax(dim=1) * alike).sum(dim=1) / alike.sum(dim=1).clamp(min=1)).mean()
