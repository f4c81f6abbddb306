"""A clause as chains of equal terms, in each of the ways that it may be meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gold_core.algebra.expressions import Expr
from gold_core.checking.reading.idioms import HALF, IS, with_links
from gold_core.checking.reading.terms import Letters, Term, read_term
from gold_core.statement.grammar import NotUnderstood
from gold_core.statement.values import algebra

_LINK = re.compile(f"([=≈≅{IS}])")
_NAME = r"(?:[∠⌒]\w+|[A-Z]{2}|[a-z]\b|\(?\d*[a-z] ?[-+] ?\d+\)?|\d+[a-z]?\b)"
_LIST = rf"^(?:[A-Za-z]+ )*? *({_NAME}(?: +and +{_NAME})+) *"
_SAID_OF_A_LIST = {
    rf"(?:{IS} supplementary|{IS} on a (?:straight )?line).*": " + {} = 180",
    rf"(?:{IS}|forms?|makes?) a (?:linear pair|straight line).*": " + {} = 180",
    rf"{IS} complementary.*": " + {} = 90",
    rf"{IS} (?:equal|congruent|the same|vertical).*": " = {}",
    r"(?:together )?(?:must )?(?:adds?(?: up)? to|sums? to|totals?|makes?)(.*)": " + {} = \\2",
    rf"[{IS}=≈](?: *(?:both|each))?( *[\d√(](?:(?! and ).)*)": " = {} = \\2",
}
_TOTAL = re.compile(r"\b(?:must )?(?:adds?(?: up)? to|sums? to)\b")
_SUPPLEMENT = re.compile(rf"({_NAME}) *{IS} (?:the )?(supp|comp)lement(?:ary to| of) +({_NAME})")
# What a student may have meant by a clause that is false as typed.
_SLOPPINESS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"/ ?([\d.]+ ?(?:π|√[\d.]+|[a-z]\b|\([^()]*\)| (?:sin|cos|tan) +\(?[\d.]+\)?))", r"/(\1)"),
        (rf"(√|{re.escape(HALF)})([^=≈(][^=≈]*)", r"\1(\2)"),
        (r"([\d.]+ ?[-+][-+\d. ]+)/([\d. ]+)(?==[\d. ]+$)", r"(\1)/\2"),
        (r"\b(sin|cos|tan) +([\d.]+/[\d.]+)", r"\1(\2)"),
        (r"(?<=[\dxyz])2\b(?!\.\d)", "^2"),
        (r"(?<=[\w}]) +\([^()]*\) *$", ""),
        (r"(?<=[\d}]) +(?=[∠⌒]?[A-Za-z][A-Za-z ]* ?=|∠\d+ ?=)", ";"),
    )
]


class Chain(NamedTuple):
    """Terms that are said to be equal. One alone is a bare value.

    It `is_loose` if it may not be what the student meant, and `is_rounded` if they say so.
    """

    terms: tuple[Expr, ...]
    is_loose: bool = False
    is_rounded: bool = False


def readings(clause: str, letters: Letters, unit: str | None) -> Iterator[list[Chain]]:
    """The ways to read a clause, the plainest first. Prose has one, with no chain.

    Units are left out at first, and then converted to `unit`.
    """
    text = _with_lists(with_links(clause, letters.variables))
    options = [text, *(pattern.sub(better, text) for pattern, better in _SLOPPINESS)]
    if re.search(r" or |±", text):
        options = _alternatives(text) + options[:1]
    for option in dict.fromkeys(options):
        for wanted in (None, unit or "m") if "{" in option else (None,):
            with suppress(NotUnderstood):
                chains = [_chain(part, letters, wanted) for part in option.split(";")]
                yield [chain for chain in chains if chain.terms]


def _with_lists(text: str) -> str:
    """`∠1 and ∠2 are supplementary`, and the like, as equations."""
    for said, equation in _SAID_OF_A_LIST.items():
        if match := re.match(_LIST + said, text):
            first, *others = re.split(" +and +", match[1])
            joined = equation[:3].join(f"({other})" for other in others)
            return match.expand(first + equation.format(joined))
    text = _SUPPLEMENT.sub(lambda m: f"{m[1]} + {m[3]} = {180 if m[2] == 'supp' else 90}", text)
    return _TOTAL.sub("=", text) if re.search(r"\+|\bangles\b", text) else text


def _alternatives(text: str) -> list[str]:
    """Each of `x = 5 or x = -3`, `x = 5 or -3` and `x = ±5` alone."""
    first, *others = text.split(" or ")
    subject = _LINK.split(first)[0] if _LINK.search(first) else ""
    options = [first, *(o if _LINK.search(o) or not subject else f"{subject}={o}" for o in others)]
    signs = ("+", "-")
    return [
        re.sub(r"= *\+", "=", option.replace("±", sign)) for option in options for sign in signs
    ]


def _chain(text: str, letters: Letters, unit: str | None) -> Chain:
    parts = _LINK.split(text)
    sides, links = parts[::2], parts[1::2]
    if links and not re.search(r"[\d∠⌒√π]|[A-Z]{2}|\b[b-z]\b|=", text):
        return Chain(())
    if not all(side.strip() for side in sides[1:]):
        raise NotUnderstood
    terms: list[Term | None] = [
        read_term(side, letters, is_first=n == 0, is_last=n == len(links))
        for n, side in enumerate(sides)
    ]
    found = [term for term in terms if term]
    is_loose = any(term.is_loose for term in found) or None in terms[1:-1]
    is_loose |= IS in links and bool(
        re.search("[a-z]{3}", re.sub(r"\{.*?\}|the hypotenuse", "", sides[-1]))
    )
    is_rounded = "≈" in links or "about" in text
    return Chain(tuple(algebra(term.phrase, unit) for term in found), is_loose, is_rounded)
