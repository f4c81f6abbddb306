"""Description, question and program: one line of training data for the language solvers."""

from typing import Any

from gold_core.diagram.description import describe
from gold_core.formats.annotation import Annotation
from gold_core.formats.notes import Lose


def to_program_line(annotation: Annotation, lose: Lose) -> dict[str, Any] | None:
    """Solve a problem and give its line. Only a verified answer's program is worth learning."""
    from gold_core.reasoning import solve  # slow to import, and only this format needs it

    diagram, question = annotation.diagram, annotation.question
    if diagram is None or not question.strip():
        lose("pictures that have no question")
        return None
    text = question if annotation.facts is None else "\n".join(annotation.facts)
    result = solve(diagram, text, annotation.choices)
    if result.status != "verified" or not result.program:
        lose("problems that have no verified program")
        return None
    return {
        "image": annotation.file_name,
        "description": describe(diagram, question),
        "question": question,
        "choices": annotation.choices,
        "program": result.program,
        "numbers": result.numbers,
        "value": result.value,
    }
