"""The values of a problem in PGPS9K's published form: what its `N0`, `N1`, … stand for."""

import re
from collections.abc import Sequence
from itertools import groupby

from gold_core.text.instructions import without_accuracy
from gold_core.text.spelling import normalise
from gold_core.text.token import Token
from gold_core.text.tokens import tokenise

_IN_A_VALUE = frozenset(
    ["NUMBER", "VARIABLE", "PLUS", "MINUS", "TIMES", "OVER", "POWER", "ROOT", "OPEN", "CLOSE", "PI"]
)


def published_numbers(text: str, clauses: Sequence[str]) -> list[str]:
    """The values of a question in order, then the right-hand sides of its diagram's clauses."""
    question = without_accuracy(normalise(text))
    numbers = _values(question)
    for clause in map(normalise, clauses):
        repeats = re.search(rf"{re.escape(_squeezed(clause))}(?![\d^]|\.\d)", _squeezed(question))
        if "=" in clause and not repeats:
            numbers += _values("=" + clause.rpartition("=")[2])[:1]
    return numbers


def _squeezed(text: str) -> str:
    return text.replace(" ", "")


def _values(text: str) -> list[str]:
    return [text[start:end] for start, end in value_spans(text)]


def value_spans(text: str) -> list[tuple[int, int]]:
    """Where a normalised text has algebra that holds a number, or that follows an equals sign."""
    tokens = tokenise(text)
    runs = groupby(enumerate(tokens), key=lambda item: _is_algebra(tokens, item[0]))
    found = []
    for places in ([n for n, _ in run] for is_algebra, run in runs if is_algebra):
        run = [tokens[n] for n in places]
        while run and run[-1].kind in ("PLUS", "MINUS", "TIMES", "OVER", "OPEN"):
            run.pop()
        kinds = {token.kind for token in run}
        is_stated = places[0] > 0 and tokens[places[0] - 1].value == "=" and "VARIABLE" in kinds
        if kinds & {"NUMBER", "PI"} or is_stated:
            found.append((run[0].start, run[-1].end))
    return found


def _is_algebra(tokens: list[Token], n: int) -> bool:
    is_angle_number = n > 0 and tokens[n - 1].value == "angle"
    return tokens[n].kind in _IN_A_VALUE and not is_angle_number
