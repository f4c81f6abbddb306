"""Solids with lettered points, from the words to the steps."""

import math
import random

import pytest

from gold_core.reasoning import solve

BOX = "ABCDEFGH is a cuboid with AB = 12 cm, BC = 4 cm and AE = 3 cm. "
CUBE = "The cube ABCD-A1B1C1D1 has edges of length 2. "
SPIRE = "VABCD is a pyramid on a square base of side 6 cm, with V 4 cm above the centre. "


def atan(ratio):
    return math.degrees(math.atan(ratio))


@pytest.mark.parametrize(
    ("question", "value"),
    [
        (SPIRE + "Find the angle between VA and the base.", 43.3139),
        (SPIRE + "Find the angle between the face VBC and the base ABCD.", atan(4 / 3)),
        (SPIRE + "M is the midpoint of BC. Calculate the length of VM.", 5),
        (SPIRE + "Work out the area of triangle VAC.", 12 * 2**0.5),
        (SPIRE + "Find the volume of the pyramid.", 48),
        (BOX + "Calculate the length of the diagonal AG.", 13),
        (BOX + "Find the size of the angle that AG makes with the plane ABCD.", atan(3 / 160**0.5)),
        (BOX + "Find angle AGB.", atan(12 / 5)),
        (BOX + "Find the area of the cross-section ABGH.", 60),
        (BOX + "Find the shortest path from A to G over the surface.", math.hypot(12, 7)),
        (
            "PQRSTUVW is a cuboid with base PQRS, and T, U, V, W are directly above P, Q, R, S. "
            "PQ = 4 m, QR = 3 m and RV = 5 m. Work out the angle of elevation of V from P.",
            45,
        ),
        (CUBE + "Find the angle between A1B and AD1.", 60),
        (CUBE + "The sine of the angle between $AC_1$ and the plane $ABCD$ is ____.", 3**-0.5),
        (BOX + "What is tan ∠AGB?", 12 / 5),
        (CUBE + "Find the angle between the planes A1BD and ABCD.", atan(2**0.5)),
        ("In the cuboid ABCD-EFGH, AB = 0.08 m, AD = 6 cm and ∠GAC = 45°. Find CG in cm.", 10),
        (
            "The pyramid PQRST has apex T and a rectangular base PQRS. PQ = 8, QR = 6 and TP = 13. "
            "The diagonals PR and QS meet at X. Find TX.",
            12,
        ),
        (
            "In the pyramid P-ABCD, the base ABCD is a square, PA ⊥ plane ABCD and PA = AB = 1. "
            "Find PC.",
            3**0.5,
        ),
        ("In the right prism ABC-DEF, ∠ABC = 90°, AB = 3, BC = 4, AD = 12. Find AF.", 13),
    ],
)
def test_sections_and_coordinates_agree(question, value):
    result = solve(None, question)
    assert (result.status, result.value) == ("verified", pytest.approx(value, rel=1e-5)), result
    again = solve(None, " ".join([*result.givens, result.goal]))
    assert again.value == pytest.approx(result.value)


def test_the_steps_name_each_section_and_why_its_corner_is_square():
    steps = solve(None, BOX + "Find AG.").steps
    assert sum(step.statement.startswith("In triangle") for step in steps) == 2
    assert any("is perpendicular to the face" in step.reason for step in steps)
    assert steps[-1].statement.endswith("13")


@pytest.mark.parametrize(
    ("question", "status", "said"),
    [
        ("ABCDEFGH is a cuboid with AB = 5 and BC = 4. Find AG.", "undetermined", "Give AE"),
        ("ABCDEFGH is a cuboid with AB = 5 and AG = 4. Find BG.", "contradictory", ""),
        (BOX + "AB is doubled. Find AG.", "unsolved", "doubled"),
        (BOX + "Find half of AG.", "unsolved", ""),
        (BOX + "A corner is cut off at G. Find the volume.", "unsolved", "cut off"),
        (BOX + "Find the area of ABCG.", "unsolved", "no plane figure"),
        (BOX + "Find the volume of ABCE.", "unsolved", ""),
        (BOX + "Find the surface area of the base.", "unsolved", ""),
        (CUBE + "Find the length of all the edges.", "unsolved", ""),
        (BOX + "Find the height of triangle ABG.", "unsolved", ""),
    ],
)
def test_what_is_missing_impossible_or_unread_gets_no_value(question, status, said):
    result = solve(None, question)
    assert (result.status, result.value) == (status, None)
    assert said in result.message


@pytest.mark.parametrize("seed", range(3))
def test_any_angle_between_corners_of_a_cuboid(seed):
    rng = random.Random(seed)
    a, b, c = (rng.randint(2, 15) for _ in range(3))
    floor = [(0, 0), (a, 0), (a, b), (0, b)]
    at = dict(zip("ABCDEFGH", [(*xy, z) for z in (0, c) for xy in floor], strict=True))
    p, q, r = rng.sample(sorted(at), 3)
    x, y, z = math.dist(at[p], at[q]), math.dist(at[q], at[r]), math.dist(at[p], at[r])
    result = solve(None, f"In the cuboid ABCD-EFGH, AB = {a}, AD = {b}, AE = {c}. Find ∠{p}{q}{r}.")
    assert result.value == pytest.approx(
        math.degrees(math.acos((x * x + y * y - z * z) / 2 / x / y))
    )
