"""Time and memory on each kind of input, at its usual size and at ten times that."""

import csv
import tracemalloc
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from gold_core.checking.classes import mark_class
from gold_core.diagram import Diagram
from gold_core.formats import Annotation, Sample, read_dataset, write_dataset
from gold_core.formats.class_lists import read_class
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.pipeline import checker_for, solve
from gold_core.synthesis.examples import load_examples

Job = Callable[[], object]
_QUESTION = "In △ABC, ∠C = 90°, AC = 3 and BC = 4. Find AB."
_SOLUTION = ["AC = 3", "BC = 4", "AB² = 9 + 16", "AB² = 25", "AB = √25", "AB = 5"]


def size_costs() -> dict[str, float]:
    """The processor's milliseconds for each job, and the most megabytes that Python held for it."""
    costs = {}
    solve(None, _QUESTION, solution=_SOLUTION)  # builds the grammar
    with TemporaryDirectory() as folder:
        for name, job in sorted([*_jobs(1, Path(folder)), *_jobs(10, Path(folder))], key=_kind):
            started = process_time()
            job()
            costs[f"{name}, ms"] = 1000 * (process_time() - started)
            tracemalloc.start()
            job()
            costs[f"{name}, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
    return costs


def _kind(named: tuple[str, Job]) -> str:
    return named[0].partition(" of ")[0]


def _jobs(times: int, folder: Path) -> Iterator[tuple[str, Job]]:
    sentence = "The length of segment AP{} is 2 cm more than the length of segment AP{}."
    steps = [sentence.format(n + 1, n) for n in range(2 * times)]
    text = f"AP0 = 10 cm. {' '.join(steps)} Find AP{len(steps)}."
    yield f"question of {len(text)} characters", lambda: solve(None, text)

    strip = _strip(6 * times)
    yield f"figure of {len(strip.points)} points", lambda: solve(None, "Find x.", diagram=strip)

    lines = _SOLUTION * times
    yield f"solution of {len(lines)} lines", lambda: solve(None, _QUESTION, solution=lines)

    table = StringIO()
    rows = [(f"Student {n}", "\n".join([*_SOLUTION[1:], f"AB = {n}"])) for n in range(30 * times)]
    csv.writer(table).writerows([("Name", "Solution"), *rows])
    yield f"class of {len(rows)}", lambda: _mark(table.getvalue().encode())

    example, path = load_examples()[0], folder / f"{times}.zip"
    names = [f"{n}.png" for n in range(100 * times)]
    annotations = (Annotation(file_name=name, prediction=example.diagram) for name in names)
    write_dataset((Sample(a, example.image.read_bytes()) for a in annotations), path)
    yield f"zip of {len(names)} annotations", lambda: sum(1 for _ in read_dataset(path))


def _mark(data: bytes) -> object:
    students = [(student.name, student.lines) for student in read_class(data).students()]
    return mark_class(checker_for(None, _QUESTION), students)


def _strip(count: int) -> Diagram:
    """A zigzag between two parallel lines, along which equal angles carry a value to x."""
    names = [f"P{n}" for n in range(count - 2)]
    top, bottom = ["A", *names[::2]], ["B", *names[1::2]]
    at = {"A": (0, 10), "B": (0, 110)} | {
        name: (60 * n + 60, 10 + 100 * (n % 2)) for n, name in enumerate(names)
    }
    corners = list(zip(names, names[1:], names[2:], strict=False))
    forms = [
        *(f"PointLiesOnLine({p}, Line({r[0]}, {r[-1]}))" for r in (top, bottom) for p in r[1:-1]),
        f"Parallel(Line(A, {top[-1]}), Line(B, {bottom[-1]}))",
        *(f"Equals(LengthOf(Line({a}, {b})), LengthOf(Line({b}, {c})))" for a, b, c in corners),
        f"Equals(MeasureOf(Angle({', '.join(corners[0])})), 50)",
        f"Equals(MeasureOf(Angle({', '.join(corners[-1])})), x)",
    ]
    lines = [a + b for a, b in pairwise(names)]
    return from_logic_forms(
        {"point_positions": at, "line_instances": lines, "diagram_logic_forms": forms}
    )
