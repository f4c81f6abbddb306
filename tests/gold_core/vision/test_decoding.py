"""The steps between the networks, on inputs whose right answers are known."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.synthesis import generate
from gold_core.vision.image.frame import Frame
from gold_core.vision.image.ink import rim
from gold_core.vision.labels.spelling import spelt
from gold_core.vision.primitives.circles import fit_circle
from gold_core.vision.relations.candidates import Candidates


@pytest.mark.parametrize(
    ("readings", "role", "text"),
    [
        ([("x", 0.9)], "point", "X"),
        ([("X", 0.9)], "len", "x"),
        ([("0", 0.8), ("D", 0.2)], "point", "O"),
        ([("Z°", 0.9)], "degree", "z°"),
        ([("8", 0.6), ("B", 0.3)], "point", "B"),
        ([("B", 0.6), ("8", 0.3)], "angle", "8"),
        ([("12°", 0.6), ("12", 0.4)], "len", "12"),
        ([("17₁", 0.6), ("17", 0.4)], "len", "17"),
        ([("(2x+5°", 0.6), ("(2x+5)°", 0.4)], "degree", "(2x+5)°"),
        ([("6 umits", 0.6), ("6 units", 0.4)], "len", "6 units"),
        ([("A'", 0.9)], "point", "A'"),
    ],
)
def test_a_role_settles_a_labels_spelling(readings, role, text):
    assert spelt(readings, role)[0] == text


def test_a_role_that_no_reading_suits_is_unlikely():
    assert spelt([("3x+5", 1.0)], "point")[1] < 0.01


@given(st.floats(-500, 500), st.floats(10, 400), st.floats(0, 360), st.floats(40, 360))
def test_a_circle_is_fitted_from_any_arc(x, radius, start, sweep):
    centre, fitted = fit_circle(rim(x, 30, radius, np.linspace(start, start + sweep, 20)))
    assert (*centre, fitted) == pytest.approx((x, 30, radius), abs=0.01)


def test_a_frames_view_and_its_coordinates_agree():
    pixels = np.full((200, 300, 3), 255, np.uint8)
    pixels[116:124, 196:204] = 0
    frame = Frame(0.5, (40, -10), (96, 96))
    dark = np.argwhere(frame.view(pixels)[..., 0] < 128).mean(axis=0)[::-1] + 0.5
    assert frame.back(dark) == pytest.approx((200, 120))
    assert frame.into(np.array([200, 120])) == pytest.approx(dark)


def test_the_constraints_allow_nearly_every_true_link():
    allowed = []
    for seed in range(60):
        diagram = generate(seed, solids=0).diagram
        candidates = Candidates(diagram)
        for link in diagram.links:
            choices = getattr(candidates, link.target.kind)
            allowed.append(any(candidates.same(choice.target, link.target) for choice in choices))
    assert np.mean(allowed) > 0.98
