"""The grammar of one clause: noun phrases and arithmetic, joined by linking words.

It knows parts of speech only. What a phrase refers to is settled against the figure, in
`gold_core.reading.plane`.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from gold_core.algebra.expressions import PI, Number, Quantity, number, variable
from gold_core.text.token import Token
from gold_core.text.units import METRES

_GRAMMAR = """
clause: items link*
    | link+                                           -> without_subject
    | ASKED items link*                               -> asked
link: LINK [items]
items: ratio (_AND ratio)*

?ratio: sum | sum (_COLON sum)+                       -> ratio
    | sum _EXCEEDS sum                                -> subtract
    | sum SHARE sum                                   -> share
    | EXTREME sum                                     -> extreme
?sum: product
    | sum _PLUS product                               -> add
    | sum _MINUS product                              -> subtract
    | sum _MORE product                               -> add_to
    | sum _LESS product                               -> take_from
?product: signed
    | product _TIMES signed                           -> multiply
    | product _OVER signed                            -> divide
    | product power                                   -> beside
    | product UNIT                                    -> with_unit
?signed: power | _MINUS signed                        -> negate
?power: atom | atom _POWER exponent                   -> power
?exponent: power | _MINUS exponent                    -> negate
?atom: thing | numeral | letter
    | _PI                                             -> pi
    | numeral _PERCENT                                -> percent
    | numeral _PERCENT _OF atom                       -> percent
    | _OPEN ratio _CLOSE                              -> bracket
    | _OPEN ratio _CLOSE _OF atom                     -> multiply
    | _ROOT atom                                      -> root
    | FUNCTION atom                                   -> function
    | FUNCTION _POWER numeral atom                    -> function_power
    | FUNCTION numeral letter                         -> function
    | FUNCTION numeral thing                          -> function_of_a_multiple
numeral: NUMBER
letter: VARIABLE

thing: NAME [owner] [size]                            -> bare_name
    | modifiers                                       -> adjectives
    | [modifiers] NOUN [label] [owner] [size]         -> singular
    | [modifiers] NOUN [label] size owner             -> sized
    | [modifiers] NOUNS [labels] [owners]             -> plural
modifiers: MODIFIER+
label: NAME | NUMBER | VARIABLE
labels: label (_AND label)*
owner: _OF term
size: SIZE term
owners: _OF term ((_AND | _TO) term)*
?term: power | term power -> multiply | term UNIT -> with_unit

%declare SIZE LINK NOUN NOUNS MODIFIER NAME NUMBER VARIABLE UNIT FUNCTION _AND _OF _TO _COLON _PLUS
%declare _MINUS _MORE _LESS _TIMES _OVER _POWER _PI _PERCENT _OPEN _CLOSE _ROOT _EXCEEDS
%declare ASKED SHARE EXTREME
"""
_CARRY_A_VALUE = frozenset(
    ["SIZE", "LINK", "NOUN", "NOUNS", "MODIFIER", "NAME", "NUMBER", "VARIABLE", "UNIT", "FUNCTION"]
    + ["ASKED", "SHARE", "EXTREME"]
)
MAX_NUMBER = 1e12
MAX_TOKENS = 100  # in a clause, which also bounds its nesting


class Thing(NamedTuple):
    """A noun phrase: `isosceles △ABC`, `the midpoints of AB and CD`, or a bare `AB`."""

    noun: str = ""
    labels: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    owners: tuple[Phrase, ...] = ()
    plural: bool = False
    size: tuple[str, Phrase] | None = None  # as in `of radius 5`


class Arithmetic(NamedTuple):
    """An operator of the algebra, `:` or a unit's sign, applied to phrases."""

    operator: str
    operands: tuple[Phrase, ...]


Phrase = Thing | Arithmetic | Number | Quantity


class Link(NamedTuple):
    """A linking word, such as `is`, `=`, `parallel` or `at`, and the phrases after it."""

    word: str
    objects: tuple[Phrase, ...]


class Clause(NamedTuple):
    """Subjects and what is said of them. With no link it only mentions them.

    A goal may have the `unit` that it is asked in.
    """

    subjects: tuple[Phrase, ...]
    links: tuple[Link, ...]
    unit: str = ""


class NotUnderstood(Exception):
    """Words that make no clause, or that mean nothing in this figure. The text says why."""


def labels_of(phrase: Phrase) -> tuple[str, ...]:
    """The names that a phrase has; none if it is no noun phrase."""
    return phrase.labels if isinstance(phrase, Thing) else ()


def parse_clause(tokens: Sequence[Token]) -> Clause:
    """The clause that some tokens spell."""
    if len(tokens) > MAX_TOKENS:
        raise NotUnderstood(f"it has more than {MAX_TOKENS} words and signs")
    try:
        return _parser().parse(tokens)  # type: ignore[arg-type,return-value]
    except lark.UnexpectedInput:
        raise NotUnderstood from None


def parse_phrase(tokens: Sequence[Token]) -> Phrase:
    """The single phrase that some tokens spell."""
    clause = parse_clause(tokens)
    if clause.links or len(clause.subjects) != 1:
        raise NotUnderstood
    return clause.subjects[0]


class _Tokens(Lexer):
    """Hands our tokens to lark."""

    def __init__(self, _: object) -> None: ...

    def lex(self, tokens: Sequence[Token]) -> Iterator[lark.Token]:  # type: ignore[override]
        for token in tokens:
            kind = token.kind if token.kind in _CARRY_A_VALUE else f"_{token.kind}"
            yield lark.Token(kind, token.value)


def _operator(sign: str) -> Any:
    return lambda _, *operands: Arithmetic(sign, operands)


def _ends_in_a_number(phrase: Phrase) -> bool:
    """Whether a phrase ends in digits, or in digits and their unit."""
    if isinstance(phrase, Arithmetic):
        is_unit = phrase.operator.rstrip("²") in METRES
        return (is_unit or phrase.operator == "*") and _ends_in_a_number(phrase.operands[-1])
    return isinstance(phrase, Number) and phrase != PI


def _excess(amount: Phrase, whole: Phrase) -> Phrase:
    """`25% more than AB` is a share of AB. A bare fraction might be that, or a length."""
    match amount:
        case Arithmetic("/", (_, Number(100))):
            return Arithmetic("*", (amount, whole))
        case Arithmetic("/", (Number(), Number())) | Number(0.5):
            raise NotUnderstood("it doesn't say whether that is a share or an amount")
    return amount


def _sequence(_: object, *parts: Any) -> tuple[Any, ...]:
    return tuple(str(part) if isinstance(part, lark.Token) else part for part in parts)


@lark.v_args(inline=True)
class _Builder(lark.Transformer):
    """Builds the records above, one method for each rule."""

    add, subtract, multiply, divide = map(_operator, "+-*/")
    power, negate, root, ratio = map(_operator, ("^", "neg", "sqrt", ":"))
    items = modifiers = label = owner = owners = size = _sequence

    def clause(self, subjects: tuple[Phrase, ...], *links: Link) -> Clause:
        return Clause(subjects, links)

    def without_subject(self, *links: Link) -> Clause:
        return Clause((), links)

    def bracket(self, inner: Phrase) -> Phrase:
        return Arithmetic("+", (inner,)) if isinstance(inner, Number) else inner

    def asked(self, unit: str, subjects: tuple[Phrase, ...], *links: Link) -> Clause:
        return Clause(subjects, links, str(unit))

    def extreme(self, which: str, amount: Phrase) -> Phrase:
        return Thing(str(which), owners=(amount,))

    def share(self, part: Phrase, noun: str, whole: Phrase) -> Phrase:
        return Thing(str(noun), owners=(whole, part), plural=True)

    def link(self, word: str, objects: tuple[Phrase, ...] | None) -> Link:
        return Link(str(word), objects or ())

    def beside(self, left: Phrase, right: Phrase) -> Phrase:
        """A product with no sign. After a noun phrase only a name makes one, and numbers none."""
        if isinstance(right, Number) and right != PI and _ends_in_a_number(left):
            raise NotUnderstood("two numbers stand side by side")
        is_name = isinstance(right, Thing) and not right.noun
        if isinstance(left, Thing) and isinstance(right, Number | Thing) and not is_name:
            raise NotUnderstood
        return Arithmetic("*", (left, right))

    def take_from(self, amount: Phrase, whole: Phrase) -> Phrase:
        return Arithmetic("-", (whole, _excess(amount, whole)))

    def add_to(self, amount: Phrase, whole: Phrase) -> Phrase:
        excess = _excess(amount, whole)
        return Arithmetic("+", (amount, whole) if excess == amount else (whole, excess))

    def with_unit(self, amount: Phrase, unit: str) -> Phrase:
        return Arithmetic(str(unit), (amount,))

    def percent(self, amount: Phrase, *whole: Phrase) -> Phrase:
        share = Arithmetic("/", (amount, number(100)))
        return Arithmetic("*", (share, *whole)) if whole else share

    def function(self, name: str, *factors: Phrase) -> Phrase:
        return Arithmetic(str(name), (Arithmetic("*", factors),) if factors[1:] else factors)

    def function_of_a_multiple(self, name: str, factor: Phrase, thing: Thing) -> Phrase:
        """`sin 2A`, but `sin 30 AB` is a product."""
        is_a_segment = not thing.noun and [len(label) for label in thing.labels] == [2]
        if is_a_segment:
            return Arithmetic("*", (self.function(name, factor), thing))
        return self.function(name, factor, thing)

    def function_power(self, name: str, exponent: Phrase, angle: Phrase) -> Phrase:
        return Arithmetic("^", (self.function(name, angle), exponent))

    def pi(self) -> Phrase:
        return PI

    def numeral(self, text: str) -> Phrase:
        if not math.isfinite(value := float(text)) or value > MAX_NUMBER:
            raise NotUnderstood("the number is too large")
        return Number(value, str(text).removesuffix(".0"))

    def letter(self, name: str) -> Phrase:
        return variable(str(name))

    def labels(self, *labels: tuple[str]) -> tuple[str, ...]:
        return tuple(label for (label,) in labels)

    def bare_name(self, name: str, owner: tuple[Phrase] | None, size: Any) -> Thing:
        return Thing(labels=(str(name),), owners=owner or (), size=size)

    def adjectives(self, modifiers: tuple[str, ...]) -> Thing:
        return Thing(modifiers=modifiers)

    def singular(self, modifiers: Any, noun: str, label: Any, owner: Any, size: Any) -> Thing:
        return Thing(str(noun), label or (), modifiers or (), owner or (), size=size)

    def sized(self, modifiers: Any, noun: str, label: Any, size: Any, owner: Any) -> Thing:
        return self.singular(modifiers, noun, label, owner, size)

    def plural(self, modifiers: Any, noun: str, labels: Any, owners: Any) -> Thing:
        return Thing(str(noun), labels or (), modifiers or (), owners or (), plural=True)


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, start="clause", parser="lalr", lexer=_Tokens, transformer=_Builder())
