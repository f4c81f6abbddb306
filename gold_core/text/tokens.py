"""From text to tokens: words looked up, and letters told apart as names, variables or units."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from gold_core.text.vocabulary import LONGEST_ENTRY, VOCABULARY, WORDS

POINT_NAME = re.compile(r"[A-Z](?:\d+|'+)?")
_PIECE = re.compile(
    r"\d+(?:\.\d+)?|\.\d+|what's|\bl\d\b|[A-Z]?[a-z]+(?![a-z])|(?:[A-Z](?![a-z]{2})(?:\d+|'+)?)+|_+|\S"
)
_VALUES = ("NUMBER", "CLOSE", "PI", "VARIABLE")
_NAMED_BY_A_LETTER = ("angle", "circle", "point", "center")
_SIZED = frozenset(
    [
        "length",
        "measure",
        "area",
        "perimeter",
        "circumference",
        "radius",
        "diameter",
        "height",
        "width",
        "apothem",
        "side",
        "base",
        "leg",
        "hypotenuse",
        "diagonal",
        "altitude",
    ]
) | {"central angle", "arc length"}
_SHORT_WORDS = frozenset(word for word in WORDS if len(word) <= 3)


class Token(NamedTuple):
    """A part of speech, its meaning, and where in the text it stands."""

    kind: str
    value: str
    start: int
    end: int


def tokenise(text: str, points: Collection[str] = ()) -> list[Token]:
    """The tokens of a normalised text. `points` lets `abc` be read as the figure's `ABC`."""
    pieces = [
        Token("", match[0], match.start(), match.end())
        for match in _PIECE.finditer(text)
        if match[0] not in ("the", "The", "THE") and not _joins_words(text, match)
    ]
    tokens = list(_looked_up(pieces, points, shouted=text.isupper() and len(text) > 5))
    tokens = [_in_context(tokens, n, points) for n in range(len(tokens))]
    return _with_sizes(_merged([token for token in tokens if token.kind != "FILLER"]))


def _joins_words(text: str, match: re.Match[str]) -> bool:
    """Whether this is the hyphen of `right-angled` or `5-inch`, or the dot of `5 in. long`."""
    before, after = text[: match.start()], text[match.end() :]
    if match[0] == "-":
        next_word = re.match("[a-z]{3,}|cm", after)
        is_word = next_word and VOCABULARY.get((next_word[0],), ("",))[0] not in (
            "FUNCTION",
            "ROOT",
        )
        return bool(is_word and re.search(r"(\d|[a-z]{3})$", before))
    return match[0] == "." and bool(
        re.search(r"\b(in|ft|sq)$", before) and re.match(r" ?[a-z,^]", after)
    )


def _looked_up(pieces: list[Token], points: Collection[str], shouted: bool) -> Iterator[Token]:
    words = [_as_word(piece.value, points, shouted) for piece in pieces]
    at = 0
    while at < len(pieces):
        for size in range(min(LONGEST_ENTRY, len(pieces) - at), 0, -1):
            if entry := VOCABULARY.get(tuple(words[at : at + size])):
                yield Token(*entry, pieces[at].start, pieces[at + size - 1].end)
                break
        else:
            yield from _unlisted(pieces[at], points)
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
    similar = sorted(known for known in WORDS - _SHORT_WORDS if known[0] == word[0])
    return next(iter(get_close_matches(word, similar, n=1, cutoff=0.85)), word)


def _unlisted(piece: Token, points: Collection[str]) -> Iterator[Token]:
    text = piece.value
    if text[-1].isdigit() and not text[0].isalpha() and text.isascii():
        yield piece._replace(kind="NUMBER")
    elif POINT_NAME.match(text) and text.upper() == text:
        yield piece._replace(kind="NAME")
    elif (len(text) == 1 and text.isalpha()) or re.fullmatch(r"l\d", text):
        yield piece._replace(kind="VARIABLE")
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


def _in_context(tokens: list[Token], n: int, points: Collection[str]) -> Token:
    """A token whose meaning depends on its neighbours."""
    token, edge = tokens[n], Token("STOP", "", -1, -1)
    before = tokens[n - 1] if n else edge
    after = tokens[n + 1] if n + 1 < len(tokens) else edge
    if token.kind == "COUNT":
        is_count = after.kind in ("NOUN", "NOUNS", "MODIFIER") or after.value == "similar"
        is_count |= after.kind == "UNKNOWN" and before.kind != "LINK"
        return token._replace(kind="FILLER" if is_count else "NUMBER")
    if token.value in ("a", "A") and _is_article(token, before, after):
        return token._replace(kind="FILLER")
    if token.value == "m" and (after.value in ("angle", "arc", "ray") or after.kind == "NAME"):
        return token._replace(kind="NOUN", value="m")
    if token.value in ("m", "in") and _is_unit(token, before, after, tokens):
        return token._replace(kind="UNIT")
    if token.kind == "VARIABLE" and before.value in _NAMED_BY_A_LETTER and not points:
        return token._replace(kind="NAME", value=token.value.upper())
    if token.value == "measure" and before.kind in ("NAME", "NUMBER") and after.kind != "OF":
        return token._replace(kind="LINK", value="is")
    if token.value in ("degree", "degrees") and after.kind == "OF":
        return token._replace(kind="NOUN", value="measure")
    if token.value in ("similar", "congruent") and _is_adjective(before, after):
        return token._replace(kind="MODIFIER")
    if (
        token.value == "given"
        and after.kind in ("NOUN", "NOUNS")
        and before.kind in ("OF", "BREAK")
    ):
        return token._replace(kind="FILLER")
    if token.value == "with" and after.kind == "NUMBER" and before.value in _SIZED:
        return token._replace(kind="OF")
    if token.value == "between" and before.value in ("ratio", "distance", "difference"):
        return token._replace(kind="OF")
    if token.kind == "TO" and after.kind == "AND":
        return token._replace(kind="FILLER")
    if token.value == "on" and before.value in ("altitude", "median", "height"):
        return token._replace(kind="OF")
    if token.kind == "TO" and before.value in ("altitude", "median", "height", "tangent"):
        return token._replace(kind="OF")
    if token.kind == "COLON" and (before.kind in ("BREAK", "PROVE", "FIND", "FILLER")):
        return token._replace(kind="FILLER")
    return token


def _is_article(token: Token, before: Token, after: Token) -> bool:
    if token.value == "A" and before.kind != "STOP":
        return False
    if token.value == "a" and before.kind in ("NUMBER", "PLUS", "MINUS", "TIMES"):
        return False
    counted = after.kind in ("NUMBER", "FILLER") and before.value in ("is", "with", "has")
    return counted or after.kind in ("NOUN", "NOUNS", "MODIFIER", "UNKNOWN")


def _is_adjective(before: Token, after: Token) -> bool:
    """Whether `similar` stands before its noun, and not between two."""
    has_subject = before.kind in ("NAME", "NOUN", "NOUNS") or before.value == "is"
    return after.kind in ("NOUNS", "MODIFIER") or (after.kind == "NOUN" and not has_subject)


def _is_unit(token: Token, before: Token, after: Token, tokens: list[Token]) -> bool:
    ends = after.kind in ("STOP", "AND", "BREAK", "POWER", "FILLER", "FIND", "CLOSE")
    if before.kind not in _VALUES or not ends or after.value == "°":
        return False
    if token.value == "in" or before.end < token.start:
        return before.kind != "VARIABLE" or after.kind in ("STOP", "POWER")
    return not any(other.kind in ("PLUS", "MINUS") for other in tokens)


def _merged(tokens: list[Token]) -> list[Token]:
    """Join the letters of `A B C`, the parts of `m ^ 2`, and `is` with the link after it."""
    merged: list[Token] = []
    for token in tokens:
        last = merged[-1] if merged else Token("STOP", "", 0, 0)
        if token.kind == last.kind == "NAME" and _is_spaced_out(last, token):
            merged[-1] = last._replace(value=last.value + token.value, end=token.end)
        elif token.kind == "LINK" and last.value == "is":
            merged[-1] = token._replace(start=last.start)
        elif (
            token.kind == "NOUN"
            and last.kind == "NOUN"
            and token.value in (last.value, "figure")
            or token.kind == last.kind == "AND"
        ):
            merged[-1] = last._replace(end=token.end)
        elif token.value == "2" and last.kind == "POWER" and merged[-2:][0].kind == "UNIT":
            unit = merged[-2]
            merged[-2:] = [unit._replace(value=f"{unit.value}²", end=token.end)]
        elif token.kind == "NOUN" and last[:2] == ("NOUN", "m"):
            merged[-1:] = [last, Token("OF", "of", last.end, last.end), token]
        else:
            merged.append(token)
    return merged


def _is_spaced_out(name: Token, letter: Token) -> bool:
    """Whether a letter continues a name that is written `A B C`."""
    has_spaces = name.end - name.start > len(name.value) or len(name.value) < 3
    return bool(has_spaces and POINT_NAME.fullmatch(letter.value))


def _with_sizes(tokens: list[Token]) -> list[Token]:
    """Read `a circle of radius 5` as `a circle with radius is 5`; `sides of length 3` alike."""
    done: list[Token] = []
    for token in tokens:
        has_of = bool(done) and done[-1].kind == "OF"
        noun = done[-1 - has_of] if len(done) > has_of else token
        is_sized = noun.value in _SIZED or (noun.value == "angle" and has_of)
        if (
            token.kind in ("NUMBER", "OPEN", "ROOT", "PI")
            and noun.kind in ("NOUN", "NOUNS")
            and is_sized
        ):
            del done[-1 - has_of :]
            if len(done) > 1 and done[-1].kind == "OF" and done[-2].kind == "NOUNS":
                noun = done[-2]
                del done[-2:]
            elif done and done[-1].kind == "OF":
                done[-1] = done[-1]._replace(kind="BREAK", value="with")
            done += [noun, Token("LINK", "is", token.start, token.start)]
        done.append(token)
    return done
