"""Solids that are cut, joined, carved or tipped. The keys in the text file are model-labelled."""

from pathlib import Path

import pytest

from gold_core.diagram import Diagram, Dimension, Solid, Symbol
from gold_core.reasoning import solve

LINES = Path(__file__).with_name("solid_stories.txt").read_text(encoding="utf-8").splitlines()
ROD = "A cylinder has radius 2 cm and height 9 cm."


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:60])
def test_a_story_is_verified(line):
    key, text = line.split(" | ")
    result = solve(None, text)
    assert (result.status, result.value) == ("verified", pytest.approx(float(key), rel=0.004))


@pytest.mark.parametrize(
    "text",
    [
        f"{ROD} It is cut into two pieces. By how much does the surface area increase?",
        f"{ROD} It is cut into 3 sections. What is the surface area of each section?",
        f"{ROD} It is cut into 4 equal sections. Find the total surface area of 2 sections.",
        f"{ROD} It is cut into 3 sections. The surface area increases by ( ) bases.",
        f"{ROD} It is cut into 3 sections. By what percent does the surface area increase?",
        "A cube of edge 4 cm is cut into 4 cuboids. By how much does the surface area increase?",
        "A cuboid 5 cm by 4 cm by 3 cm is cut in half. How much does the surface area increase?",
        "Four cubes of edge 1 cm are joined into a cuboid. The surface area is reduced by ( ).",
        f"{ROD} A cone of radius 1 cm is cut from it. Find the volume of the frustum.",
        f"{ROD} It is nearly full. How many litres of water are in it?",
        "Some faces of a cube of edge 5 cm are painted. Find the painted area.",
        "A hollow pipe 50 cm long has an outer radius of 4 cm. Find the volume of metal in it.",
        f"{ROD} Some water is poured out. How deep is the water?",
        f"{ROD} An ant crawls from one point to another. Find the shortest distance.",
        "A cuboid 5 cm by 4 cm by 1 cm is painted and cut into 1 cm cubes. How many cubes have "
        "exactly two painted faces?",
        "A cube of side 2 cm is cut out of a cube of side 6 cm. Find the remaining surface area.",
    ],
)
def test_a_cut_that_is_not_fixed_gets_no_answer(text):
    assert solve(None, text).value is None


def drawn(kind, *free, **sizes):
    texts = [*(f"{size} cm" for size in sizes.values()), *free]
    return Diagram(
        width=400,
        height=300,
        symbols=[
            Symbol(id=f"s{n}", kind="text", role="len", text=text, box=(40 * n, 5, 40 * n + 30, 25))
            for n, text in enumerate(texts)
        ],
        solids=[Solid(id="solid0", kind=kind, outline=[[(20, 30), (200, 30), (200, 200)]])],
        dimensions=[
            Dimension(symbol=f"s{n}", solid="solid0", measure=name) for n, name in enumerate(sizes)
        ],
    )


BOX = drawn("cuboid", length=6, width=4, height=3)


@pytest.mark.parametrize(
    "story",
    [
        "Mia picks six of her 20 cards and tapes them together into a cuboid.",
        "Some cubes, each 1 cm along the edge, are packed to make the cuboid.",
        "Each of 3 pupils was handed a sheet, and folded it to form a rectangular box.",
    ],
)
def test_a_story_of_how_the_drawn_solid_was_made_is_passed_over(story):
    result = solve(BOX, f"{story} What is the volume of the cuboid?")
    assert (result.status, result.value) == ("unverified", 72)
    assert story[:20] in result.message


@pytest.mark.parametrize(
    "text",
    [
        "Tom makes each of the 3 edges twice what it was. What is the volume of the cuboid?",
        "Tom cuts 2 corners off the cuboid. What is its volume?",
        "Tom cuts 2 corners off the cuboid. What is the volume of the cuboid now?",
        "Tom stacks 2 such cuboids and ties them. What is the volume of the cuboid?",
        "Tom puts 2 stones and a key in the rectangular tank. What is the volume of the key?",
        "Tom makes the cuboid of 5 boards, with no lid. What is the surface area of the cuboid?",
    ],
)
def test_a_story_that_may_alter_the_drawn_solid_gets_no_answer(text):
    assert solve(BOX, text).value is None


def test_a_picture_with_measures_that_the_words_lack_withholds_their_answer():
    result = solve(drawn("cone", "7", "12"), f"{ROD} Find the volume of the cylinder.")
    assert (result.status, result.value) == ("unsolved", None)
    assert solve(drawn("cone", "7"), "A cylinder has radius 2 cm. Find its volume.").value is None


@pytest.mark.parametrize(
    "text",
    [
        "Three cubes of edge 2 cm are placed in a corner. Find the area of the exposed surfaces.",
        "A cube of edge 3 cm stands on a table. Find the visible area.",
    ],
)
def test_what_is_exposed_of_a_standing_solid_is_not_its_whole_surface(text):
    assert solve(None, text).value not in (72, 54)


CAN = drawn("cylinder", radius=2, height=5)
TANK = drawn("cuboid", length=8, width=5, height=4, **{"water height": 3})


@pytest.mark.parametrize(
    ("diagram", "text", "status", "value"),
    [
        (BOX, "Find the area of the front face of the cuboid.", "verified", 18),
        (BOX, "How many square centimetres of card make this box with no lid?", "verified", 84),
        (BOX, "What is the sum of the lengths of all edges of the cuboid? ( ) cm", "verified", 52),
        (
            CAN,
            "The front view of the cylinder is a rectangle. Find the rectangle's area.",
            "verified",
            20,
        ),
        (
            TANK,
            "A cube of edge 2 cm is put into the tank. How much does the water level rise?",
            "verified",
            0.2,
        ),
        (
            drawn("cone", radius=5),
            "Find the volume of the cone. Its tip is 12 cm from the base.",
            "unverified",
            314.159,
        ),
        (
            drawn("pipe", radius=6, height=10, **{"inner radius": 4}),
            "A hole is drilled through a cylinder. Find the volume of the remaining solid.",
            "verified",
            628.319,
        ),
    ],
)
def test_words_and_picture_state_a_solid_together(diagram, text, status, value):
    result = solve(diagram, text)
    assert (result.status, result.value) == (status, pytest.approx(value, rel=1e-4)), result.message
