"""What a heading in a class file says: the kind of its column, and the question that it names."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple
from unicodedata import normalize

from gold_core.diagram.record import Frozen

_WHOSE = r"(?:(?:your|my|students?|pupils?|learners?|candidates?|s|full|final) )*"
_WORK = r"solutions?|workings?|work(?! out)|steps|proof|responses?|lines|method|reasons?|reasoning"
# The first that fits decides. `teacher` and `other` are left alone.
_KINDS = {
    "name": rf"(?:what is )?{_WHOSE}(?:(?:first|last|given|family|and) )*"
    r"(?:names?|surname|forename)(?: ?\d)?|students?|pupils?|learner|candidate",
    "id": rf"{_WHOSE}(?:user )?(?:e ?mail(?: address)?|id(?: number)?|username)"
    r"|(?:student|pupil|candidate|roll|admission) (?:no|number)",
    "group": r"(?:(?:what|which) (?:is )?)?(?:your |tutor |maths? )?"
    r"(?:class|group|form|period|section|set|year)(?: name| group| are you in)?",
    "question": r"(?:q|qn|question|problem|exercise|task|item)(?: no| number| id| text)?",
    "line": r"(?:line|step)(?: no| number)?",
    "teacher": r"(?:q\w* ?\d+ )?(?:the )?(?:(?:model|sample|correct|right|expected|official|ideal"
    r"|reference|example|exemplar|suggested|teachers?|mark(?:ing)?|s) )+"
    rf"(?:{_WORK}|answers?|scheme)\b.*|(?:answer |solution )?key|rubric",
    "other": r"(?:(?:start|completion|last modified|total|submission|quiz|teachers?|s) )*"
    r"(?:time ?stamp|time|date|score|points|marks?|grade|feedback|notes?|comments?)"
    r"(?: (?:taken|submitted|awarded|out of|on|for|q|\d).*)?"
    r"|no|out of|to look at|submitted.*|result|first error|summary|verdicts|total|teacher",
    "answer": rf"(?:what is )?{_WHOSE}answers?(?: ?\d+)?",
    "work": rf".*\b(?:{_WORK})\b.*|(?:step|line) ?\d+",
}
# What Google's and Microsoft's quizzes put beside each question.
_OF_A_QUIZ = re.compile(r"(?i).*\[(?:score|feedback)\]\s*|\s*(?:points|feedback) - .*", re.S)
_LABEL = re.compile(
    r"(?:(?:(?:solution|working|work|answer|response)s? (?:to |for )?)?"
    r"(?:q|qn|qu|question|problem|exercise|task|no) ?|(?:solution|working|answer|response) )?"
    r"0*(\d{1,3})(?: ?([a-h]))?(?: (.*))?"
)
_MEASURES = re.compile(
    r"\b[A-Z]{2,3}\b|(?<!')\b[b-z]\b|[∠°]|(?i:\b(?:angle|area|length|perimeter|volume|radius"
    r"|diameter|height|width|distance|value|side|circumference|arc|answer|far|tall|wide)\b)"
)
_SAME_WORDS = 0.85  # difflib's ratio, from which a heading is a question's text retyped
_MAX_HEADING = 600


class Question(Frozen):
    """A question as a class file may name it: by `label`, by `text`, or by the given `column`."""

    label: str = ""
    text: str = ""
    column: str = ""


class Label(NamedTuple):
    """`Q2b working` is the `number` 2, the `part` b and the `rest`."""

    number: str
    part: str
    rest: str


def words_of(text: str) -> str:
    """A heading or a name without its case, signs and spacing."""
    return " ".join(re.findall(r"[^\W_]+", normalize("NFKC", text[:_MAX_HEADING]).casefold()))


def kind_of(heading: str) -> str:
    """A key of `_KINDS`, or empty."""
    if _OF_A_QUIZ.fullmatch(heading):
        return "other"
    words = words_of(heading)
    kind = _kind(words)
    if not kind and (label := label_of(heading)) and _kind(label.rest) in ("answer", "other"):
        return _kind(label.rest)
    return kind or ("answer" if label_of(heading) and words.startswith("answer") else "")


def _kind(words: str) -> str:
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, words)), "")


def label_of(heading: str) -> Label | None:
    """The question's number that a heading or a cell starts with."""
    if re.fullmatch(r"\d\.\d+[eE]\+?0{1,2}\d?", heading):  # as a spreadsheet may save it
        heading = f"{float(heading):g}"
    if not (found := _LABEL.fullmatch(words_of(heading))):
        return None
    number, part, rest = (group or "" for group in found.groups())
    if not part and (section := re.match(r"\D*\d+[.-]0*([1-9]\d*)\b", heading)):
        return Label(f"{number}.{section[1]}", "", rest.partition(" ")[2])
    if part and re.search(rf"\d\W*\s{part.upper()}\s+\w", heading):  # `3. A ladder leans`
        return Label(number, "", f"{part} {rest}")
    return Label(number, part, rest)


def is_step(heading: str) -> bool:
    """Whether a column holds one step of many."""
    return bool(re.search(r"\b(?:step|line) ?\d+$", words_of(heading)))


def asks_for_a_measure(heading: str) -> bool:
    """Whether a heading reads as a question of geometry, or as the name of what one asks for."""
    is_shouted = heading.isupper() and len(heading) > 3
    return bool(_MEASURES.search(heading.lower() if is_shouted else heading))


def question_named(heading: str, questions: Sequence[Question]) -> int | None:
    """The place of the one question that a heading or a cell names."""
    words, label = words_of(heading), label_of(heading)
    given = [n for n, q in enumerate(questions) if q.column and words_of(q.column) == words]
    if given:
        return given[0]
    free = {n: question for n, question in enumerate(questions) if not question.column}
    names = {words} | ({label.number + label.part, label.number} if label else set())
    for name in sorted(names, key=len, reverse=True):
        labelled = [n for n, question in free.items() if name and _plain(question.label) == name]
        if len(labelled) == 1:
            return labelled[0]
    numbers = {float(n.number) for q in questions if (n := label_of(q.label)) and not n.rest}
    is_by_place = all(q.label for q in questions) and all(n > len(questions) for n in numbers)
    if label and is_by_place and label.number.isdecimal() and int(label.number) - 1 in free:
        return int(label.number) - 1
    said = label.rest if label and label.rest else words
    alike = sorted(((_likeness(said, words_of(q.text)), n) for n, q in free.items()), reverse=True)
    is_clear = len(alike) < 2 or alike[0][0] > alike[1][0]
    return alike[0][1] if alike and is_clear and alike[0][0] >= _SAME_WORDS else None


def _plain(label: str) -> str:
    found = label_of(label)
    return found.number + found.part if found and not found.rest else words_of(label)


def _likeness(heading: str, text: str) -> float:
    """A heading may be the question's last sentence, or have an instruction after it."""
    if not (heading and text):
        return 0
    short, long = sorted((heading, text), key=len)
    if " " in short and f" {short} " in f" {long} ":
        return _SAME_WORDS + (1 - _SAME_WORDS) * len(short) / len(long)
    if re.findall(r"\d+", heading) != re.findall(r"\d+", text):
        return 0
    return SequenceMatcher(None, heading.split(), text.split()).ratio()
