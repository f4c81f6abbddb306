import json
from pathlib import Path

import pytest

from gold_core.formats.class_lists import read_class

CLASS = 'Name;Solution\nA;"AC² = 9 + 16\nAC = 5"\nB;AC = 25\nC;"AC = 3² + 4²\nAC = 25"\n'


@pytest.fixture
def check(geogloss, triangle):
    def run(name, text, *options):
        Path(name).write_text(text, encoding="utf-8")
        return geogloss("check", triangle, "Find AC.", name, *options)

    return run


def test_one_solution_gets_a_verdict_and_a_sentence_a_line(check):
    status, out, _ = check("work.txt", "3 + 4 = 7\n\nAC = 7\n")
    assert status == 0
    assert out.splitlines()[2:] == [
        " 3  false   AC = 7",
        "            This follows from the error in line 1.",
        "",
        "The answer is wrong. The first error is in line 1.",
        "Marks: 0 of 2.",
    ]


def test_a_class_gets_a_table_its_common_errors_and_a_file(check):
    _, out, _ = check("class.csv", CLASS, "--out", "marks.xlsx")
    assert out.splitlines()[0] == "A   2/2  The answer is right. No wrong line was found."
    assert out.splitlines()[-1] == "   2  A square root was lost."
    assert read_class(Path("marks.xlsx").read_bytes()).scripts == read_class(CLASS.encode()).scripts


def test_the_columns_taken_are_told_and_can_be_chosen(check):
    table = "Name,First try,Second try\nA,AC = 7,AC = 5\n"
    status, _, err = check("class.csv", table)
    assert (status, "--column work=HEADING" in err) == (2, True)
    _, out, err = check("class.csv", table, "--column", "work=Second try")
    assert "The answer is right" in out
    assert "“First try” is not used; “Second try” is the working" in err


def test_json_is_one_result_a_student(check):
    results = [json.loads(line) for line in check("class.csv", CLASS, "--json").out.splitlines()]
    found = [(result["id"], result["value"], result["check"]["first_error"]) for result in results]
    assert found == [("A", 5, None), ("B", 5, 1), ("C", 5, 1)]


def test_a_key_that_differs_is_said_and_accuses_nobody(check):
    _, out, err = check("work.txt", "AC = 7", "--key", "7")
    assert "No wrong line was found" in out
    assert "differs from the key, 7" in err


def test_a_class_that_is_all_wrong_casts_doubt_on_the_reading(check):
    assert "No student has" in check("class.csv", "Name,Solution\n" + "A,AC = 7\n" * 4).err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "class.csv"], "overwrite"),
        (["--out", "a.pdf"], ".xlsx or .csv"),
        (["--key", "?"], "key"),
    ],
)
def test_unusable_options_exit_2_and_lose_nothing(check, options, cause):
    status, out, err = check("class.csv", CLASS, *options)
    assert (status, out, cause in err, err.count("\n")) == (2, "", True, 1)
    assert Path("class.csv").read_text(encoding="utf-8") == CLASS
