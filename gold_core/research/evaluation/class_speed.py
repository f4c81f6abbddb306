"""How long a class takes: from a picture and a class file to everyone's verdicts."""

from statistics import median
from time import perf_counter
from timeit import repeat

from gold_core.checking.classes import common_errors, mark_class
from gold_core.checking.homework import mark_question, mark_sheet
from gold_core.formats.class_headings import Question
from gold_core.formats.class_lists import read_class
from gold_core.formats.mark_sheets import write_mark_sheet
from gold_core.formats.spreadsheets import Table, write_tables
from gold_core.pipeline import checker_for, solve
from gold_core.research.evaluation.speed import bare_pass
from gold_core.synthesis.examples import load_examples

_STUDENTS = 30


def class_times() -> dict[str, float]:
    """The milliseconds for a class of 30 on each example, with the picture read and solved anew.

    Each student writes out our derivation, and all but the first spoil one of its numbers.
    """
    times, lines = [], []
    for example in load_examples():
        steps = solve(example.image, example.text).steps
        right = [f"{step.statement} ({step.reason})" for step in steps]
        students = [(f"Student {n}", _spoilt(right, n)) for n in range(_STUDENTS)]
        started = perf_counter()
        common_errors(mark_class(checker_for(example.image, example.text), students))
        times.append(1000 * (perf_counter() - started))
        lines.append(len(right))
    return {
        "median lines a solution": median(lines),
        "class of 30, median ms": median(times),
        "class of 30, slowest ms": max(times),
    }


def homework_times() -> dict[str, float]:
    """A class of 30 on all ten examples: from their pictures and one class file to the workbook."""
    examples, rows = load_examples(), [["Name"], *([f"Student {n}"] for n in range(_STUDENTS))]
    for number, example in enumerate(examples, 1):  # which is the start-up too
        right = [f"{s.statement} ({s.reason})" for s in solve(example.image, example.text).steps]
        cells = [f"Q{number}", *("\n".join(_spoilt(right, n)) for n in range(_STUDENTS))]
        rows = [[*row, cell] for row, cell in zip(rows, cells, strict=True)]
    data, bare = write_tables([Table("Class", rows, ())], "csv"), bare_pass()
    passes = repeat(bare, number=1, repeat=10)
    started = perf_counter()
    asked = [Question(label=f"Q{n}", text=one.text) for n, one in enumerate(examples, 1)]
    found, marked = read_class(data, asked), []
    for place, example in enumerate(examples):
        work = [(student.name, student.lines) for student in found.students(place)]
        checker = checker_for(example.image, example.text)
        marked.append(mark_question(checker, asked[place].label, work))
    write_mark_sheet(mark_sheet(marked), "xlsx")
    seconds = perf_counter() - started
    one_pass = median(passes + repeat(bare, number=1, repeat=10))
    return {
        "lines": sum(len(lines) for script in found.scripts for lines in script.solutions),
        "30 students on 10 questions, s": seconds,
        "bare MobileNetV2 pass, ms": 1000 * one_pass,
        "30 students on 10 questions, in bare passes": seconds / one_pass,
    }


def _spoilt(lines: list[str], student: int) -> list[str]:
    wrong = student % (len(lines) or 1) if student else None
    return [
        line.replace("= ", f"= {student} + ", 1) if n == wrong else line
        for n, line in enumerate(lines)
    ]
