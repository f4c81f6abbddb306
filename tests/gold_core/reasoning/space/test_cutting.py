"""Solids that are sawn, carved, built of cubes or framed, and formulas given as hints."""

from math import pi

import pytest

from gold_core.reasoning import solve

CAN = "A cylinder has radius 2 cm and height 5 cm. Find its volume."


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("A cube frame is made of a wire 36 cm long. What is the surface area of the cube?", 54),
        ("A cube frame is built using a total length of 24 cm of sticks. Find its volume.", 8),
        (
            "The largest possible cube is cut from a cuboid 8 cm by 6 cm by 4 cm. "
            "Find the volume of the cube.",
            64,
        ),
        (
            "A cylinder of radius 3 cm and height 8 cm is carved into the largest possible cone. "
            "Find the volume of the cone.",
            24 * pi,
        ),
        (
            "The largest sphere is carved out of a cube of side 6 cm. "
            "Find the volume of the remaining wood.",
            216 - 36 * pi,
        ),
        (
            "Three identical cubes of edge 2 cm are put together to form a cuboid. "
            "Find the surface area of the cuboid.",
            56,
        ),
        (
            "A cylindrical log 20 dm long is cut into three pieces parallel to its base, and the "
            "surface area increases by 24 dm². What was the volume of the log?",
            120,
        ),
        (
            "A cuboid with a length of 30 cm is cut into two sections along the cross-section, "
            "resulting in an increase of 50 cm² in surface area. Find the volume of the cuboid.",
            750,
        ),
        (f"The volume of a cylinder is given by V = πr²h. {CAN}", 20 * pi),
    ],
)
def test_a_story_of_cutting_or_building(question, value):
    result = solve(None, question)
    assert result.value == pytest.approx(value), result.message


@pytest.mark.parametrize(
    "question",
    [
        "Four cubes of edge 2 cm are put together to form a cuboid. Find its surface area.",
        "A cuboid 30 cm long is cut into two pieces, and the surface area increases by 50 cm². "
        "Find the volume of the cuboid.",
        f"The volume of a cylinder is given by V = 2πr²h. {CAN}",
    ],
)
def test_a_story_that_leaves_the_shape_open_gets_no_value(question):
    assert solve(None, question).value is None
