"""How long a class takes: from a picture and a class file to everyone's verdicts."""

from statistics import median
from time import perf_counter

from gold_core.checking.classes import common_errors, mark_class
from gold_core.pipeline import checker_for, solve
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


def _spoilt(lines: list[str], student: int) -> list[str]:
    wrong = student % (len(lines) or 1) if student else None
    return [
        line.replace("= ", f"= {student} + ", 1) if n == wrong else line
        for n, line in enumerate(lines)
    ]
