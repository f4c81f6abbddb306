import csv
import re
from datetime import date
from io import BytesIO, StringIO
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gold_core.check_result import Check, CheckedLine
from gold_core.checking.homework import MarkedQuestion, Solution, mark_sheet
from gold_core.errors import InputError
from gold_core.formats.class_columns import Column
from gold_core.formats.class_headings import Question
from gold_core.formats.class_lists import MAX_BYTES, Student, read_class
from gold_core.formats.mark_sheets import write_mark_sheet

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


def students_in(data, *chosen):
    return read_class(data, chosen=[Column(heading=h, role=role) for h, role in chosen]).students()


def as_csv(rows, separator=",", encoding="utf-8"):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, **more_sheets):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name, others in more_sheets.items():
        sheet = book.create_sheet(name)
        for row in others:
            sheet.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("save", [as_csv, as_xlsx, lambda rows: as_csv(rows, ";")])
def test_a_class_however_it_is_laid_out(table, save):
    assert students_in(save(TABLES[table])) == CLASS


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_class_however_it_is_saved(separator, encoding):
    assert students_in(as_csv(TABLES["plain"], separator, encoding)) == CLASS


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Step 1", "Step 2", "Step 3"], ["A", "2x = 6", "Answer: 3", ""]],
        [["Name", "Line", "Text"], ["A", 1, "2x = 6"], ["", 2, "Answer: 3"]],
        [["Name", "Working", "Final answer"], ["A", "2x = 6", 3]],
    ],
)
def test_a_solution_over_several_cells(rows):
    assert students_in(as_xlsx(rows)) == [Student(name="A", lines=("2x = 6", "Answer: 3"))]


def test_nobody_is_lost_for_a_missing_name_a_missing_solution_or_a_namesake():
    students = students_in(b"Name,Solution\n,x = 1\nA,\nA,x = 2\n")
    assert [(s.name, s.lines) for s in students] == [
        ("Row 2", ("x = 1",)),
        ("A", ()),
        ("A (2)", ("x = 2",)),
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
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", "handwritten work is not read"),
        (b"\xd0\xcf\x11\xe0\0\0\x81", "not text"),
        (b"Name,Work,How sure are you?\nA,x = 1,4", "“How sure are you\\?” may hold the answers"),
        (b"Name,Line,Work\nA,1,a\nA,1,b\nA,2,c\nA,2,d", "tell namesakes apart"),
        (b"Name,Question,Solution\nA,,1\nB,Q1,2", "Row 2 does not say which question"),
        (b"Name,Question,Solution\nA,Q1,1\nA,Q2,2", "several questions"),
        (as_xlsx(TABLES["plain"])[:900], "not an XLSX workbook"),
        (as_xlsx([["Name", "Solution"], ["A", date(2026, 1, 2)]]), "row 2's solution into a date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_gets_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        students_in(data)


def marked(name, text):
    line = CheckedLine(text=text, verdict="unread", comment="Not read.")
    return Solution(name=name, check=Check(lines=(line,), attempts=()))


def write_results(solutions, kind):
    question = MarkedQuestion(label="Q1", text="Find x.", scheme=(), solutions=solutions)
    return write_mark_sheet(mark_sheet([question]), kind)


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
    assert students_in(write_results([marked(name, text)], kind)) == [
        Student(name=name, lines=(text,))
    ]


@pytest.mark.parametrize("names", [("Zoé", "ZOE\u0301.", "Bo"), ("", "", "")])
def test_rows_of_one_student_are_joined_by_a_retyped_name_or_by_their_numbers(names):
    table = "Name,Line,Solution\n{},1,x = 1\n{},2,x = 2\n{},1,x = 3\n".format(*names)
    assert [s.lines for s in students_in(table.encode())] == [("x = 1", "x = 2"), ("x = 3",)]


def read(table, *chosen):
    data = table if isinstance(table, bytes) else table.encode()
    return {student.name: "|".join(student.lines) for student in students_in(data, *chosen)}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Student,Model solution,Pupil answer\nS1,OP = 13,17", {"S1": "17"}),
        ("Name,Correct answer,Working,Answer key\nS1,13,OP = 17,13", {"S1": "OP = 17"}),
        ("Name,Show your work,How long is OP?\nS1,OP² = 169,14", {"S1": "OP² = 169|Answer: 14"}),
        ("Name,Work out x.,Show your work\nS1,4,2x = 6", {"S1": "2x = 6|Answer: 4"}),
        ("Name,Age,Working,Any questions?\nS1,14,x = 3,no", {"S1": "x = 3"}),
        ("Name,Find x.,Find x. [Score],Points - Find x.\nS1,x = 3,1 / 2,1", {"S1": "x = 3"}),
        ("Name,Working,Reason\nS1,x = 3,vertical angles", {"S1": "x = 3|vertical angles"}),
        ("Name,Group,Line,Working\nS1,A,1,a\nS1,B,1,b", {"S1 (A)": "a", "S1 (B)": "b"}),
        ("Name,ID,Working\nS1,7,a\nS1,8,b", {"S1 (7)": "a", "S1 (8)": "b"}),
        ("Name,Line,Working\nS1,10,c\nS1,1,a\nS1,2,b", {"S1": "a|b|c"}),
        ("Name,Line,Working\nS1,1,a\nS2,1,c\nS1,2,b\nS2,2,d", {"S1": "a|b", "S2": "c|d"}),
        ("Name,Class,Line,Work,Answer\nS1,A,1,a,3\nS1,,2,b,3", {"S1": "a|b|Answer: 3"}),
        ("Name,Question,Solution\nS1,Find x.,a\nS2,Find x.,b", {"S1": "a", "S2": "b"}),
        ('Name,Working\nS1,"∠PTO = 90\nOP = 13"', {"S1": "∠PTO = 90|OP = 13"}),
        ("```\nName,Working\n,-\nS1,3\nTotal,3\n```", {"S1": "3"}),
        ("Name,Working\nS1,√169", {"S1": "√169"}),
    ],
)
def test_a_file_is_read_as_it_was_meant(table, expected):
    assert read(table) == expected


def test_the_columns_are_shown_and_a_doubt_is_settled_by_choosing():
    table = b"Name,Seat,First try,Second try\nS1,,x = 1,x = 2"
    found = read_class(table)
    assert (found.scripts, "“First try” and “Second try”" in found.doubt) == ((), True)
    assert [(c.role, c.sample) for c in found.columns][:2] == [("name", "S1"), ("ignored", "")]
    assert read(table, ("second TRY", "work")) == {"S1": "x = 2"}
    assert read(table, ("First try", "ignored")) == {"S1": "x = 2"}
    assert read_class(table, chosen=found.columns).scripts[0].solutions == (("x = 1", "x = 2"),)
    assert read("Wer;Weg\nS1;a", ("Wer", "name"), ("Weg", "work")) == {"S1": "a"}
    with pytest.raises(InputError, match="no column “Third try”"):
        read(table, ("Third try", "work"))


def test_every_sheet_of_students_is_read_and_any_other_is_named():
    others = {"Late": [["Student", "Working"], ["S1", "b"], ["S2", "c"]], "Notes": [["Due Monday"]]}
    data = as_xlsx([["Name", "Solution"], ["S1", "a"]], **others)
    assert read(data) == {"S1 (Sheet)": "a", "S1 (Late)": "b", "S2": "c"}
    assert ["“Notes” was left out" in note for note in read_class(data).notes] == [True]


@pytest.mark.parametrize(("saved", "line"), [("13", "13"), ("#NAME?", "=SQRT(169)")])
def test_a_formula_gives_its_saved_value(saved, line):
    book, patched = ZipFile(BytesIO(as_xlsx([["Name", "Work"], ["S1", "=SQRT(169)"]]))), BytesIO()
    with ZipFile(patched, "w") as copy:
        for name in book.namelist():
            xml = re.sub(r"<v ?/>|<v></v>", f"<v>{saved}</v>", book.read(name).decode())
            copy.writestr(name, xml.replace('r="B2"', 'r="B2" t="e"' if "#" in saved else 'r="B2"'))
    assert read(patched.getvalue()) == {"S1": line}


HOMEWORK = [
    Question(label="Q1", text="PT is a tangent. Find OP."),
    Question(label="Q2", text="Work out the area of the parallelogram."),
]
OWN = [("S1", (("a",), ("b",))), ("S2", ((), ("d",)))]


def homework(table, questions=HOMEWORK):
    found = read_class(table if isinstance(table, bytes) else table.encode(), questions)
    return found.doubt or [(script.name, script.solutions) for script in found.scripts]


@pytest.mark.parametrize(
    "table",
    [
        "Name,Q1,Q2\nS1,a,b\nS2,,d",
        "Name,Question 2,1.,Model solution\nS1,b,a,x\nS2,d,,x",
        "Time,Name,Find OP,Work out the area of the parallelogram (3)\n9:00,S1,a,b\n9:01,S2,,d",
        "Name,Question,Solution\nS1,Q1,a\nS1,Q2,b\nS2,Q2,d",
        "Name,Question,Solution\nS1,1,a\nS2,1,\nS1,2,b\nS2,2,d",
        "Name,Question,Solution\nS1,1,a\n,2,b\nS2,2,d",
        "Name,Question,Line,Solution\nS1,2,1,b\nS2,2,1,d\nS1,1,1,a",
        as_xlsx(
            [],
            Q1=[["Name", "Solution"], ["S1", "a"]],
            Q2=[["Name", "Solution"], ["S1", "b"], ["S2", "d"]],
        ),
    ],
    ids=lambda table: table if isinstance(table, str) else "a sheet for each",
)
def test_a_homework_has_a_column_a_row_or_a_sheet_for_each_question(table):
    assert homework(table) == OWN


@pytest.mark.parametrize(
    "header",
    [
        "Q1 working,Q1 answer,Q2 working,Answer 2",
        "Show your work,Find OP.,Show your work,Q2",
    ],
)
def test_each_question_may_have_its_working_and_its_answer(header):
    assert homework(f"Name,{header}\nS1,a,1,b,2") == [
        ("S1", (("a", "Answer: 1"), ("b", "Answer: 2")))
    ]


def test_the_columns_of_parts_make_one_solution():
    assert homework("Name,Q1a,Q1 (b),Q2\nS1,3,4,5") == [("S1", (("(a) 3", "(b) 4"), ("5",)))]


def test_columns_that_name_no_question_are_proposed_in_order_and_asked_about():
    table = "Name,Circle,Tiles\nS1,1,2"
    assert "which question the column “Circle”" in homework(table)
    assert [c.question for c in read_class(table.encode(), HOMEWORK).columns] == [None, 0, 1]
    named = [Question(label="Q1", column="Tiles"), Question(label="Q2", column="circle")]
    assert homework(table, named) == [("S1", (("2",), ("1",)))]
    assert "which question “7” is" in homework("Name,Question,Solution\nS1,1,a\nS1,7,b")


def test_questions_may_be_numbered_by_section():
    sections = [Question(label="Q1.1"), Question(label="Q1.2")]
    assert homework("Name,1.2,1.1\nS1,b,a\nS2,d,", sections) == OWN


def test_a_question_that_was_not_set_is_told():
    found = read_class(b"Name,Q2\nS1,b", HOMEWORK)
    assert (found.unset, "no work for Q1" in found.notes[0]) == ((0,), True)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.permutations([(s, q, n) for s in "AB" for q in "12" for n in "123"]))
def test_the_order_of_the_rows_does_not_matter(rows):
    table = [["Name", "Question", "Line", "Work"], *([*row, "".join(row)] for row in rows)]
    assert dict(homework(as_csv(table))) == {
        s: tuple(tuple(s + q + n for n in "123") for q in "12") for s in "AB"
    }


def test_work_on_a_question_that_the_sheet_lacks_is_named():
    data = b"Name,Q1,Q2,Q3,Q3 score\nStudent 1,5,6,7,2\n"
    found = read_class(data, [Question(label="Q1"), Question(label="Q2")])
    assert found.notes == ("There is no problem for “Q3”, so that work is not marked.",)
