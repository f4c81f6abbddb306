"""From text to tokens: words looked up, and letters told apart as names, variables or units."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache

from gold_core.text.numerals import NUMERAL, numeral_value
from gold_core.text.phrases import SIZED, in_order
from gold_core.text.token import POINT_NAME, Token
from gold_core.text.vocabulary import LONGEST_ENTRY, VOCABULARY, WORDS

_PIECE = re.compile(
    rf"\d+(?:\.\d+)?|\.\d+|(?!(?i:one) (?:of|another)\b)(?P<numeral>{NUMERAL})"
    r"|[Ww]hat's|'s\b|\bl\d\b"
    r"|(?:sin|cos|tan)(?=angle)|[A-Z]?[a-z]+(?![a-z])"
    r"|(?:[A-Z](?![a-z]{2})(?:\d+|'+(?!s\b))?)+|_+|\S"
)
_VALUES = ("NUMBER", "CLOSE", "PI", "VARIABLE")
_NAMED_BY_A_LETTER = ("angle", "circle", "point", "center")
_FRACTION = ("OPEN", "NUMBER", "OVER", "NUMBER", "CLOSE")
_ALIKE = ("similar", "congruent", "parallel")
_VERBAL = ("LINK", "STOP", "BREAK", "FIND")
_SHORT_WORDS = frozenset(word for word in WORDS if len(word) <= 3)


def tokenise(text: str, points: Collection[str] = ()) -> list[Token]:
    """The tokens of a normalised text. `points` lets `abc` be read as the figure's `ABC`."""
    pieces = [
        Token("COUNT" if match["numeral"] else "", match[0], match.start(), match.end())
        for match in _PIECE.finditer(text)
        if match[0] not in ("the", "The", "THE") and not _joins_words(text, match)
    ]
    tokens = list(_looked_up(pieces, points, shouted=text.isupper() and len(text) > 5))
    tokens = [_in_context(tokens, n, points) for n in range(len(tokens))]
    tokens = [token for token in tokens if token.kind != "FILLER"]
    return in_order([_as_link(tokens, n) for n in range(len(tokens))])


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
    """The word that a slip was meant for. A form of a known word, such as `doubled`, is no slip."""
    known = sorted(other for other in WORDS - _SHORT_WORDS if other[0] == word[0])
    meant = next(iter(get_close_matches(word, known, n=1, cutoff=0.85)), word)
    is_a_form = word.endswith(("ed", "ing", "ly", "er", "est")) and meant[-2:] != word[-2:]
    return word if is_a_form or len(word) < 6 or word.startswith(("un", "re", "non")) else meant


def _unlisted(piece: Token, points: Collection[str]) -> Iterator[Token]:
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
        is_count = after.kind in ("NOUN", "NOUNS", "MODIFIER") or after.value in _ALIKE
        is_count &= after.value != "foot"
        return token._replace(kind="FILLER" if is_count else "NUMBER")
    if token.value in ("a", "A") and _is_article(token, before, after):
        return token._replace(kind="FILLER")
    if token.value == "m" and (after.value in ("angle", "arc", "ray") or after.kind == "NAME"):
        return token._replace(kind="NOUN", value="m")
    if token.value in ("m", "in") and _is_unit(token, before, after, tokens):
        return token._replace(kind="UNIT")
    if token.value == "foot" and before.kind in ("NUMBER", "COUNT", "CLOSE"):
        return token._replace(kind="UNIT", value="ft")
    if token.value == "shadow" and after.value in ("region", "area"):
        return token._replace(kind="MODIFIER", value="shaded")
    if token.kind == "PRONOUN" and (after.kind == "LINK" or before.kind == "LINK"):
        return token._replace(kind="AND" if before.kind in ("NAME", "NOUN") else "FILLER")
    if token.value == "about" and after.kind == "NUMBER":
        return token._replace(kind="FILLER")
    if token.value == "at" and before.value.endswith("angle") and before.value != "right angle":
        return token._replace(kind="FILLER") if after.kind == "NAME" else token
    if token[:2] == ("NOUN", "tangent") and after.kind == "OF" and _is_an_angle(tokens[n + 2 :]):
        return token._replace(kind="FUNCTION", value="tan")
    if token.kind == "OF" and before.value == "tangent" and _is_an_angle(tokens[n + 1 :]):
        return token._replace(kind="FILLER")
    if token.kind == "VARIABLE" and before.value in _NAMED_BY_A_LETTER and not points:
        return token._replace(kind="NAME", value=token.value.upper())
    if token.value == "measure" and before.kind in ("NAME", "NUMBER") and after.kind != "OF":
        return token._replace(kind="LINK", value="is")
    if token.value in ("degree", "degrees") and after.kind == "OF":
        return token._replace(kind="NOUN", value="measure")
    if token.value in _ALIKE and _is_adjective(before, after):
        return token._replace(kind="MODIFIER")
    if (
        token.value == "given"
        and after.kind in ("NOUN", "NOUNS")
        and before.kind in ("OF", "BREAK")
    ):
        return token._replace(kind="FILLER")
    if token.value == "with" and after.kind == "NUMBER" and before.value in SIZED:
        return token._replace(kind="OF")
    if token.value == "between" and before.value in ("ratio", "distance", "difference", "angle"):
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


def _is_an_angle(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[0].value == "angle"


def _as_link(tokens: list[Token], n: int) -> Token:
    """`to`, `from` and `in` as the links that they are after a verb, or before a drawing."""
    token, verbs = tokens[n], [t.value for t in tokens[max(0, n - 4) : n] if t.kind in _VERBAL]
    verb, following = verbs[-1] if verbs else "", [t.value for t in tokens[n + 1 : n + 5]]
    if token.kind == "TO" and verb in ("extend", "perpendicular"):
        is_onward = verb == "extend" or tokens[n - 1].kind == "NAME"
        return (
            token._replace(kind="LINK", value="through" if verb == "extend" else "at")
            if is_onward
            else token
        )
    if token.value == "from" and (verb == "draw" or "draw" in following):
        return token._replace(kind="LINK", value="through")
    return token


def _is_article(token: Token, before: Token, after: Token) -> bool:
    if token.value == "A" and before.kind != "STOP":
        return False
    if token.value == "a" and before.kind in ("NUMBER", "PLUS", "MINUS", "TIMES"):
        return False
    counted = after.kind in ("NUMBER", "FILLER") and before.value in ("is", "with", "has")
    is_adjective = after.value in _ALIKE and before.value == "draw"
    return counted or is_adjective or after.kind in ("NOUN", "NOUNS", "MODIFIER", "UNKNOWN")


def _is_adjective(before: Token, after: Token) -> bool:
    """Whether `similar` stands before its noun, and not between two."""
    has_subject = before.kind in ("NAME", "NOUN", "NOUNS", "VARIABLE") or before.value == "is"
    return after.kind in ("NOUNS", "MODIFIER") or (after.kind == "NOUN" and not has_subject)


def _is_unit(token: Token, before: Token, after: Token, tokens: list[Token]) -> bool:
    ends = after.kind in (
        "STOP",
        "AND",
        "BREAK",
        "POWER",
        "FILLER",
        "FIND",
        "CLOSE",
        "MORE",
        "LESS",
        "OF",
        "LINK",
    )
    if before.kind not in _VALUES or not ends or after.value == "°":
        return False
    if token.value == "in" or before.end < token.start:
        return before.kind != "VARIABLE" or after.kind in ("STOP", "POWER")
    return not any(other.kind in ("PLUS", "MINUS") for other in tokens)
