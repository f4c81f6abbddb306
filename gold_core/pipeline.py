"""From a picture and a question to a result."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any

from PIL import Image

from gold_core import reasoning
from gold_core.check_result import Check
from gold_core.checking.checker import Checker
from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.errors import InputError
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.models.asking import ask
from gold_core.models.query import Query
from gold_core.models.registry import LanguageSolver, solver_named
from gold_core.models.watching import Watcher
from gold_core.reasoning.fallbacks import solve_with_less
from gold_core.reasoning.verdicts import UNDRAWABLE
from gold_core.rereading import rereadings
from gold_core.result import Result
from gold_core.text.harmless import is_story
from gold_core.text.question import without_ignored
from gold_core.vision.image.picture import PictureSource, load_picture

if TYPE_CHECKING:
    from gold_core.vision.page.sheet import Question
    from gold_core.vision.parser import Parser

_REREADINGS = 5
_REREADING_SECONDS = 0.6  # of work, for each
_UNSURE_WORDS = "“{}” in the question may be misread: check it against the picture."
_ONLY_PARSED = "No question was given, so the diagram was only parsed."


def parse(image: PictureSource, weights: Path | None = None) -> Diagram:
    """Read a figure. `weights` is a folder that `geogloss train` wrote."""
    picture = load_picture(image)
    return _parser(weights).parse(picture)


def _parser(weights: Path | None) -> "Parser":
    from gold_core.vision.parser import load_parser  # slow to import

    return load_parser(weights)


def solve(
    image: PictureSource | None = None,
    text: str = "",
    choices: Sequence[str] = (),
    *,
    diagram: Diagram | None = None,
    solver: str = "symbolic",
    solution: str | Sequence[str] | None = None,
    watcher: Watcher | None = None,
    ignore: Sequence[str] = (),
    doubtful_words: Sequence[str] = (),
    read_question: bool = False,
    marks: int | None = None,
) -> Result:
    """Answer a question about a picture, or about a diagram that is already read.

    A student's `solution` is checked out of `marks`, giving the result's `check`. A `watcher`
    follows a language solver, and can stop it. `ignore` are unread words that don't matter, and
    `doubtful_words` are those of the text that were read unsurely from a picture. With
    `read_question`, the picture's own question comes before `text`.
    """
    started, watcher = perf_counter(), watcher or Watcher()
    if read_question and image is not None:
        asked, diagram = _read_screenshot(image, diagram)
        if not (text := f"{asked.text} {text}".strip()):
            raise InputError("No question was found in the picture.")
        image, choices = image if diagram else None, choices or asked.choices
        doubtful_words = [*asked.doubtful_words, *doubtful_words]
    words: dict[str, Any] = {"ignore": ignore, "doubtful_words": doubtful_words}
    if solution is None:
        result = read_and_solve(image, text, choices, diagram, solver, watcher, **words)[1]
        return result.model_copy(update={"seconds": _since(started, watcher)})
    _refuse_no_question(text)
    model = solver_named(solver)
    picture, diagram = _read(image, diagram, model, watcher)
    # No model judges a student.
    checker = checker_for(None, text, choices, diagram=diagram, key="", marks=marks, **words)
    result = checker.result
    if model:
        result = read_and_solve(picture, text, choices, diagram, solver, watcher, **words)[1]
    checked = {"check": checker.check(solution), "seconds": _since(started, watcher)}
    return result.model_copy(update=checked)


def check(
    image: PictureSource | None,
    text: str,
    solutions: Sequence[str | Sequence[str]],
    choices: Sequence[str] = (),
    *,
    diagram: Diagram | None = None,
    key: str | float = "",
    marks: int | None = None,
    ignore: Sequence[str] = (),
    doubtful_words: Sequence[str] = (),
) -> list[Check]:
    """Check the solutions of a class, solving its problem once. `key` is the teacher's answer."""
    if isinstance(solutions, str):
        raise InputError("Give a list of solutions, each being a text or a list of lines.")
    checker = checker_for(
        image,
        text,
        choices,
        diagram=diagram,
        key=str(key),
        marks=marks,
        ignore=ignore,
        doubtful_words=doubtful_words,
    )
    return [checker.check(solution) for solution in solutions]


def checker_for(
    image: PictureSource | None,
    text: str,
    choices: Sequence[str] = (),
    *,
    diagram: Diagram | None = None,
    key: str = "",
    marks: int | None = None,
    ignore: Sequence[str] = (),
    doubtful_words: Sequence[str] = (),
    is_corrected: bool = False,
) -> Checker:
    """Read and solve a problem, ready to check solutions to it."""
    _refuse_no_question(text)
    if diagram is None and image is not None:
        diagram = parse(image)
    used, result = read_and_solve(
        None,
        text,
        choices,
        diagram,
        ignore=ignore,
        doubtful_words=doubtful_words,
        is_corrected=is_corrected,
    )
    return Checker(
        used,
        without_ignored(text, ignore),
        result,
        choices,
        key=key,
        marks=marks,
        is_reread=used is not diagram,
    )


def _refuse_no_question(text: str) -> None:
    if not text.strip():
        raise InputError("A solution can't be checked without its question.")


def read_and_solve(
    image: PictureSource | None = None,
    text: str = "",
    choices: Sequence[str] = (),
    diagram: Diagram | None = None,
    solver: str = "symbolic",
    watcher: Watcher | None = None,
    *,
    ignore: Sequence[str] = (),
    doubtful_words: Sequence[str] = (),
    is_corrected: bool = False,
) -> tuple[Diagram | None, Result]:
    """As `solve`, giving the diagram that the result rests on too.

    No other reading is tried of a diagram that `is_corrected` by a person.
    """
    model = solver_named(solver)
    if isinstance(ignore, str):
        raise InputError("Give the words to ignore as a list.")
    if image is None and diagram is None and not text.strip():
        raise InputError("There is neither a picture nor a question.")
    started, watcher = perf_counter(), watcher or Watcher()
    picture, diagram = _read(image, diagram, model, watcher)
    if text.strip():
        doubts = [_UNSURE_WORDS.format(words) for words in doubtful_words if not is_story(words)]
        if is_corrected:
            result = reasoning.solve(diagram, text, choices, ignore=ignore, doubts=doubts)
        else:
            diagram, result = _answer(diagram, text, choices, ignore, doubts)
        if result.redrawn:
            diagram, result = result.redrawn, result.model_copy(update={"redrawn": None})
    else:
        result = Result(status="unsolved", message=_ONLY_PARSED)
    description = describe(diagram, text) if diagram else ""
    if model and text.strip() and (result.status != "error" or model.sees_picture):
        problem = Query(text, tuple(choices), picture, diagram, description, result)
        result = ask(model, problem, watcher)
    read = {
        "text": text,
        "description": description,
        "diagram": diagram and to_logic_forms(diagram, text),
    }
    return diagram, result.model_copy(update=read | {"seconds": _since(started, watcher)})


def _read(
    image: PictureSource | None,
    diagram: Diagram | None,
    model: LanguageSolver | None,
    watcher: Watcher,
) -> tuple[Image.Image | None, Diagram | None]:
    """The picture if a model will see it, and the diagram. Such a model can do without one."""
    is_seen = model is not None and model.sees_picture
    if image is None or (diagram is not None and not is_seen):
        return None, diagram
    picture = load_picture(image)
    if diagram is None:
        with watcher.loading("Reading the picture"):
            _parser(None)
        with suppress(InputError) if is_seen else nullcontext():
            diagram = parse(picture)
    return picture if is_seen else None, diagram


def _read_screenshot(
    image: PictureSource, diagram: Diagram | None
) -> tuple["Question", Diagram | None]:
    """A picture's question, and its figure unless that is read already. It may have none."""
    from gold_core.vision.page.screenshot import read_screenshot  # slow to import

    asked, cutout = read_screenshot(load_picture(image))
    if diagram is None and cutout:
        parser = _parser(None)
        with suppress(InputError) if asked.text else nullcontext():
            diagram = parser.read(cutout)
    return asked, diagram


def _since(started: float, watcher: Watcher) -> float:
    """A problem's time, of which start-up is no part."""
    return perf_counter() - started - watcher.seconds_loading(since=started)


def _answer(
    diagram: Diagram | None,
    text: str,
    choices: Sequence[str],
    ignore: Sequence[str],
    doubts: Sequence[str],
) -> tuple[Diagram | None, Result]:
    """Solve, and fall back on the next most likely readings. The choices never steer this."""
    solve_from = partial(reasoning.solve, text=text, choices=choices, ignore=ignore)
    result = solve_from(diagram, doubts=doubts)
    if diagram is None:
        return None, result
    if pruned := solve_with_less(diagram, text, result, solve_from, doubts):
        return pruned
    if result.is_solid or (result.answer and result.status != "undetermined"):
        return diagram, result
    for rereading in rereadings(diagram, text, result.unread)[:_REREADINGS]:
        notice = (
            f"As first read, the figure left the problem {result.status}. {rereading.change} "
            "Check that against the picture."
        )
        second = solve_from(rereading.diagram, seconds=_REREADING_SECONDS, doubts=[*doubts, notice])
        if second.status == "unverified" and second.steps and UNDRAWABLE not in second.message:
            return rereading.diagram, second
    return diagram, result
