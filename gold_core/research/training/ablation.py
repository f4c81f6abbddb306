"""GOLD's own heads, with each embedding on and off, against ours."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from gold_core.research.datasets.geometry3k import Figure
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Schedule
from gold_core.research.training.heads import heads_task
from gold_core.research.training.recipes import Run, mixed
from gold_core.research.training.recovery import recovered
from gold_core.vision.networks.heads import Heads
from gold_core.vision.parser import Parser

_VARIANTS = {
    "ours": {},
    "GOLD": {"pairwise": False},
    "GOLD without feature": {"pairwise": False, "feature": False},
    "GOLD without spatial": {"pairwise": False, "spatial": False},
    "GOLD without type": {"pairwise": False, "type": False},
}
_FIGURES = 600  # real ones, and as many generated
_SCHEDULE = Schedule(600, 24, 4e-3)


def ablation(parser: Parser, taught: Sequence[Figure], held: Sequence[Figure]) -> dict[str, float]:
    """Train each variant alike on one parser's features, and give its relation F1 on `held`."""
    table: dict[str, float] = {}
    with TemporaryDirectory() as folder:
        run = Run(Path(folder)).on()
        real = [Example(f.pixels, recovered(f, parser.reader), False) for f in taught[:_FIGURES]]
        draw = mixed(
            *(run.samples_of(pool, parser).samples for pool in (real, run.generated(_FIGURES)))
        )
        for name, settings in _VARIANTS.items():
            heads, scores = Heads(**settings), DiagramScores()
            task = heads_task(draw, pairwise=heads.settings["pairwise"])
            run.fit(name, heads, task, _SCHEDULE)
            for figure in held:
                found = replace(parser, heads=heads).parse(Image.fromarray(figure.pixels))
                scores.add_relations(found, figure.reference)
            table |= {f"{name}: {kind} %": score for kind, score in scores.percentages().items()}
    return table
