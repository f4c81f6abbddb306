"""The school formulas and the meshes share nothing, so each checks the other."""

import math
import random

import pytest

from gold_core.algebra.expressions import evaluate
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Part, Thing
from gold_core.reasoning.mensuration.models import MODELS
from gold_core.reasoning.space import compounds, models

SOLIDS = [name for name, model in MODELS.items() if model.build.__module__ == models.__name__]


def test_every_solid_of_the_catalogue_has_a_model():
    solids = {name for name, shape in SHAPES.items() if shape.dimension == 3 and shape.formulas}
    assert solids == set(SOLIDS)


@pytest.mark.parametrize("name", SOLIDS)
def test_each_formula_holds_on_the_mesh(name):
    rng = random.Random(name)
    for scale in (0.01, 1, 1000):
        values = [scale * rng.uniform(1, 9) for _ in MODELS[name].parameters]
        measures = MODELS[name].build(*values)
        assert set(SHAPES[name].attributes) <= set(measures)
        for formula in SHAPES[name].formulas:
            left, right = (
                evaluate(side, lambda q, m=measures: m[q.names[0]]) for side in formula[0]
            )
            assert left == pytest.approx(right, rel=1e-5), formula.reason


def built(parts):
    """A compound of (shape, parameters, is_cut), with each thing's measures."""
    things = {f"part {n}": Thing(f"part {n}", part[0]) for n, part in enumerate(parts)}
    named = list(zip(things, parts, strict=True))
    measures = {name: MODELS[part[0]].build(*part[1]) for name, part in named}
    whole = Thing("solid", "compound", tuple(Part(name, part[2]) for name, part in named))
    measures["solid"] = compounds.measure(whole, things, measures)
    return compounds.links(whole, things), measures


def random_compound(rng):
    radius, height = rng.uniform(2, 9), rng.uniform(9, 20)
    body = rng.choice([("cylinder", (radius, height)), ("cuboid", (2 * radius,) * 2 + (height,))])

    def cap(most):
        r = most * rng.choice([1, rng.uniform(0.3, 0.95)])
        return rng.choice(
            [
                ("cone", (r, rng.uniform(1, height / 2))),
                ("hemisphere", (min(r, 0.45 * height),)),
                ("square pyramid", (1.4 * r, rng.uniform(1, height / 2))),
            ]
        )

    match rng.choice(["capped", "both ends", "two points", "tiers", "hollowed", "drilled"]):
        case "capped":
            return [(*body, False), (*cap(radius), False)]
        case "both ends":
            return [(*cap(radius), False), (*body, False), (*cap(radius), False)]
        case "two points":
            return [("hemisphere", (radius,), False), (*cap(radius), False)]
        case "tiers":
            tier = ("frustum", (0.9 * radius, 0.6 * radius, 2), False)
            return [(*body, False), tier, ("cylinder", (0.4 * radius, 3), False)]
        case "hollowed":
            return [(*body, False), *((*cap(0.9 * radius), True) for _ in range(rng.randint(1, 2)))]
    hole = rng.choice([("cylinder", (radius / 2, height)), ("cuboid", (radius, 1, height))])
    return [(*body, False), (*hole, True)]


@pytest.mark.parametrize("seed", range(40))
def test_formulas_and_meshes_agree_on_joined_and_cut_solids(seed):
    links, measures = built(random_compound(random.Random(seed)))
    assert len(links) == 3
    for link in links:
        left, right = (
            evaluate(side, lambda q: measures[q.names[0]][q.names[1]]) for side in link.equation
        )
        assert left == pytest.approx(right, rel=2e-5), link.reason


@pytest.mark.parametrize(
    ("parts", "volume", "area"),
    [
        ([("hemisphere", (3,), False), ("cone", (3, 4), False)], 30, 33),
        ([("cylinder", (3, 4), False), ("cone", (3, 4), True)], 24, 48),
    ],
)
def test_a_textbook_compound(parts, volume, area):
    solid = built(parts)[1]["solid"]
    assert solid["volume"] == pytest.approx(volume * math.pi, rel=1e-5)
    assert solid["surface area"] == pytest.approx(area * math.pi, rel=1e-5)
