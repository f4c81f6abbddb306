"""What a chat model is told: the two kinds of instruction in GOLD's Appendix C, and our own."""

from collections.abc import Sequence
from typing import Literal

from gold_core.models.endpoint import Message
from gold_core.models.query import Query

Instruction = Literal["role", "hint", "program"]

_ROLE = """You are an assistant who solves geometry problems. Solve this one, and give {wanted}.

{problem}

Give your reasoning, and end with "The answer is ..."."""

_HINT = """Hint: work the problem out, and put {wanted} last, as in "The answer is {sample}."

{problem}"""

_LANGUAGE = """Solve each geometry problem by writing a program on one line, and nothing else.
A program is a list of steps. A step is an operator followed by its operands, and states one \
equation in which any operand may be the unknown. The program ends with Get and what is asked for.
Operands: N0, N1, ... are the listed numbers; V0, V1, ... are unknowns; C2, C90, C180, ... are \
constants; x, y, ... are the problem's variables. Angles are in degrees.
Equal a b: a = b
Sum a b ... z: a + b + ... = z
Multiple a b ... z: a * b * ... = z
Ratio a b c: a / b = c
Proportion a b c d: a / b = c / d
Median a b c: a + c = 2b
Geo_Mean a b c: a * b = c^2
Gougu a b c: a^2 + b^2 = c^2
Gsin a b c, Gcos a b c, Gtan a b c: a / b = sin c, cos c, tan c
Sin_Law a b c d: sin(a) / b = sin(c) / d
Cos_Law a b c d: a^2 = b^2 + c^2 - 2bc cos(d)
Tria_BH_Area a b c: a * b / 2 = c
Trap_Area a b c d: (a + b) * c / 2 = d
Circle_R_Circum a b: 2 pi a = b
Circle_R_Area a b: pi a^2 = b"""

# Each is a problem, its numbers and its program.
WORKED = [
    (
        Query("In triangle DEF, ∠D = 48° and ∠E = 77°. Find ∠F."),
        ("48", "77"),
        "Sum N0 N1 V0 C180 Get V0",
    ),
    (
        Query("A right triangle has a leg of 20 and a hypotenuse of 29. Find its area."),
        ("20", "29"),
        "Gougu N0 V0 N1 Tria_BH_Area N0 V0 V1 Get V1",
    ),
    (
        Query("Two vertical angles measure (4x+3)° and 71°. Find x."),
        ("4x+3", "71"),
        "Equal N0 N1 Get x",
    ),
]


def for_an_answer(problem: Query, instruction: Instruction) -> list[Message]:
    """The paper's `role` opens by casting the model as a solver, and its `hint` with a hint."""
    choices = problem.lettered_choices
    stated = _stated(problem, f"Choices: {'; '.join(choices)}" if choices else "")
    content = (_ROLE if instruction == "role" else _HINT).format(
        problem=stated,
        wanted="the letter of the right choice" if choices else "the value that it asks for",
        sample="<letter>" if choices else "<value>",
    )
    return [{"role": "user", "content": content}]


def for_a_program(problem: Query, numbers: Sequence[str]) -> list[Message]:
    """The language and worked examples, then the problem. No system turn: some models have none."""
    turns = []
    for example, listed, program in WORKED:
        turns += [_with_numbers(example, listed), program]
    turns.append(_with_numbers(problem, numbers))
    turns[0] = f"{_LANGUAGE}\n\n{turns[0]}"
    return [
        {"role": "assistant" if n % 2 else "user", "content": turn} for n, turn in enumerate(turns)
    ]


def _with_numbers(problem: Query, numbers: Sequence[str]) -> str:
    listed = ", ".join(f"N{n} = {number}" for n, number in enumerate(numbers))
    return _stated(problem, f"Numbers: {listed or 'none'}")


def _stated(problem: Query, more: str) -> str:
    diagram = problem.description and f"The diagram, in words: {problem.description}"
    return "\n".join(filter(None, [f"Problem: {problem.text.strip()}", diagram, more]))
