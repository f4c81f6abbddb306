"""The examples in the docs are run."""

import re
from pathlib import Path

from gold_core.formats import Annotation, read_dataset
from gold_core.formats.class_lists import read_class

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_librarys_examples_do_what_they_say(geogloss, triangle, capsys):
    geogloss("parse", triangle, "--out", "annotated")
    for code in blocks("library.md", "python"):
        exec(code, {})
    solved, corrected, note = capsys.readouterr().out.splitlines()
    assert (solved, corrected) == ("verified 5", "4√5 ≈ 8.94")
    assert note == "Left out: relations (figure.png)."
    assert [sample.picture for sample in read_dataset("coco.zip")] == [triangle.read_bytes()]


def test_the_examples_of_checking_do_what_they_say(geogloss, triangle, capsys):
    (code,), (table,) = blocks("checking.md", "python"), blocks("checking.md", "csv")
    exec(code, {})
    assert capsys.readouterr().out == "1\nright None\nwrong a square root was lost\n"
    assert [len(student.lines) for student in read_class(table.encode()).students()] == [2, 1]


def test_the_example_of_our_format_is_valid():
    (example,) = blocks("formats.md", "json")
    assert Annotation.model_validate_json(example).diagram.links[0].target.kind == "segment"
