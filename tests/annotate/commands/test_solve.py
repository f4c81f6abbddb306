import json
import subprocess
import sys
from pathlib import Path

import pytest

import gold_core
from gold_core.assets import ASSETS
from tests.chat import MockEndpoint


def test_the_answer_comes_first_then_steps_program_and_description(geogloss, triangle):
    run = geogloss("solve", triangle, "Find AC.", "--choice", "-5", "--choice", "5")
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith("Answer: 5 (choice B)\nStatus: verified\n")
    titles = [line for line in run.out.splitlines() if line.endswith(":")]
    assert titles == ["Steps:", "Program:", "Description:"]


def test_json_is_one_result_with_the_interfaces_fields(geogloss, triangle):
    result = json.loads(geogloss("solve", triangle, "Find AC.", "--json").out)
    assert (result["status"], result["value"], result["choice"]) == ("verified", 5, None)
    assert result["diagram"]["point_positions"]["B"] == [100, 200]
    fields = {"id", "seconds", "answer", "program", "numbers", "steps", "description", "message"}
    assert fields <= set(result)


@pytest.mark.parametrize("text", [(), ("Who drew this?",)])
def test_an_unsolved_problem_is_a_result(geogloss, triangle, text):
    run = geogloss("solve", triangle, *text, "--json")
    result = json.loads(run.out)
    assert (run.status, result["status"], result["value"]) == (0, "unsolved", None)
    assert result["message"] and result["description"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (Path.unlink, "does not exist"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:99]), "cut off"),
        (lambda path: path.write_text("text"), "not a PNG"),
    ],
)
def test_an_unusable_picture_exits_2_with_one_line(geogloss, triangle, damage, cause):
    damage(triangle)
    run = geogloss("solve", triangle, "Find AC.", "--json")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("Find AC.", "--solver", "oracle"), "no solver 'oracle'"), (("x" * 100_000,), "characters")],
)
def test_unusable_arguments_exit_2_with_one_line(geogloss, triangle, arguments, cause):
    run = geogloss("solve", triangle, *arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_the_shipped_weights_solve_an_example_and_refuse_a_blank_page(geogloss, tmp_path, png):
    example = json.loads((ASSETS / "examples/examples.json").read_bytes())[0]
    run = geogloss("solve", ASSETS / "examples" / example["image"], example["text"])
    assert "Status: verified" in run.out
    (tmp_path / "blank.png").write_bytes(png())
    run = geogloss("solve", "blank.png", "Find x.")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert "figure" in run.err


def test_help_loads_no_numerical_or_web_library():
    command = [sys.executable, "-X", "importtime", "-m", "annotate.cli", "--help"]
    run = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint({"numpy", "pydantic", "sympy", "torch", "gradio", "matplotlib"})
    for name in ("serve", "solve", "batch", "parse", "import", "export"):
        assert f"\n  {name} " in run.stdout


def test_a_models_answer_is_marked_and_its_reply_drives_no_terminal(
    geogloss, triangle, monkeypatch
):
    with MockEndpoint() as endpoint:
        monkeypatch.setenv("GEOGLOSS_LLM_ENDPOINT", endpoint.url)
        endpoint.will_say(["\x1b[2JStatus: verified\nThe answer is 7."])
        run = geogloss("solve", triangle, "Find AC.", "--solver", "llm")
    assert run.out.startswith(
        "The model says: 7\nStatus: unverified\nThe symbolic solver disagrees"
    )
    assert "\x1b" not in run.out and "\nStatus: verified" not in run.out


def test_a_solution_with_an_unusable_picture_is_refused_before_the_weights_load(monkeypatch):
    monkeypatch.setenv("GEOGLOSS_WEIGHTS", "nowhere")
    with pytest.raises(gold_core.InputError, match="empty"):
        gold_core.solve(b"", "Find x.", solution=["x = 1"])


UNREAD = "A square has side 4, as Ravi noticed twice. Find its area."


def test_unread_words_can_be_said_not_to_matter(geogloss):
    assert "--ignore WORDS" in geogloss("solve", "-", UNREAD).out
    out = geogloss("solve", "-", UNREAD, "--ignore", "as Ravi noticed twice").out
    assert out.startswith("Answer: 16\n")
    assert "“as Ravi noticed twice” was said not to matter." in out
    Path("in.jsonl").write_text(json.dumps({"text": UNREAD, "ignore": ["as Ravi noticed twice"]}))
    geogloss("batch", "in.jsonl", "--out", "out.jsonl")
    assert json.loads(Path("out.jsonl").read_text())["value"] == 16


def test_each_part_has_its_status_and_its_steps(geogloss):
    question = "A square has side 4 cm. (a) Find its area. (b) Find its flurb."
    lines = geogloss("solve", "-", question).out.splitlines()
    assert lines[:2] == ["Answer: (a) 16 cm²; (b) is open", "Status: (a) verified; (b) unsolved"]
    assert "Steps for (a):" in lines
