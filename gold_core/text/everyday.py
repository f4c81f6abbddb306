"""Everyday things that take a shape's name: `a triangular sail`, and later just `the sail`."""

import re

from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text.plain import is_plain_word
from gold_core.text.token import Token
from gold_core.text.vocabulary import SETTINGS

_SHAPES = (*POLYGON_SIDES, "circle", "semicircle", "sector")
_ADJECTIVE_ENDINGS = ("ar", "al", "square", "shaped")
_MOST_WORDS = 2
_OF_LAND = "of land"
_NOT_NOUNS = ("ed", "ing", "ly", "curve", "bend", "track", "loop")  # the last may not be straight
_DETERMINER = (
    r"\b(?:[Tt]he|[Aa]n?|(?<!value )of|from|to|at|between|far is|[Tt]wo|[Tt]hree|[Ff]our) "
)
_THING = r"(?P<thing>(?:[a-z]+(?:'s)? )??(?!(?:the|an?) )[a-z]+)"
_NAME = r"(?P<name>(?:[A-Z]\d?'?)+)(?![a-z])"
_PLACES = (
    "field|garden|park|plot|paddock|lawn|farm|meadow|playground|patio|deck|sail|flag|banner|logo"
    "|town|village|citie|city|port|island|house|school|station|buoy|boat|ship|landmark|airport"
)
_PEOPLE = "observer|surveyor|ranger|student|spotter|lookout"
# The ways to letter a thing. All but the `name` is then passed over.
_LETTERED = [
    re.compile(pattern)
    for pattern in (
        rf"{_DETERMINER}(?=(?P<thing>[a-z]+) {_NAME})",
        rf"{_DETERMINER}(?=(?P<thing>[a-z]+(?:'s)? [a-z]+(?<!s)) (?=[A-Z]{{2}}){_NAME})",
        rf"{_DETERMINER}(?P<thing>[a-z]+) (?=[A-Z]{{2}}){_NAME}(?P<owner> of an? (?:{_PLACES})\b)",
        rf"(?:^|(?<=[.,] ))(?P<thing>(?i:{_PLACES})s?) {_NAME}",
        rf"{_DETERMINER}{_THING}(?P<verb>,? (?:is |has )?"
        r"(?:(?:in )?the (?:shape|form) of|shaped like))"
        rf" (?:[a-z-]+ ){{1,4}}(?:△ ?)?(?=[A-Z]{{3}}){_NAME}",
        rf"(?:\b(?:[Tt]wo|[Aa]n?) )?\b(?P<thing>(?i:{_PLACES}|{_PEOPLE})s?)"
        rf"(?P<verb> (?:standing |stationed |located )?at) {_NAME}",
        rf"{_NAME}(?P<verb> (?:is|are|represents?) (?:an?|two|three|four) )"
        rf"(?P<thing>(?:{_PLACES})s?(?: of land)?)(?=[.,]| with| such| in which| where)",
    )
]


def with_things_named(tokens: list[Token], text: str) -> list[Token]:
    """Tokens in which a thing's own words stand for the shape that an adjective gave it."""
    shapes: dict[str, Token] = {}
    named: list[Token] = []
    left = 0
    for token in tokens:
        word, last = text[token.start : token.end].lower(), named[-1] if named else None
        is_open = token.kind == "UNKNOWN" or (token.kind == "NOUN" and SETTINGS.get(word) == "")
        if (
            last
            and last.kind == "NOUN"
            and last.value in POLYGON_SIDES
            and word in ("tile", "tiles")
        ):
            named[-1] = last._replace(kind="NOUNS" if word == "tiles" else "NOUN", end=token.end)
            continue
        if last and last.value in _SHAPES and text[token.start :].startswith(_OF_LAND):
            named[-1] = last._replace(end=token.start + len(_OF_LAND))
        if named and token.end <= named[-1].end and token.start > named[-1].start:
            continue
        if last and left and is_open and is_plain_word(word) and not word.endswith(("ed", "ing")):
            shapes[word], left = last, left - 1
            named[-1] = last._replace(end=token.end)
        elif is_open and word in shapes:
            if last and last.value == shapes[word].value:
                named.pop()
            named.append(shapes[word]._replace(start=token.start, end=token.end))
            left = 0
        else:
            is_adjective = token.value in _SHAPES and word.endswith(_ADJECTIVE_ENDINGS)
            left = _MOST_WORDS * (token.kind == "NOUN" and is_adjective)
            named.append(token)
    return named


def with_letters_for_things(tokens: list[Token], text: str) -> list[Token]:
    """Tokens without the plain noun of `village A` or `the girder AB`. Alone, it means that."""
    names: dict[str, Token] = {}
    spans: list[range] = []
    has_arcs = any(token.value in ("sector", "semicircle", "quadrant") for token in tokens)
    for pattern in _LETTERED:
        for found in pattern.finditer(text):
            words = re.findall("[a-z]+", found["thing"].lower().replace("'s", ""))
            name = next((t for t in tokens if t.start == found.start("name")), None)
            inside = [t for t in tokens if found.start("thing") <= t.start < found.end("thing")]
            may_be_an_arc = has_arcs and len(found["name"]) == 2
            is_thing = (
                inside and all(map(_is_a_noun, inside)) and words[-1] != "of"
            )  # the inverse of AB
            if name and name.kind == "NAME" and is_thing and not may_be_an_arc:
                noun = words[words.index("of") - 1 if "of" in words else -1]
                is_alone = names.get(noun, name).value == name.value and noun[-1] != "s"
                names[noun] = name if is_alone else inside[-1]
                spans += [range(*found.span(part)) for part in found.groupdict() if part != "name"]
                spans += [range(*found.span())[:1]] * bool(re.match("(?:[Aa]|[Tt]wo) ", found[0]))
    named: list[Token] = []
    for token in tokens:
        word = text[token.start : token.end].lower()
        if any(token.start in span for span in spans):
            named.append(token.read_as("FILLER"))
        elif token.kind == "UNKNOWN" and word in names:
            named.append(token.read_as(*names[word][:2]))
        else:
            named.append(token)
    return _by_their_settings(named)


def _is_a_noun(token: Token) -> bool:
    word = token.value.lower()
    is_plain = token.kind == "UNKNOWN" and is_plain_word(word) and not word.endswith(_NOT_NOUNS)
    return is_plain or token.kind == "OWNS" or word == "of"


def _by_their_settings(tokens: list[Token]) -> list[Token]:
    """`The width AB of a river` is the river AB."""
    for n, token in enumerate(tokens):
        rest = [t for t in tokens[n + 1 : n + 5] if t.value not in ("a", "an")][:3]
        kinds = [t.kind for t in rest]
        is_long = token.value in ("width", "height") and kinds == ["NAME", "OF", "NOUN"]
        if is_long and rest[2].value in SETTINGS and len(rest[0].value) == 2:
            thing = [token.read_as("NOUN", rest[2].value), rest[0]._replace(end=rest[2].end)]
            return tokens[:n] + thing + _by_their_settings(tokens[tokens.index(rest[2]) + 1 :])
    return tokens
