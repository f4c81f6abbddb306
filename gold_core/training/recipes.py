"""The two ways to get a parser: from nothing, and by fine-tuning one on corrected diagrams."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from tqdm import tqdm

from gold_core.synthesis import ALPHABET, generate
from gold_core.training.detector import detector_losses, rare_ones_repeated
from gold_core.training.example import Example
from gold_core.training.geometry3k import Figure, fitted_to_ink
from gold_core.training.heads import Lesson, head_losses, lesson_of
from gold_core.training.inspector import Patch, inspector_losses, patches_of
from gold_core.training.loop import Losses, Schedule, train
from gold_core.training.reader import Label, drawn_label, labels_of, reader_losses
from gold_core.training.recovery import recovered
from gold_core.vision.heads import Heads
from gold_core.vision.inspector import Inspector
from gold_core.vision.network import Detector
from gold_core.vision.parser import Parser
from gold_core.vision.reader import Reader

Item = TypeVar("Item")


class Study(NamedTuple):
    """Samples for the two networks that build on the detector."""

    patches: list[Patch]
    lessons: list[Lesson]


@dataclass(frozen=True)
class Run:
    """Where a run keeps its checkpoints, its seed, and a factor on its steps and figures."""

    folder: Path
    seed: int = 0
    effort: float = 1.0

    def on(self, *inputs: bytes) -> "Run":
        """The run on some data. Only a run with the same data and settings is resumed."""
        digest = hashlib.sha256(repr((self.seed, self.effort)).encode())
        for data in inputs:
            digest.update(data)
        torch.manual_seed(self.seed)
        return replace(self, folder=self.folder / f"unfinished-{digest.hexdigest()[:12]}")

    def generated(self, count: int) -> list[Example]:
        """Figures of every shipped style."""
        first = self.seed * 10**6
        figures = map(generate, tqdm(range(first, first + self._scaled(count)), desc="drawing"))
        return [Example(np.asarray(figure.picture), figure.diagram) for figure in figures]

    def fit(self, name: str, network: torch.nn.Module, losses: Losses, plan: Schedule) -> None:
        """Train one network, going on from where an earlier run stopped."""
        plan = replace(plan, steps=self._scaled(plan.steps), seed=self.seed)
        train(network, losses, plan, self.folder / f"{name}.pt")

    def study(self, examples: Sequence[Example], parser: Parser) -> Study:
        """What the inspector and the heads can learn from examples, as the detector sees them."""
        rng, study = np.random.default_rng(self.seed), Study([], [])
        for example in tqdm(examples, desc="looking"):
            sight = example.seen_by(parser.detector)
            study.patches.extend(patches_of(example, sight))
            study.lessons.append(lesson_of(example, sight, parser.reader, rng))
        return study

    def finish(self, parser: Parser, out: Path) -> Parser:
        """Write the weights, and only then remove the checkpoints."""
        parser.save(out)
        shutil.rmtree(self.folder, ignore_errors=True)
        return parser

    def _scaled(self, count: int) -> int:
        return max(2, round(count * self.effort))


def mixed(*pools: Sequence[Item]) -> Callable[[np.random.Generator], Item]:
    """Draw from each pool equally often, whatever its size."""
    filled = [pool for pool in pools if pool]

    def draw(rng: np.random.Generator) -> Item:
        pool = filled[rng.integers(len(filled))]
        return pool[int(rng.integers(len(pool)))]

    return draw


def from_nothing(figures: Sequence[Figure], run: Run, backbone: str | None = None) -> Parser:
    """Train all four networks on Geometry3K's figures and generated ones."""
    out, run = run.folder, run.on(str(backbone).encode(), *(f.pixels.tobytes() for f in figures))
    parser = Parser(Detector(start=backbone), Inspector(), Reader(ALPHABET), Heads())
    drawn = run.generated(9000)
    run.fit("first reader", parser.reader, reader_losses(drawn_label, ALPHABET), Schedule(2200))
    linked = [Example(f.pixels, recovered(f, parser.reader), complete=False) for f in figures]
    run.fit("reader", parser.reader, _label_losses(parser, linked, drawn), Schedule(6000, 2e-3))
    boxed = [Example(f.pixels, d, complete=False) for f in figures if (d := fitted_to_ink(f))]
    losses = detector_losses(mixed(rare_ones_repeated(boxed), rare_ones_repeated(drawn)))
    run.fit("detector", parser.detector, losses, Schedule(15000))
    real, made = run.study(linked, parser), run.study(drawn[: len(drawn) // 3 + 1], parser)
    losses = inspector_losses(mixed(real.patches, made.patches))
    run.fit("inspector", parser.inspector, losses, Schedule(3500))
    losses = head_losses(mixed(real.lessons, made.lessons))
    run.fit("heads", parser.heads, losses, Schedule(3000, 4e-3))
    return run.finish(parser, out)


def fine_tuned(start: Parser, examples: Sequence[Example], run: Run) -> Parser:
    """Teach a copy of a parser some diagrams, among generated ones so that it forgets little."""
    weights = next(start.detector.parameters()).detach().numpy().tobytes()
    out, run = (
        run.folder,
        run.on(weights, *(e.diagram.model_dump_json().encode() for e in examples)),
    )
    parser, drawn = deepcopy(start), run.generated(600)
    losses = detector_losses(mixed(examples, drawn))
    run.fit("detector", parser.detector, losses, Schedule(300, 4e-4, settled=1))
    losses = _label_losses(parser, examples, drawn)
    run.fit("reader", parser.reader, losses, Schedule(150, 4e-4, settled=1))
    own, made = run.study(examples, parser), run.study(drawn[: len(drawn) // 3 + 1], parser)
    losses = inspector_losses(mixed(own.patches, made.patches))
    run.fit("inspector", parser.inspector, losses, Schedule(80, 3e-4, settled=1))
    losses = head_losses(mixed(own.lessons, made.lessons))
    run.fit("heads", parser.heads, losses, Schedule(60, 2e-4))
    return run.finish(parser, out)


def _label_losses(parser: Parser, real: Sequence[Example], drawn: Sequence[Example]) -> Losses:
    """Half fresh labels and half labels in figures, where longer ones come more often."""
    alphabet = parser.reader.alphabet
    in_figures = mixed(
        *(
            [label for e in pool for label in labels_of(e, alphabet) for _ in label.text[:4]]
            for pool in (real, drawn)
        )
    )

    def draw(rng: np.random.Generator) -> Label:
        return drawn_label(rng) if rng.random() < 0.5 else in_figures(rng)

    return reader_losses(draw, alphabet)
