"""Word problems, from their words to their answers. The keys in problems.txt are model-labelled."""

import math
import random
import re
from pathlib import Path

import pytest

from gold_core.budget import Budget
from gold_core.programs.pgps9k import execute
from gold_core.reading.things.reader import read
from gold_core.reasoning import solve
from gold_core.text.question import passages

LINES = Path(__file__).with_name("problems.txt").read_text(encoding="utf-8").splitlines()
PROBLEMS = [(text, float(key)) for key, text in (line.split(" | ") for line in LINES)]
LAWN = (
    "A lawn 12 m by 9 m has a path 1 m wide all round the outside. Turf costs $4 a square metre. "
    "What would it cost to turf the path?"
)


def sample(count, seed):
    return random.Random(seed).sample(PROBLEMS, count)


@pytest.mark.parametrize(("text", "key"), PROBLEMS, ids=lambda case: str(case)[:50])
def test_a_problem_is_verified(text, key):
    result = solve(None, text)
    assert (result.status, result.value) == ("verified", pytest.approx(key, rel=0.004))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("A rectangle has a width of 3 cm and an area of 24 cm². Find its length.", 8),
        ("A square has side 10. Find its area (excluding a hole of area 4).", 96),
        ("A circle has radius 6. A quarter of it is removed. Find the area.", 84.823),
        ("A triangle has base 10 and height 4. The height is doubled. Find the area.", 40),
        ("A square has side 10. Its side is increased by 20%. Find the area.", 144),
        ("A rectangle is 6 m wide. It is 9 m longer than it is wide. Find its perimeter.", 42),
        ("A tree is 12 m tall. Find half the height of the tree.", 6),
        ("A circle has radius 5 cm. Take π to be 3. Find its area.", 75),
        ("A square has side 5 feet 6 inches. Find its perimeter in inches.", 264),
        ("A rug is 2 m long and 50 cm wide. Find its area in m².", 1),
        ("In a triangle, a = 9, b = 11, c = 15. Find angle A.", 36.5795),
        ("In a triangle, a = 10, b = 14, A = 35°, and angle B is obtuse. Find B.", 126.58),
        ("A cone has radius 3 cm and height 4 cm. Find its curved surface area.", 47.1239),
        ("A cuboid measures 3 cm by 4 cm by 12 cm. Find the length of its longest diagonal.", 13),
        (
            "A tree's shadow is 12 m long. A 150 cm pole casts a 2 m shadow. How tall is the tree?",
            9,
        ),
        (LAWN, 184),
    ],
)
def test_no_word_is_dropped(text, key):
    assert solve(None, text).value == pytest.approx(key, rel=1e-4)


@pytest.mark.parametrize(
    ("text", "key", "doubt"),
    [
        (
            "A flag is cut in a triangular shape of base 8 and height 5. Find its area.",
            20,
            "cut",
        ),
        ("A disc has radius 2 m. Find the area of the stage.", 12.566, "taken to be the same disc"),
        (
            "A hexagonal prism 10 cm tall has sides of 4 cm. Find its volume.",
            415.69,
            "taken to be regular",
        ),
        ("A regular octagon has side 10 and apothem 14. Find its area.", 560, "12.07, not 14"),
        ("A photo 12 cm by 8 cm has a frame 2 cm wide. Find the area of the photo.", 96, "frame"),
    ],
)
def test_a_guess_is_named_and_never_sure(text, key, doubt):
    result = solve(None, text)
    assert (result.status, result.value) == ("unverified", pytest.approx(key, rel=1e-4))
    assert doubt in result.message


def test_parts_share_a_stem_that_says_more_than_each_needs():
    result = solve(
        None,
        "A wall is 8 m long and 3 m high. One tin of paint covers 10 m² and costs £12. "
        "(a) Find the area of the wall. (b) How many tins are needed? (c) Find the cost.",
    )
    assert result.answer == "(a) 24 m²; (b) 3; (c) £36"


def test_steps_give_the_formula_the_numbers_and_the_result_in_the_questions_names():
    steps = {step.statement: step.reason for step in solve(None, LAWN).steps}
    assert steps["area of the lawn = length × width = 12 × 9 = 108 m²"] == "Area of a rectangle"
    assert list(steps)[-1] == "cost = area of the path × 4 = 46 × 4 = $184"


def test_a_figure_is_drawn_to_scale_with_its_givens():
    figure = solve(None, "A rectangle is 8 cm long and 5 cm wide. Find its area.").drawing
    texts = {symbol.id: symbol.text for symbol in figure.symbols}
    lengths = {
        texts[link.symbol]: math.dist(*(figure.positions[point] for point in link.target.points))
        for link in figure.links
        if link.target.kind == "segment"
    }
    assert lengths["8 cm"] / lengths["5 cm"] == pytest.approx(8 / 5)


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("A cylinder has radius 3 cm. Find its volume.", "undetermined", "height of the cylinder"),
        ("In a triangle, a = 10, b = 14, A = 35°. Find B.", "undetermined", "53.42 or 126.58"),
        (
            "A lawn is 9 m by 8 m. A bag covers 0 m². How many bags are needed?",
            "contradictory",
            "zero",
        ),
        ("A triangle has sides 2, 3 and 9. Find its area.", "contradictory", "impossible"),
        ("A cone has radius 5 and slant height 3. Find its volume.", "contradictory", "Pythagoras"),
        (
            "Each interior angle of a regular polygon is 130°. How many sides does it have?",
            "contradictory",
            "7.2",
        ),
        ("A rug is 4 cm² long and 3 cm wide. Find its area.", "unsolved", ""),
        ("One angle of an isosceles triangle is 40°. Find the others.", "unsolved", ""),
        ("A right triangle has sides 3 and 4. Find the third side.", "unsolved", ""),
        (
            "A triangle has sides 5 and 7 and an angle of 40°. Find its area.",
            "unsolved",
            "opposite",
        ),
        ("A field is 9 m by 4 m. A pond has radius 1 m. Find its perimeter.", "unsolved", ""),
    ],
)
def test_what_has_no_one_answer_gets_none(text, status, words):
    result = solve(None, text)
    assert (result.status, result.value) == (status, None)
    assert words in result.message


@pytest.mark.parametrize(
    "text",
    [
        "An open box is 9 cm by 8 cm by 5 cm. It is painted inside and out. Find its area.",
        "A cube has edge 6 cm. Find the area of three of its faces.",
        "Two roads meet at 50°. One is 4 km long and the other is 6 km long. How wide are they?",
        "A triangular park is 300 m from a school. Two sides are 200 m and 250 m. Find its area.",
        "A ship sails 9 km, turns 30°, sails 6 km and turns again. How far is it from its start?",
        "A boat sails 5 km, turns 40°, and sails 7 km. How far is it from the lighthouse?",
        "A boat sails 5 km, turns 40°, and sails 7 km. It then drifts. How far is it from port?",
        "A square of side 9 cm is cut from a card 20 cm by 8 cm. Find the area that is left.",
        "A cube of edge 6 cm is cut into the largest possible peg. How much wood is cut away?",
        "A cylinder has radius 3 and height 10. Find the area of the curved surface and some ends.",
        "A cylinder has radius 3 cm and height 10 cm. Find the area of its flat surfaces.",
        "One acute angle of a right triangle is 35°. Find the sum of the other two angles.",
        "A goat on a 7 m rope is tied to a post in a field. Find the area it cannot reach.",
        "A chamfered cube has edges of 4 cm. Find its volume.",
        "A cube of edge 4 cm is truncated. Find its volume.",
    ],
)
def test_a_goal_that_is_only_partly_understood_is_unread(text):
    result = solve(None, text)
    assert (result.status, result.value) == ("unsolved", None)


@pytest.mark.parametrize(
    "text",
    [
        "A yard is 9 m by 6 m. Al fences it, leaving a gap for a gate. How much fence does he"
        " need?",
        "A 2 m post casts a 3 m shadow. Later that day a tree casts a 12 m shadow. How tall "
        "is the tree?",
        "A kite's 40 m string sags. It makes an angle of 30° with the ground. How high is the"
        " kite?",
        "Every day Lu walks once round a square of side 50 m. How far does she walk in a week?",
        "A goat is tied with a 6 m rope to a peg near a wall. What area can it graze?",
        "A sign is 6 ft by 4 ft. Tape is put along the bottom edge. How much tape is needed?",
        "From 20 m away from a tower, the angle of elevation of a window is 45°. Find the "
        "height of the tower.",
        "Two parallel chords of a circle of radius 13 cm are 10 cm and 24 cm long. Find the "
        "distance between them.",
        "A desk is 2 m by 1 m, with rounded corners. Find its perimeter.",
    ],
)
def test_a_story_that_hedges_gets_no_value(text):
    assert solve(None, text).value is None


def test_answers_come_in_the_order_asked_for():
    stem = "A rectangle has perimeter 20 cm and is 2 cm longer than it is wide. Find its dimensions"
    for words, values in (("smaller first", [4, 6]), ("larger first", [6, 4])):
        parts = solve(None, f"{stem}, {words}.").parts
        assert [part.value for part in parts] == pytest.approx(values)


def test_a_part_may_speak_of_the_thing_that_an_earlier_part_brought_in():
    result = solve(None, "(a) Find the area of a square of side 5 cm. (b) Find its perimeter.")
    assert [part.value for part in result.parts] == [25, 20]


def test_givens_and_goal_read_back_and_programs_give_the_value():
    for text, _ in sample(70, seed=1):
        first = solve(None, text)
        second = solve(None, " ".join([*first.givens, first.goal]))
        assert (second.value, second.unit) == (pytest.approx(first.value), first.unit), text
        if first.program:
            assert execute(first.program, first.numbers) == pytest.approx(first.value, rel=1e-5)


CHANGES = [
    "It is then cut in half.",
    "A third of it is removed.",
    "Tom blorps it.",
    "Part of it is hidden.",
    "A mouse nibbles the edge.",
    "There is a hole in it.",
    "(Then it is stretched.)",
    "There are two of them.",
    "The answer must allow 10% extra.",
]
QUALIFIERS = ["unshaded", "visible", "glorped", "usable", "extra", "average"]
ENDINGS = ["after trimming", "that is visible", "not counting the top", "per person"]


def test_an_added_change_or_qualifier_never_gives_the_old_value():
    chance = random.Random(2)
    for text, key in sample(80, seed=2):
        stem, asks, goal = re.split(r"(?<=\. )(Find|Work out|Calculate) |$", text, maxsplit=1)
        if not asks or not goal.startswith(("the ", "its ")) or goal.count(".") > 1:
            continue
        for changed in (
            f"{stem}{chance.choice(CHANGES)} {asks} {goal}",
            f"{stem}{asks} {goal[:4]}{chance.choice(QUALIFIERS)} {goal[4:]}",
            f"{stem}{asks} {goal.replace('.', f' {chance.choice(ENDINGS)}.')}",
        ):
            assert solve(None, changed).value != pytest.approx(key, rel=0.004), changed


NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NAMES = {"garden": "paddock", "lawn": "meadow", "tank": "trough", "tower": "mast", "tree": "pylon"}
SPELT_OUT = {"cm": "centimetres", "m": "meters", "km": "kilometres", "ft": "feet"}
SIZE = r"[\d.]+ \w+ (?:long|wide|high|tall)|(?:a )?(?:radius|height|base) (?:of )?[\d.]+ \w+"


def restate(text, unit, chance):
    """The same problem in another order, with other units, names and spellings of numbers."""

    def respell(match):
        size, sign = float(match[1]), match[2]
        is_small = size.is_integer() and 2 <= size <= 10
        options = [f"{match[1]} {SPELT_OUT[sign]}", f"{match[1].replace('.', '·')}{sign}"]
        options += [f"{NUMBER_WORDS[int(size) - 2]} {SPELT_OUT[sign]}"] if is_small else []
        options += [f"{size * 10:g} mm"] * (sign == "cm") + [f"{size * 100:g} cm"] * (sign == "m")
        return chance.choice(options)

    text = re.sub(rf"\b({SIZE}) and ({SIZE})\b(?=[.,])", r"\2 and \1", text)
    text = re.sub(rf"\b({'|'.join(NAMES)})\b", lambda noun: NAMES[noun[0]], text)
    text = re.sub(r"(?<![\d√/] )(?<![\d√/])([\d.]+) (cm|m|km|ft)(?=[ .,?])", respell, text)
    return f"{text} Give the answer in {unit}."


def test_restated_problems_give_the_same_value_and_never_another():
    chance, same, count = random.Random(3), 0, 0
    for text, key in sample(len(PROBLEMS), seed=3):
        if count == 100 or re.search(r"\bx\b|Give your|nearest", text):
            continue
        unit = solve(None, text).unit
        if unit and re.fullmatch("(cm|m|km|ft)[²³]?", unit):
            restated = restate(text, unit, chance)
            value = solve(None, restated).value
            assert value is None or value == pytest.approx(key, rel=0.004), restated
            same, count = same + (value is not None), count + 1
    print(f"{same} of {count} restated problems give the same value")
    assert count == 100 and same >= 95


def test_spliced_questions_are_read_or_quoted_as_unread():
    chance = random.Random(4)
    for _ in range(200):
        one, other = (text.split() for text, _ in chance.sample(PROBLEMS, 2))
        cut, start = chance.randrange(len(one)), chance.randrange(len(other))
        text = " ".join([*one[:cut], *other[start : start + 4], *one[cut + chance.randrange(3) :]])
        problem = read(None, passages(text)[0], Budget(5))
        assert problem is None or problem.goals or problem.unread, text
        assert not problem or all(unread.words in text for unread in problem.unread), text
