"""A problem's question and choices, from its lines as they were read."""

import re
import unicodedata

from gold_core.vision.page.prose import ASKING, CHOICE, NUMBER, Exercise
from gold_core.vision.page.sheet import Question

_STATEMENT = re.compile(r"\.\W*$|[?。？=∠△⊥∥≅∼]")
_CAPTION = re.compile(r"(?i)[^.]*not (?:drawn )?to scale")
_NAME = r"(?:[A-Z]{3}|[A-Z]|\d{1,2})\b"
_BEFORE_ANGLE = "(?:[Ff]ind|measure of|so that|bisects)"
# The recogniser knows the signs of geometry, but takes some for the letters that they resemble.
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[∆Δ△] ?", "△"),
        ("(?<=[A-Z])i\u0304|i\u0304(?=[A-Z])", "I"),
        ("(?<=[A-Z])[\u0302-\u0306]", ""),  # the bar of a segment or the bow of an arc
        (r"(?<=[A-Z]{2}) ?[≈≃≡] ?(?=[A-Z△∠])|(?<=∠\w) ?≈ ?(?=∠)", " ≅ "),
        (rf"\bm ?[ZL<∠/]+ ?(?={_NAME})", "m∠"),
        (r"(?<=\bm) ?[24](?=[A-Z]{3}\b|[A-Z]\b)", "∠"),
        (r"\b[ZL](?=\d{1,2}\b)", "∠"),
        (rf"\b({_BEFORE_ANGLE} )[ZL](?=[A-Z]{{3}}\b)", r"\1∠"),
        (r"(?<!\d )\bm ?(?=[A-Z]{2,3}\b)", "m⌒"),
        (r"∠ +", "∠"),
        (r"(?:[©Ⓞ◎○]|\b0|(?<=about )O|(?<=^In )O) ?(?=[A-Z]\b)", "⊙"),
        (r"(?<=[A-Za-z]) ?(?:[|∥‖]{2,}|//|‖) ?(?=[A-Za-z])", " ∥ "),
        (r"\b([A-Z]{2}) (?:[|Il]{1,2}) ([A-Z]{2})\b", r"\1 ∥ \2"),
        (r"\b([A-Z]{2}) ?[1丄] ?([A-Z]{2})\b", r"\1 ⊥ \2"),
        (r"\b([Ff]ind)(?=[A-Z∠△]|m∠|[xyz]\b)", r"\1 "),
        (r"(?<=[\d )])[Vv]√?(?=\d)", "√"),
        (r"(?<=\d)[º˚o](?![a-z])", "°"),
        (r"^\((.+/[^()]+)\)$", r"\1"),
        (r"(\d) ?\((\d+/\d+)\)", r"\1 \2"),
        ("χ", "x"),
        (r"(?<=[xy])2(?!\.?\d)", "²"),
        (r"_{2,}", ""),
        (r"\s+", " "),
    )
]


def question_of(problem: Exercise, preamble: Exercise) -> Question:
    """A problem's question. One that is only a number takes the instruction above the problems."""
    own = _read(problem)
    if ASKING.search(own.text) or problem is preamble:
        return own
    instruction = _read(preamble).text
    text = f"{own.text} {instruction}" if ASKING.search(instruction) else own.text
    return Question(text.strip(), own.choices)


def _read(problem: Exercise) -> Question:
    statements: list[str] = []
    choices: dict[str, str] = {}
    for paragraph in problem.paragraphs:
        text = " ".join(line.text for line in paragraph)
        text = text[number.end() :] if (number := NUMBER.match(text)) else text
        text, found = _without_choices(text)
        choices = found | choices
        if ASKING.search(text) or (_STATEMENT.search(text) and not _CAPTION.match(text)):
            statements.append(text)
    letters = "ABCDE"[: len(choices)]
    is_whole = len(choices) > 1 and choices.keys() == set(letters) and all(choices.values())
    listed = tuple(repaired(choices[letter]) for letter in letters) if is_whole else ()
    return Question(repaired(" ".join(statements)), listed)


def _without_choices(text: str) -> tuple[str, dict[str, str]]:
    """A paragraph's own words, and the choices that it starts or ends with, by letter."""
    marks = [(mark, "".join(mark.groups("")).upper()) for mark in CHOICE.finditer(text)]
    if marks and marks[0][0].start():
        letters = "".join(letter for _, letter in marks)
        marks = marks[letters.rindex("ABC") :] if "ABC" in letters else []
    if not marks or ASKING.search(text, marks[0][0].start()):  # "(a) Find x" is a part
        return text, {}
    ends = [mark.start() for mark, _ in marks[1:]] + [len(text)]
    found = zip(marks, ends, strict=True)
    choices = {letter: text[mark.end() : end].strip(" ,;") for (mark, letter), end in found}
    return text[: marks[0][0].start()], choices


def repaired(text: str) -> str:
    """A text with the recogniser's usual slips put right."""
    text = unicodedata.normalize("NFD", text)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return unicodedata.normalize("NFC", text).strip()
