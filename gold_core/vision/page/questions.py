"""A problem's question, choices and marks, from its paragraphs as they were read."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from gold_core.vision.page.furniture import without_surroundings
from gold_core.vision.page.lines import WORD
from gold_core.vision.page.prose import (
    ANSWER_LINE,
    ASKING,
    BLANK,
    CAPTION,
    CHOICE,
    EXTRA,
    NUMBER,
    PART,
    Paragraph,
)
from gold_core.vision.page.repairs import repaired
from gold_core.vision.page.sheet import Question

_POINTS = r"(?:marks?|points?|pts?\.?|credits?)"
_TOTAL = re.compile(rf"(?i)[(\[]? ?total\b[^()\[\]]{{0,24}}?(\d+)(?: {_POINTS} ?[)\]]?| ?\])")
_MARKS = re.compile(rf"(?i)[(\[] ?(\d{{1,2}}) ?{_POINTS} ?[)\]]|\[(\d{{1,2}})\]|^\((\d)\)$")
# What a textbook files an exercise under, and where it sends the reader for help.
_TAG = re.compile(
    r"^(?:(?=[A-Z -]*[A-Z]{2}[AEIOU][A-Z]{2})[A-Z][A-Z -]{5,40}[A-Z]|Reasoning|Problem Solving)"
    r"[:.?]? (?=[A-Z][a-z]|A [a-z\d])|\((?i:see|from) (?i:example|page|lesson|unit)s? [^()]*\)"
)
_GIVEN_ENDS = re.compile(r"(?<=[\w°²³])(?=\n[A-Z∠△])")  # where a given had a line to itself
_SERIES = ("ABCDE", "12345")


def question_of(paragraphs: Sequence[Paragraph]) -> Question:
    """What some paragraphs ask, without a number, a caption, marks or room for the answer."""
    statements, choices, doubtful = [], dict[str, str](), list[str]()
    own = [(paragraph, _words_of(paragraph)) for paragraph in without_surroundings(paragraphs)]
    split = [_without_choices(text) for _, text in own]
    for _, found in split:
        choices = found | choices
    letters = next(
        (s[: len(choices)] for s in _SERIES if set(s[: len(choices)]) == set(choices)), ""
    )
    is_whole = len(letters) > 1 and all(choices.values())
    stems = " ".join(stem for stem, _ in split).strip()
    # "Find (a) the area, (b) the perimeter" has parts, and one mark alone may be anything.
    are_words = all(re.search(r"[a-z]{3}|^[A-Z∠]", choice) for choice in choices.values())
    is_open = bool(re.search(r"(?i)(?:\b(?:find|calculate|out|of)|:)$", stems))
    are_choices = len(choices) > 1 and not (are_words and (is_open or not is_whole))
    is_whole &= are_choices
    for (paragraph, whole), (stem, _) in zip(own, split, strict=True):
        text = stem if are_choices else whole
        statements.append(text)
        unsure = [word for line in paragraph.lines for word in line.doubtful_words]
        doubtful += [word for word in unsure if word not in whole or word in text]
    text = " ".join(_GIVEN_ENDS.sub(".", "\n".join(filter(None, statements))).split())
    words = WORD.findall(text)
    kept = (match for word in doubtful for match in get_close_matches(word, words, 1))
    listed = tuple(re.sub(r"^\((.+/[^()]+)\)$", r"\1", choices[n]) for n in letters if is_whole)
    return Question(text, listed, tuple(dict.fromkeys(kept)))


def marks_of(paragraphs: Sequence[Paragraph]) -> int | None:
    """The printed total, or else the sum of the parts' marks."""
    for paragraph in paragraphs:
        if total := _TOTAL.search(paragraph.text):
            return int(total[1])
    found = [match for paragraph in paragraphs for match in _MARKS.finditer(paragraph.text)]
    parts = [paragraph for paragraph in paragraphs if PART.match(paragraph.text)]
    parts = [] if parts and question_of(paragraphs).choices else parts
    if len(found) < len(parts) and not any(_MARKS.search(one.text) for one in paragraphs[:1]):
        return None  # one was not read
    return sum(int("".join(match.groups(""))) for match in found) or None


def _words_of(paragraph: Paragraph) -> str:
    lines = [line for line in paragraph.lines if not ANSWER_LINE.fullmatch(_unmarked(line.text))]
    text = Paragraph(lines).text
    text = text[number.end() :] if paragraph.number and (number := NUMBER.match(text)) else text
    text = re.sub(rf"^(?:(?:Question|Problem|Q) ?[:.]|{EXTRA.pattern})", "", text)
    text = _TAG.sub("", text.strip())
    if any(line.is_recognised for line in lines):
        text = repaired(text)
    text = re.sub(rf"(?<=[.?]) ?(?:{BLANK}) ?$|_{{2,}}|\b(?:Choices|Options):", "", _unmarked(text))
    return re.sub(r"(\d) ?\((\d+/\d+)\)", r"\1 \2", CAPTION.sub("", text)).strip()


def _unmarked(text: str) -> str:
    return _MARKS.sub("", _TOTAL.sub("", text)).strip()


def _without_choices(text: str) -> tuple[str, dict[str, str]]:
    """A paragraph's own words, and the choices that it starts or ends with, by letter."""
    marks = [(mark, "".join(mark.groups("")).upper()) for mark in CHOICE.finditer(text)]
    if marks and marks[0][0].start():
        letters = "".join(letter for _, letter in marks)
        first = max(letters.rfind(series[:3]) for series in _SERIES)
        marks = marks[first:] if first >= 0 else []
    rest = text[marks[0][0].start() :] if marks else ""
    if not marks or ASKING.search(rest) or "?" in rest:  # "(a) Find x" is a part
        return text, {}
    ends = [mark.start() for mark, _ in marks[1:]] + [len(text)]
    found = zip(marks, ends, strict=True)
    choices = {letter: text[mark.end() : end].strip(" ,;") for (mark, letter), end in found}
    return text[: marks[0][0].start()], choices
