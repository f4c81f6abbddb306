"""Words whose part of speech depends on their neighbours, such as `a`, `m`, `in`, `that`."""

from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text.extents import with_extents_named
from gold_core.text.phrases import SIZED
from gold_core.text.plain import is_plain_word
from gold_core.text.prepositions import CEVIANS, MOVING, NOMINAL, preposition
from gold_core.text.sentences import end_of_stretch
from gold_core.text.token import EDGE, Token, after_passes, neighbours, nth

_VALUES = ("NUMBER", "CLOSE", "PI", "VARIABLE", "COUNT")
_AFTER_A_UNIT = ("STOP", "AND", "BREAK", "POWER", "FILLER", "FIND", "CLOSE", "MORE", "LESS", "OF")
_NAMED_BY_A_LETTER = ("angle", "circle", "point", "center")
_TONES = ("shaded", "unshaded")
_BEFORE_A_NOUN = ("FILLER", "MODIFIER")
_ALIKE = ("similar", "congruent", "parallel")
_MAY_BE_MISSING: tuple[str, ...] = ("side", "length", "leg", "segment", "angle", "arc", "measure")
_MAY_BE_MISSING += ("interior angle", "exterior angle")
_COUNTED: tuple[str, ...] = (
    "side",
    "angle",
    "interior angle",
    "exterior angle",
    "diagonal",
    "leg",
    "base",
)
_COUNTED += ("equal part", "radius", "diameter", "circumference", "height", "width", "perimeter")
_LINES = ("secant", "tangent", "line", "chord", "ray")
_AT_AN_EXTREME = dict.fromkeys(("smaller", "minimum"), "minimal")
_AT_AN_EXTREME |= dict.fromkeys(("larger", "maximum"), "maximal")


def in_context(tokens: list[Token], *, has_points: bool) -> list[Token]:
    """Tokens with their meanings settled, and without the words that then add nothing."""
    tokens = after_passes(_with_marks_first(tokens), _only_some)
    tokens = [_word(tokens, n, has_points) for n in range(len(tokens))]
    tokens = [token for token in with_extents_named(tokens) if token.kind != "FILLER"]
    return [preposition(tokens, n) for n in range(len(tokens))]


def _only_some(tokens: list[Token], n: int) -> list[Token] | None:
    """`One of the sides`, `a pair of sides` and `some sides` are not all of them."""
    if tokens[n].value not in ("one of", "pair of", "some", "certain"):
        return None
    if (tokens[n].value, nth(tokens, n + 1).value) == ("one of", "them"):
        return [*tokens[:n], tokens[n].read_as("UNKNOWN", "either"), *tokens[n + 1 :]]
    at = next((at for at in range(n + 1, len(tokens)) if tokens[at].kind not in _BEFORE_A_NOUN), n)
    noun, after = tokens[at], nth(tokens, at + 1)
    is_named = after.kind in ("NAME", "NUMBER", "VARIABLE") or after.value == "angle"
    if noun.kind != "NOUNS" or noun.value not in _COUNTED or is_named:
        return None
    if tokens[n].value == "one of":
        return [*tokens[:at], noun.read_as("NOUN"), *tokens[at + 1 :]]
    count = ("COUNT", "2") if tokens[n].value == "pair of" else ("UNKNOWN", "several")
    return [*tokens[:n], tokens[n].read_as(*count), *tokens[n + 1 :]] if at == n + 1 else None


def _with_marks_first(tokens: list[Token]) -> list[Token]:
    """`Each angle indicated` is `the indicated angles`."""
    tokens = list(tokens)
    for n in range(1, len(tokens)):
        before, token, after = neighbours(tokens, n)
        is_last = after.kind in ("STOP", "BREAK")
        if token.value == "unknown" and before.kind in ("NOUN", "NOUNS") and is_last:
            tokens[n - 1 : n + 1] = token, before
    for n, token in enumerate(tokens):
        words = [other.value for other in tokens[max(0, n - 2) : n]]
        is_each = words[-1:] == ["each"] or words == ["each", "unknown"]
        if is_each and token[:2] == ("NOUN", "angle") and neighbours(tokens, n)[2].kind == "STOP":
            tokens[n] = token.read_as("NOUNS")
    return tokens


def _word(tokens: list[Token], n: int, has_points: bool) -> Token:
    before, token, after = neighbours(tokens, n)
    if token.kind == "COUNT" and after.kind == "NOUNS" and after.value in _COUNTED:
        return token._replace(kind="MODIFIER")
    if token.value == "unknown" and not _asks_which(tokens[n + 1 : n + 3]):
        return token._replace(kind="FILLER")
    if token.value == "," and after.kind == "NAME" and _ends_a_clause(tokens, n):
        return token
    if token[:2] == ("COUNT", "1") and after.value in ("figure", "region") and before.kind == "OF":
        return token._replace(kind="UNKNOWN")  # one piece is not all of the figure
    is_within = token.value == "in" and before.value in POLYGON_SIDES and after.value in _TONES
    if is_within and nth(tokens, n + 2).value == "region":
        return token._replace(kind="UNKNOWN")  # it picks one shape of several
    if _adds_nothing(before, token, after) or (token.kind == "OF" and _is_tan(tokens, n - 1)):
        return token._replace(kind="FILLER")
    if token.kind == "COUNT":
        return token._replace(kind="NUMBER")
    if token.value == "but" and after.value == "outside":
        return token._replace(kind="FILLER")
    if token.value == "m" and (after.value in ("angle", "arc", "ray") or after.kind == "NAME"):
        return token._replace(kind="NOUN")
    if token.value in ("m", "in") and _is_unit(before, token, after, tokens):
        return token._replace(kind="UNIT")
    if token.value == "foot" and before.kind in ("NUMBER", "COUNT", "CLOSE"):
        return token._replace(kind="UNIT", value="ft")
    if token.value in ("above", "below") and before.value == "is" and after.kind in _VALUES:
        return token._replace(kind="UNKNOWN")
    if token.value in ("then", "also") and before.value == "is" and after.kind == "LINK":
        return token._replace(kind="FILLER")
    if token.kind == "NOUN" and token.value in SIZED and _is_a_total(tokens, n):
        return token._replace(kind="NOUNS")  # so that it takes all its owners
    if token.kind == "FUNCTION" and [t.value for t in tokens[n + 2 : n + 4]] == ["/", "2"]:
        return token._replace(kind="UNKNOWN") if after.kind == "NAME" else token  # of half of it?
    if token.value == "marks" and before.kind == "NAME" and after.value in ("center", "midpoint"):
        return token.read_as("LINK", "is")
    if token.value == "cut by" and before.value == "arc":
        return token.read_as("OF", "of")
    is_asked = any(other.value.startswith("how far") for other in tokens[:n])
    if token.value == "collinear" and after.kind == "STOP" and is_asked:
        return token._replace(kind="FILLER")
    if token.value == "shadow" and after.value in ("region", "area"):
        return token._replace(kind="MODIFIER", value="shaded")
    if token.value in ("which", "that") and after.kind == "LINK":
        return token._replace(kind="RELATIVE")
    if token[:2] == ("FIND", "what") and before.value in ("is", "="):
        return token._replace(kind="BLANK")
    if token.value == "that" and before.kind in ("BREAK", "OF"):  # we have that; of that triangle
        return token._replace(kind="FILLER")
    if token.value == "that" and after.kind == "BREAK" and after.value in ("has", "have"):
        return token._replace(kind="FILLER")
    if (
        token.value == "="
        and token.end - token.start == len("equal")
        and after.kind == "NOUNS"
        and (before.value == "is" or before.kind in ("STOP", "COUNT"))
    ):
        return token._replace(kind="MODIFIER", value="congruent")  # are the equal sides
    if token.value == "tangent" and before.kind in ("STOP", "COUNT") and after.value == "circle":
        return token._replace(kind="MODIFIER")
    is_governed = before.kind in ("LINK", "OF", "TO") or before.value == "opposite"
    is_governed |= before.kind == "FIND" and after.kind == "STOP"
    if token.value == "it" and is_governed and _is_an_object(before, after):
        return token._replace(kind="NOUN")
    if token.value in ("each", "both") and before.kind == "OF" and after.kind in ("STOP", "AND"):
        return token.read_as("NOUN", "them")
    if (
        token.value in _AT_AN_EXTREME
        and before.value == "is"
        and after.kind in ("AND", "STOP", "BREAK")
    ):
        is_supposed = any(other.value == "when" for other in tokens[:n])
        return token.read_as("MODIFIER", _AT_AN_EXTREME[token.value]) if is_supposed else token
    if token[:2] == ("NOUN", "angle") and after.value in ("between", "made of"):
        return token._replace(kind="NOUNS")  # so that it takes both lines
    if token.value in ("joining", "connecting") and before.value in ("segment", "line"):
        return token.read_as("OF", "joining")
    if token.value in ("segment", "line") and after.value in ("joining", "connecting"):
        return token.read_as("NOUNS", "distance")
    if token.value in ("will", "would", "draw") and _asks_a_letter(tokens[:n]):
        return token.read_as("LINK", "is")  # the value of x that makes ABCD a rhombus
    if token.value == "bisector" and _owns_two_angles(tokens[n + 1 : n + 6]):
        return token._replace(kind="NOUNS")
    if token[:2] == ("FIND", "to find") and before.kind == "STOP" and _is_asked_later(tokens, n):
        return token.read_as("AIM")
    is_crossed = after.value == "at" or before.value == "line" and after.kind in ("COUNT", "NOUNS")
    if token.value == "cut" and before.kind in ("NAME", "NOUN", "NOUNS") and is_crossed:
        return token._replace(kind="LINK", value="intersects")
    if token.value == "another" and after.kind == "LINK":  # one secant …, and another meets
        nouns = [other for other in tokens[:n] if other.value in _LINES]
        return token.read_as("NOUN", nouns[-1].value) if nouns else token
    if token.kind == "PRONOUN" and "LINK" in (before.kind, after.kind):
        return token._replace(kind="AND" if before.kind in ("NAME", "NOUN") else "FILLER")
    if _is_tan(tokens, n):
        return token._replace(kind="FUNCTION", value="tan")
    if token.kind == "VARIABLE" and before.value in _NAMED_BY_A_LETTER and not has_points:
        name = token.value.upper() if token.value.isascii() else token.value
        return token._replace(kind="NAME", value=name)
    if token.value == "measure" and before.kind in ("NAME", "NUMBER") and after.kind != "OF":
        return token._replace(kind="LINK", value="is")
    is_a_part = before.kind in ("NOUN", "NOUNS") and before.value in (*_COUNTED, "arc", "chord")
    if token.value == "measure" and is_a_part and after.kind in ("NUMBER", "OPEN"):
        return token._replace(kind="LINK", value="is")
    if token.value in ("degree", "degrees") and after.kind == "OF":
        return token._replace(kind="NOUN", value="measure")
    if token.value in _ALIKE and _is_adjective(before, after):
        return token._replace(kind="MODIFIER")
    if token.value in ("on left", "on right") and before.kind == "NAME" and len(before.value) == 1:
        is_pair = [other.kind for other in tokens[max(0, n - 3) : n]] == ["NAME", "AND", "NAME"]
        return token.read_as("LINK", "same end") if is_pair else token
    if token.value == "they" and before.value == "how far apart are":
        return token.read_as("NOUN", "them")
    if token.value in ("larger", "smaller") and after.value == "arc":
        return token.read_as("MODIFIER", "major" if token.value == "larger" else "minor")
    if token.value == "inside" and before.kind == "STOP":
        return token._replace(kind="BREAK", value="in")
    if token.kind == "TO" and before.kind == after.kind == "NUMBER":
        return token._replace(kind="COLON")
    if token.value == "segment" and after.value == "from":
        return token._replace(kind="NOUNS", value="distance")
    if token.value == "perpendicular" and after.value == "from" and before.kind != "NAME":
        return token._replace(kind="NOUNS", value="altitude")
    if (
        token.value == "in"
        and (after.value == "point" or (after.kind == "NAME" and len(after.value) == 1))
        and _crosses(tokens, n)
    ):
        return token._replace(kind="LINK", value="at")  # cuts AC in E
    if token.value == "projection" or (
        token.value in (*CEVIANS, "bisector") and after.value == "from"
    ):
        return token._replace(kind="NOUNS")  # so that it takes both `from A` and `to BC`
    return token


def _is_a_total(tokens: list[Token], n: int) -> bool:
    """Whether a measure is like `the total length of AB and CD`."""
    before, _, after = neighbours(tokens, n)
    rest = tokens[n : end_of_stretch(tokens, n)]
    joints = [t.value for t in rest if t.kind == "LINK" or t.value == "and"]
    is_listed = joints[:1] == ["and"]
    return before.value == "composite" and after.kind == "OF" and is_listed


def _is_asked_later(tokens: list[Token], n: int) -> bool:
    return any(token.kind in ("FIND", "HOW", "BLANK") for token in tokens[n + 1 :])


def _ends_a_clause(tokens: list[Token], comma: int) -> bool:
    """Whether the noun before a comma follows a verb, or the name after it has its own."""
    has_a_verb = [token.kind for token in tokens[comma + 2 : comma + 3]] == ["LINK"]
    return has_a_verb or "is" in (token.value for token in tokens[max(0, comma - 3) : comma])


def _adds_nothing(before: Token, token: Token, after: Token) -> bool:
    """Whether a word is an article, a count of what is then named, or only points at its noun."""
    if token.kind == "COUNT":
        is_counted = after.kind == "UNKNOWN" and token.value != "1" and _is_a_plain_one(after.value)
        return (
            after.kind in NOMINAL or after.value in _ALIKE or is_counted
        ) and after.value != "foot"
    if token.value in ("a", "A"):
        return _is_article(before, token, after)
    if token.value == "," and (before.kind, after.kind) == ("NOUNS", "NAME"):
        return before.value in ("secant", "tangent", "chord", "line", "point", "diagonal")
    if token.value == "," and after.value.endswith("drawn to"):
        return True
    if token.value == "variable":
        return after.kind in ("VARIABLE", "NAME")
    if token.value == "," and before.kind == "NOUN" and before.value in _MAY_BE_MISSING:
        return after.kind == "VARIABLE"
    if token.value == "given":
        return after.kind in ("NOUN", "NOUNS") and before.kind in ("OF", "BREAK")
    if token.value == "fold" and after.value == "angle":  # the folded angle ∠2
        return before.kind == "OF"
    if token.value == "axis":
        return before.value == "about"
    if token.value in ("at", "at vertex"):
        is_angle = before.value.endswith("angle") and before.value != "right angle"
        return (is_angle or before.value == "point of tangency") and after.kind == "NAME"
    if token.value == "ratio":  # the ratio AB : BC
        return after.kind == "NAME" and before.value != "in"
    return (
        (token.value == "about" and after.kind == "NUMBER")
        or (token.kind == "TO" and before.value in ("than", "alternate segment"))
        or (token.kind == "TO" and after.kind == "AND")
        or (token.kind == "COLON" and before.kind in ("BREAK", "PROVE", "FIND", "FILLER"))
    )


def _is_an_object(verb: Token, after: Token) -> bool:
    """Whether `it` is what a link takes. In `is it`, `fold it` and `of it is` it adds nothing."""
    return verb.value not in ("is", *MOVING) and after.kind not in ("NUMBER", "NAME", "NOUN")


def _asks_a_letter(tokens: list[Token]) -> bool:
    return [token.kind for token in tokens if token.kind != "FILLER"][-2:] == ["FIND", "VARIABLE"]


def _owns_two_angles(tokens: list[Token]) -> bool:
    return [token.value for token in tokens if token.kind != "NAME"] == [
        "of",
        "angle",
        "and",
        "angle",
    ]


def _is_a_plain_one(word: str) -> bool:
    return is_plain_word(word) or word in ("horizontal", "vertical")


def _crosses(tokens: list[Token], n: int) -> bool:
    return "intersects" in (token.value for token in tokens[max(0, n - 5) : n])


def _asks_which(tokens: list[Token]) -> bool:
    """Whether `missing` stands before a part that nothing else names."""
    noun, after = (*tokens, EDGE, EDGE)[:2]
    is_named = after.kind in ("NAME", "VARIABLE", "NUMBER") or after.value in (",", "unknown")
    return noun.kind in ("NOUN", "NOUNS") and noun.value in _MAY_BE_MISSING and not is_named


def _is_tan(tokens: list[Token], n: int) -> bool:
    """Whether `tangent of` stands before an angle."""
    words = [token.value for token in tokens[max(n, 0) : n + 3]]
    is_asked = n > 0 and tokens[n - 1].kind == "FIND" and len(words[-1]) == 1
    return words[:2] == ["tangent", "of"] and (words[-1] == "angle" or is_asked)


def _is_article(before: Token, token: Token, after: Token) -> bool:
    if token.value == "A" and before.kind != "STOP":
        return False
    if token.value == "a" and before.kind in ("NUMBER", "PLUS", "MINUS", "TIMES"):
        return False
    counted = after.kind in ("NUMBER", "FILLER") and before.value in ("is", "with", "has")
    counted |= after.value == "pair of"
    counted |= before.value == "is" and after.value in ("touches", "perpendicular", "parallel")
    is_drawn = before.value == "draw" or token.value == "A"
    is_adjective = is_drawn and after.value in (*_ALIKE, "perpendicular")
    return counted or is_adjective or after.kind in (*NOMINAL, "UNKNOWN")


def _is_adjective(before: Token, after: Token) -> bool:
    """Whether `similar` stands before its noun, and not between two."""
    has_subject = before.kind in ("NAME", "NOUN", "NOUNS", "VARIABLE") or before.value == "is"
    return after.kind in ("NOUNS", "MODIFIER") or (after.kind == "NOUN" and not has_subject)


def _is_unit(before: Token, token: Token, after: Token, tokens: list[Token]) -> bool:
    ends = after.kind in (*_AFTER_A_UNIT, "LINK") and after.value != "°"
    if before.kind not in _VALUES or not ends:
        return False
    if token.value == "in" or before.end < token.start:
        return before.kind != "VARIABLE" or after.kind in ("STOP", "POWER")
    return not any(other.kind in ("PLUS", "MINUS") for other in tokens)
