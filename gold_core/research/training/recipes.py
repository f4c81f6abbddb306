"""The ways to get a parser: from nothing, further on the same data, and from corrections."""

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

from gold_core.research.datasets.geometry3k import Figure, fitted_to_ink
from gold_core.research.training.calibrating import fitted_calibration
from gold_core.research.training.detector import detector_task, rare_ones_repeated
from gold_core.research.training.example import Example, drawn_example
from gold_core.research.training.fitting import Schedule, Task, train
from gold_core.research.training.heads import Sample, heads_task, sample_of
from gold_core.research.training.inspector import Patch, inspector_task, patches_of
from gold_core.research.training.reader import Label, drawn_label, labels_of, reader_task
from gold_core.research.training.recovery import recovered
from gold_core.research.training.trainable import Trainable, save_trainable
from gold_core.research.training.workers import copied
from gold_core.synthesis import ALPHABET
from gold_core.vision.calibration import Calibration
from gold_core.vision.network import Network
from gold_core.vision.networks.detector import Detector
from gold_core.vision.networks.heads import Heads
from gold_core.vision.networks.inspector import Inspector
from gold_core.vision.networks.reader import Reader
from gold_core.vision.parser import Parser

Item = TypeVar("Item")
Made = TypeVar("Made")


class Samples(NamedTuple):
    """Samples for the two networks that build on the detector."""

    patches: list[Patch]
    samples: list[Sample]


@dataclass(frozen=True)
class Run:
    """Where a run keeps its checkpoints, and its seed.

    `effort` is a factor on its steps and figures, and `pace` on its learning rates.
    """

    folder: Path
    seed: int = 0
    effort: float = 1.0
    pace: float = 1.0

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
        return _each(_drawn_to_learn, range(first, first + self._scaled(count)), "drawing")

    def fit(self, name: str, network: torch.nn.Module, task: Task, plan: Schedule) -> None:
        """Train one network, going on from where an earlier run stopped."""
        steps, rate = self._scaled(plan.steps), self.pace * plan.rate
        plan = replace(plan, steps=steps, rate=rate, seed=self.seed)
        train(network, task, plan, self.folder / f"{name}.pt")

    def samples_of(self, examples: Sequence[Example], parser: Trainable) -> Samples:
        """What the inspector and the heads can learn from examples, as the detector sees them."""

        def samples(number: int) -> tuple[list[Patch], Sample]:
            example, rng = examples[number], np.random.default_rng([self.seed, number])
            detection = example.seen_by(parser.detector)
            return patches_of(example, detection), sample_of(example, detection, parser.reader, rng)

        made = _each(samples, range(len(examples)), "looking")
        return Samples([p for patches, _ in made for p in patches], [sample for _, sample in made])

    def calibrated(self, parser: Trainable, held: Sequence[Example]) -> Trainable:
        """The parser with confidences fitted on some real figures and as many generated ones."""
        first = (self.seed + 1) * 10**6
        examples = [*held, *_each(drawn_example, range(first, first + len(held) + 1), "drawing")]
        readings = _each(lambda one: (one.read_by(parser), one.diagram), examples, "calibrating")
        return replace(parser, calibration=fitted_calibration(readings))

    def finish(self, parser: Trainable, out: Path) -> Trainable:
        """Write the weights, and only then remove the checkpoints."""
        save_trainable(parser, out)
        shutil.rmtree(self.folder, ignore_errors=True)
        return parser

    def _scaled(self, count: int) -> int:
        return max(2, round(count * self.effort))


def _each(make: Callable[[Item], Made], items: Sequence[Item], doing: str) -> list[Made]:
    return list(tqdm(copied(make, items), doing, len(items), mininterval=2))


def _drawn_to_learn(seed: int) -> Example:
    """Most as the parser redraws them, and some as they are, since redrawing can miss a fill."""
    example = drawn_example(seed)
    return example.redrawn() if seed % 4 else example


def mixed(*pools: Sequence[Item]) -> Callable[[np.random.Generator], Item]:
    """Draw from each pool equally often, whatever its size."""
    filled = [pool for pool in pools if pool]

    def draw(rng: np.random.Generator) -> Item:
        pool = filled[rng.integers(len(filled))]
        return pool[int(rng.integers(len(pool)))]

    return draw


def from_nothing(
    figures: Sequence[Figure], others: Sequence[Example], run: Run, backbone: str | None = None
) -> Trainable:
    """Train all four networks on Geometry3K's figures, other real ones, and generated ones."""
    out, run = run.folder, run.on(str(backbone).encode(), *_pixels_of(figures, others))
    parser: Trainable = Parser(Detector(start=backbone), Inspector(), Reader(ALPHABET), Heads())
    run.fit("first reader", parser.reader, reader_task(drawn_label, ALPHABET), Schedule(2200, 64))
    return run.finish(_taught(parser, figures, others, run), out)


def further(
    start: Trainable, figures: Sequence[Figure], others: Sequence[Example], run: Run
) -> Trainable:
    """Take a copy of a parser through the same stages again, briefly and at lower rates."""
    out, run = run.folder, run.on(_mark_of(start), *_pixels_of(figures, others))
    run = replace(run, effort=run.effort / 8, pace=0.2)
    parser = replace(deepcopy(start), calibration=Calibration())
    return run.finish(_taught(parser, figures, others, run), out)


def _pixels_of(figures: Sequence[Figure], others: Sequence[Example]) -> list[bytes]:
    return [*(f.pixels.tobytes() for f in figures), *(e.pixels.tobytes() for e in others)]


def _mark_of(parser: Trainable) -> bytes:
    """Tells one set of weights from another."""
    return next(parser.detector.parameters()).detach().numpy().tobytes()


def _taught(
    parser: Trainable, figures: Sequence[Figure], others: Sequence[Example], run: Run
) -> Trainable:
    """Train each network of a parser that can already read some labels, and calibrate it."""
    (figures, held), (others, held_others) = _parted(figures), _parted(others)
    drawn = run.generated(12000)
    linked = _linked(figures, parser.reader)
    task = _labels_task(parser, [*linked, *others], drawn)
    run.fit("reader", parser.reader, task, Schedule(8000, 64, 2e-3))
    fitted = zip(figures, _each(fitted_to_ink, figures, "fitting"), strict=True)
    boxed = rare_ones_repeated(Example(f.pixels, d, complete=False) for f, d in fitted if d)
    task = detector_task(mixed([*boxed, *others], rare_ones_repeated(drawn)))
    run.fit("detector", parser.detector, task, Schedule(17400, 8))
    real = run.samples_of([*linked, *others], parser)
    made = run.samples_of(drawn[: len(drawn) // 3 + 1], parser)
    task = inspector_task(mixed(real.patches, made.patches))
    run.fit("inspector", parser.inspector, task, Schedule(4500, 128))
    task = heads_task(mixed(real.samples, made.samples))
    run.fit("heads", parser.heads, task, Schedule(4500, 24, 4e-3))
    return run.calibrated(parser, [*_linked(held, parser.reader), *held_others])


def _parted(items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Items to learn from, and every twelfth, which is held back."""
    return [item for n, item in enumerate(items) if n % 12 != 5], list(items[5::12])


def _linked(figures: Sequence[Figure], reader: Network) -> list[Example]:
    diagrams = _each(lambda figure: recovered(figure, reader), figures, "linking")
    return [Example(f.pixels, d, complete=False) for f, d in zip(figures, diagrams, strict=True)]


def fine_tuned(start: Trainable, examples: Sequence[Example], run: Run) -> Trainable:
    """Teach a copy of a parser some diagrams, among generated ones so that it forgets little."""
    diagrams = (example.diagram.model_dump_json().encode() for example in examples)
    out, run = run.folder, run.on(_mark_of(start), *diagrams)
    parser, drawn = deepcopy(start), run.generated(600)
    examples = [example.redrawn() for example in examples]
    task: Task = detector_task(mixed(examples, drawn))
    run.fit("detector", parser.detector, task, Schedule(300, 8, 4e-4, settled=1))
    task = _labels_task(parser, examples, drawn)
    run.fit("reader", parser.reader, task, Schedule(150, 64, 4e-4, settled=1))
    own, made = (
        run.samples_of(examples, parser),
        run.samples_of(drawn[: len(drawn) // 3 + 1], parser),
    )
    task = inspector_task(mixed(own.patches, made.patches))
    run.fit("inspector", parser.inspector, task, Schedule(80, 128, 3e-4, settled=1))
    task = heads_task(mixed(own.samples, made.samples))
    run.fit("heads", parser.heads, task, Schedule(60, 24, 2e-4))
    return run.finish(parser, out)


def _labels_task(parser: Trainable, real: Sequence[Example], drawn: Sequence[Example]) -> Task:
    """Half fresh labels and half labels in figures, where longer ones come more often."""
    alphabet = parser.reader.settings["alphabet"]
    in_figures = mixed(
        *(
            [label for e in pool for label in labels_of(e, alphabet) for _ in label.text[:4]]
            for pool in (real, drawn)
        )
    )

    def draw(rng: np.random.Generator) -> Label:
        fresh = drawn_label(rng) if rng.random() < 0.5 else None
        return fresh if fresh and set(fresh.text) <= set(alphabet) else in_figures(rng)

    return reader_task(draw, alphabet)
