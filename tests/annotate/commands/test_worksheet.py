import json

import pytest
from PIL import Image

from gold_core.synthesis.screenshots import screenshot
from gold_core.vision.page import decoding
from tests.worksheets import EXTERIOR, pdf, picture_of, two_problems


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_a_pdf_is_split_and_its_problems_are_solved(geogloss, tmp_path):
    first = ["1. Find $x$. [2]", picture_of(EXTERIOR), r"2. A square has side $3\sqrt{2}$ cm."]
    (tmp_path / "quiz.pdf").write_bytes(pdf(first, ["Find its area. (3 marks)"]))
    run = geogloss("worksheet", "quiz.pdf", "--out", "out/quiz.jsonl")
    assert run.out.startswith("Wrote 2 problems")
    assert lines_of(tmp_path / "out/quiz.jsonl") == [
        {"id": "1", "text": "Find x.", "page": 1, "marks": 2, "image": "quiz-figures/1.png"},
        {"id": "2", "text": "A square has side 3√2 cm. Find its area.", "page": 1, "marks": 3},
    ]
    geogloss("batch", "out/quiz.jsonl", "--out", "results.jsonl")
    values = [result["value"] for result in lines_of(tmp_path / "results.jsonl")]
    assert values == pytest.approx([EXTERIOR.value, 18])


def test_a_figure_or_a_word_alone_on_its_page_is_not_lost(geogloss, tmp_path):
    pages = [["1. Find $x$."], [picture_of(EXTERIOR)], ["2. Find the area of a unit"], ["circle."]]
    (tmp_path / "quiz.pdf").write_bytes(pdf(*pages))
    geogloss("worksheet", "quiz.pdf", "--out", "quiz.jsonl")
    first, second = lines_of(tmp_path / "quiz.jsonl")
    assert first["image"] == "quiz-figures/1.png"
    assert second["text"] == "Find the area of a unit circle."


def test_an_unusable_file_is_named_and_nothing_is_written(geogloss, tmp_path):
    Image.new("RGB", (300, 400), "white").save(tmp_path / "blank.png")
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4\n")
    assert geogloss("worksheet", "blank.png", "cut.pdf", "--out", "a.jsonl").err.startswith(
        "cut.pdf: "
    )
    assert "No problem was found" in geogloss("worksheet", "blank.png", "--out", "a.jsonl").err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["blank.png", "cut.pdf"]


def test_the_question_is_read_only_when_asked_for(geogloss, tmp_path):
    screenshot(picture_of(EXTERIOR), "Find $x$.", ["50", "115", "65"], 3).picture.save("shot.png")
    (tmp_path / "in.jsonl").write_text('{"image": "shot.png"}')
    geogloss("batch", "in.jsonl", "--out", "parsed.jsonl")
    geogloss("batch", "in.jsonl", "--out", "read.jsonl", "--read-question")
    (parsed,), (read,) = lines_of(tmp_path / "parsed.jsonl"), lines_of(tmp_path / "read.jsonl")
    assert parsed["status"] == "unsolved" and parsed["fingerprint"] != read["fingerprint"]
    assert (read["text"], read["status"], read["choice"]) == ("Find x.", "verified", "B")


def test_text_that_was_read_unsurely_is_named_and_never_verified(geogloss, monkeypatch):
    screenshot(Image.new("RGB", (9, 9), "white"), "A square has side 17.").picture.save("shot.png")
    solve = ("solve", "shot.png", "Find its area.", "--read-question", "--json")
    sure = json.loads(geogloss(*solve).out)
    assert (sure["text"], sure["status"]) == ("A square has side 17. Find its area.", "verified")
    monkeypatch.setattr(decoding, "_SURE", 1.1)
    unsure = json.loads(geogloss(*solve).out)
    assert (unsure["value"], unsure["status"]) == (pytest.approx(289), "unverified")
    assert "“17”" in unsure["message"]


def test_one_answer_is_not_given_for_a_page_of_problems(geogloss):
    two_problems()[0].save("page.png")
    run = geogloss("solve", "page.png", "--read-question")
    assert run.status == 2 and "holds 2 problems" in run.err
