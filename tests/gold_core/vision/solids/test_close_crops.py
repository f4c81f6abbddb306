"""Solids whose strokes could be lost before they are fitted."""

import cv2
import numpy as np
from PIL import Image

from gold_core.vision.image.lattice import find_lattice
from gold_core.vision.page.cutout import cut_out


def block(across, up, deep, margin):
    """A block of cubes whose fronts are drawn square."""
    edge, slant = 80, 28
    wide, high = across * edge + deep * slant, up * edge + deep * slant
    pixels = np.full((high + 2 * margin + 1, wide + 2 * margin + 1, 3), 255, np.uint8)
    ways = np.array([(edge, 0), (0, -edge), (slant, -slant)])
    sizes = np.array([across, up, deep])
    for place in np.ndindex(*sizes + 1):
        for n in range(3):
            ends = np.array([place, np.add(place, np.eye(3, dtype=int)[n])])
            is_seen = (ends == (across, up, 0)).all(axis=0).any()
            if is_seen and (ends <= sizes).all():
                start, end = (ends @ ways + (margin, high + margin)).tolist()
                cv2.line(pixels, start, end, (0, 0, 0), 3)
    return pixels


def test_the_fronts_of_cubes_are_not_squared_paper():
    assert find_lattice(block(4, 2, 3, margin=20)) is None
    assert find_lattice(block(4, 2, 0, margin=20)) is not None


def test_strokes_on_the_edge_of_a_picture_get_paper_round_them():
    pixels = cut_out(Image.fromarray(block(3, 3, 2, margin=0))).pixels
    assert pixels[-1].min() == pixels[:, 0].min() == 255
