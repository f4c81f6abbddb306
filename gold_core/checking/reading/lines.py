"""Cutting a student's line into clauses and the reason given for them."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gold_core.checking.reading.idioms import tidy

_NUMBERING = re.compile(
    r"\s*(?:(?i:step|line) ?\d{1,3}\b[.:)\s-]*|\(?\d{1,3}(?:\)[.:]?|[.:])\s+(?![-+*/=×] )|\d{1,3}\)"
    r"|\d{1,3}\.(?=[A-Za-z∠△])|\(?(?:[a-h]|[iv]{1,4})\)\s+(?![-+*/=×])|[•*#>·]+\s+|$)"
)
_ANSWER = re.compile(
    r"(?i)(?:\b(?:my|the|our) )?(?:\bfinal )?\b(?:answer|ans|result)\b(?: is\b| must be\b| ?[:=.-] )?:?"
    r"|^final\b:?"
)
_CHECK = re.compile(r"(?i)\b(?:check\w*|verif\w+|test\w*)\b")
_BY_EYE = re.compile(r"(?i)\b(?:looks?|looked|appears?|seems?|measured|ruler|protractor|by eye)\b")
_DEFINING = re.compile(r"(?i)\b(?:let(?!'s| us| me)|call|label|denote|where)\b")
_SUPPOSING = re.compile(
    r"(?i)\b(?:if|suppose|try|trying|would|not|cannot|never|reject\w*|impossible|discard\w*"
    r"|ignore|extraneous|want|need|whether|prove|show|instead)\b|n't\b|\bcant\b|[≠?<>≤≥]"
)
_GIVING_A_REASON = r"because|since|cause|cuz|bc of|by(?! \d)|(?<!same )as|due to|using|reason"
_CUT = re.compile(
    rf"""[;!] | \.(?=\ |$) | ,(?![^()]*\)) | \ -\ (?=[A-Za-z]{{4}}[a-z ]*$)(?<![=\d]\ -\ (?=ra|he|ar))
      | (?<=[a-z]{{3}}):(?![a-z]) | (?<=\S):(?=\ ) | (?<=\?)
      | (?i:\b(?:so|therefore|thus|hence|then|which|giving|gives?(?:\ us|\ me)?|means|meaning|get|got
          |that|but|while|leaving|leaves|making|implies|yields|(?=where\ )|(?P<why>{_GIVING_A_REASON}))\b
          (?<!(?-i:[A-Z]{{2}})))""",
    re.VERBOSE,
)
_RELATES = re.compile(r"[=≈≅∼∥⊥]|\b(?:is|are|be|equals?|bisects)\b")
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_PROSE = re.compile(
    r"\b(?!sin\b|cos\b|tan\b|arc(?:sin|cos|tan))[A-Za-z][a-z]{2,}|\b(?:[SAH][SAL]{1,2}|RHS|CPCTC?)\b"
)


class Clause(NamedTuple):
    """Words that make at most one claim."""

    text: str
    is_definition: bool = False
    is_supposed: bool = False  # it is wished, tried or denied, and so not claimed
    is_reason: bool = False


class Line(NamedTuple):
    """A line's clauses, the reason that it gives, and what it is for."""

    clauses: tuple[Clause, ...]
    reason: str
    is_answer: bool
    is_check: bool
    is_by_eye: bool


def without_numbering(lines: Sequence[str]) -> list[str]:
    """Lines without their numbers or bullets. A dash is a bullet only if every line has one."""
    is_dashed = all(re.match(r"\s*([-–] |$)", line) for line in lines)
    bare = (line.strip()[1:] if is_dashed else line for line in lines)
    return [
        _NUMBERING.sub("", line, count=1).strip() if _NUMBERING.match(line) else line.strip()
        for line in bare
    ]


def read_line(line: str, points: Collection[str]) -> Line:
    """A line of a solution, about a figure that has some points."""
    whole = tidy(line, points)
    text, asides = _without_asides(_ANSWER.sub(" ; ", whole))
    clauses = list(_clauses(text))
    reasons = [c.text for c in clauses if c.is_reason or not _RELATES.search(c.text)]
    is_check = bool(_CHECK.search(whole))
    return Line(
        tuple(clauses),
        " ".join(asides + reasons),
        is_answer=bool(_ANSWER.search(whole)),
        is_check=is_check,
        is_by_eye=bool(_BY_EYE.search(whole)) and "tangent" not in whole,
    )


def _without_asides(text: str) -> tuple[str, list[str]]:
    asides: list[str] = []

    def take(match: re.Match[str]) -> str:
        inner, before, after = match[0][1:-1], text[: match.start()], text[match.end() :]
        is_operand = re.search(r"(?:[-+*/^=√]|sin|cos|tan) ?$|[\d)]$", before) or re.match(
            r" ?[-+*/^]|\(", after
        )
        is_formula = re.search("[-+*/]", inner) and len(_PROSE.findall(inner)) < 3
        is_remark = _PROSE.search(inner) and not is_operand and not is_formula
        if not is_remark and not _RELATES.search(inner):
            return match[0]
        asides.append(inner)
        return " "

    return _BRACKETS.sub(take, text), asides


def _clauses(text: str) -> Iterator[Clause]:
    start, is_reason, is_supposed, is_definition = 0, False, False, False
    for cut in [*_CUT.finditer(text), None]:
        if cut and cut[0] == ":" and _is_calculation(text[cut.end() :]):
            text = f"{text[: cut.start()]}={text[cut.end() :]}"
            continue
        piece = text[start : cut.start() if cut else None].strip()
        is_supposed = is_supposed or bool(_SUPPOSING.search(piece))
        for part in _conjuncts(piece):
            is_definition = bool(_DEFINING.search(part)) or (is_definition and part != piece)
            if words := _DEFINING.sub("", part).strip(" :"):
                yield Clause(words, is_definition, is_supposed, is_reason)
        if cut:
            start, is_reason = cut.end(), bool(cut["why"])
            goes_on = cut[0].lower() in (",", "then", "that") and re.search(
                r"(?i)\b(if|suppose|try|prove|show)\b", piece
            )
            is_supposed = is_supposed and bool(goes_on or not piece)


def _is_calculation(text: str) -> bool:
    """Whether what follows a colon is a value alone, as in `Area: 6 * 4 = 24`."""
    sides = re.split("[=≈]", re.split(r"[;,]|\. ", text)[0])
    has_letters = re.search(r"[A-Za-z∠θ]", re.sub(r"\b(?:sin|cos|tan|x(?= ?\d))\b", "", sides[0]))
    return (
        bool(re.search(r"\d", sides[0]))
        and not has_letters
        and not re.search(r"\b[a-z]\b|[A-Z∠]|\d[a-z]\b", sides[-1])
        or (len(sides) == 1 and bool(re.fullmatch(r" ?[\d.√π/]+ ?[a-z ^2.]*", sides[0])))
    )


def _conjuncts(piece: str) -> list[str]:
    """A piece cut at each `and` that stands between two claims."""
    parts: list[str] = []
    words = re.split(r"(?: and | & |^[Aa]nd )", piece)
    for n, part in enumerate(words):
        if parts and not (_RELATES.search(parts[-1]) and _RELATES.search(" ".join(words[n:]))):
            parts[-1] += f" and {part}"
        elif part:
            parts.append(part)
    return parts
