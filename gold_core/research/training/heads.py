"""The relation heads' samples and joint loss."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.diagram import Diagram
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Task
from gold_core.vision.detection.maps import Detection
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.labels.leaders import with_leaders
from gold_core.vision.labels.reading import read_labels
from gold_core.vision.network import Network
from gold_core.vision.networks.heads import Scores
from gold_core.vision.primitives.components import find_components
from gold_core.vision.relations.anchors import Anchor, anchors_of
from gold_core.vision.relations.candidates import Candidates
from gold_core.vision.relations.layout import (
    ROLES,
    Elements,
    Menu,
    Options,
    Pairs,
    elements_of,
    menu_of,
    pairs_of,
    primitive_ids,
    uses_of,
)

_UNKNOWN = -100  # what torch's losses ignore
_RELATIONS = {"endpoint": 1, "oncircle": 1, "online": 2, "center": 2}
_SLIP = 0.035  # label heights; how far the detector's positions are off


class Answers(NamedTuple):
    """What the heads should say."""

    relations: Tensor
    roles: Tensor
    primitives: Tensor  # 1 or 0 for the options in a symbol's true use, else _UNKNOWN
    options: Tensor
    unlinked: Tensor


class Sample(NamedTuple):
    """One figure, or a batch of them, with its answers."""

    elements: Elements[Tensor]
    pairs: Pairs[Tensor]
    options: Options[Tensor]
    answers: Answers


def sample_of(
    example: Example, detection: Detection, reader: Network, rng: np.random.Generator
) -> Sample:
    """A figure's true elements, shaken a little, as the detector and the reader see them."""
    diagram, height = example.diagram, figure_unit(example.diagram)
    seen = _as_read(_shaken(diagram, _SLIP * height, rng), example, detection, reader)
    anchors = anchors_of(seen, height)
    pairs, menu = pairs_of(seen, height), menu_of(Candidates(seen), anchors, height)
    ids = primitive_ids(diagram)
    kinds = {(i.point, i.shape): _RELATIONS[i.kind] for i in diagram.incidences}
    relations = [kinds.get((ids[p], ids[shape]), 0) for p, shape in pairs.primitives.tolist()]
    answers = Answers(torch.tensor(relations).long(), *_link_answers(example, anchors, menu))
    elements = elements_of(seen, anchors, detection, height)
    return Sample(_in_torch(elements), _in_torch(pairs), _in_torch(menu.options), answers)


def _in_torch(arrays: Any) -> Any:
    return type(arrays)(*map(torch.from_numpy, arrays))


def _shaken(diagram: Diagram, slip: float, rng: np.random.Generator) -> Diagram:
    def near(*values: float) -> tuple[float, ...]:
        return tuple(rng.normal(values, slip).tolist())

    points = [
        p.model_copy(update=dict(zip("xy", near(p.x, p.y), strict=True))) for p in diagram.points
    ]
    symbols = [
        s.model_copy(update={"box": tuple(np.sort(np.reshape(near(*s.box), (2, 2)), 0).ravel())})
        for s in diagram.symbols
        if s.box
    ]
    boxed = {symbol.id for symbol in symbols}
    leaders = [leader for leader in diagram.leaders if {leader.symbol, *leader.via} <= boxed]
    return diagram.replace(points=points, symbols=symbols, links=(), leaders=leaders)


def _as_read(diagram: Diagram, example: Example, detection: Detection, reader: Network) -> Diagram:
    """With the reader's texts, and the detector's leaders where the data has none."""
    diagram = diagram.replace(symbols=read_labels(reader, example.pixels, diagram)[0])
    if example.complete:
        return diagram
    return with_leaders(detection, find_components(detection, example.diagram), diagram)


def _link_answers(example: Example, anchors: list[Anchor], menu: Menu) -> tuple[Tensor, ...]:
    truth = {symbol.id: (symbol, link.target) for symbol, link in example.diagram.readings()}
    candidates, options = Candidates(example.diagram), _in_torch(menu.options)
    owners, shapes = options.symbols[options.rows], options.primitives[options.rows]
    roles = torch.full((len(anchors),), _UNKNOWN)
    primitives = torch.full(shapes.shape, float(_UNKNOWN))
    right = torch.zeros(len(owners), dtype=torch.bool)
    unlinked = torch.zeros(len(anchors), dtype=torch.bool)
    for index, anchor in enumerate(anchors):
        is_text = anchor.symbol.kind == "text"
        if anchor.symbol.id not in truth:
            if example.complete and is_text:
                roles[index], unlinked[index] = ROLES.index("other"), True
            continue
        symbol, target = truth[anchor.symbol.id]
        use = uses_of(symbol.kind)[ROLES.index(symbol.role) if is_text else 0]
        roles[index] = use if is_text else _UNKNOWN
        own = torch.nonzero((owners == index) & (options.uses == use))[:, 0]
        for option in own.tolist():
            if candidates.same(menu.targets[options.rows[option]], target):
                right[option] = True
                primitives[own] = torch.isin(shapes[own], shapes[option]).float()
    return roles, primitives, right, unlinked


def joined(samples: Sequence[Sample]) -> Sample:
    """Many figures as one, with their indices shifted."""
    symbols = shapes = rows = 0
    shifted = []
    for elements, pairs, options, answers in samples:
        pairs = pairs._replace(primitives=pairs.primitives + shapes)
        moved = options._replace(
            symbols=options.symbols + symbols,
            primitives=options.primitives + shapes,
            rows=options.rows + rows,
        )
        shifted.append((elements, pairs, moved, answers))
        symbols, shapes = symbols + len(elements.kinds), shapes + len(elements.types)
        rows += len(options.symbols)
    parts = zip(*shifted, strict=True)
    return Sample(*(type(p[0])(*map(torch.cat, zip(*p, strict=True))) for p in parts))


def heads_task(
    draw: Callable[[np.random.Generator], Sample], *, pairwise: bool = True
) -> Task[Sample]:
    """GOLD's joint loss, and with `pairwise` one for choosing among whole candidates."""

    def losses(model: nn.Module, batch: Sample) -> dict[str, Tensor]:
        elements, pairs, options, answers = batch
        scores: Scores = model(elements, pairs, options)
        known = answers.primitives != _UNKNOWN
        parts = {
            "geo2geo": functional.cross_entropy(scores.relations, answers.relations),
            "text_class": functional.cross_entropy(scores.roles, answers.roles),
            "sym2geo": functional.binary_cross_entropy_with_logits(
                scores.primitives[known], answers.primitives[known]
            ),
        }
        if pairwise:
            parts["choice"] = _choice_loss(scores, options.symbols[options.rows], answers)
        return {name: loss for name, loss in parts.items() if not loss.isnan()}

    return Task(lambda rng, size: joined([draw(rng) for _ in range(size)]), losses)


def _choice_loss(scores: Scores, owners: Tensor, answers: Answers) -> Tensor:
    """The negative log of each symbol's chance of a right option, under a softmax over its own."""
    top = scores.unlinked.detach().scatter_reduce(0, owners, scores.options.detach(), "amax")
    odds, alone = (scores.options - top[owners]).exp(), (scores.unlinked - top).exp()
    everything = alone.index_add(0, owners, odds)
    right = (alone * answers.unlinked).index_add(0, owners, odds * answers.options)
    taught = answers.unlinked.index_add(0, owners, answers.options)
    return -torch.log(right[taught] / everything[taught] + 1e-4).mean()
