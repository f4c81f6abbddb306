import csv
from datetime import date
from io import BytesIO, StringIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gold_core.checking.classes import Marked
from gold_core.checking.record import Check, CheckedLine
from gold_core.errors import InputError
from gold_core.formats.class_lists import MAX_BYTES, Student, read_class
from gold_core.formats.class_results import write_results

CLASS = [
    Student(name="Zoë Ng", lines=("x² = 9, so x = 3", "", "A = 45°; done")),
    Student(name="Student 2", lines=("=1+2",)),
]
WORK = [["Zoë Ng", "x² = 9, so x = 3\n\nA = 45°; done"], ["Student 2", "=1+2"]]
TABLES = {
    "plain": [["Name", "Solution"], *WORK],
    "other case and order": [[" SOLUTION ", "student_name"], *(row[::-1] for row in WORK)],
    "title and empty rows": [
        ["Student solutions", "9B"],
        [],
        ["Name", "Working"],
        ["", ""],
        *WORK,
        [],
    ],
    "online form": [
        ["Timestamp", "Email Address", "What is your name?", "Find x."],
        *(["2026/03/01 9:00", "pupil@example.org", *row] for row in WORK),
    ],
    "first and last names": [
        ["First name", "Last name", "Show your work"],
        *([*name.split(), work] for name, work in WORK),
    ],
}


def as_csv(rows, separator=",", encoding="utf-8"):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("save", [as_csv, as_xlsx, lambda rows: as_csv(rows, ";")])
def test_a_class_however_it_is_laid_out(table, save):
    assert read_class(save(TABLES[table])) == CLASS


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_class_however_it_is_saved(separator, encoding):
    assert read_class(as_csv(TABLES["plain"], separator, encoding)) == CLASS


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Step 1", "Step 2", "Step 3"], ["A", "2x = 6", "Answer: 3", ""]],
        [["Name", "Line", "Text"], ["A", 1, "2x = 6"], ["", 2, "Answer: 3"]],
        [["Name", "Working", "Final answer"], ["A", "2x = 6", 3]],
    ],
)
def test_a_solution_over_several_cells(rows):
    assert read_class(as_xlsx(rows)) == [Student(name="A", lines=("2x = 6", "Answer: 3"))]


def test_nobody_is_lost_for_a_missing_name_a_missing_solution_or_a_namesake():
    students = read_class(b"Name,Solution\n,x = 1\nA,\nA,x = 2\n")
    assert [(s.name, s.lines) for s in students] == [
        ("Row 2", ("x = 1",)),
        ("A", ()),
        ("A", ("x = 2",)),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "header row"),
        (b"A,x = 1\nB,x = 2", "header row"),
        (b"Name,Solution\n", "no student"),
        (b"Name,Class\nA,9B", "no column headed"),
        (b"Name,Q1,Q2\nA,1,2", "Both “Q1” and “Q2”"),
        (b"Name,Solution\nA,x = 1, y = 2", "Row 2 has more cells"),
        (b'Name,Solution\nA,"x = 1\nB,x = 2\n', "quote"),
        (b"Name,Solution\n" + b"A,1\n" * 501, "at most 500 students"),
        (b" " * (MAX_BYTES + 1), "at most 5 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", "not text"),
        (as_xlsx(TABLES["plain"])[:900], "not an XLSX workbook"),
        (as_xlsx([["Name", "Solution"], ["A", date(2026, 1, 2)]]), "row 2's solution into a date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_gets_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_class(data)


def marked(name, text):
    line = CheckedLine(text=text, verdict="unread", comment="Not read.")
    return Marked(name=name, check=Check(lines=(line,), answer="unknown"))


@pytest.mark.parametrize("text", ["=HYPERLINK(1)", "+1+1", "-2+3", "@SUM(A1)"])
def test_names_and_lines_never_become_formulas(text):
    students = [marked(text, text)]
    sheet = openpyxl.load_workbook(BytesIO(write_results(students, "xlsx"))).active
    assert [(sheet[cell].value, sheet[cell].data_type) for cell in ("A2", "E2")] == [
        (text, "s")
    ] * 2
    _, row = csv.reader(StringIO(write_results(students, "csv").decode("utf-8-sig")))
    assert (row[0], row[4]) == (f"'{text}", f"'{text}")


WRITING = (
    st.text('aZ9 =+-,;"|é²√∠°', min_size=1, max_size=12)
    .map(lambda t: " ".join(t.split()))
    .filter(bool)
)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(WRITING, WRITING, st.sampled_from(["csv", "xlsx"]))
def test_results_read_back_as_the_class(name, text, kind):
    assert read_class(write_results([marked(name, text)], kind)) == [
        Student(name=name, lines=(text,))
    ]


@pytest.mark.parametrize("names", [("Zoé", "ZOE\u0301.", "Bo"), ("", "", "")])
def test_rows_of_one_student_are_joined_by_a_retyped_name_or_by_their_numbers(names):
    table = "Name,Line,Solution\n{},1,x = 1\n{},2,x = 2\n{},1,x = 3\n".format(*names)
    assert [s.lines for s in read_class(table.encode())] == [("x = 1", "x = 2"), ("x = 3",)]
