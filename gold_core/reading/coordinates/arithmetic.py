"""Algebra as it stands among the words of a question: `3x - 4y`, `kx`, `2PB`, `(3/7) AB`."""

import re

from gold_core.algebra.expressions import PI, Expr, Number, apply, constant, number, variable
from gold_core.problem.coordinates import X, Y, measure
from gold_core.reading.coordinates.lexicon import LEXICON
from gold_core.text.grammar import MAX_NUMBER, NotUnderstood
from gold_core.text.values import operate

POINT = r"[A-Z](?:\d(?!\d)|'{1,3}(?!s\b))?"
Parsed = tuple[Expr, int]  # with the offset at which it ends

_NUMBER = re.compile(r"\d+(?:\.\d+)?|\.\d+")
_SEGMENT = re.compile(rf"({POINT})({POINT})(?![A-Za-z])")
_LETTERS = re.compile(r"[a-zα-ορ-ω]+")
_SPACED_FACTOR = re.compile(
    rf" (?=[xy]\b(?![ -]?(?:axis|coord|inter))|[√π]|sin|cos|tan|(?:{POINT}){{2}}\b)"
)
_RATIO = re.compile(r"(sin|cos|tan) ?([1-8]?\d(?:\.\d+)?)°")
_RATIO_OF_A_LETTER = re.compile(r"(sin|cos|tan) ?([a-wα-ορ-ω])\b")
_IS_AN_ANGLE = re.compile("angle|inclination|∠")
_NOUNS = ("noun", "kind")
_MAX_DEPTH = 12


def expression_at(text: str, at: int, depth: int = 0) -> Parsed | None:
    """The longest expression that starts at an offset."""
    sign, start = _sign(text, at, "+-")
    if depth > _MAX_DEPTH or not (first := _term(text, start, depth)):
        return None
    total, end = first
    total = operate("neg", [total], None) if sign == "-" else total
    while (after := _sign(text, end, "+-"))[0] and (term := _term(text, after[1], depth)):
        total, end = operate(after[0], [total, term[0]], None), term[1]
    return total, end


def _sign(text: str, at: int, signs: str) -> tuple[str, int]:
    """One of some signs, if it comes next, and where the text goes on."""
    found = re.compile(rf" ?([{re.escape(signs)}]) ?").match(text, at)
    return (found[1], found.end()) if found else ("", at)


def _term(text: str, at: int, depth: int) -> Parsed | None:
    if not (first := _power(text, at, depth)):
        return None
    product, end = first
    for _ in range(_MAX_DEPTH):
        sign, start = _sign(text, end, "*/")
        if not sign and text[end - 1] in "0123456789)" and _SPACED_FACTOR.match(text, end):
            start += 1
        is_second_number = not sign and _NUMBER.match(text, start)
        if is_second_number or not (factor := _power(text, start, depth)):
            break
        product, end = operate(sign or "*", [product, factor[0]], None), factor[1]
    return product, end


def _power(text: str, at: int, depth: int) -> Parsed | None:
    if not (base := _atom(text, at, depth)):
        return None
    sign, start = _sign(text, base[1], "^")
    if sign and (exponent := _atom(text, start, depth)):
        return operate("^", [base[0], exponent[0]], None), exponent[1]
    return base


def _atom(text: str, at: int, depth: int) -> Parsed | None:
    if digits := _NUMBER.match(text, at):
        if float(digits[0]) > MAX_NUMBER:
            raise NotUnderstood
        return Number(float(digits[0]), digits[0]), digits.end()
    if segment := _SEGMENT.match(text, at):
        return measure("length", *segment.groups()), segment.end()
    if text.startswith("π", at):
        return PI, at + 1
    if depth < _MAX_DEPTH and (root := re.compile(r"(?:√|sqrt) ?").match(text, at)):
        inside = _atom(text, root.end(), depth + 1)
        return (operate("sqrt", [inside[0]], None), inside[1]) if inside else None
    if ratio := _RATIO.match(text, at):
        return number(constant(apply(ratio[1], number(float(ratio[2])))) or 0), ratio.end()
    if (ratio := _RATIO_OF_A_LETTER.match(text, at)) and _IS_AN_ANGLE.search(text):
        return apply(ratio[1], variable(ratio[2])), ratio.end()
    if text.startswith("f(x)", at):
        return Y, at + 4
    if text.startswith("(", at):
        inside = expression_at(text, _sign(text, at, "(")[1], depth + 1)
        closing = inside and re.compile(r" ?\)").match(text, inside[1])
        return (inside[0], closing.end()) if inside and closing else None
    return _letter(text, at)


def _letter(text: str, at: int) -> Parsed | None:
    """A letter by itself, or the first of two that are a product and no word."""
    if not (run := _LETTERS.match(text, at)) or len(run[0]) > 2:
        return None
    follows_sign = re.search(r"(?:[+=\d)]|[+=] | - )$", text[max(0, at - 3) : at])
    if run[0][1:] and (run[0],) in LEXICON and not (follows_sign and run[0][1] in "xy"):
        return None
    noun = re.compile(r" ([a-z]+)").match(text, run.end()) if run[0] == "a" else None
    if noun and any(kind in _NOUNS for kind, _ in LEXICON.get((noun[1],), ())):
        return None  # the article
    if re.compile(r"[ -]?(?:axis|axes|co-?ord|intercept|value|direction)").match(text, run.end()):
        return None
    digit = text[at + 1 : at + 2]
    if digit == "2" and run[0] in "xy" and re.search(r"x2 ?\+ ?\d*y2", text):  # its ^ was lost
        return operate("^", [X if run[0] == "x" else Y, Number(2, "2")], None), at + 2
    return (
        (variable(text[at : at + 2]), at + 2) if digit.isdigit() else (variable(text[at]), at + 1)
    )
