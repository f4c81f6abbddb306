"""One side of an equation, with the prose round it cut away.

Whatever names a quantity, be it `x`, `∠ABC` or `area of the big circle`, becomes one variable of
the question's grammar, and is given its meaning later.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from gold_core.checking.reading.nouns import kinds_named
from gold_core.text.grammar import NotUnderstood, Phrase, parse_phrase
from gold_core.text.token import Token
from gold_core.text.vocabulary import WORDS

_MAX_TOKENS = 100
_PIECE = re.compile(
    r"""(?P<NUMBER>\d+(?:\.\d+)?|\.\d+) | \{(?P<UNIT>[^{}]+)\}
      | (?P<FUNCTION>\b(?:arc)?(?:sin|cos|tan)\b)
      | (?P<NAME>[∠⌒](?:\d+|(?:[A-Z](?:\d|')?)+|[a-zα-ω])
          | m?(?:[A-Z](?:[1-9](?![\d.])|')?)+(?![a-z]{2}|(?<![A-Z]{2})[a-wyz]))
      | (?P<WORD>[△⊙▱]\ ?[A-Z]*|[A-Za-z][a-z']+(?:[1-9]\b)?)
      | (?P<LETTER>x[₁₂]|[a-wyzα-ορ-ω][1-4](?![\d.])|[a-zα-ορ-ω]) | (?P<SIGN>\S)""",
    re.VERBOSE,
)
_SIGNS = {"+": "PLUS", "-": "MINUS", "*": "TIMES", "/": "OVER", ":": "COLON", "^": "POWER"}
_SIGNS |= {"√": "ROOT", "(": "OPEN", ")": "CLOSE", "π": "PI", "%": "PERCENT"}
_ENDS_A_VALUE = ("NUMBER", "CLOSE", "PI", "UNIT", "NAME", "PERCENT")
_STARTS_A_VALUE = ("NUMBER", "OPEN", "PI", "ROOT", "FUNCTION")
_ENGLISH = re.compile("a[mnst]|b[ey]|co|do|go|he|i[fnst]|m[ey]|no|o[fhknr]|so|to|u[ps]|we")
_PREPOSITION = re.compile("of|at|to|from|by|than|with|on|for|in|into|and|between|beside|opposite")
# Before a label, these leave its meaning as it is. Others may not: `exterior ∠B` is not `∠B`.
_HARMLESS = re.compile(
    "sides?|line|chord|radius|diameter|diagonal|hypotenuse|leg|height|base|altitude|tangent|median"
    "|length|width|angle|arc|central|inscribed|interior|minor|right|acute|obtuse|missing|given"
    r"|now|also|know|have|find|found|see|first|finally|next|if|when|here|again|△.*|pythag\w*"
    "|theorem|rule|law|formula|sines|cosines|similarity|symmetry|substitut.*|solving|check|assume"
    "|calculate|suppose|assuming|clearly|obviously|similarly|and|well"
)
_QUALIFYING = re.compile(
    r"new|old|other|reflex|ext\w*|outside|outer|inner|big\w*|small\w*|whole|full|total|near|next"
    r"|under|above|below|round|around|original|scaled?|\w+ed|∠.*|[a-z]"
)
_COMPARING = re.compile(
    r"(?:more|less|(?:bigg|small|long|short|larg|great)er|from|away|apart|of|to|lots|percent)\b"
)
_MEASURE_OF = re.compile(
    r"""(?i:\b(?:the\ )?(?:measure|length|size|value)\ of\ (?:the\ )?(?:side\ |segment\ |line\ )?)
        (?=∠\w+$|(?<![Ll]ength\ of\ )⌒\w+$|[A-Z]+$|[a-z]$)
      | \b[Ss]egment\ (?=[A-Z]{2}$)""",
    re.VERBOSE,
)


class Term(NamedTuple):
    """A side. It `is_loose` if words beside it were dropped that may change its meaning."""

    phrase: Phrase
    is_loose: bool = False


class Letters(NamedTuple):
    """The figure's labelled points and the problem's variables."""

    points: frozenset[str]
    variables: frozenset[str]


@lru_cache(maxsize=8192)
def read_term(text: str, letters: Letters, *, is_first: bool, is_last: bool) -> Term | None:
    """A side's term, or None if it is prose. Prose may lead the first side and end the last."""
    tokens, is_loose = _with_times(list(_pieces(text, letters))), False
    if len(tokens) > _MAX_TOKENS:
        raise NotUnderstood
    if is_last and (cut := _start_of_remark(tokens)):
        remark = " ".join(token.value for token in tokens[cut:])
        if _COMPARING.match(remark):
            return None
        tokens, is_loose = tokens[:cut], bool(kinds_named(tokens[cut].value))
    if is_first and (cut := _end_of_lead(tokens)):
        if _PREPOSITION.fullmatch(tokens[cut - 1].value.lower()):
            return None
        tokens, is_loose = tokens[cut:], True
    tokens = list(_named(tokens))
    if not tokens or [token.kind for token in tokens] == ["PROSE"]:
        return None
    if any(one.kind == other.kind == "NUMBER" for one, other in pairwise(tokens)):
        raise NotUnderstood
    tokens = [t._replace(kind="VARIABLE") if t.kind == "PROSE" else t for t in tokens]
    return Term(parse_phrase(tokens), is_loose)


def _token(kind: str, value: str, start: int = 0, end: int = 0) -> Token:
    return Token(kind, value, start, end)


def _pieces(text: str, letters: Letters) -> Iterator[Token]:
    if re.search(r"\b(?:ab|bc|ac) +(?:sin|cos) +\(?[A-C]\b", text):  # sides, by their small letters
        letters = letters._replace(points=frozenset())
    for match in _PIECE.finditer(text):
        kind = match.lastgroup or ""
        value, span = match[kind], match.span()
        if kind == "SIGN":
            yield _token(_SIGNS.get(value, "UNKNOWN"), value, *span)
        elif kind == "WORD":
            yield from (_token(*piece, *span) for piece in _as_letters(value, letters))
        else:
            is_article = value in ("a", "A", "I") and re.match(
                r" [a-z]{3}(?<!sin|cos|tan)", text[span[1] :]
            )
            yield _token("WORD" if is_article else kind.replace("LETTER", "NAME"), value, *span)


def _as_letters(word: str, letters: Letters) -> list[tuple[str, str]]:
    """`ab` as the segment AB, `bh` as two letters, and any other word as itself."""
    if word in ("lwh", "lbh", "whl", "bhl"):
        return [("NAME", letter) for letter in word]
    if len(word) != 2 or _ENGLISH.fullmatch(word.lower()) or not word.isalpha():
        return [("WORD", word)]
    is_segment = set(word.upper()) <= set(letters.points) and word[0] != word[1]
    if is_segment and not set(word) <= set(letters.variables):
        return [("NAME", word.upper())]
    return [("NAME", letter) for letter in word]


def _with_times(tokens: list[Token]) -> list[Token]:
    """Tell the `x` of `6 x 4` from the variable, and read `x2` as a square."""
    read: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], _token("", "")], strict=False):
        if token.value in ("x", "X"):
            before = read[-1] if read else _token("", "")
            is_spaced = before.end < token.start and token.end < after.start
            has_left = before.kind in _ENDS_A_VALUE or (is_spaced and kinds_named(before.value))
            is_a_word = before.kind == "WORD" and not _HARMLESS.fullmatch(before.value)
            has_left = has_left or (is_spaced and is_a_word and len(before.value) > 3)
            is_negative = after.kind == "MINUS" and is_spaced and _is_a_sign(after, tokens)
            has_right = (
                is_negative or after.kind in (*_STARTS_A_VALUE, "NAME") or kinds_named(after.value)
            )
            if has_left and has_right and (is_spaced or after.kind in ("NUMBER", "PI")):
                token = token._replace(kind="TIMES")
            elif after.value == "2" and after.start == token.end:
                read.append(token)
                token = _token("POWER", "^")
        read.append(token)
    return read


def _is_a_sign(minus: Token, tokens: list[Token]) -> bool:
    """Whether a minus touches the number after it, as in `4/3 x -3/4`."""
    return any(token.start == minus.end and token.kind == "NUMBER" for token in tokens)


def _ends_a_phrase(tokens: list[Token], n: int) -> bool:
    """Whether a token is a label after a word, as in `area of ABC`."""
    return tokens[n].kind == "NAME" and n > 0 and tokens[n - 1].kind == "WORD"


def _start_of_remark(tokens: list[Token]) -> int:
    """Where words begin after a whole value, as in `65 vertical angles`; 0 if they don't."""
    for n, (one, other) in enumerate(pairwise(tokens)):
        if one.kind in _ENDS_A_VALUE and other.kind == "WORD" and not _ends_a_phrase(tokens, n):
            return n + 1
    return 0


def _end_of_lead(tokens: list[Token]) -> int:
    """Where a value begins straight after words, as in `using Pythagoras 3^2`; 0 if none does."""
    end = 0
    for n, (one, other) in enumerate(pairwise(tokens)):
        is_after_words = one.kind == "WORD" and other.kind in _STARTS_A_VALUE
        if is_after_words or (other.kind == "NUMBER" and _ends_a_phrase(tokens, n)):
            end = n + 1
    return end


def _named(tokens: list[Token]) -> Iterator[Token]:
    """Make each run of words and labels into the variables that it names."""
    for is_run, group in groupby(tokens, key=lambda token: token.kind in ("WORD", "NAME")):
        run = list(group)
        if not is_run:
            yield from run
        elif all(token.kind == "NAME" for token in run):
            yield from (token._replace(kind="VARIABLE") for token in run)
        else:
            yield _name(run)


def _may_change_a_label(words: list[str]) -> bool:
    """So may words of geometry or of place before it, but no verb that only tells of the work."""
    word = words[-1]
    if not {"half", "third", "quarter"}.isdisjoint(words[-3:]) and "of" in words[-2:]:
        return True
    is_known = word in WORDS or any(map(kinds_named, words)) or _PREPOSITION.fullmatch(word)
    return not _HARMLESS.fullmatch(word) and bool(is_known or _QUALIFYING.fullmatch(word))


def _name(run: list[Token]) -> Token:
    words = _MEASURE_OF.sub("", " ".join(token.value for token in run)).split()
    words = [word for word in words if word.lower() not in ("the", "a", "an") or word == words[-1]]
    is_labelled = run[-1].kind == "NAME"
    before = [word.lower() for word in words[:-1]]
    before = before[:-1] if before[-1:] == ["m"] else before
    is_plain = not before or not _may_change_a_label(before)
    if (
        is_labelled
        and is_plain
        and run[-2].kind == "WORD"
        and not {"area", "areas", "perimeter", "ratio"} & {*before}
    ):
        return _token("VARIABLE", words[-1])
    text = " ".join(word if word.isupper() else word.lower() for word in words)
    return _token("VARIABLE" if is_labelled or kinds_named(text) else "PROSE", text)
