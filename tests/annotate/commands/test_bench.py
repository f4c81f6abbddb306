import json

from gold_core.synthesis.examples import load_examples


def test_each_stage_is_reported_beside_the_bare_pass(geogloss, tmp_path):
    example = load_examples()[0]
    line = {"image": str(example.image), "text": example.text, "value": example.value}
    (tmp_path / "one.jsonl").write_text(json.dumps(line))
    stages = {
        row.split(",")[0] for row in geogloss("bench", "--data", "one.jsonl").out.splitlines()
    }
    assert {"parse", "picture to answer", "bare MobileNetV2 pass"} <= stages


def test_the_loop_needs_a_folder_for_its_weights(geogloss):
    run = geogloss("bench", "loop")
    assert (run.status, "--out" in run.err) == (2, True)


def test_reading_is_timed_on_the_examples(geogloss):
    rows = [row.rsplit(maxsplit=1) for row in geogloss("bench", "read").out.splitlines()]
    assert [name for name, _ in rows][0] == "reading a question, median ms"
    assert all(float(value) > 0 for _, value in rows)
