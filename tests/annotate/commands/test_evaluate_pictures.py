import json
import shutil

import pytest

from gold_core.research.evaluation.saving import WAYS
from gold_core.vision.image.picture import load_picture
from tests.worksheets import EXTERIOR, picture_of


@pytest.fixture
def rows(tmp_path):
    """Writes a JSON Lines file whose every row has one of the examples as its picture."""
    shutil.copy(EXTERIOR.image, tmp_path / "figure.png")

    def write(*rows):
        lines = (json.dumps({"image": "figure.png", **row}) for row in rows)
        (tmp_path / "rows.jsonl").write_text("\n".join(lines))
        return "rows.jsonl"

    return write


SOLVED = {"text": EXTERIOR.text, "value": EXTERIOR.value}
MISSED = {"text": EXTERIOR.text, "value": 1}


def test_each_way_is_tried_on_the_solved_problems_and_those_at_full_size_stay_solved(
    geogloss, rows
):
    scores = json.loads(geogloss("eval-saving", rows(SOLVED, MISSED), "--json").out)
    assert scores["tried"] == dict.fromkeys(WAYS, 1) | {"overall": len(WAYS)}
    assert all(scores["right %"][way] == 100 for way in WAYS.keys() - {"100 px"})


def test_the_smallest_and_the_largest_way_are_what_they_say():
    picture = picture_of(EXTERIOR)
    assert max(load_picture(WAYS["100 px"](picture)).size) == 100
    assert load_picture(WAYS["12-megapixel photo"](picture)).size == (4000, 3000)


def test_an_unknown_way_and_a_set_with_nothing_solved_are_refused(geogloss, rows):
    assert "no way 'fax'" in geogloss("eval-saving", rows(SOLVED), "--way", "fax").err
    run = geogloss("eval-saving", rows(MISSED))
    assert run.status == 2 and "None of the problems" in run.err


def test_screenshots_are_scored_on_the_solved_problems(geogloss, rows):
    scores = json.loads(geogloss("eval-screenshots", rows(MISSED, SOLVED), "--json").out)["all"]
    assert scores["problems"] == 1
    assert scores["right, with the question read %"] == scores["choices read exactly %"] == 100


def test_labelled_primitives_are_matched_by_position(geogloss, rows):
    points = [*EXTERIOR.diagram.positions.values(), (1, 1)]
    lines = [(line.start, line.end) for line in EXTERIOR.diagram.lines]
    run = geogloss("eval", rows({"points": points, "lines": lines, "circles": []}), "--json")
    expected = {"figures": 1, "F1 points": 200 * 4 / 9, "F1 lines": 100}
    assert json.loads(run.out)["all"] == pytest.approx(expected)
    assert geogloss("eval", rows({"points": [1]})).status == 2
