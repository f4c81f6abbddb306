"""A clause as chains of equal terms, in each of the ways that it may be meant."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, Number, apply, constant
from gold_core.checking.reading.idioms import HALF, IS, with_links
from gold_core.checking.reading.rewriting import rewrites, rewritten
from gold_core.checking.reading.terms import Letters, read_term
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import algebra

_LINK = re.compile(f"([=≈≅{IS}])")
_NAME = r"(?:[∠⌒]\w+|[A-Z]{2}|[a-z]\b|\(?\d*[a-z] ?[-+] ?\d+\)?|\d+[a-z]?\b)"
_LIST = rf"^(?:[A-Za-z]+ )*? *({_NAME}(?: +and +{_NAME})+) *"
# What may be said of a list, and its readings: the sign that joins the list, and what follows it.
_SAID_OF_A_LIST = {
    rf"{IS} supplementary|{IS} on a (?:straight )?line": [("+", "= 180")],
    rf"(?:{IS}|forms?|makes?) a (?:linear pair|straight line)": [("+", "= 180")],
    rf"{IS} complementary": [("+", "= 90")],
    rf"{IS} (?:equal|congruent|the same|vertical)": [("=", "")],
    r"(?:together )?(?:must )?(?:adds?(?: up)? to|sums? to|totals?|makes?)(.*)": [("+", r"= \2")],
    rf"[{IS}=≈]( *[\d√(](?:(?! and ).)*)$": [("=", r"= \2"), ("+", r"= \2")],
}
_IN_WORDS = rewrites(
    (rf"\bsum of +({_NAME}) +and +({_NAME})", r"\1 + \2"),
    (rf"({_NAME}) +and +({_NAME}) *[{IS}=] *([\d.√]+) and ([\d.√]+)", r"\1 = \3; \2 = \4"),
    (rf"({_NAME}) *{IS} (?:the )?supplement(?:ary to| of) +({_NAME})", r"\1 + \2 = 180"),
    (rf"({_NAME}) *{IS} (?:the )?complement(?:ary to| of) +({_NAME})", r"\1 + \2 = 90"),
)
_OPERAND = r" +(?:the )?(?:(?:measure|length|size) of +)?([∠⌒]\w+|[A-Z]{2,3}|[a-z]|[\d.]+)"
_TO_FIND = rf" +(?:to (?:find|get|give|make)|gives|makes){_OPERAND}$"
_AS_TOLD = rewrites(
    (rf"^[Aa]dd(?:ing)?{_OPERAND} +(?:to|and){_OPERAND}{_TO_FIND}", r"\3 = \1 + \2"),
    (rf"^(?:[Ss]ubtract(?:ing)?|[Tt]ake){_OPERAND} +from{_OPERAND}{_TO_FIND}", r"\3 = \2 - \1"),
    (rf"^[Mm]ultiply(?:ing)?{_OPERAND} +(?:by|and){_OPERAND}{_TO_FIND}", r"\3 = \1 * \2"),
    (rf"^[Dd]ivid(?:e|ing){_OPERAND} +by{_OPERAND}{_TO_FIND}", r"\3 = \1 / \2"),
)
_TOTAL = re.compile(r"\b(?:must )?(?:adds?(?: up)? to|sums? to)\b")
# What a student may have meant by a clause that is false as typed.
_SLOPPINESS = rewrites(
    (
        r"/ ?([\d.]+ ?(?:π|√[\d.]+|(?!x ?[\w(√])[a-z]\b|\([^()]*\)"
        r"| (?:sin|cos|tan) +\(?[\d.]+\)?))",
        r"/(\1)",
    ),
    (rf"(√|{re.escape(HALF)})([^=≈(][^=≈]*)", r"\1(\2)"),
    (r"\b(sin|cos|tan) +([\d.]+/[\d.]+)", r"\1(\2)"),
    (r"(?:^|(?<==))([-+()\d. ]+)/([-+()\d. ]+)(?==|$)", r"(\1)/(\2)"),
    (r"(?<=[\d)])x ?-([\d.]+)", r"*(-\1)"),
    (r"(?<=[xyz])2\b(?!\.\d)", "^2"),
    (r"(?<![\d.])(\d+)2 ?([-+]) ?(\d+)2\b(?!\.\d)", r"\1^2 \2 \3^2"),
    (r"(?<![\w)] )(?<![\w)])-([\d.]+)\^2", r"(-\1)^2"),
    (r"(?:^|(?<==)) *([\d.]+(?: ?[-+] ?[\d.]+)+)(?= ?[*x] ?[\d.]+ ?=)", r"(\1)"),
    (r"\b(sin|cos|tan) *(\([^()]*\))\^\(?-1\)?", r"arc\1\2"),
    (r"^(.*\d[a-z]\b[^=]*= ?[\d.]+) ?[-+/] ?[\d.]+$", r"\1"),  # with what is to be done next
    (r"(?<![\d.])3√ ?([\d.]+|\([^()]*\))", r"(\1)^(1/3)"),
    (r"π", "(180)"),
    (r"^\d\d? ?- ", ""),
    (r"(?<=[\w}]) +\([^()]*\) *$", ""),
    (r"(?<=[\d}]) +(?=(?:[∠⌒]?[A-Za-z][A-Za-z ]*|[∠√]?\d[-+*/\d^.]*) ?=)", ";"),
)


class Chain(NamedTuple):
    """Terms that are said to be equal. One alone is a bare value.

    It `is_loose` if it may not be what the student meant, and `is_rounded` if they say so.
    """

    terms: tuple[Expr, ...]
    is_loose: bool = False
    is_rounded: bool = False


def readings(clause: str, letters: Letters, unit: str | None) -> Iterator[list[Chain] | None]:
    """The ways to read a clause, the plainest first. None is one that makes no sense.

    Prose has no chain. Units are left out at first, and then converted to `unit`.
    """
    if (told := rewritten(clause, _AS_TOLD)) != clause:  # it may be only the first step to that
        for read in readings(told, letters, unit):
            yield read and [chain._replace(is_loose=True) for chain in read]
        return
    text, *others = _as_equations(with_links(clause, letters.variables))
    options = [text, *others, *(pattern.sub(better, text) for pattern, better in _SLOPPINESS)]
    if re.search(r" or |±", text):
        options = _alternatives(text) + options[:1]
    for option in dict.fromkeys(options):
        for wanted in (None, unit or "m") if "{" in option else (None,):
            try:
                chains = [_chain(part, letters, wanted) for part in option.split(";")]
            except NotUnderstood:
                yield _sums_in(option, letters) if option == text and wanted is None else None
                continue
            yield [chain for chain in chains if chain.terms]
            yield from _with_a_silent_step(chains[0])


def _sums_in(text: str, letters: Letters) -> list[Chain] | None:
    """The plain arithmetic that ends a chain whose start can't be read."""
    found = re.search(r"=((?: *[-(√\d][-+*/^√()\d. ]*=)+[-+*/^√()\d. ]+)$", text)
    with suppress(NotUnderstood):
        return [_chain(found[1], letters, None)] if found else None
    return None


def _as_equations(text: str) -> list[str]:
    """`∠1 and ∠2 are supplementary`, and the like, in signs."""
    for pattern, equation in _IN_WORDS:
        text = pattern.sub(equation, text)
    for said, meanings in _SAID_OF_A_LIST.items():
        if "ratio" not in text and (match := re.match(f"{_LIST}(?:{said})", text)):
            items = [f"({item})" for item in re.split(" +and +", match[1])]
            return [f"{sign.join(items)} {match.expand(rest)}" for sign, rest in meanings]
    return [_TOTAL.sub("=", text) if re.search(r"\+|\bangles\b", text) else text]


def _alternatives(text: str) -> list[str]:
    """Each of `x = 5 or x = -3`, `x = 5 or -3` and `x = ±5` alone."""
    first, *others = text.split(" or ")
    subject = _LINK.split(first)[0] if _LINK.search(first) else ""
    options = [first, *(o if _LINK.search(o) or not subject else f"{subject}={o}" for o in others)]
    signed = (option.replace("±", sign) for option in options for sign in "+-")
    return [re.sub(r"= *\+", "=", option) for option in signed]


def _with_a_silent_step(chain: Chain) -> Iterator[list[Chain]]:
    """`c² = 169 = 13` and `tan A = 2.4 = 67.4`, whose last step is taken but not written."""
    if len(chain.terms) < 3 or not isinstance(last := chain.terms[-1], Number):
        return
    for step in ("sqrt", *(f"arc{name}" for name in ("sin", "cos", "tan") if name in str(chain))):
        taken = apply(step, chain.terms[-2])
        if math.isclose(constant(taken) or 0, last.value, rel_tol=0.01):
            yield [chain._replace(terms=chain.terms[:-1]), chain._replace(terms=(taken, last))]
            yield [chain._replace(terms=chain.terms[1:-1]), Chain((chain.terms[0], taken, last))]


def _chain(text: str, letters: Letters, unit: str | None) -> Chain:
    parts = _LINK.split(text)
    sides, links = parts[::2], parts[1::2]
    if links and not re.search(r"[\d∠⌒√π]|[A-Z]{2}|\b[b-z]\b|=", text):
        return Chain(())
    if not all(side.strip() for side in sides[1:]):
        raise NotUnderstood
    terms = [
        read_term(side, letters, is_first=n == 0, is_last=n == len(links))
        for n, side in enumerate(sides)
    ]
    found = [term for term in terms if term]
    if (
        links == [IS]
        and not re.search(r"[-+*/\d]", text)
        and re.search(r" (?:of|in|to) ", sides[1])
    ):
        return Chain(())  # it says what something is, and not how large
    has_prose = re.search("[a-z]{3}", re.sub(r"\{.*?\}|the hypotenuse", "", sides[-1]))
    return Chain(
        tuple(algebra(term.phrase, unit) for term in found),
        is_loose=any(t.is_loose for t in found)
        or None in terms[1:-1]
        or bool(IS in links and has_prose),
        is_rounded="≈" in links or "about" in text,
    )
