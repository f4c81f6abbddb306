"""Training from nothing, at the least effort."""

from gold_core.training.example import drawn_example
from gold_core.training.geometry3k import Figure
from gold_core.training.recipes import Run, from_nothing
from gold_core.vision.parser import load_parser


def test_every_stage_runs_and_leaves_only_a_weights_folder(tmp_path):
    drawn = [drawn_example(seed) for seed in range(2)]
    figures = [Figure("1", drawn[0].pixels, drawn[0].diagram, drawn[0].diagram)]
    trained = from_nothing(figures, drawn[1:], Run(tmp_path, effort=0.0001))
    assert {path.stem for path in tmp_path.iterdir()} == {
        *("detector", "inspector", "reader", "heads", "calibration")
    }
    assert load_parser(tmp_path).calibration == trained.calibration
