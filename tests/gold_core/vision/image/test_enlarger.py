import numpy as np
from PIL import Image

from gold_core.research.training.enlarger import train_enlarger
from gold_core.research.training.recipes import Run
from gold_core.vision.image.enlarger import FACTOR, enlarge
from gold_core.vision.loading import load_network
from gold_core.vision.page.cutout import cut_out
from tests.worksheets import CHORDS, EXTERIOR, picture_of


def test_a_tiny_picture_is_restored_better_than_by_resampling():
    for picture in map(picture_of, (EXTERIOR, CHORDS)):
        size = np.array(picture.size) * 100 // max(picture.size)
        clean = picture.resize(tuple(FACTOR * size), Image.Resampling.LANCZOS)
        tiny = picture.resize(tuple(size), Image.Resampling.LANCZOS)
        restored, resampled = (
            np.square(np.asarray(enlarged, float) - clean).mean()
            for enlarged in (cut_out(tiny).pixels, tiny.resize(clean.size))
        )
        assert restored < 0.8 * resampled


def test_training_writes_an_enlarger_and_leaves_no_checkpoint(tmp_path):
    train_enlarger([], Run(tmp_path, effort=0.0001))
    assert [path.name for path in tmp_path.iterdir()] == ["enlarger.safetensors"]
    enlarged = enlarge(load_network("enlarger", tmp_path), np.full((10, 20, 3), 255, np.uint8))
    assert enlarged.shape == (40, 80, 3)
