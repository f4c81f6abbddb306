"""From text to tokens: words looked up, and letters told apart as names, variables or units."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache

from gold_core.text.asking import with_questions_put
from gold_core.text.comparing import with_comparisons_put
from gold_core.text.context import in_context
from gold_core.text.defining import with_definitions_put
from gold_core.text.everyday import with_letters_for_things, with_things_named
from gold_core.text.gaps import with_gaps_filled
from gold_core.text.numerals import NUMERAL, numeral_value
from gold_core.text.phrases import in_order
from gold_core.text.token import POINT_NAME, Token
from gold_core.text.vocabulary import LONGEST_ENTRY, VOCABULARY, WORDS

_PIECE = re.compile(
    rf"\d+(?:\.\d+)?|\.\d+|(?!(?i:one) (?:of|another)\b)(?P<numeral>{NUMERAL})"
    r"|[Ww]hat's|'s\b|\bl\d\b"
    r"|(?:sin|cos|tan)(?=angle)|[A-Z]?[a-z]+(?![a-z])"
    r"|(?:[A-Z](?![a-z]{2})(?:\d+|'+(?!s\b))?)+|_+|\S"
)
IN_ORDER = re.compile(
    r",? (?:(?:taken|named|listed|lettered|labell?ed) )?in (?:that |this |the given |cyclic )?"
    r"order\b(?! to (?![A-Z]\b))(?:,(?= on))?"
)
_FRACTION = ("OPEN", "NUMBER", "OVER", "NUMBER", "CLOSE")
_OF_A_KIND = ("=", "similar", "congruent", "parallel", "perpendicular", "intersects", "touches")
_SHORT_WORDS = frozenset(word for word in WORDS if len(word) <= 3)


def tokenise(text: str, points: Collection[str] = ()) -> list[Token]:
    """The tokens of a normalised text. `points` lets `abc` be read as the figure's `ABC`."""
    text = IN_ORDER.sub(lambda words: " " * len(words[0]), text)
    pieces = [
        Token("COUNT" if match["numeral"] else "", match[0], match.start(), match.end())
        for match in _PIECE.finditer(text)
        if match[0] not in ("the", "The", "THE") and not _joins_words(text, match)
    ]
    tokens = list(_looked_up(pieces, points, shouted=text.isupper() and len(text) > 5))
    for n, (token, after) in enumerate(
        zip(tokens, [*tokens[1:], tokens[-1]] if tokens else [], strict=True)
    ):
        is_definite = token.kind == "COUNT" and text[: token.start].lower().endswith("the ")
        if (
            is_definite
            and after.kind not in ("NOUN", "NOUNS", "MODIFIER", "UNKNOWN", "UNIT")
            and after.value not in _OF_A_KIND
        ):
            tokens[n] = token.read_as(
                "UNKNOWN", text[token.start : token.end]
            )  # `the two` is no number
    tokens = with_letters_for_things(with_things_named(tokens, text), text)
    tokens = in_order(in_context(with_gaps_filled(tokens), has_points=bool(points)))
    return with_questions_put(with_comparisons_put(with_definitions_put(tokens)))


def _joins_words(text: str, match: re.Match[str]) -> bool:
    """Whether this is the hyphen of `right-angled` or `5-inch`, or the dot of `5 in. long`."""
    before, after = text[: match.start()], text[match.end() :]
    if match[0] == "-":
        next_word = re.match("[a-z]{3,}|cm", after)
        is_word = next_word and VOCABULARY.get((next_word[0],), ("",))[0] not in (
            "FUNCTION",
            "ROOT",
        )
        return bool(is_word and re.search(r"(\d|[a-z]{3}|\b[Cc]o)$", before))
    return match[0] == "." and bool(
        re.search(r"\b(in|ft|sq)$", before) and re.match(r" ?[a-z,^]", after)
    )


def _looked_up(pieces: list[Token], points: Collection[str], shouted: bool) -> Iterator[Token]:
    words = [_as_word(piece.value, points, shouted) for piece in pieces]
    letters = {word for word in words if len(word) == 1 and word.islower()} - {"a"}
    at = 0
    while at < len(pieces):
        for size in range(min(LONGEST_ENTRY, len(pieces) - at), 0, -1):
            entry = VOCABULARY.get(tuple(words[at : at + size]))
            is_cut_short = words[at + size - 1 : at + size + 1] == ["same", "side"]
            if entry and not is_cut_short:
                yield Token(*entry, pieces[at].start, pieces[at + size - 1].end)
                break
        else:
            yield from _unlisted(pieces[at], points, letters)
        at += size


def _as_word(piece: str, points: Collection[str], shouted: bool) -> str:
    """A piece as the vocabulary would spell it."""
    word = piece.lower()
    if piece.isupper():
        is_name = set(piece) <= set(points) if points else len(piece) < 5 and not shouted
        return word if word in WORDS and not is_name and (shouted or len(word) > 3) else piece
    if piece.startswith("_"):
        return "_"
    return word if word in WORDS or len(word) < 3 else _respelt(word)


@lru_cache(maxsize=1024)
def _respelt(word: str) -> str:
    """The word that a slip was meant for. A form of a known word, such as `doubled`, is no slip."""
    known = sorted(other for other in WORDS - _SHORT_WORDS if other[0] == word[0])
    meant = next(iter(get_close_matches(word, known, n=1, cutoff=0.85)), word)
    is_a_form = word.endswith(("ed", "ing", "ly", "er", "est")) and meant[-2:] != word[-2:]
    return word if is_a_form or len(word) < 6 or word.startswith(("un", "re", "non")) else meant


def _unlisted(piece: Token, points: Collection[str], letters: set[str]) -> Iterator[Token]:
    text = piece.value
    if piece.kind == "COUNT":
        top, bottom = numeral_value(text).as_integer_ratio()
        if bottom == 1:
            yield piece._replace(value=str(top))
        else:
            spelt = zip(_FRACTION, ("(", str(top), "/", str(bottom), ")"), strict=True)
            yield from (piece._replace(kind=kind, value=value) for kind, value in spelt)
    elif text[-1].isdigit() and not text[0].isalpha() and text.isascii():
        yield piece._replace(kind="NUMBER")
    elif POINT_NAME.match(text) and text.upper() == text:
        yield piece._replace(kind="NAME")
    elif (len(text) == 1 and text.isalpha()) or re.fullmatch(r"l\d", text):
        yield piece._replace(kind="VARIABLE")
    elif text.islower() and len(text) <= 3 and set(text) - {"a"} <= letters and len(set(text)) > 1:
        yield from (piece._replace(kind="VARIABLE", value=letter) for letter in text)  # 2bc cos A
    elif text.isalpha() and _could_be_points(text.upper(), points):
        yield piece._replace(kind="NAME", value=text.upper())
    elif len(text) == 2 and text.islower():
        yield from (piece._replace(kind="VARIABLE", value=letter) for letter in text)
    else:
        yield piece._replace(kind="UNKNOWN")


def _could_be_points(letters: str, points: Collection[str]) -> bool:
    if len(set(letters)) < len(letters):
        return False
    if points:
        return set(letters) <= set(points)
    return len(letters) <= 4 and ord(max(letters)) - ord(min(letters)) <= 4 and letters[0] < "X"
