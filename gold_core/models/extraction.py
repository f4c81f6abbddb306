"""Finding the answer in a model's reply. The text is only ever parsed, by the labels' grammar."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from gold_core.models.query import Proposal
from gold_core.text.spelling import normalise
from gold_core.text.values import number_in

_LONGEST = 160  # characters of one answer
_BOXED = re.compile(r"\\boxed\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_THINKING_ENDS = re.compile(rf"</{_THOUGHT}>|\[/THINK\]")
_THINKING_STARTS = re.compile(rf"<{_THOUGHT}>|\[THINK\]")
_ANNOUNCED = re.compile(
    r"\b(?:answer|correct (?:option|choice)(?: letter)?)\b[ *]*(?:(?:is|would be|will be)\b|[:=])"
    r"[\s:*]*(?=([^\n]*))",
    re.IGNORECASE,
)
_CONCLUDING = re.compile(r"\b(?:therefore|thus|hence|so)\b", re.IGNORECASE)
_LETTER = re.compile(r"(?i:option |choice )?\(?([A-Z])(?:[.):,]|$)")
_EQUALS = re.compile(r"[=≈]|\b(?:is|are|equals|be)\b")
_ALTERNATIVE = re.compile(r"\d\W* or (?:\w+ ?= ?)?\d")
_HEDGE = re.compile(r"^(?:\s|:|equal to|approximately|about|roughly)+")
_SENTENCE_END = re.compile(r"(?<=[^A-Z][.!])\s+|\n+")
_IS_WHOLE = re.compile(r"[.!?][ *$]*$")  # or else the sentence was cut short
_AFTER_VALUE = re.compile(r",\s|;|\s\(?(?!pi\b|sqrt\b)[a-z]{2,}|(?<=\d)[a-z]{1,2}\^3|\s[a-z]\^3")


def extract(reply: str, choices: Sequence[str] = ()) -> Proposal:
    """A reply with the answer that it ends on, if it states one. Nothing is guessed."""
    for statement in _statements(after_thinking(reply)):
        plain = normalise(statement[-_LONGEST:].replace("**", "").replace("\\]", "")).strip(" `")
        value, letter = _value(plain), _LETTER.match(plain)
        if letter and (n := ascii_uppercase.index(letter[1])) < len(choices):
            stated = _value(plain[letter.end() :])
            listed = _value(normalise(choices[n]))
            if stated is not None and stated != listed:
                return Proposal(stated, reply=reply)
            answer = choices[n] if listed is None else None
            return Proposal(listed, answer, choice=letter[1], reply=reply)
        if value is not None:
            return Proposal(value, reply=reply)
    message = "The model's reply states no answer." if reply else "The model's reply is empty."
    return Proposal(reply=reply, message=message)


def after_thinking(reply: str) -> str:
    """What a reply says once its thinking is over. Some templates open the thinking themselves."""
    said = _THINKING_ENDS.split(reply)[-1]
    return "" if _THINKING_STARTS.search(said) else said.strip()


def _statements(reply: str) -> Iterator[str]:
    """Where the answer may stand, the likeliest first."""
    yield from _BOXED.findall(reply)[-1:]
    for announced in _ANNOUNCED.findall(reply)[:-4:-1]:
        yield _SENTENCE_END.split(announced)[0]
    sentences = [sentence for sentence in _SENTENCE_END.split(reply) if sentence.strip()]
    if len(sentences) > 1 and not _IS_WHOLE.search(sentences[-1]):
        return
    yield from sentences[-1:]
    yield from [sentence for sentence in sentences[-3:-1] if _CONCLUDING.match(sentence)][-1:]


def _value(text: str) -> float | None:
    """The number after a statement's last "is" or equals sign, less the words that follow it."""
    if _ALTERNATIVE.search(text):
        return None
    for side in reversed(_EQUALS.split(text)):
        amount = _AFTER_VALUE.split(_HEDGE.sub("", side), maxsplit=1)[0].strip(" .")
        if re.search(r"\d|π|\bpi\b", amount):
            return number_in(amount)
    return None
