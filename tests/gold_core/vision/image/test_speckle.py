import numpy as np
import pytest
from PIL import Image

import gold_core
from gold_core.vision.image.speckle import despeckled
from tests.worksheets import EXTERIOR, picture_of


def speckled(share, window=np.s_[:, :]):
    pixels = np.array(picture_of(EXTERIOR))
    part = pixels[window]
    part[np.random.default_rng(0).random(part.shape[:2]) < share] = 0
    return pixels


def test_specks_are_not_read_but_leave_the_labels_in_doubt():
    clean, dusty = (gold_core.parse(Image.fromarray(speckled(share))) for share in (0, 0.02))
    assert len(dusty.symbols) <= len(clean.symbols) + 2
    result = gold_core.solve(text=EXTERIOR.text, diagram=dusty)
    assert (result.status, result.value) == ("unverified", pytest.approx(EXTERIOR.value))


def test_a_stippled_face_stays():
    pixels = speckled(0.05, np.s_[40:-40, 40:-40])
    assert despeckled(pixels) is pixels


@pytest.mark.parametrize("share", [0.12, 0.2, 0.3])
def test_a_picture_that_is_mostly_specks_is_refused(share):
    with pytest.raises(gold_core.InputError, match="too speckled"):
        despeckled(speckled(share))
