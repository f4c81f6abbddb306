"""Cutting a student's line into clauses and the reason given for them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gold_core.checking.reading.idioms import tidy

_NUMBERING = re.compile(
    r"""^(?: (?i:step|line)\ ?\d{1,3}\b[.:)\s-]*
           | (?:\(?\d{1,3}(?:\)[.:]?|[.:]) | \(?(?:[a-h]|[iv]{1,4})\)) \s+(?![-+*/=×]\ )
           | \d{1,3}\) | \d{1,3}\.(?=[A-Za-z∠△])
           | [•*\#>·]+\s+ )""",
    re.VERBOSE,
)
_ANSWER = re.compile(
    r"(?i)(?:\b(?:my|the|our) )?(?:\bfinal )?"
    r"\b(?:answer|ans(?! ?(?:[*/^]|x ?\d|[-+] ?[\d.]+ ?=)))\b"
    r"(?: is\b| must be\b| ?[:=.-] )?:?"
)
_CHECK = re.compile(r"(?i)\b(?:check\w*|verif\w+|test\w*)\b")
_BY_EYE = re.compile(
    r"(?i)\b(?:looks|looked|they look|appears?|seems?|ruler|protractor|by eye|(?:i|we) measured)\b"
)
_DEFINING = re.compile(r"(?i)\b(?:let(?!'s| us| me)|call|label|denote|where)\b")
_GIVEN = re.compile(r"(?i)\bgiven\b(?! by)|\bby hypothesis")
_ASSUMING = re.compile(r"(?i)\b(?:assum|suppos)\w+|\b(?:as|because) (?:\w+ ){1,4}to prove")
_SUPPOSING = re.compile(r"(?i)\b(?:if|suppose|assume|try|trying|w?h?oops|wait|sorry|scrap)\b")
_DENYING = re.compile(
    r"""\b(?:would|not|cannot|cant|never|reject\w*|impossible|discard\w*|ignore|extraneous|want
        |whether|prove|rtp|^required|^goal|^claim|^aim|to\ show|^show|instead|thought)\b
      | n't\b | [≠?<>≤≥]""",
    re.IGNORECASE | re.VERBOSE,
)
_CUT = re.compile(
    r"""[;!] | \.(?=\ |$) | ,(?![^()]*\)) | (?<=\?) | (?<=[a-z]{3}):(?![a-z]) | (?<=\S):(?=\ )
      | \ -\ (?!radius|height|arc|angle\ |area)(?=[A-Za-z]{4}[a-z\ ]*$)
      | (?![A-Z]{2})\b(?i:
            so|(?<=,\ )or|therefore|thus|hence|then|which|that|but|while|(?<!mentary\ )means|meaning
          | implies|yields|(?:giving|gives?)(?:\ us|\ me)?|get|got|leaving|leaves|making|(?=where\ )
          | becomes|(?:simplifies|reduces|leads)\ to|result(?:s|ing)\ in|obtain|deduce
          | (?<=to\ )find(?=\ [^a-z]{1,6}=|\ [a-z]\ ?=)
          | (?P<why>because|since|cause|cuz|due\ to|using|reason
                  |(?<!same\ )as(?!\ equal)|by(?!\ \d))
        )\b""",
    re.VERBOSE,
)
_RELATES = re.compile(r"[=≈≅∼∥⊥]|\b(?:is|are|be|equals?|bisects)\b")
_SUBJECT = re.compile(r"[∠△]?[A-Z]{2,4}(?= is\b)")
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_PROSE = re.compile(
    r"\b(?!(?:arc)?(?:sin|cos|tan)\b)[A-Za-z][a-z]{2,}|\b(?:[SAH][SAL]{1,2}|RHS|CPCTC?)\b"
)


class Clause(NamedTuple):
    """Words that make at most one claim."""

    text: str
    is_definition: bool = False
    is_supposed: bool = False  # it stands after `if`
    is_denied: bool = False  # it is asked, wished or ruled out
    is_reason: bool = False


class Line(NamedTuple):
    """A line's clauses, its remarks in brackets, and what it is for."""

    clauses: tuple[Clause, ...]
    asides: tuple[str, ...]
    has_reason: bool
    is_given: bool
    is_assumed: bool
    is_answer: bool
    is_check: bool
    is_by_eye: bool


def without_numbering(lines: Sequence[str]) -> list[str]:
    """Lines without their numbers or bullets. A dash is a bullet only if every line has one."""
    is_dashed = all(re.match(r"\s*([-–] |$)", line) for line in lines)
    return [_NUMBERING.sub("", line.strip()[is_dashed:].strip()).strip() for line in lines]


@lru_cache(maxsize=4096)
def read_line(line: str, points: frozenset[str]) -> Line:
    """A line of a solution, about a figure that has some points."""
    whole = tidy(line, points)
    text, asides = _without_asides(_ANSWER.sub(" ; ", whole))
    clauses = list(_clauses(text))
    return Line(
        tuple(clauses),
        tuple(asides),
        has_reason=bool(asides) or any(clause.is_reason for clause in clauses),
        is_given=bool(_GIVEN.search(whole)),
        is_assumed=bool(_ASSUMING.search(whole)),
        is_answer=bool(_ANSWER.search(whole)),
        is_check=bool(_CHECK.search(whole)),
        is_by_eye=bool(_BY_EYE.search(whole)) and "tangent" not in whole,
    )


def _without_asides(text: str) -> tuple[str, list[str]]:
    """A text without its remarks in brackets, and those remarks."""
    asides: list[str] = []

    def take(match: re.Match[str]) -> str:
        inner, before, after = match[0][1:-1], text[: match.start()], text[match.end() :]
        is_operand = re.search(r"(?:[-+*/^=√]|sin|cos|tan) *$|[\d)π]$", before)
        is_operand = is_operand or re.match(r" ?[-+*/^]|\(", after)
        is_formula = re.search("[-+*/]", inner) and len(_PROSE.findall(inner)) < 3
        if (is_operand or is_formula or not _PROSE.search(inner)) and not _RELATES.search(inner):
            return match[0]
        if (
            re.search(r"(?:^|[:,] |\b(?:is|get|have|equation|proportion) ) *$", before)
            and "=" in inner
        ):
            return f" ; {inner} ; "
        asides.append(inner)
        return " about " if inner.strip() == "about" else " "

    return _BRACKETS.sub(take, text), asides


def _clauses(text: str) -> Iterator[Clause]:
    start, before, subject = 0, Clause(""), ""
    for cut in [*_CUT.finditer(text), None]:
        if cut and cut[0] == ":" and _is_calculation(text[cut.end() :]):
            text = f"{text[: cut.start()]}={text[cut.end() :]}"
            continue
        piece = text[start : cut.start() if cut else None].strip()
        is_supposed = before.is_supposed or bool(_SUPPOSING.search(piece))
        is_denied = before.is_denied or bool(_DENYING.search(piece))
        is_definition = False
        for part in _conjuncts(piece):
            is_definition = is_definition or bool(_DEFINING.search(part))
            if words := _DEFINING.sub("", part).strip(" :"):
                if before.text == "but" and words.startswith("is "):
                    words = f"{subject} {words}"
                subject = said[0] if (said := _SUBJECT.match(words)) else ""
                yield Clause(words, is_definition, is_supposed, is_denied, before.is_reason)
        if cut:
            start, is_wished = (
                cut.end(),
                bool(re.search(r"(?i)\b(prove|show|rtp|required|goal|claim|aim)$", piece)),
            )
            goes_on = is_supposed and cut[0] not in ".;"
            before = Clause(cut[0], False, goes_on, is_wished, is_reason=bool(cut["why"]))


def _is_calculation(text: str) -> bool:
    """Whether what follows a colon is only a value, as in `Area: 6 * 4 = 24 cm`."""
    clause = re.split(r"[;,]|\. ", text)[0]
    clause = re.sub(r"\b(?:sin|cos|tan)\b|x(?= ?\d)|(?<=[\dπ]) ?[a-z]{2,}[a-z ^2.]*$", "", clause)
    return bool(re.search(r"\d", clause)) and not re.search("[A-Za-z∠θ]", clause)


def _conjuncts(piece: str) -> list[str]:
    """A piece cut at each `and` that stands between two claims."""
    parts: list[str] = []
    words = re.split(r" and | & |^[Aa]nd ", piece)
    for n, part in enumerate(words):
        is_subject = not re.match(r" *[\d(√]", part) and _RELATES.search(" ".join(words[n:]))
        if parts and not (_RELATES.search(parts[-1]) and (is_subject or _RELATES.search(part))):
            parts[-1] += f" and {part}"
        elif part:
            parts.append(part)
    return parts
