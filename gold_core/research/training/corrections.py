"""Corrected diagrams as examples, and a parser's scores on some that are held back."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.research.training.example import Example
from gold_core.research.training.solid_links import with_solid_links
from gold_core.vision.detection.maps import dark_on_light
from gold_core.vision.image.ink import Pixels
from gold_core.vision.parser import Parser

_LEAST = 2


def examples_of(pairs: Iterable[tuple[Image.Image, Diagram]]) -> list[Example]:
    """The diagrams that can teach: they have strokes, and boxes for their symbols."""
    return [
        _example(dark_on_light(np.asarray(picture)), diagram)
        for picture, diagram in pairs
        if (diagram.lines or diagram.circles)
        and (not diagram.symbols or any(s.box for s in diagram.symbols))
    ]


def _example(pixels: Pixels, diagram: Diagram) -> Example:
    diagram, is_linked = with_solid_links(pixels, diagram)
    return Example(pixels, diagram, is_linked and all(symbol.box for symbol in diagram.symbols))


def split(
    examples: Sequence[Example], share: float, seed: int
) -> tuple[list[Example], list[Example]]:
    """Examples to train on, and a share of them held back."""
    if len(examples) < _LEAST:
        raise InputError(
            f"Training needs at least {_LEAST} approved diagrams with boxes round their labels; "
            f"found {len(examples)}."
        )
    shuffled = [examples[n] for n in np.random.default_rng(seed).permutation(len(examples))]
    held = min(max(round(share * len(examples)), share > 0), len(examples) - 1)
    return shuffled[held:], shuffled[:held]


def scores_on(parser: Parser, examples: Iterable[Example]) -> dict[str, float]:
    """How well a parser reads examples."""
    scores = DiagramScores()
    for example in examples:
        found = example.read_by(parser)
        scores.add_elements(found, example.diagram)
        scores.add_relations(found, example.diagram)
    return scores.percentages()
