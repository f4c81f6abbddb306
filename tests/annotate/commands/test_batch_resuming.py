"""Large jobs: kills, reruns, and several processes."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from gold_core import pipeline
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.models.errors import ModelUnavailable
from gold_core.result import Result
from tests.diagrams import right_triangle
from tests.processes import CHECKOUT, torchrun

OUT, UNFINISHED = Path("out.jsonl"), Path("out.jsonl.unfinished")
ARGUMENTS = ("batch", "in.jsonl", "--out", OUT)


def write(*texts, **more):
    lines = (json.dumps({"id": n, "text": text} | more) for n, text in enumerate(texts))
    Path("in.jsonl").write_text("\n".join(lines))


def column(name, path=OUT):
    return [json.loads(line)[name] for line in path.read_text().splitlines()]


class Echo:
    """Stands in for the solvers: answers with the question, and breaks down on one."""

    def __init__(self):
        self.asked, self.fails_on, self.failure = [], None, SystemExit(9)

    def __call__(self, _image, text, _choices, *, solver, **_):
        if text == self.fails_on:
            raise self.failure
        self.asked.append(text)
        return Result(status="unsolved", answer=text, message=solver)


@pytest.fixture
def echo(geogloss, monkeypatch):
    monkeypatch.setattr(pipeline, "solve", solver := Echo())
    return solver


@pytest.fixture
def cut_short(geogloss, echo):
    """A run over a, b, c and d that ended in the middle of c's result."""
    write(*"abcd")
    echo.fails_on = "c"
    assert geogloss(*ARGUMENTS).status == 9
    with OUT.open("a") as file:
        file.write('{"id": 2, "sta')
    echo.fails_on, echo.asked = None, []


@pytest.mark.parametrize("options", [(), ("--resume",)])
def test_a_run_goes_on_where_it_was_cut_short(geogloss, echo, cut_short, options):
    assert "2 from before" in geogloss(*ARGUMENTS, *options).err
    assert (echo.asked, column("answer")) == (["c", "d"], list("abcd"))
    assert not UNFINISHED.exists()


def test_an_edited_line_is_solved_again(geogloss, echo, cut_short):
    write(*"aXcd")
    geogloss(*ARGUMENTS)
    assert (echo.asked, column("answer")) == (list("Xcd"), list("aXcd"))


def test_another_solvers_results_are_never_mixed_in(geogloss, cut_short):
    assert geogloss(*ARGUMENTS, "--solver", "llm").status == 2
    geogloss(*ARGUMENTS, "--solver", "llm", "--force")
    assert column("message") == ["llm"] * 4


@pytest.mark.parametrize("change", ["line", "fewer lines", "picture", "setting"])
def test_resume_refuses_results_of_something_else(geogloss, echo, monkeypatch, png, change):
    write("a", "b", image="figure.png")
    Path("figure.png").write_bytes(png(0))
    geogloss(*ARGUMENTS, "--solver", "llm")
    before = OUT.read_bytes()
    if change == "picture":
        Path("figure.png").write_bytes(png(1))
    elif change == "setting":
        monkeypatch.setenv("GEOGLOSS_LLM_MODEL", "another")
    else:
        write(*("aX" if change == "line" else "a"), image="figure.png")
    run = geogloss(*ARGUMENTS, "--solver", "llm", "--resume")
    assert (run.status, OUT.read_bytes(), UNFINISHED.exists()) == (2, before, False)
    assert "of another problem, solver or setting" in run.err


def test_a_finished_run_is_done_again_unless_resumed(geogloss, echo):
    write("a")
    geogloss(*ARGUMENTS)
    geogloss(*ARGUMENTS)
    write("a", "b")
    geogloss(*ARGUMENTS, "--resume")
    assert (echo.asked, column("answer")) == (list("aab"), list("ab"))


def test_results_without_fingerprints_are_resumed_by_their_ids(geogloss, echo):
    write("a", "b")
    OUT.write_text('{"id": 0, "status": "unsolved", "answer": "from before"}\n{"id": "half wri')
    geogloss(*ARGUMENTS, "--resume")
    assert column("answer") == ["from before", "b"]


def test_a_finished_output_outlives_a_rerun_that_is_cut_short(geogloss, echo):
    write("a", "b")
    geogloss(*ARGUMENTS)
    write("X", "Y")
    echo.fails_on, echo.failure = "X", ModelUnavailable("Fetch the model.")
    run = geogloss(*ARGUMENTS)
    assert (run.status, column("answer"), UNFINISHED.exists()) == (2, ["a", "b"], False)
    echo.fails_on = "Y"
    geogloss(*ARGUMENTS)
    assert column("answer") == ["X"]
    assert column("answer", UNFINISHED / "earlier-1.jsonl") == ["a", "b"]


def test_two_runs_never_write_one_file(geogloss, cut_short):
    with FileLock(UNFINISHED / "lock"):
        run = geogloss(*ARGUMENTS)
    assert (run.status, run.err) == (2, "Another batch is writing out.jsonl.\n")


def test_results_can_go_down_a_pipe(geogloss, echo):
    write("a", "b")
    os.mkfifo(OUT)
    answers = []
    reader = threading.Thread(target=lambda: answers.extend(column("answer")))
    reader.start()
    geogloss(*ARGUMENTS)
    reader.join()
    assert answers == ["a", "b"]


def test_two_processes_finish_what_a_killed_one_began(geogloss):
    texts = [f"Find {n} + AC." for n in range(40)]
    write(*texts, diagram=to_logic_forms(right_triangle()))
    command = [sys.executable, "-m", "annotate.cli", *ARGUMENTS]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": CHECKOUT}) as first:
        while first.poll() is None and not (OUT.exists() and b"\n" in OUT.read_bytes()):
            threading.Event().wait(0.005)
        first.kill()
    begun = OUT.read_bytes().rpartition(b"\n")[0]
    assert begun and UNFINISHED.exists()
    log = torchrun("-m", "annotate.cli", *ARGUMENTS)
    assert log.count("Results: ") == 1
    assert OUT.read_bytes().startswith(begun)
    assert column("value") == [n + 5 for n in range(40)]
