"""Words that English leaves out or tucks in: `the third is 10`, `and N the midpoint of CD`."""

from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text.plain import is_plain_word
from gold_core.text.token import POINT_NAME, Token, after_passes, neighbours, nth
from gold_core.text.vocabulary import SETTINGS

_NOUNS = ("NOUN", "NOUNS")
_PICKING = ("third", "another", "larger", "smaller")
_OF_TWO = ("2", "acute", "adjacent", "opposite")  # only some of a polygon's like parts
_PICKED = ("side", "angle", "interior angle", "exterior angle", "leg", "base", "diagonal", "circle")
_ROLES: tuple[str, ...] = (
    "midpoint",
    "foot",
    "center",
    "intersection",
    "centroid",
    "incenter",
    "circumcenter",
)
_ROLES += ("orthocenter", "projection", "image")
_FROM_A_VERTEX = ("altitude", "median", "height", "bisector")
_JOINING = ("segment", "line", "diagonal", "chord", "side")
_TELLING: tuple[str, ...] = (
    "measure",
    "measured",
    "finds",
    "found",
    "notes",
    "observes",
    "observed",
    "knows",
)
_TELLING += ("notices", "determines", "marks", "chooses", "picks", "selects", "locates", "says")
_TELLING += ("record", "records")
_BASELINES = ("shore", "shoreline", "coast", "coastline", "bank", "road", "beach", "baseline")
_SIGHTING = ("sight", "spot", "see", "observe")
_HOLDING = {"containing": "", "contains": "", "consists of": "", "not containing": "other"}
_RELATED_ANGLES = {"vertically opposite": "angle", "supplementary": "supplement"}
_RELATED_ANGLES |= {"complementary": "complement"}
_ANGLES_AT = {"center": "central angle", "circumference": "inscribed angle"}
_LINE_ROLES = ("altitude", "height", "median", "bisector", "tangent", "chord", "diameter")


def with_gaps_filled(tokens: list[Token]) -> list[Token]:
    """Tokens after each of the passes here."""
    return after_passes(
        tokens,
        _noun_left_out,
        _verb_left_out,
        _participle,
        _named_by_its_ends,
        _side_count,
        _told_by_someone,
        _arc_by_a_point,
        _square_on,
        _share_of,
        _dash_for_a_verb,
        _equal_parts,
        _count_of_sides,
        _sighted,
    )


def _noun_left_out(tokens: list[Token], n: int) -> list[Token] | None:
    """`The third`, `the other two` and `the smallest of them` are of the last noun that fits."""
    token, after = tokens[n], nth(tokens, n + 1)
    if token.kind != "MODIFIER" or token.value not in _PICKING:
        return None
    if nth(tokens, n - 1).kind in ("HOW", "UNIT", "TIMES") or nth(tokens, n - 1).value == "is":
        return None
    if (
        after.value == "and"
        and nth(tokens, n + 2).value in _PICKING
        and nth(tokens, n + 3).kind in _NOUNS
    ):
        return [
            *tokens[: n + 1],
            token.read_as("NOUN", tokens[n + 3].value),
            *tokens[n + 1 : n + 3],
            tokens[n + 3].read_as("NOUN"),
            *tokens[n + 4 :],
        ]
    size = (after.kind == "COUNT") + 2 * (after.kind == "OF" and nth(tokens, n + 2).value == "them")
    nouns = [at for at in range(n) if tokens[at].kind in _NOUNS and tokens[at].value in _PICKED]
    if not nouns or nth(tokens, n + 1 + size).kind not in ("LINK", "STOP", "BREAK", "BLANK"):
        return None
    kind = "NOUNS" if after.kind == "COUNT" and after.value != "1" else "NOUN"
    are_two = tokens[nouns[-1]].kind == "NOUNS" and nth(tokens, nouns[-1] - 1).value in _OF_TWO
    is_compared = are_two and token.value in ("larger", "smaller")
    noun = tokens[n + size].read_as(kind, "them" if is_compared else tokens[nouns[-1]].value)
    return [*tokens[: n + 1], noun, *tokens[n + 1 + size :]]


def _verb_left_out(tokens: list[Token], n: int) -> list[Token] | None:
    """`M is the midpoint of AB and N the midpoint of CD`, or `and N that of CD`, or `N of CD`."""
    token, after = tokens[n], nth(tokens, n + 1)
    if token.kind != "NAME" or nth(tokens, n - 1).value not in ("and", ",", "with"):
        return None
    role, last = (
        nth(tokens, n + 1 + (after.value == "a")),
        nth(tokens, n + 2 + (after.value == "a")),
    )
    if nth(tokens, n - 1).value == "with" and role.kind == "NOUN" and last.kind != "NAME":
        is_a_role = role.value in (*_ROLES, "diameter", "chord", "tangent", "hypotenuse", "base")
        verb = Token("LINK", "is", after.start, after.start)  # with AB a diameter
        return [*tokens[: n + 1], verb, *tokens[n + 1 :]] if is_a_role else None
    start = max(at for at in range(-1, n) if nth(tokens, at).kind == "STOP") + 1
    said = [t for at, t in enumerate(tokens[start:n], start) if nth(tokens, at - 1).value == "is"]
    is_a_line = (
        after.kind == "NOUN" and after.value in _LINE_ROLES and nth(tokens, n + 2).kind != "NAME"
    )
    if said and is_a_line and len(POINT_NAME.findall(token.value)) == 2:
        return [*tokens[: n + 1], Token("LINK", "is", after.start, after.start), *tokens[n + 1 :]]
    if not said or said[-1].value not in _ROLES or not POINT_NAME.fullmatch(token.value):
        return None
    verb = Token("LINK", "is", after.start, after.start)
    if after.kind == "NOUN" and after.value in _ROLES and nth(tokens, n + 2).kind == "OF":
        return [*tokens[: n + 1], verb, *tokens[n + 1 :]]
    if said[-1].value == "midpoint" and (after.kind == "THAT" or after.value == "of"):
        noun = [after.read_as("NOUN", "midpoint"), after.read_as("OF", "of")]
        return [*tokens[: n + 1], verb, *noun, *tokens[n + 2 :]]
    return None


def _participle(tokens: list[Token], n: int) -> list[Token] | None:
    """`drawn` adds nothing to `the median drawn from A`, and `which measures` is a verb."""
    before, token, after = neighbours(tokens, n)
    is_a_line = before.kind in _NOUNS and before.value in _FROM_A_VERTEX
    if token.value == "draw" and is_a_line and after.value == "from":
        return tokens[:n] + tokens[n + 1 :]
    has_subject = before.kind == "PRONOUN" or before.value in ("each", "both", "and")
    if token.value == "measure" and has_subject and after.kind in ("NUMBER", "OPEN"):
        return [*tokens[:n], token.read_as("LINK", "is"), *tokens[n + 1 :]]
    is_in_degrees = after.kind == "NUMBER" and nth(tokens, n + 2).value in ("°", "degrees")
    if token[:2] == ("NOUN", "angle") and is_in_degrees:  # and so not an angle's number
        return [*tokens[: n + 1], Token("OF", "of", token.end, token.end), *tokens[n + 1 :]]
    if before.value in ("that", "which") and token.kind == "FILLER" and after.kind == "LINK":
        return tokens[:n] + tokens[n + 1 :]
    is_asked = before[:2] == ("NOUN", "angle") and nth(tokens, n - 2).kind in ("FIND", "OF")
    if is_asked and token.kind == "LINK" and token.value in _RELATED_ANGLES:
        noun = [before.read_as("NOUN", _RELATED_ANGLES[token.value]), token.read_as("OF", "of")]
        return tokens[: n - 1] + noun + tokens[n + 1 + (after.kind == "TO") :]
    is_squared = token[:2] == ("NOUN", "square") and after.value == "of"
    if (
        is_squared
        and (
            nth(tokens, n + 2).value in ("hypotenuse", "length", "distance", "radius")
            or len(nth(tokens, n + 2).value) == 2
            and nth(tokens, n + 2).kind == "NAME"
        )
        and nth(tokens, n + 3).kind not in ("NUMBER", "PLUS", "MINUS")
    ):
        return [*tokens[:n], token.read_as("NOUN", "second power"), *tokens[n + 1 :]]
    if token.kind == "TO" and before[:2] == ("NOUN", "secant") and after.value in ("a", "circle"):
        return [*tokens[:n], token.read_as("OF", "of"), *tokens[n + 1 :]]
    if token.value == "from" and before.value == "scale factor":
        return [
            *tokens[: n - 1],
            before.read_as("NOUNS", "enlargement factor"),
            token.read_as("OF", "of"),
            *tokens[n + 1 :],
        ]
    if token.value == "draw" and before.value == "circle" and after.value == "through":
        return tokens[:n] + tokens[n + 1 :]
    is_at = token.value == "at" and before.kind == "NAME" and nth(tokens, n - 2).value == "angle"
    if is_at and after.value in _ANGLES_AT and nth(tokens, n + 2).kind != "NAME":
        angle = tokens[n - 2].read_as("NOUN", _ANGLES_AT[after.value])
        return [*tokens[: n - 2], angle, before._replace(end=after.end), *tokens[n + 2 :]]
    is_unnamed = (
        token.value == "at" and before[:2] == ("NOUN", "angle") and after.value in _ANGLES_AT
    )
    if is_unnamed and nth(tokens, n + 2).kind == "STOP":
        angle = Token("NOUN", _ANGLES_AT[after.value], before.start, after.end)
        return [*tokens[: n - 1], angle, *tokens[n + 2 :]]
    if token.value == "unknown" and before.value.endswith("angle") and after.kind == "NUMBER":
        return tokens[:n] + tokens[n + 1 :]  # the angle numbered 1
    owner = nth(tokens, n + 3 + (nth(tokens, n + 3).value == "a"))
    if token.value == "foot" and after.kind == "NAME" and owner.value in SETTINGS:
        return [*tokens[:n], token.read_as("NOUN", "bottom"), *tokens[n + 1 :]]
    is_on = token.value in ("on", "built on") and nth(tokens, n + 2).value not in (
        "as",
        "and",
        ",",
    )
    if before.value == "semicircle" and is_on and len(POINT_NAME.findall(after.value)) == 2:
        return [*tokens[:n], token.read_as("SIZE", "diameter"), *tokens[n + 1 :]]
    if before.value == "solve" and token.value in ("it", "equation") and after.kind == "STOP":
        return [*tokens[:n], token.read_as("NOUN", "variable"), *tokens[n + 1 :]]
    is_named = before.kind in ("NAME", "PRONOUN") and len(before.value) > 1
    if token.kind == "JOIN" and is_named and after.value == "midpoint":
        return [*tokens[:n], token.read_as("LINK", "joins"), *tokens[n + 1 :]]
    if token.value == "beside" and before.value in ("side", "leg") and after.value == "angle":
        owned = [before.read_as("MODIFIER", "adjacent"), before, token.read_as("OF", "of")]
        return [*tokens[: n - 1], *owned, *tokens[n + 1 :]]
    return None


def _named_by_its_ends(tokens: list[Token], n: int) -> list[Token] | None:
    """`The diagonal joining A to D` is the diagonal AD."""
    noun, verb, one, joint, other = (nth(tokens, n + step) for step in range(5))
    are_points = all(t.kind == "NAME" and POINT_NAME.fullmatch(t.value) for t in (one, other))
    if noun.value not in (*_JOINING, *SETTINGS) or verb.kind != "JOIN" or not are_points:
        return None
    name = Token("NAME", one.value + other.value, one.start, other.end)
    is_pair = joint.kind == "TO" or joint.value == "and"
    return [*tokens[: n + 1], name, *tokens[n + 5 :]] if is_pair else None


def _side_count(tokens: list[Token], n: int) -> list[Token] | None:
    """`10-sided` is one adjective."""
    if tokens[n].kind not in ("NUMBER", "COUNT") or nth(tokens, n + 1).value != "sided":
        return None
    adjective = Token("MODIFIER", f"{tokens[n].value} sided", tokens[n].start, tokens[n + 1].end)
    return [*tokens[:n], adjective, *tokens[n + 2 :]]


def _told_by_someone(tokens: list[Token], n: int) -> list[Token] | None:
    """Who `measures ∠C = 52°`, `finds that` or `draws` something doesn't matter."""
    start = n
    while nth(tokens, start - 1).kind == "UNKNOWN" and is_plain_word(
        tokens[start - 1].value.lower()
    ):
        start -= 1
    goes_on = tokens[n].kind == "UNKNOWN" and nth(tokens, n - 1).value == "and"  # and finds that
    start -= start == n and nth(tokens, n - 1).value == "they" and tokens[n].value != "draw"
    if (start == n and not goes_on) or tokens[n].value not in (*_TELLING, "draw"):
        return None
    start -= nth(tokens, start - 1).value in ("a", "A", "an")
    if nth(tokens, start - 1).kind not in ("STOP", "AND", "BREAK"):
        return None
    if tokens[n].value == "draw":
        return tokens[:start] + tokens[n:]
    end = n + 1 + (nth(tokens, n + 1).value == "that")
    is_named = "NAME" in (token.kind for token in tokens[end : end + 3])
    is_named |= nth(tokens, end).value == "following"
    return (
        [*tokens[:start], tokens[n].read_as("BREAK", "where"), *tokens[end:]] if is_named else None
    )


def _arc_by_a_point(tokens: list[Token], n: int) -> list[Token] | None:
    """`Arc PR containing Q` is arc PQR, and `not containing Q` is the rest of its circle."""
    if tokens[n].value != "arc" or nth(tokens, n + 1).kind != "NAME":
        return None
    at = n + 2 + (nth(tokens, n + 2).kind == "PRONOUN")
    last = at + 1 + (nth(tokens, at + 1).value == "point")
    ends, point = POINT_NAME.findall(tokens[n + 1].value), nth(tokens, last)
    if nth(tokens, at).value not in _HOLDING or len(ends) != 2 or point.kind != "NAME":
        return None
    name = Token("NAME", point.value.join(ends), tokens[n + 1].start, point.end)
    rest = [tokens[n].read_as("MODIFIER", "rest of")] * bool(_HOLDING[tokens[at].value])
    return [*tokens[:n], *rest, tokens[n], name, *tokens[last + 1 :]]


def _square_on(tokens: list[Token], n: int) -> list[Token] | None:
    """`The square drawn on AB` has no name but its side's."""
    if tokens[n][:2] != ("NOUN", "square") or nth(tokens, n + 1).value not in (
        "built on",
        "on",
    ):
        return None
    owner = nth(tokens, n + 2)
    if owner.kind != "NAME" and owner.value not in ("side", "hypotenuse", "leg", "diagonal"):
        return None
    noun = [tokens[n].read_as("NOUN", "square on"), tokens[n + 1].read_as("OF", "of")]
    return tokens[:n] + noun + tokens[n + 2 :]


def _share_of(tokens: list[Token], n: int) -> list[Token] | None:
    """`1/3 of DC` is `(1/3) of DC`."""
    kinds = [token.kind for token in tokens[n : n + 3]]
    if kinds != ["NUMBER", "OVER", "NUMBER"] or nth(tokens, n + 3).value != "of":
        return None
    share = [
        tokens[n].read_as("OPEN", "("),
        *tokens[n : n + 3],
        tokens[n + 2].read_as("CLOSE", ")"),
    ]
    return tokens[:n] + share + tokens[n + 3 :]


def _equal_parts(tokens: list[Token], n: int) -> list[Token] | None:
    """In `are equal chords`, `equal` is an adjective."""
    if tokens[n][:2] != ("LINK", "alike") or nth(tokens, n + 1).kind != "NOUNS":
        return None
    said = [tokens[n].read_as("LINK", "is"), tokens[n].read_as("MODIFIER", "congruent")]
    return tokens[:n] + said + tokens[n + 1 :]


def _count_of_sides(tokens: list[Token], n: int) -> list[Token] | None:
    """`How many sides does the polygon have` asks only how many sides."""
    if tokens[n].kind != "HOW" or nth(tokens, n + 1)[:2] != ("NOUNS", "side"):
        return None
    end = n + 2
    while nth(tokens, end).value in (
        "does",
        "has",
        "have",
        "it",
        "this",
        "of",
        "regular",
        "polygon",
    ):
        end += 1
    return tokens[: n + 2] + tokens[end:] if nth(tokens, end).kind == "STOP" else None


def _dash_for_a_verb(tokens: list[Token], n: int) -> list[Token] | None:
    """`CH – altitude`, as translations have it."""
    is_first = nth(tokens, n - 2).kind in ("STOP", "AND", "BREAK", "COLON")
    if tokens[n].kind != "MINUS" or nth(tokens, n - 1).kind != "NAME" or not is_first:
        return None
    at = n + 1 + (nth(tokens, n + 1).value in ("a", "an"))
    is_a_role = nth(tokens, at).value in (*_ROLES, *_LINE_ROLES, *POLYGON_SIDES)
    is_a_term = (
        nth(tokens, at + 1).kind in ("NAME", "PLUS", "MINUS") or nth(tokens, at + 1).value == "="
    )
    if is_a_term or not (is_a_role or nth(tokens, at).kind == "MODIFIER"):
        return None
    return [*tokens[:n], tokens[n].read_as("LINK", "is"), *tokens[at:]]


def _sighted(tokens: list[Token], n: int) -> list[Token] | None:
    """`A and B, 50 m apart on a shore, sight C` says only how far apart they are."""
    kinds = [nth(tokens, n + step).kind for step in range(-6, 0)]
    if tokens[n].value != "apart" or kinds[:5] != ["NAME", "AND", "NAME", "AND", "NUMBER"]:
        return None
    ends, end = tokens[n - 6].value + tokens[n - 4].value, n + 1
    place = [token for token in tokens[n + 1 : n + 5] if token.value not in ("a", "straight")]
    rest = tokens[end:]
    if place[1:] and place[0].value in ("on", "along") and place[1].value in _BASELINES:
        rest = tokens[tokens.index(place[1]) + 1 :]
        rest = [t.read_as("NAME", ends) if t.value == place[1].value else t for t in rest]
    if rest[1:] and rest[0].value == "," and rest[1].value in _SIGHTING:
        rest = [rest[1].read_as("BREAK", "where"), *rest[2:]]
    return [*tokens[: n - 3], tokens[n - 3].read_as("LINK", "is"), *tokens[n - 2 : end], *rest]
