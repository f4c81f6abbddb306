"""A question, normalised once and cut into its parts, each ready for a reader."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gold_core.problem.facts import Span
from gold_core.problem.record import Instructions, Unread
from gold_core.text.choices import take_choices
from gold_core.text.furniture import without_furniture
from gold_core.text.harmless import without_boilerplate
from gold_core.text.instructions import blanked, take_instructions
from gold_core.text.offsets import Traced
from gold_core.text.rewording import reworded
from gold_core.text.spelling import traced

_SERIES = ("a b c d e f g h", "i ii iii iv v vi vii viii", "1 2 3 4 5 6 7 8")
_LABEL = (
    r"(?:^|(?<=[\s.,;:?]))(?<![=+*/-] )"
    r"(?:\({0}\)|(?<![(,+*/-] ){0}\)|(?<=[.?:;] ){0}\.|(?!\d){0}(?= (?:its|the) ))"
    r"(?= *[A-Za-z∠△(])|(?<= )\((?!\d){0}\)(?= \d)"
)
ASKS = re.compile(
    r"\?|\( *\)|\b(?:find|calculate|work out|what|how|determine|prove|show that|write down)\b", re.I
)
_SENTENCE = re.compile(r"(?:[^.?!]|\.(?=\S))+[.?!]*")


@dataclass(frozen=True)
class Passage:
    """The stem of a question with one of its parts.

    In `text`, whatever is not for a reader is blanked with spaces: the other parts, choices,
    instructions, boilerplate, and words that a person said don't matter. One that `follows_on`
    holds the part before it too.
    """

    typed: str
    normalised: Traced
    text: str
    label: str = ""
    instructions: Instructions = Instructions()
    follows_on: bool = False

    def span(self, start: int, end: int) -> Span:
        """Where some of the text was typed."""
        return self.normalised.origin(start, end)

    def saying(self, start: int, end: int, words: str, instructions: Instructions) -> "Passage":
        """The passage with other words in place of some of its text."""
        text = self.text[:start] + words + self.text[end:]
        normalised = self.normalised.spliced((start, end, words))
        return replace(self, text=text, normalised=normalised, instructions=instructions)

    def unread(self, start: int, end: int, why: str = "") -> Unread:
        """Some of the text, quoted as it was typed, as words that were not understood."""
        words = self.text[start:end]
        if kept := words.strip(" ,;"):
            start += words.index(kept)
            end = start + len(kept)
        first, last = self.span(start, end)
        return Unread(self.typed[first:last].strip(), why, (first, last))


def passages(typed: str, ignore: Sequence[str] = (), *, reword: bool = False) -> list[Passage]:
    """One passage for each part of a question, or for the whole if it has none."""
    normalised = traced(without_ignored(typed, ignore))
    if reword:
        normalised = reworded(normalised)
    question, _ = take_choices(without_furniture(normalised.text))
    parts = _parts(question)
    pi = take_instructions(question)[1].pi if parts else None
    found = []
    for label, text, follows_on in parts or [("", question, False)]:
        text, instructions = take_instructions(text)
        if label and (for_all := re.search(r"[^.?]*\banswers\b.*", question)):
            instructions = instructions.filled_from(take_instructions(for_all[0])[1])
        instructions = replace(instructions, pi=instructions.pi or pi)
        text = without_boilerplate(text)
        found.append(Passage(typed, normalised, text, label, instructions, follows_on))
    return found


def without_ignored(typed: str, ignore: Sequence[str]) -> str:
    """A question with the words that don't matter blanked."""
    for span in ignored_spans(typed, ignore):
        typed = blanked(typed, *span)
    return typed


def ignored_spans(typed: str, ignore: Sequence[str]) -> list[Span]:
    """Where a question has some runs of words, whatever their case and spacing."""
    patterns = [r"\s+".join(map(re.escape, words.split())) for words in ignore if words.strip()]
    return sorted(
        match.span()
        for pattern in patterns
        for match in re.finditer(rf"(?<!\w)(?<!\d\.){pattern}(?!\w|\.\d)", typed, re.IGNORECASE)
    )


def _parts(text: str, series: Sequence[str] = _SERIES) -> list[tuple[str, str, bool]]:
    """Each part's label, the text with the other parts blanked, and whether it follows on."""
    for n, names in enumerate(series):
        labels = list(_labels(text, names.split()))
        if len(labels) > 1:
            return [
                (label + inner_label, inner, follows_on or inner_follows_on)
                for label, own, follows_on in _alone(text, labels)
                for inner_label, inner, inner_follows_on in _parts(own, series[n + 1 :])
                or [("", own, False)]
            ]
    return []


def _labels(text: str, names: list[str]) -> Iterator[re.Match[str]]:
    at = 0
    for name in names:
        if not (match := re.compile(_LABEL.format(name)).search(text, at)):
            return
        at = match.end()
        yield match


def _alone(text: str, labels: list[re.Match[str]]) -> Iterator[tuple[str, str, bool]]:
    """What stands between a part's question and the next label is stem, for the parts after it."""
    starts = [label.start() for label in labels]
    parts = [(start, _end_of_asking(text, start, end)) for start, end in pairwise(starts)]
    parts.append((starts[-1], len(text)))
    kept: list[Span] = []
    for label, (start, end) in zip(labels, parts, strict=True):
        follows_on = bool(kept and re.match(r" *hence\b", text[label.end() :], re.IGNORECASE))
        is_bare = not re.search(r"\d", text[: starts[0]] + text[label.end() : end])
        follows_on |= bool(kept and is_bare and re.search(r"\b(?:its|it)\b", text[start:end]))
        kept = [*kept, (start, end)] if follows_on else [(start, end)]
        own = re.sub(r"(?:[,;]| and)+ *$", lambda joint: " " * len(joint[0]), text[:end])
        for other, part in zip(labels, parts, strict=True):
            if part[0] <= start:
                own = blanked(own, *(other.span() if part in kept else part))
        yield f"({label[0].strip('().')})", own, follows_on


def _end_of_asking(text: str, start: int, end: int) -> int:
    """The end of a part's last question, with the instructions that follow it."""
    last = end
    for sentence in _SENTENCE.finditer(text, start, end):
        rest = without_boilerplate(take_instructions(sentence[0])[0])
        if ASKS.search(rest) or (last == sentence.start() and not re.search(r"\w\w", rest)):
            last = sentence.end()
    return last
