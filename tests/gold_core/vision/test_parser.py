"""The shipped parser on the project's own examples, as drawn and as people save them."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

import gold_core
from gold_core.diagram import printed_names
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.synthesis import generate
from gold_core.synthesis.examples import load_examples
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.parser import NO_FIGURE

EXAMPLES = {example.title: example for example in load_examples()}


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_is_read_exactly_and_solved(title):
    example = EXAMPLES[title]
    diagram = gold_core.parse(example.image)
    assert DiagramScores().add_relations(diagram, example.diagram, example.text) == []
    result = gold_core.solve(text=example.text, diagram=diagram)
    assert (result.status, result.value) == ("verified", pytest.approx(example.value, rel=0.01))


def _jpeg(picture):
    picture.save(data := BytesIO(), "JPEG", quality=40)
    return data.getvalue()


SAVED = {
    "jpeg": _jpeg,
    "grey": ImageOps.grayscale,
    "light on dark": ImageOps.invert,
    "small": lambda picture: ImageOps.contain(picture, (220, 220)),
    "large": lambda picture: ImageOps.contain(picture, (3000, 3000)),
    "wide margins": lambda picture: ImageOps.expand(picture, (900, 100, 300, 700), "white"),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_way_of_saving_does_not_change_the_answer(way):
    example = EXAMPLES["Exterior angle"]
    picture = SAVED[way](Image.open(example.image).convert("RGB"))
    assert gold_core.solve(picture, example.text).value == pytest.approx(example.value)


def test_positions_are_in_the_pixels_of_the_original():
    example = EXAMPLES["Altitude"]
    picture = Image.open(example.image).convert("RGB")
    enlarged = ImageOps.expand(ImageOps.scale(picture, 3), (500, 200, 0, 0), "white")
    diagram = gold_core.parse(enlarged)
    found = {name: diagram.positions[p] for p, name in printed_names(diagram).items()}
    assert found.keys() == set(printed_names(example.diagram).values())
    for point, name in printed_names(example.diagram).items():
        x, y = example.diagram.positions[point]
        assert found[name] == pytest.approx((3 * x + 500, 3 * y + 200), abs=6)


def test_only_the_filled_faces_are_shaded():
    example = EXAMPLES["Shaded region"]
    diagram = gold_core.parse(example.image)
    (circle,) = diagram.circles
    assert len(diagram.shades) == 4
    assert all(np.hypot(s.x - circle.x, s.y - circle.y) > circle.radius for s in diagram.shades)


def test_a_link_lists_its_readings_likeliest_first():
    for link in gold_core.parse(EXAMPLES["Crossing chords"].image).links:
        chances = [candidate.confidence for candidate in link.candidates]
        assert chances == sorted(chances, reverse=True)
        assert link.target in [candidate.target for candidate in link.candidates]


def test_unseen_generated_figures_are_mostly_read():
    scores = DiagramScores()
    for seed in range(10**8, 10**8 + 20):
        figure = generate(seed, "textbook", solids=0)
        scores.add_elements(gold_core.parse(figure.picture), figure.diagram)
    assert min(scores.percentages()[kind] for kind in ("points", "lines", "symbols")) > 85


NOT_FIGURES = {
    "white": Image.new("RGB", (400, 300), "white"),
    "black": Image.new("RGB", (400, 300), "black"),
    "gradient": Image.linear_gradient("L"),
    "noise": Image.fromarray(np.random.default_rng(0).integers(256, size=(300, 400, 3), dtype="B")),
}


@pytest.mark.parametrize("name", NOT_FIGURES)
def test_a_picture_without_a_figure_is_refused(name):
    with pytest.raises(gold_core.InputError, match="speckled" if name == "noise" else NO_FIGURE):
        gold_core.parse(NOT_FIGURES[name])


@pytest.mark.parametrize("size", [(1, 1), (5000, 3)])
def test_a_sliver_is_refused(size):
    with pytest.raises(gold_core.InputError, match="under 16 pixels"):
        gold_core.parse(Image.new("RGB", size, "white"))


def test_a_capital_beside_a_bare_line_names_a_point_on_it():
    example = EXAMPLES["Altitude"]
    picture = ImageOps.expand(Image.open(example.image).convert("RGB"), (0, 0, 0, 120), "white")
    draw, size = ImageDraw.Draw(picture), round(1.1 * figure_unit(example.diagram))
    middle, level = picture.width / 2, picture.height - 70
    draw.line([(30, level), (picture.width - 30, level)], "black", 2)
    draw.text((middle, level + 6), "M", "black", ImageFont.load_default(size), "mt")
    diagram = gold_core.parse(picture)
    (point,) = (point for point, name in printed_names(diagram).items() if name == "M")
    assert diagram.positions[point] == pytest.approx((middle, level), abs=5)
    assert [i.kind for i in diagram.incidences if i.point == point] == ["online"]
