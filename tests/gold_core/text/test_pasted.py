"""A question gives the same answer however it was typed, and whatever was pasted with it."""

import textwrap

import pytest

from gold_core.reasoning import solve
from gold_core.text.choices import take_choices
from gold_core.text.furniture import without_furniture
from gold_core.text.spelling import normalise
from gold_core.text.typos import respelt

STORY = "A rectangle is 8 cm long and 5 cm wide. Find its perimeter."
LETTERED = "In right triangle PQR, with hypotenuse PR, tan P = 5/12 and PQ = 36. Find PR."


@pytest.mark.parametrize(
    "frame",
    [
        "3 {}",
        "**5.** {}",
        "Section B\nQuestion 7 (3 marks)\n{}",
        "Ex 11.2, 5 {} (CBSE 2017)",
        "(2021·Beijing) {} (See Example 3.)",
        "Name: ______\n1. GARDENING {}",
        "Word problem: {} Enter your answer in the box.",
        "<p>{}</p>",
        '"{}"',
        "I'm stuck on my homework. {} 🙏",
        "{}\nF. 13\nG. 26\nH. 39\nJ. 40",
    ],
)
def test_what_surrounds_a_question_changes_nothing(frame):
    results = [solve(None, frame.format(text)) for text in (STORY, LETTERED)]
    assert [(r.status, r.value) for r in results] == [("verified", 26), ("verified", 39)]


@pytest.mark.parametrize("width", [12, 17, 21, 34, 46])
def test_wrapped_lines_are_one_text(width):
    assert normalise(textwrap.fill(LETTERED, width)) == LETTERED


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ABC is a right triangle\nAB = 5\nBC = 3", "ABC is a right triangle; AB = 5; BC = 3"),
        ("KL = 9 cm\ncos K = 0.6\nangle L = 40", "KL = 9 cm; cos K = 0.6; angle L = 40"),
        ("a 6-foot-\ntall ranger", "a 6-foot-tall ranger"),
        ("is **8 cm** long", "is 8 cm long"),
        ("x**2 + y**2", "x^2 + y^2"),
        ("18 cm<sup>2</sup> and 40&deg;", "18 cm^2 and 40°"),
        ("The area is 14 cm 2.", "The area is 14 cm^2."),
        (r"\SI{5}{\centi\metre\squared}", "5 centimetre squared"),
        ("∠B = 53o.", "∠B = 53°."),
        (
            "TRIANGLE ABC HAS SIDES OF 5 CM EACH LENGTH",
            "triangle ABC has sides of 5 cm each length",
        ),
    ],
)
def test_a_text_is_set_plain(typed, plain):
    assert normalise(typed) == plain


@pytest.mark.parametrize(
    "text",
    [
        "8 Cubes are melted into one.",
        "5 L of water is poured in.",
        "ABCDEFGH is a cube.",
        "SQUARE The side is 5.",
        "Given: AB = 5.",
        "Find the area. (2000)",
        "(b) Find x. (c) Find y.",
    ],
)
def test_what_could_matter_is_no_furniture(text):
    assert without_furniture(text) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("diamter", "diameter"), ("traingles", "triangles"), ("Isoceles", "Isosceles")]
    + [(word, word) for word in ("weight", "attitude", "circled", "radio", "Sheree", "vertexes")],
)
def test_only_a_slip_is_respelt(typed, meant):
    assert respelt(typed) == meant


@pytest.mark.parametrize(
    "ending",
    [
        "(1) 3 (2) 4.5 (3) 6",
        "a. 3 b. 4.5 c. 6",
        "\nA 3\nB 4.5\nC 6",
        "\n○ 3\n○ 4.5\n○ 6",
        "Options: 3, 4.5, 6",
    ],
)
def test_choices_are_found_however_they_are_labelled(ending):
    question, choices = take_choices(normalise(f"B and C lie on line A. Find x. {ending}"))
    assert (question.strip(), choices) == ("B and C lie on line A. Find x.", ["3", "4.5", "6"])


@pytest.mark.parametrize(
    ("direction", "answer"),
    [
        ("If the answer is not an integer, round it to two decimal places.", "113.10 cm²"),
        ("(unit: cm; π is taken as 3.14; keep one decimal place)", "113.0 cm²"),
        ("Use the π key on your calculator and round to the tenths place.", "113.1 cm²"),
        ("Use 3.14 as an approximation for π. Don't forget the units.", "113.04 cm²"),
        ("Give your answer in the form kπ, where k is an integer.", "36π"),
        ("All working must be shown. Round the result to an integer.", "113 cm²"),
    ],
)
def test_directions_set_the_form_of_the_answer(direction, answer):
    result = solve(None, f"A circle has radius 6 cm. Find its area. {direction}")
    assert result.status == "verified" and answer in result.answer


@pytest.mark.parametrize(
    "text",
    [
        "A circle has radius 6 cm. Find its area. Square your answer.",
        "A circle has radius 6 cm. Find its area. Give the result for 2 of them.",
        "In △PQR, ∠Q = 90°, PQ = 8 and QR = 15. Find the value of versin P.",
        "OPQ is a sector with centre O and radius 9. The rim PQ is 13. Find angle POQ.",
        "The largest sphere is carved from a cube of side 6 cm. What volume of wood is scrapped?",
        "A pipe 2 m long of radius 1 dm has a cap at one end. Find its outer surface area.",
        "From a cliff 80 m high, Jo sees a boat at an angle of depression of 20°. How far is the "
        "boat from Jo?",
        "A trough is demi a cylinder of radius 1 m and length 2 m. Find its volume.",
        "A cylindrical log 20 dm long is sawn into 3 cylinders, and the surface area swells by "
        "48 dm². Find the volume of the log.",
        "A field is 80 m by 50 m. Ann jogs round it daily for a fortnight. How far does she jog?",
    ],
)
def test_a_strange_word_that_could_matter_leaves_no_sure_answer(text):
    assert solve(None, text).status not in ("verified", "computed")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("In △ABC, ∠C = 90°, AC = 2 and BC = 3. Find ∠A to the nearest minute.", "56°19′"),
        (
            "A 5 m ladder has its foot 2 m from a wall. Find the angle that it makes with the "
            "ground in degrees, minutes and seconds.",
            "66°25′19″",
        ),
        (
            "A ship sails 5 km north and then 3 km east. Find its bearing from the start, to the "
            "nearest minute.",
            "030°58′",
        ),
    ],
)
def test_an_angle_is_given_in_minutes_when_asked(text, answer):
    assert solve(None, text).answer == answer
