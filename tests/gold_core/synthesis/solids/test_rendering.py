"""Generated solids are checked against their pixels, and against what geometry says of them."""

from dataclasses import replace
from itertools import count
from math import dist
from random import Random

import numpy as np
import pytest
import shapely

from gold_core.synthesis import ALPHABET, generate
from gold_core.synthesis.solids import polyhedra, revolved
from gold_core.synthesis.solids.catalogue import SETTINGS
from gold_core.synthesis.solids.labelling import label_at_random
from gold_core.synthesis.solids.looks import random_look
from gold_core.synthesis.solids.rendering import rendered
from gold_core.synthesis.solids.scene import Label, Scene
from gold_core.synthesis.solids.space import RECEDING, UPRIGHT, Projection, turned
from tests.solids import PLAIN, STYLE

OBLIQUE, LEVEL = Projection.of(1, 0.4 + 0.3j, 1j), turned(0, 18)


def diagram_of(scene, **look):
    return rendered(scene, STYLE, replace(PLAIN, **look), Random(0), takes_any_view=True).diagram


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.__name__)
def test_the_annotation_lies_on_the_ink(setting):
    for seed in count():
        label_at_random(scene := setting(rng := Random(seed)), rng, replace(STYLE, naming=1))
        look = replace(random_look(STYLE, rng), shading="none", has_outline=True)
        if drawn := rendered(scene, STYLE, look, rng):
            break
    ink, diagram = np.asarray(drawn.picture)[..., 0] < 200, drawn.diagram
    for line in diagram.lines:
        x, y = np.linspace(line.start, line.end, 50).astype(int).T
        assert ink[y, x].mean() > (0.3 if line.dashed else 0.5)
    for left, top, right, bottom in (map(round, symbol.box) for symbol in diagram.symbols):
        assert ink[top:bottom, left:right].any()
    links = {link.symbol: link.target for link in diagram.links}
    for dimension in (one for one in diagram.dimensions if one.symbol in links):
        ends = [diagram.positions[point] for point in links[dimension.symbol].points]
        assert np.allclose(ends, dimension.span, atol=0.05)


@pytest.mark.parametrize(
    ("body", "seen", "hidden"),
    [
        (polyhedra.cuboid(UPRIGHT, 1, 0.8, 0.6), 9, 3),
        (polyhedra.pyramid(UPRIGHT, polyhedra.rectangle(1, 1), 1.1), 5, 3),
        (polyhedra.wedge(RECEDING, 0.8, 0.7, 1), 6, 3),
        (polyhedra.cubes(UPRIGHT, [[1], [1]], 0.4), 11, 5),
    ],
)
def test_hidden_edges_are_dashed_or_left_out(body, seen, hidden):
    dashed = [line.dashed for line in diagram_of(Scene(OBLIQUE, [body])).lines]
    assert (dashed.count(False), dashed.count(True)) == (seen, hidden)
    assert len(diagram_of(Scene(OBLIQUE, [body]), shows_hidden=False).lines) == seen


def test_an_edge_is_cut_exactly_where_it_passes_behind_another():
    step = polyhedra.stepped(RECEDING, [0, 1, 1 + 0.8j, 0.6 + 0.8j, 0.6 + 0.3j, 0.3j], 0.6)
    diagram = diagram_of(Scene(OBLIQUE, [step]), shows_hidden=False)
    (passing,) = [one for one in diagram.incidences if one.kind == "online"]
    assert sum(one.point == passing.point for one in diagram.incidences) == 2


@pytest.mark.parametrize(
    ("scene", "sweeps"),
    [
        (Scene(LEVEL, [revolved.cylinder(UPRIGHT, LEVEL, 0.4, 1)]), []),
        (Scene(LEVEL, [revolved.sphere(UPRIGHT, 0.5)]), [360]),
        (Scene(LEVEL, [revolved.hemisphere(UPRIGHT, 0.5)]), [180]),
        (Scene(OBLIQUE, [revolved.cylinder(RECEDING, OBLIQUE, 0.3, 2)]), [180, 360]),
    ],
)
def test_only_true_circles_are_circles(scene, sweeps):
    circles = diagram_of(scene, shows_hidden=False).circles
    found = sorted(circle.arcs[0][1] if circle.arcs else 360 for circle in circles)
    assert found == pytest.approx(sweeps, abs=0.1)


@pytest.mark.parametrize("dimensioning", [0, 1])
def test_each_label_is_tied_to_what_it_measures(dimensioning):
    cone = revolved.cone(UPRIGHT, LEVEL, 0.4, 1)
    texts = {"diameter": "8 cm", "height": "10 cm", "volume": "V=168 cm³"}
    scene = Scene(LEVEL, [cone], labels=[Label(cone, *item) for item in texts.items()])
    diagram = diagram_of(scene, dimensioning=dimensioning)
    printed = {symbol.id: symbol.text for symbol in diagram.symbols}
    assert {one.measure: printed[one.symbol] for one in diagram.dimensions} == texts
    spans = {one.measure: dist(*one.span) for one in diagram.dimensions if one.span}
    assert spans["height"] / spans["diameter"] == pytest.approx(np.cos(np.radians(18)) / 0.8, 1e-3)
    assert len(diagram.leaders) == 2 * dimensioning


def test_each_seen_face_has_a_tone_of_its_own():
    scene = Scene(OBLIQUE, [polyhedra.cuboid(UPRIGHT, 1, 0.8, 0.6)], shows_hidden=False)
    figure = rendered(scene, STYLE, replace(PLAIN, shading="toned"), Random(0))
    picture, diagram = figure.picture, figure.diagram
    tones = {picture.getpixel((shade.x, shade.y)) for shade in diagram.shades}
    assert len(diagram.shades) == len(tones - {STYLE.paper}) == 3


def test_a_seed_gives_one_solid_with_readable_labels_near_it():
    for seed in range(12):
        figure, again = generate(seed, solids=1), generate(seed, solids=1)
        assert figure.diagram == again.diagram
        assert figure.picture.tobytes() == again.picture.tobytes()
        assert set("".join(symbol.text for symbol in figure.diagram.symbols)) <= set(ALPHABET)
        page = shapely.box(0, 0, *figure.picture.size)
        assert all(page.covers(shapely.Point(at)) for at in figure.diagram.positions.values())
