import csv
import json
from pathlib import Path

import openpyxl
import pytest

from gold_core.checking.homework import MarkedQuestion, mark_question, mark_sheet
from gold_core.pipeline import checker_for

SQUARE = "A square has side 4 cm. Find its area."
PROBLEMS = [
    {"id": 1, "image": "figure.png", "text": "Find AC.", "marks": 3},
    {"id": 2, "text": f"{SQUARE} (2 marks)"},
    {"id": 3, "text": "Find the flurb.", "key": 7, "marks": 1},
]
HOSTILE = "=<script>1</script>"
BY_COLUMN = f'Name,Q1,Q2,Q3\nS1,5,16 cm²,7\nS2,"AC² = 9 + 16\nAC = 25",16 cm,8\n{HOSTILE},?25,,7\n'
BY_ROW = (
    'Name,Question,Solution\nS1,1,5\nS2,1,"AC² = 9 + 16\nAC = 25"\nS1,2,16 cm²\nS2,2,16 cm\n'
    f"S1,3,7\nS2,3,8\n{HOSTILE},3,7\n{HOSTILE},1,?25\n"
)


@pytest.fixture
def mark(geogloss, triangle):
    def run(table, *options, problems=PROBLEMS):
        Path("homework.jsonl").write_text("\n".join(map(json.dumps, problems)))
        Path("class.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
        return geogloss("mark", "homework.jsonl", "class.csv", *options)

    return run


@pytest.mark.parametrize("table", [BY_COLUMN, BY_ROW], ids=["by column", "by row"])
def test_a_homework_gives_one_mark_sheet(mark, table):
    run = mark(table, "--out", "marks.csv")
    header, *rows = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert header[1] == "Q1 (out of 3): Find AC."
    assert [row[:6] for row in rows] == [
        ["S1", "3", "2", "1", "6", "6"],
        ["S2", "1", "1", "0", "2", "6"],
        [f"'{HOSTILE}", "0", "0", "1", "1", "6"],
    ]
    assert [bool(row[6]) for row in rows] == [False, False, True]
    assert "lost in saving" in rows[2][6]
    assert "   1  A square root was lost." in run.out


def test_a_folder_gets_the_workbook_and_a_page_for_each_student(mark):
    assert mark(BY_COLUMN, "--out", "marks").status == 0
    book, pages = openpyxl.load_workbook("marks/marks.xlsx"), Path("marks/feedback.html")
    assert (book["Marks"]["E2"].value, book["Marks"]["A4"].data_type) == (6, "s")
    assert book["Questions"]["G3"].value == "1 × The unit is wrong."
    html = pages.read_text("utf-8")
    assert (html.count("<article>"), "<script>" in html) == (3, False)
    assert "An area is not in cm" in html


def test_a_problem_names_its_column_and_ids_that_are_not_numbers_go_by_place(mark):
    problems = [{"id": "square", "text": SQUARE}, PROBLEMS[2] | {"id": "x", "column": "Puzzle"}]
    sheet = json.loads(mark("Name,Puzzle,Q1\nS1,7,16", "--json", problems=problems).out)
    assert sheet["students"][0]["total"] == sheet["out_of"]


@pytest.mark.parametrize(
    ("table", "options", "problems", "cause"),
    [
        ("Name,A,B,C\nS1,1,2,3", (), PROBLEMS, "which question the column “A”"),
        (b"\xff\xd8\xff\xe0", (), PROBLEMS, "handwritten work is not read"),
        (BY_COLUMN, ("--out", "class.csv"), PROBLEMS, "is an input"),
        (BY_COLUMN, ("--out", "marks.pdf"), PROBLEMS, "must end in"),
        (BY_COLUMN, (), [PROBLEMS[0] | {"marks": "many"}], "line 1: The field marks"),
        (BY_COLUMN, (), [PROBLEMS[0] | {"image": "gone.png"}], "Q1: The picture gone.png"),
        (BY_COLUMN, (), PROBLEMS[:1] * 2, "two problems have this id"),
    ],
)
def test_unusable_input_exits_2_with_its_cause(mark, table, options, problems, cause):
    run = mark(table, *options, problems=problems)
    assert (run.status, run.out, cause in run.err) == (2, "", True)


def test_the_totals_follow_each_decision_of_the_teacher():
    students = [("S1", ["16"]), ("S2", ["12"]), ("S3", ["area = 12"]), ("S4", ["sixtene"])]
    question = mark_question(checker_for(None, SQUARE), "Q1", students, 2).model_dump(mode="json")

    def sheet():
        return mark_sheet([MarkedQuestion.model_validate_json(json.dumps(question))])

    def totals():
        return [student.total for student in sheet().students]

    (summary,) = sheet().questions
    assert (totals(), summary.counts) == ([2, 0, 0, 0], (3, 0, 1))
    assert (summary.groups[0].answer, summary.groups[0].students) == ("12", ("S2", "S3"))
    assert [bool(one.cells[0].needs_eye) for one in sheet().students] == [False] * 3 + [True]
    _, second, third, fourth = question["solutions"]
    second["answer"], fourth["rulings"] = "right", {1: "true"}
    third |= {"marks": 0.5, "comment": "See me."}
    question["scheme"][1]["marks"] = 4
    assert (totals(), sheet().out_of) == ([5, 5, 0.5, 5], 5)
    assert sheet().students[2].cells[0].comment == "See me."
    assert not any(one.cells[0].needs_eye for one in sheet().students)
