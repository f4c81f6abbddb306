import gold_core
from gold_core.vision.parser import SHIPPED


def test_fine_tuning_reports_scores_and_writes_weights_that_read(geogloss, tmp_path):
    geogloss("synth", "--count", 4, "--style", "textbook", "--out", "drawn")
    run = geogloss("train", "drawn", "--out", "tuned", "--effort", 0.005, "--hold-back", 0.25)
    assert run.status == 0
    assert "Training on 3 diagrams, with 1 held back." in run.out
    assert "before   after" in run.out
    kept = {
        path.stem: path.read_bytes() == (SHIPPED / path.name).read_bytes()
        for path in (tmp_path / "tuned").glob("[!.]*")
    }
    networks = ["detector", "heads", "inspector", "reader"]
    assert kept == {"calibration": True} | dict.fromkeys(networks, False)
    assert gold_core.parse(next(tmp_path.glob("drawn/**/*.png")), tmp_path / "tuned").points


def test_too_few_diagrams_are_refused(geogloss):
    geogloss("synth", "--count", 1, "--out", "drawn")
    run = geogloss("train", "drawn", "--out", "tuned")
    assert (run.status, "at least 2" in run.err) == (2, True)


def test_a_missing_source_is_refused(geogloss):
    assert geogloss("train", "nowhere", "--out", "tuned") == (2, "", "nowhere does not exist.\n")


def test_training_from_nothing_writes_all_four_networks(geogloss, tmp_path, shared_data):
    source = shared_data / "geometry3k"
    (tmp_path / "few/train").mkdir(parents=True)
    for name in ("symbols", "diagrams.json", "imp_logic_forms.json", "train/0", "train/1"):
        (tmp_path / "few" / name).symlink_to(source / name)
    run = geogloss("train", "few/train", "--from-nothing", "--out", "new", "--effort", 0.0001)
    assert run.status == 0
    assert len(list(tmp_path.glob("new/*.safetensors"))) == 4
