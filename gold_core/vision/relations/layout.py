"""A figure as the relation heads take it: its elements, and the options for its links."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, zip_longest
from typing import Generic, NamedTuple, TypeVar, get_args

import numpy as np

from gold_core.diagram import Diagram, Target
from gold_core.diagram.record import MARK_TARGETS, TEXT_TARGETS, Role, TargetKind
from gold_core.vision.detection.channels import CHANNELS, STRIDE
from gold_core.vision.detection.maps import Detection
from gold_core.vision.image.ink import Floats, rim, sample
from gold_core.vision.image.plane import cross, length, off_segment, unit
from gold_core.vision.network import Network
from gold_core.vision.relations.anchors import LINKED_KINDS, TRAITS, Anchor, traits_of
from gold_core.vision.relations.candidates import Candidates, Choice
from gold_core.vision.relations.pairwise import MEASURES, Pairwise

ROLES: tuple[Role, ...] = (*TEXT_TARGETS, "other")
TARGET_KINDS: tuple[TargetKind, ...] = get_args(TargetKind)
# A use is what GOLD keeps a sym2geo head for: a role of text, or a kind of mark.
USES = [*TEXT_TARGETS.values(), *MARK_TARGETS.values()]
ROI = 3
PAIR_MEASURES = 5
Array = TypeVar("Array")  # numpy's in the parser, and torch's in a network

_KEPT = {"point": 5, "line": 5, "circle": 2, "segment": 12, "angle": 16, "arc": 12, "region": 4}
_NEAR = 3.0  # label heights; a point further from a shape is not asked about


class Elements(NamedTuple, Generic[Array]):
    """What GOLD's vector heads see. Primitives are the points, then lines, then circles."""

    regions: Array  # RoIAlign of each symbol's box on P2
    boxes: Array
    kinds: Array  # in LINKED_KINDS
    traits: Array
    pooled: Array  # P2 averaged over each primitive's mask
    places: Array
    types: Array  # 0 point, 1 line, 2 circle


class Pairs(NamedTuple, Generic[Array]):
    """The geo2geo questions: a point and a shape near it."""

    primitives: Array
    measures: Array


class Options(NamedTuple, Generic[Array]):
    """The sym2geo questions. A row is a symbol with a candidate; an option is a row in one use."""

    symbols: Array
    kinds: Array  # in TARGET_KINDS
    primitives: Array  # three a row, the first repeated where there are fewer
    measures: Array
    rows: Array
    uses: Array


class Verdicts(NamedTuple):
    """What the heads say."""

    relations: Floats  # each pair's chances: none, endpoint or oncircle, online or center
    options: Floats  # each option's logit
    unlinked: Floats  # each symbol's logit of speaking of nothing


def blank_inputs(rows: int) -> list[np.ndarray]:
    """The fields of `Elements`, `Pairs` and `Options`, each with some rows of zeros."""

    def floats(*shape: int) -> np.ndarray:
        return np.zeros((rows, *shape), np.float32)

    def indices(*shape: int) -> np.ndarray:
        return np.zeros((rows, *shape), np.int64)

    symbols = floats(CHANNELS, ROI, ROI), floats(4), indices(), floats(TRAITS)
    return [
        *Elements(*symbols, floats(CHANNELS), floats(4), indices()),
        *Pairs(indices(2), floats(PAIR_MEASURES)),
        *Options(indices(), indices(), indices(3), floats(MEASURES), indices(), indices()),
    ]


def verdicts(
    heads: Network,
    elements: Elements[np.ndarray],
    pairs: Pairs[np.ndarray],
    options: Options[np.ndarray] | None = None,
) -> Verdicts:
    """Ask the heads. Each input gets a blank last row, since a graph takes no empty array."""
    given = zip_longest((*elements, *pairs, *(options or ())), blank_inputs(1))
    inputs = [blank if rows is None else np.concatenate([rows, blank]) for rows, blank in given]
    return Verdicts(*(output[:-1] for output in heads.run(*inputs)))


def primitive_ids(diagram: Diagram) -> list[str]:
    """The ids of the primitives, in the order of `Elements`."""
    return [
        *diagram.positions,
        *(line.id for line in diagram.lines),
        *(c.id for c in diagram.circles),
    ]


def elements_of(
    diagram: Diagram, anchors: list[Anchor], detection: Detection, height: float
) -> Elements[np.ndarray]:
    """Gather each element's features and position."""
    steps = (np.arange(ROI) + 0.5) / ROI
    grid = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    boxes = np.array([anchor.symbol.box for anchor in anchors]).reshape(-1, 2, 2)
    regions = _sampled(detection, boxes[:, :1] + grid * (boxes[:, 1:] - boxes[:, :1]))
    masks = [
        *(rim(p.x, p.y, 2 / detection.frame.scale, np.arange(16) * 22.5) for p in diagram.points),
        *(np.linspace(line.start, line.end, 16) for line in diagram.lines),
        *(rim(c.x, c.y, c.radius, np.arange(16) * 22.5) for c in diagram.circles),
    ]
    places = [
        *((p.x, p.y, 0, 0) for p in diagram.points),
        *((*line.start, *line.end) for line in diagram.lines),
        *((c.x, c.y, c.radius, 0) for c in diagram.circles),
    ]
    side = max(diagram.width, diagram.height)
    counts = (len(diagram.points), len(diagram.lines), len(diagram.circles))
    return Elements(
        regions=regions.reshape(-1, CHANNELS, ROI, ROI),
        boxes=_floats(boxes.reshape(-1, 4) / side),
        kinds=_indices([LINKED_KINDS.index(anchor.symbol.kind) for anchor in anchors]),
        traits=_floats(traits_of(anchors, height)),
        pooled=_sampled(detection, np.array(masks).reshape(-1, 16, 2)).mean(axis=2),
        places=_floats(places).reshape(-1, 4) / side,
        types=_indices(np.repeat(range(3), counts)),
    )


def _sampled(detection: Detection, positions: Floats) -> np.ndarray:
    """P2 at positions (n, m, 2) of the picture, as (n, channels, m)."""
    cells = detection.frame.into(positions) / STRIDE
    return np.stack([sample(channel, cells) for channel in detection.features], axis=1)


def pairs_of(diagram: Diagram, height: float) -> Pairs[np.ndarray]:
    """Each point with each line and circle that it could be related to."""
    points = np.array(list(diagram.positions.values())).reshape(-1, 2) / height
    tables: list[tuple[Floats | float, ...]] = []
    for line in diagram.lines:
        start, end = np.array([line.start, line.end]) / height
        to_end = np.minimum(length(points - start), length(points - end))
        aside = abs(cross(unit(end - start), points - start))
        tables.append((off_segment(points, start, end), to_end, aside, length(end - start), 0))
    for circle in diagram.circles:
        radius = circle.radius / height
        distance = length(points - np.array([circle.x, circle.y]) / height)
        off_rim = abs(distance - radius)
        tables.append((np.minimum(off_rim, distance), distance, off_rim, radius, 1))
    measures = np.array([np.broadcast_arrays(*table) for table in tables])
    measures = measures.reshape(len(tables), PAIR_MEASURES, len(points))
    shapes, near = np.nonzero(measures[:, 0] < _NEAR)
    return Pairs(
        _indices(np.stack([near, shapes + len(points)], axis=1)),
        _floats(np.log1p(10 * measures[shapes, :, near])),
    )


@dataclass(frozen=True)
class Menu:
    """The options, with the target of each of their rows."""

    options: Options[np.ndarray]
    targets: list[Target]


def menu_of(candidates: Candidates, anchors: list[Anchor], height: float) -> Menu:
    """For each symbol, its nearest candidates of every kind that it can be linked to."""
    numbers = {shape: n for n, shape in enumerate(primitive_ids(candidates.diagram))}
    rows: list[tuple[int, int, Choice, Floats]] = []
    options: list[tuple[int, int]] = []
    pairwise = Pairwise(candidates, anchors, height)
    for number, kind in enumerate(TARGET_KINDS if anchors else ()):
        choices = getattr(candidates, kind)
        if kind == "segment":
            choices = choices + _dimensioned(candidates, anchors, height)
        if not choices:
            continue
        tables = pairwise.measure(kind, choices)
        for symbol, (anchor, table) in enumerate(zip(anchors, tables, strict=True)):
            uses = [use for use in uses_of(anchor.symbol.kind) if kind in USES[use]]
            for nearest in table[:, 0].argsort()[: _KEPT[kind] if uses else 0]:
                options += [(len(rows), use) for use in uses]
                rows.append((symbol, number, choices[nearest], table[nearest]))
    primitives = [[numbers[shape] for shape in (row[2].primitives * 3)[:3]] for row in rows]
    return Menu(
        Options(
            symbols=_indices([row[0] for row in rows]),
            kinds=_indices([row[1] for row in rows]),
            primitives=_indices(primitives).reshape(-1, 3),
            measures=_floats([row[3] for row in rows]).reshape(-1, MEASURES),
            rows=_indices([row for row, _ in options]),
            uses=_indices([use for _, use in options]),
        ),
        [row[2].target for row in rows],
    )


def uses_of(kind: str) -> range:
    """The uses open to a kind of symbol."""
    if kind == "text":
        return range(len(TEXT_TARGETS))
    use = len(TEXT_TARGETS) + list(map(str, MARK_TARGETS)).index(kind)
    return range(use, use + 1)


def _dimensioned(candidates: Candidates, anchors: list[Anchor], height: float) -> list[Choice]:
    """Pairs of points that no line joins, but that a dimension line runs beside and spans."""
    spans = [anchor.heads[1] - anchor.heads[0] for anchor in anchors if anchor.heads is not None]
    if not spans:
        return []
    joined = {frozenset(choice.primitives) for choice in candidates.segment}
    either_way = np.concatenate([spans, np.negative(spans)])
    return [
        candidates.between(one, other)
        for (one, start), (other, end) in combinations(candidates.at.items(), 2)
        if {one, other} not in joined and length(either_way - (end - start)).min() < height
    ]


def _floats(values: Sequence | Floats) -> np.ndarray:
    return np.array(values, np.float32)


def _indices(values: Sequence | np.ndarray) -> np.ndarray:
    return np.array(values, np.int64)
