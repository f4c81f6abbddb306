"""Prose round the mathematics: what students say they do, the names they coin, a choice picked."""

import re
from collections.abc import Sequence

from gold_core.algebra.expressions import Expr, number
from gold_core.checking.reading.lines import Clause
from gold_core.checking.reading.terms import Letters
from gold_core.text.token import POINT_NAME
from gold_core.text.units import SPELLINGS
from gold_core.text.values import number_in
from gold_core.text.vocabulary import WORDS

_CALCULATING = "add|subtract|divide|multiply|use|take|times|halve|double|minus|plus"
_DOING = re.compile(
    rf"""\b(?:{_CALCULATING}|using|apply|cross|solve|simplify|substitut\w+|plug|put|combine|collect
        |expand|factor\w*|rearrange|round\w*|draw|drop|join|connect|extend|split|set|find|need|want
        |look|let|call|label|check|done|qed|proof|prove|statements?|solution|working|pythag\w*
        |theorem|rule|law|formula|soh\w*|cah|toa|trig\w*|reject\w*|negative|positive)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TOPICS = frozenset(word for word in WORDS if len(word) > 4)
_DRAWING = re.compile(r"(?i)\b(?:draw|drop|extend|construct|mark|name)\b")
_HEADING = re.compile(
    r"(?i:(?:now,? )?(?:in|consider|compare|look at) )(?:triangles?|and|the|[△Δ∆]s|[△Δ∆A-Z&,:. ])+"
    r"|(?i:\W*(?:(?:hence|thus|so),? )?(?:proved|q\.?e\.?d|as required|proof|done)\W*)"
    r"|(?i:[^=]{0,25}\b(?:common|shared|shares?)\b[^=]{0,40})"
)
_GIVING_UP = re.compile(
    r"""[-?.\s]+
      | (?:sorry,?\ )?
        (?: idk | dunno | n/?a | no\ (?:idea|clue|answer) | not\ sure | stuck | skip(?:ped)?
          | (?:i\ )?(?:do|did|could|ca)\ ?n[o'’]?t\ (?:know|get|do|understand)(?:\ it|\ this)? )
        (?:,?\ (?:sorry|miss|sir))*\W*""",
    re.IGNORECASE | re.VERBOSE,
)
_OF_A_TEST = r"(?:\W*\b(?:so|by|the|they|there|are|triangles|cong\w*|similar|rule|using)\b)*\W*"
_TEST = re.compile(rf"(?i){_OF_A_TEST}(?:[SA]{{3}}|AA|RHS|HL){_OF_A_TEST}")
_FORMULA = re.compile(r"(?i)(?=.*[a-zπ])(?:pi|[a-zπ]\b|[a-z]{2}\b|[1-4]|[-+*/×÷^²³½() ])+")
_BEFORE_A_VALUE = frozenset(["it", "it's", "its", "is", "about", "we", "sq", "square"])
_CHOICE = re.compile(
    r"""(?i:(?:so,?\ )?
            (?:it'?s\ |it\ is\ |i\ (?:pick|choose)[ ]
              |(?:the\ |my\ |final\ )*ans(?:wer)?(?:\ is)?[:=\ ]*)?
            (?:choice\ |option\ )?)
        \(?(?P<letter>[A-Ea-e])(?:[).:]+\ ?(?=[\d√π]|$)(?P<value>[^=]*))?""",
    re.VERBOSE,
)


def is_narration(line: str) -> bool:
    """Whether a line in which no claim was found only tells of the work, and so has been read."""
    if re.search("[=≈≅∼~∥⊥]", line):
        return bool(re.search(r"(?i)\b(?:prove|show|let|draw)\b", line))
    if _DOING.search(line) or _FORMULA.fullmatch(line):
        return True
    if is_a_test(line) or re.fullmatch(r"(?i)\W*(?:so |by )*CPCTC?\W*", line):
        return True
    has_labels = re.search(r"(?<![\d-])\d+(?![\d°]*-\d)|[A-Z]{2}", line)
    return not has_labels and not _TOPICS.isdisjoint(re.findall("[a-z]+", line.lower()))


def is_a_test(line: str) -> bool:
    """Whether a line only names a test of congruence or similarity, and no triangles."""
    return bool(_TEST.fullmatch(line[:100]))


def gives_up(line: str) -> bool:
    """Whether a line only says that the student has nothing to offer."""
    return bool(_GIVING_UP.fullmatch(line[:100]))


def is_heading(line: str) -> bool:
    """Whether a line only says which shapes are compared, or closes a proof."""
    return bool(_HEADING.fullmatch(line))


def is_bare(clause: str) -> bool:
    """Whether a clause is a value alone, perhaps after `it is` or `… =`, and before a unit."""
    if "=" in clause:
        return True
    words = set(re.findall(r"[a-z']{2,}", clause.lower())) - _BEFORE_A_VALUE - SPELLINGS.keys()
    return len(words) <= 1 and not re.match(_CALCULATING, clause.lower())


def subject_of(clause: str) -> str:
    """The words that a clause gives a value to, as `cost` in `the cost is 12 * 4`."""
    found = re.match(r"(?:the |total )*([a-z][a-z ]{2,}?) ?(?:[=≈]|is\b)", clause.lower())
    return found[1] if found else ""


def is_a_conclusion(line: str) -> bool:
    """Whether a sentence with a number in it says how things are, and not what is to be done."""
    is_plain = not re.search(r"[=?]|\b(?:not|if|must|should|step|question|marks?)\b", line)
    return is_plain and not _DOING.search(line) and len(re.findall("[a-z]{2,}", line)) > 1


def is_letter(name: str) -> bool:
    """Whether a name is one letter, perhaps with an index."""
    return bool(re.fullmatch(r"[^\W\d]\d?", name))


def new_names(clause: Clause, letters: Letters) -> set[str]:
    """The points and letters to which a clause may give a meaning other than the problem's."""
    text = clause.text
    if not clause.is_definition and not _DRAWING.search(text):
        return set()
    names = re.findall(rf"(?<![\w∠⌒△])({POINT_NAME.pattern})(?= (?:be|is)\b|$)", text)
    if shape := re.search(r"(?:triangle|vertices|corners|it|figure) (?:be )?([A-Z]{3,})", text):
        names += POINT_NAME.findall(shape[1])
    renamed = re.match(r"([a-z]) (?:be|=) (?:the )?[a-z]{3}", text)
    if renamed and renamed[1] in letters.variables:
        names.append(renamed[1])
    return set(names)


def closing_choice(line: str, choices: Sequence[str]) -> list[Expr]:
    """The value of the choice that some working ends in, as in `6 × 6 = 36 so C`."""
    found = re.search(r"(?:\bso|[-=]>|→|\b[Aa]nswer:?)(?: it'?s| is)? ?\(?([A-E])\)?\W*$", line)
    return (picked_choice(found[1], choices) or []) if found else []


def picked_choice(line: str, choices: Sequence[str]) -> list[Expr] | None:
    """The value, if known, of the choice in a line such as `Answer: B`. None if it picks none."""
    match = _CHOICE.fullmatch(line)
    if not match:
        return None
    listed = dict(zip("ABCDE", choices, strict=False)).get(match["letter"].upper(), "")
    value = number_in(match["value"] or re.sub(r"^\(?[A-E][.):] ", "", listed))
    return [] if value is None else [number(float(f"{value:.6g}"))]
