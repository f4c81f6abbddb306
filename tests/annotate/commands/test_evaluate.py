import json

import pytest

from tests.sketches import RIGHT_TRIANGLE, forms

FORMS = forms(RIGHT_TRIANGLE, "AB BC CA", "<ABC=right AB=3 BC=4")
# Questions with their keys: right, right once rounded, wrong, and unanswered.
PROBLEMS = [("Find AC.", 5), ("Find sin A.", 0.8), ("Find AB.", 30), ("Find <s>z</s>.", 1)]


@pytest.fixture
def split(tmp_path, png):
    """A Geometry3K split of four problems, of which the first and the last are unseen."""
    for n, (text, key) in enumerate(PROBLEMS):
        (folder := tmp_path / "val" / str(n)).mkdir(parents=True)
        (folder / "img_diagram.png").write_bytes(png())
        texts = dict.fromkeys(("compact_text", "problem_text", "annotat_text"), text)
        data = {"answer": "B", "precise_value": [0, key], "img_width": 400, "img_height": 300}
        (folder / "data.json").write_text(json.dumps(data | texts))
    (tmp_path / "diagrams.json").write_text(json.dumps(dict.fromkeys("0123", FORMS)))
    (tmp_path / "val_unseen.txt").write_text("0\n3\n")
    return "val"


def test_right_wrong_and_unanswered_are_reported_for_all_and_for_unseen(geogloss, split):
    run = geogloss("eval", split, "--from", "forms", "--spellings", "--json")
    scores = json.loads(run.out)
    shares = ("right %", "wrong %", "unanswered %", "spellings give one answer %")
    assert [scores["all"][name] for name in shares] == [50, 25, 25, 100]
    assert [scores["unseen"][name] for name in shares] == [50, 0, 50, 100]
    assert scores["all"]["wrong when sure %"] == pytest.approx(100 / 3)


def test_the_gallery_groups_failures_by_cause_and_keeps_text_as_text(geogloss, split, tmp_path):
    run = geogloss("eval", split, "--from", "forms", "--gallery", "out/failures.html")
    page = (tmp_path / "out/failures.html").read_text(encoding="utf-8")
    assert run.out.splitlines()[5].split() == ["right", "%", "50.0", "50.0"]
    assert ">Wrong</h2>" in page
    assert ">Something was not understood</h2>" in page
    assert "Find &lt;s&gt;z" in page
    assert page.count("data:image/webp") == 2


def test_lines_are_scored_by_kind_and_source(geogloss, tmp_path):
    square = "A square has side 1.2. Find its area"
    rows = [
        {"text": f"{square}.", "value": 1.45, "kind": "plane", "source": "one"},
        {"text": f"{square} to the nearest unit.", "value": 1, "kind": "plane", "source": "two"},
        {"text": f"{square}.", "value": 1, "kind": "plane", "source": "two"},
        {"text": "Find the volume.", "value": 3, "kind": "solid", "source": "two"},
    ]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    scores = json.loads(geogloss("eval", "set.jsonl", "--json").out)
    counts = {name: [own["problems"], own["sure and wrong"]] for name, own in scores.items()}
    assert counts == {"all": [4, 1], "plane": [3, 1], "solid": [1, 0], "one": [1, 0], "two": [3, 1]}
    assert scores["all"]["right %"] == 50
    assert scores["all"]["right answers that are sure %"] == 100
    strict = json.loads(geogloss("eval", "set.jsonl", "--within", 0.01, "--json").out)
    assert strict["one"]["wrong %"] == 100


def test_published_programs_are_executed(geogloss, tmp_path):
    rows = [{"program": "g_half N_0", "numbers": [8], "value": value} for value in (4, 5)]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run = geogloss("eval", "set.jsonl", "--from", "programs", "--json")
    assert json.loads(run.out) == {"all": {"programs": 2, "execute to their key %": 50}}


@pytest.mark.parametrize(
    ("content", "source", "cause"),
    [
        (None, "forms", "can't be read"),
        ("{", "forms", "not a JSON Lines file"),
        ("", "pixels", "holds no problems"),
        ('{"text": "Find x.", "value": 1}', "forms", "no problems with reference forms"),
        ('{"text": "Find x.", "value": 1}', "programs", "no programs"),
    ],
)
def test_unusable_data_gets_one_line(geogloss, tmp_path, content, source, cause):
    if content is not None:
        (tmp_path / "set.jsonl").write_text(content)
    run = geogloss("eval", "set.jsonl", "--from", source)
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert cause in run.err


def test_one_kind_of_problem_can_be_taken(geogloss, tmp_path):
    text = "A cube has an edge of 2 cm. Find its volume."
    lines = [{"text": text, "value": 8, "kind": kind} for kind in ("solid", "plane", "solid")]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, lines)))
    scores = json.loads(geogloss("eval", "set.jsonl", "--kind", "solid", "--json").out)
    assert scores["all"]["problems"] == 2
    assert "of the kind 'net'" in geogloss("eval", "set.jsonl", "--kind", "net").err


def test_generated_solids_are_scored(geogloss):
    scores = json.loads(geogloss("eval-solids", "--count", "2", "--json").out)["all"]
    kinds = ("kind right %", "another kind %", "no solid found %")
    assert sum(scores[name] for name in kinds) == pytest.approx(100)
