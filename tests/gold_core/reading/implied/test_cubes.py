"""Stacks of cubes, from their true diagrams."""

from random import Random

import pytest

from gold_core.reading.implied.flat import Flat
from gold_core.reading.implied.stacks import stack_in
from gold_core.reasoning import solve
from gold_core.synthesis.solids import catalogue, polyhedra
from gold_core.synthesis.solids.rendering import rendered
from gold_core.synthesis.solids.scene import Scene
from gold_core.synthesis.solids.space import UPRIGHT, Projection
from tests.solids import PLAIN, STYLE

OBLIQUE = Projection.of(1, 0.4 + 0.35j, 1j)
STEPS = [[2, 3], [1, 1], [0, 1]]  # 8 cubes, with 30 faces outside


def diagram_of(scene):
    return rendered(scene, STYLE, PLAIN, Random(0), takes_any_view=True).diagram


def stack(heights):
    return diagram_of(Scene(OBLIQUE, [polyhedra.cubes(UPRIGHT, heights, 0.3)], shows_hidden=False))


@pytest.mark.parametrize("seed", range(12))
def test_the_cubes_of_any_stack_are_counted(seed):
    scene = catalogue.stack(Random(seed))
    assert stack_in(Flat(diagram_of(scene))).cubes == scene.bodies[0].part.heights.sum()


@pytest.mark.parametrize(
    ("question", "value", "unit"),
    [
        ("How many cubes are there in the solid?", 8, None),
        ("The solid is made of unit cubes. What is its volume?", 8, None),
        ("This shape is built from centimetre cubes. Work out its volume.", 8, "cm³"),
        ("The solid is made from 2 cm cubes. Find its surface area.", 120, "cm²"),
        ("The edge of each small cube is 3 m. Find the volume of the stack.", 216, "m³"),
        ("Each cube has a volume of 8 cm³. What is the surface area of the solid?", 120, "cm²"),
        ("8 cubes, each with an edge of 2 in, are glued together. Find the volume.", 64, "in³"),
        ("A model is made of 8 centimetre cubes. Find its surface area.", 30, "cm²"),
        ("2 cm cubes are piled in a corner. Find the area that is exposed.", 60, "cm²"),
        ("Cubes are stacked in the corner of a room. How many faces are visible?", 15, None),
        ("Each cube is 1 cubic unit. Find the volume of the figure.", 8, None),
    ],
)
def test_a_stack_is_answered(question, value, unit):
    result = solve(stack(STEPS), question)
    assert (result.value, result.unit) == (pytest.approx(value), unit), result.message
    assert result.status in ("verified", "computed")


@pytest.mark.parametrize(
    "question",
    [
        "How many more cubes are needed to make a large cube?",
        "How many cubes are needed to make a large cube?",
        "How many unit cubes make up the cuboid?",
        "How many cubes have three faces painted?",
        "How many cubes can be seen?",
        "How many cubes touch the table?",
        "The solid is made of 9 unit cubes. Find its surface area.",
        "The solid is made of 8 cm cubes. Find its volume.",
        "The solid is made of cubes. Find its volume.",
        "The solid is made of unit cubes. Find its exposed surface area.",
        "The solid is made of unit cubes. Find the area of its front.",
    ],
)
def test_another_question_is_not_taken_for_one_of_those(question):
    assert solve(stack(STEPS), question).status not in ("verified", "computed")


def test_a_place_that_cannot_be_seen_leaves_the_count_in_doubt():
    result = solve(stack([[3, 0], [3, 3], [3, 3]]), "How many cubes are there?")
    assert (result.status, result.value) == ("unverified", 15)
