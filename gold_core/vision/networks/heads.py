"""GOLD's vector and relation heads (the paper's sections 3.2 and 3.3), with pairwise geometry."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.vision.detection.channels import CHANNELS
from gold_core.vision.networks.module import Module
from gold_core.vision.relations.anchors import LINKED_KINDS, TRAITS
from gold_core.vision.relations.layout import (
    PAIR_MEASURES,
    ROI,
    ROLES,
    TARGET_KINDS,
    USES,
    Elements,
    Options,
    Pairs,
)
from gold_core.vision.relations.pairwise import MEASURES

_WIDTH = 64  # the paper's h
_PAIRWISE_WIDTH = 96
_DROPOUT = 0.25


class Scores(NamedTuple):
    """The heads' logits."""

    relations: Tensor  # for each pair: none, endpoint or oncircle, online or center
    roles: Tensor  # the text class of each symbol
    primitives: Tensor  # GOLD's sym2geo, for the three primitives of each option
    options: Tensor  # each option as a whole
    unlinked: Tensor  # each symbol's rival to its options: that it speaks of nothing


class _Each(nn.Module):
    """One linear layer for each of several classes, all applied to every row."""

    def __init__(self, classes: int, inputs: int) -> None:
        super().__init__()
        self.layers = nn.Linear(inputs, classes * _WIDTH)

    def forward(self, rows: Tensor) -> Tensor:
        return self.layers(rows).unflatten(1, (-1, _WIDTH))

    def chosen(self, rows: Tensor, classes: Tensor) -> Tensor:
        return self(rows)[torch.arange(rows.shape[0]), classes]


def _perceptron(inputs: int, width: int, outputs: int) -> nn.Sequential:
    hidden = (nn.Linear(inputs, width), nn.SiLU(), nn.Linear(width, width), nn.SiLU())
    return nn.Sequential(*hidden, nn.Linear(width, outputs))


class Heads(Module):
    """The flags turn GOLD's three embeddings and our geometry off, for ablations.

    With `pairwise` false, this is the paper's model.
    """

    def __init__(
        self, feature: bool = True, spatial: bool = True, type: bool = True, pairwise: bool = True
    ) -> None:
        super().__init__()
        self.settings = {"feature": feature, "spatial": spatial, "type": type, "pairwise": pairwise}
        self.dropout = nn.Dropout(_DROPOUT)
        self.symbol_feature = nn.Sequential(
            nn.Conv2d(CHANNELS, _WIDTH, 1),
            nn.GroupNorm(1, _WIDTH),  # the paper's batch norm would need many symbols a step
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(_WIDTH * ROI**2, _WIDTH),
        )
        self.symbol_spatial = nn.Linear(4, _WIDTH)
        self.symbol_vector = _Each(len(LINKED_KINDS), 2 * _WIDTH)
        self.shape_feature = nn.Linear(CHANNELS, _WIDTH)
        self.shape_place = _Each(3, 4)
        self.shape_spatial = nn.Linear(_WIDTH, _WIDTH)
        self.shape_type = nn.Embedding(3, _WIDTH)
        self.shape_vector = nn.Linear(_WIDTH, _WIDTH)
        self.text_class = nn.Sequential(
            nn.Linear(_WIDTH, _WIDTH), nn.ReLU(), nn.Linear(_WIDTH, len(ROLES))
        )
        self.geo2geo = nn.Sequential(nn.Linear(_WIDTH, _WIDTH), nn.ReLU(), nn.Linear(_WIDTH, 3))
        self.shape_for_use = _Each(len(USES), _WIDTH)
        self.shape_side = nn.Parameter(torch.randn(len(USES), _WIDTH, _WIDTH) / _WIDTH**0.5)
        self.symbol_side = _Each(len(USES), _WIDTH)
        self.sym2geo = nn.Linear(_WIDTH, 1)
        self.text_traits = _perceptron(TRAITS, _WIDTH, len(ROLES))
        self.pair_geometry = _perceptron(PAIR_MEASURES, _WIDTH // 2, 3)
        self.option_geometry = nn.ModuleList(
            _perceptron(MEASURES + TRAITS, _PAIRWISE_WIDTH, len(USES)) for _ in TARGET_KINDS
        )
        self.trust = nn.Parameter(torch.tensor([0.3, 0.3]))  # in the text class and in sym2geo

    def forward(
        self, elements: Elements[Tensor], pairs: Pairs[Tensor], options: Options[Tensor]
    ) -> Scores:
        """Every head's logits."""
        symbols, shapes = self._symbol_vectors(elements), self._shape_vectors(elements)
        roles = self.text_class(symbols)
        if self.settings["pairwise"]:
            roles = roles + self.text_traits(elements.traits)
        owners = options.symbols[options.rows]
        primitives = self._primitive_links(symbols, shapes, options)
        is_text = elements.kinds == 0
        chances = roles.log_softmax(dim=1) * is_text[:, None]
        of_role = chances[owners, options.uses.clamp(max=len(ROLES) - 1)]
        # The log of a sigmoid, in a form that does not underflow in the exported graph.
        of_primitives = -functional.softplus(-primitives).mean(dim=1)
        if self.settings["pairwise"]:
            geometry = self._geometry(elements, options)[options.rows, options.uses]
            whole = geometry + self.trust[0] * of_role + self.trust[1] * of_primitives.detach()
            unlinked = self.trust[0] * chances[:, -1]
        else:  # the paper picks the text class first, and then its likeliest primitives
            best = chances.argmax(dim=1)
            whole = of_primitives - 1e3 * (is_text[owners] & (best[owners] != options.uses))
            unlinked = torch.where(is_text & (best == len(ROLES) - 1), 0.0, -1e2)
        return Scores(self._relations(pairs, shapes), roles, primitives, whole, unlinked)

    def infer(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        """From the fields of `Elements`, `Pairs` and `Options` to those of `Verdicts`."""
        fields = iter(inputs)
        parts = (kind(*(next(fields) for _ in kind._fields)) for kind in (Elements, Pairs, Options))
        scores: Scores = self(*parts)
        return scores.relations.softmax(dim=1), scores.options, scores.unlinked

    def _relations(self, pairs: Pairs[Tensor], shapes: Tensor) -> Tensor:
        logits = self.geo2geo(shapes[pairs.primitives].sum(dim=1))
        return logits + self.pair_geometry(pairs.measures) if self.settings["pairwise"] else logits

    def _symbol_vectors(self, elements: Elements[Tensor]) -> Tensor:
        feature = self.dropout(self.symbol_feature(elements.regions)) * self.settings["feature"]
        spatial = self.symbol_spatial(4 * elements.boxes - 2) * self.settings["spatial"]
        return self.symbol_vector.chosen(torch.cat([feature, spatial], 1), elements.kinds).relu()

    def _shape_vectors(self, elements: Elements[Tensor]) -> Tensor:
        place = self.shape_place.chosen(4 * elements.places - 2, elements.types)
        total = (
            self.dropout(self.shape_feature(elements.pooled)) * self.settings["feature"]
            + self.shape_spatial(place).relu() * self.settings["spatial"]
            + self.shape_type(elements.types) * self.settings["type"]
        )
        return self.shape_vector(total).relu()

    def _primitive_links(self, symbols: Tensor, shapes: Tensor, options: Options[Tensor]) -> Tensor:
        """Equation 7, whose layer on two joined vectors is applied to each half apart."""
        of_shapes = torch.einsum("sui,uio->suo", self.shape_for_use(shapes).relu(), self.shape_side)
        uses = options.uses[:, None]
        ours = options.symbols[options.rows, None] * len(USES) + uses
        theirs = options.primitives[options.rows] * len(USES) + uses
        joined = functional.embedding(ours, self.symbol_side(symbols).flatten(0, 1))
        joined = joined + functional.embedding(theirs, of_shapes.flatten(0, 1))
        return self.sym2geo(joined.relu())[..., 0]

    def _geometry(self, elements: Elements[Tensor], options: Options[Tensor]) -> Tensor:
        inputs = torch.cat([options.measures, elements.traits[options.symbols]], dim=1)
        logits = inputs.new_zeros(inputs.shape[0], len(USES))
        for kind, perceptron in enumerate(self.option_geometry):
            rows = (options.kinds == kind).nonzero()[:, 0]
            logits[rows] = perceptron(inputs[rows]).to(logits.dtype)
        return logits
