"""Parts that are named by how they come about: `the point where they meet`, `a perpendicular`."""

from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text import touching
from gold_core.text.sentences import end_of_stretch, start_of_subject, trimmed
from gold_core.text.token import POINT_NAME, Token, after_passes

_BY_VERTICES = ("made of", "with", "whose")
_DRAWN_THROUGH = ("line", "ray", "tangent", "secant", "perpendicular", "parallel")
_OF_A_CIRCLE = ("intersects", "touches", "through", "inscribed in", "draw")
_MOTIONS = ("rotate", "reflect", "translate", "enlarged", "moved")
_OF_ARCS = {
    "with",
    "take",
    "taking",
    "use",
    "using",
    "length",
    "radius",
    "as",
    "draw",
    "arc",
    "same",
}
_OF_ARCS |= {"moving", "intersects", "segment", "it", "which", "that"}
_OF_A_RADIUS = ("AND", "MORE", "NUMBER", "OPEN", "CLOSE", "OVER", "OF", "NAME", "STOP")
_AND_A_POINT = [("AND", 3), ("NAME", 1)]
_DRAWN_FROM = ("altitude", "median", "bisector")


def with_definitions_put(tokens: list[Token]) -> list[Token]:
    """Tokens after each of the passes here."""
    return after_passes(
        tokens,
        _by_its_vertices,
        _by_equal_arcs,
        _opposite_its_letter,
        _where_they_meet,
        _motion_last,
        _place_first,
        _point_last,
        _named_perpendicular,
        _verb_inside,
        _in_a_shape,
        _with_a_radius,
        _on_a_diameter,
        touching.tangents_from,
        _angle_made,
        _pair_on_parallels,
        _counted_from,
        _extension_beyond,
        _side_of_a_line,
        _cut_into,
        _meeting_at_an_angle,
        _each_with_its_owner,
        touching.circle_through_three,
        touching.touching_at,
        touching.produced_to_a_tangent,
    )


def _by_its_vertices(tokens: list[Token], n: int) -> list[Token] | None:
    """`The triangle formed by A, B and C` is △ABC."""
    size = POLYGON_SIDES.get(tokens[n].value) if tokens[n].kind == "NOUN" else None
    if not size or not tokens[n + 2 :] or tokens[n + 1].value not in _BY_VERTICES:
        return None
    start = n + 2
    while tokens[start + 1 :] and tokens[start].value in ("point", "is", "at", "connecting"):
        start += 1
    listed = tokens[start : start + 2 * size - 1]
    names = [token.value for token in listed[::2] if POINT_NAME.fullmatch(token.value)]
    if len(names) < size or any(token.kind != "AND" for token in listed[1::2]):
        return None
    name = Token("NAME", "".join(names), listed[0].start, listed[-1].end)
    return [*tokens[: n + 1], name, *tokens[start + len(listed) :]]


def _by_equal_arcs(tokens: list[Token], n: int) -> list[Token] | None:
    """Arcs about A and B with any one radius meet at points that are equidistant from those."""
    words = [token.value for token in tokens[n + 1 : n + 5]]
    if words[:1] != ["and"] or words[2:] != ["as", "center"] or tokens[n].kind != "NAME":
        return None
    end = n + 5
    while tokens[end:] and (tokens[end].value in _OF_ARCS or tokens[end].kind in _OF_A_RADIUS):
        end += 1
    said = [token.value for token in tokens[n + 5 : end]]
    is_any = "MORE" in (token.kind for token in tokens[n:end]) or {"same", "moving"} & set(said)
    if not is_any or "intersects" not in said or not tokens[end + 1 :] or tokens[end].value != "at":
        return None
    first = end + 1 + (tokens[end + 1].value == "point")
    is_a_pair = [(t.kind, len(t.value)) for t in tokens[first + 1 : first + 3]] == _AND_A_POINT
    points, start = tokens[first : first + 1 + 2 * is_a_pair], n - (tokens[n - 1].value == "point")
    cut, verb = tokens[n].read_as("BREAK", "where"), tokens[end].read_as("LINK", "equidistant from")
    clauses = [token for point in points[::2] for token in (point, verb, *tokens[n : n + 3], cut)]
    return [*tokens[:start], *clauses, *tokens[first + len(points) :]]


def _opposite_its_letter(tokens: list[Token], n: int) -> list[Token] | None:
    """`Side a is opposite angle A` is what the letters mean anyway. Other letters go unread."""
    if tokens[n].value != "opposite" or n < 2 or tokens[n - 1].value != "is":
        return None
    start = n - 2 - (n > 2 and tokens[n - 3].value in ("side", "angle"))
    end = n + 1
    while tokens[end + 1 :] and tokens[end].value in ("to", "side", "angle"):
        end += 1
    letters = [tokens[n - 2], *tokens[end : end + 1]]
    if {token.kind for token in letters} != {"VARIABLE", "NAME"}:
        return None
    if letters[0].value.upper() != letters[1].value.upper():
        return [*tokens[:n], tokens[n].read_as("UNKNOWN", "opposite"), *tokens[n + 1 :]]
    while start and tokens[start - 1].kind == "AND":
        start -= 1
    return tokens[:start] + tokens[end + 1 :]


def _where_they_meet(tokens: list[Token], n: int) -> list[Token] | None:
    """`is the point where AC meets BD` is `is the intersection of AC and BD`."""
    if tokens[n].value != "where":
        return None
    start, end = n - (n > 0 and tokens[n - 1].value == "point"), end_of_stretch(tokens, n + 1)
    verb = next((at for at in range(n, end) if tokens[at].kind == "LINK"), None)
    if not start or tokens[start - 1].value != "is" or not verb:
        return None
    if tokens[verb].value != "intersects":
        return None
    noun = [tokens[n].read_as("NOUNS", "intersection"), tokens[n].read_as("OF")]
    has_object = verb + 1 < end and tokens[verb + 1].kind != "AND"
    lines = tokens[n + 1 : verb] + [tokens[verb].read_as("AND", "and")] * has_object
    lines[-1] = lines[-1]._replace(end=tokens[verb].end)
    return tokens[:start] + noun + lines + tokens[verb + 1 :]


def _motion_last(tokens: list[Token], n: int) -> list[Token] | None:
    """`After a rotation about X, △ABC maps onto △RST` is one clause."""
    is_first = n == 0 or tokens[n - 1].kind == "STOP"
    if not is_first or tokens[n].kind != "LINK" or tokens[n].value not in _MOTIONS:
        return None
    comma = end_of_stretch(tokens, n)
    end = end_of_stretch(tokens, comma + 1)
    has_object = tokens[n + 1 : comma] and tokens[n + 1].kind in ("NOUN", "NAME", "MODIFIER")
    if has_object or {"giving", "image"}.isdisjoint(token.value for token in tokens[comma:end]):
        return None
    return tokens[:n] + tokens[comma + 1 : end] + tokens[n:comma] + tokens[end:]


def _place_first(tokens: list[Token], n: int) -> list[Token] | None:
    """`Through D, a line is drawn` is `a line is drawn through D`."""
    if tokens[n].value != "draw" or n < 3 or tokens[n - 1].value not in _DRAWN_THROUGH:
        return None
    start = max(at for at in range(-1, n) if at < 0 or tokens[at].kind in ("STOP", "BREAK")) + 1
    start = next((at for at in range(start, n) if tokens[at].kind == "LINK"), n)
    place = tokens[start : n - 1]
    while place and place[-1].value in (",", "a"):
        place.pop()
    is_first = start == 0 or tokens[start - 1].kind in ("STOP", "BREAK", "AND")
    if not (place[1:] and is_first and place[0].value in ("through", "at")):
        return None
    line = tokens[n - 1]
    if line.value == "parallel" and tokens[n + 1 :] and tokens[n + 1].kind == "TO":
        return [*tokens[:start], line.read_as("NOUN", "line"), *place, line, *tokens[n + 2 :]]
    return [*tokens[:start], line, tokens[n], *place, *tokens[n + 1 :]]


def _point_last(tokens: list[Token], n: int) -> list[Token] | None:
    """`On side AB, a point D is taken` is `a point D on side AB`."""
    is_first = n == 0 or tokens[n - 1].kind in ("STOP", "BREAK", "AND")
    if not is_first or tokens[n].kind != "LINK" or tokens[n].value not in ("on", "outside"):
        return None
    ends = (at for at in range(n + 1, len(tokens)) if tokens[at].kind in ("STOP", "BREAK"))
    end = next(ends, len(tokens))
    end += bool(tokens[end + 1 :]) and tokens[end].value in ("take", "choose", "pick", "there is")
    end = next(
        (at for at in range(end, len(tokens)) if tokens[at].kind in ("STOP", "BREAK")), len(tokens)
    )
    start = next(
        (
            at
            for at in range(n + 2, end)
            if tokens[at].value == "point" and tokens[at - 1].kind != "LINK"
        ),
        0,
    )
    points, place = trimmed(tokens[start:end]), [t for t in tokens[n:start] if t.kind != "BREAK"]
    if not start or any(token.kind not in ("NAME", "AND") for token in points[1:]):
        return None
    return tokens[:n] + points + trimmed(place) + tokens[end:]


def _named_perpendicular(tokens: list[Token], n: int) -> list[Token] | None:
    """`A perpendicular OE is drawn from O to AC` says that OE is perpendicular to AC."""
    token, has_subject = tokens[n], n > 0 and tokens[n - 1].kind in ("NAME", "NOUN", "NOUNS")
    if token.value not in ("perpendicular", "parallel") or has_subject or not tokens[n + 2 :]:
        return None
    at = n + 2
    while tokens[at + 2 :] and tokens[at].kind == "AND" and tokens[at + 1].kind == "NAME":
        at += 2
    name, *others = tokens[n + 1 : at]
    while tokens[at + 1 :] and touching.says_where_from(tokens[at], name):
        at += 1
    if name.kind != "NAME" or not (
        tokens[at].kind == "TO" or tokens[at].value in ("on", "at", "giving")
    ):
        return None
    subjects = [name._replace(start=token.start), *others]
    start = n - (n > 0 and tokens[n - 1].value == "a")
    return [*tokens[:start], *subjects, tokens[at].read_as("LINK", token.value), *tokens[at + 1 :]]


def _verb_inside(tokens: list[Token], n: int) -> list[Token] | None:
    """In `an altitude is drawn from C to AB`, the verb only parts a noun from its owners."""
    words = [token.value for token in tokens[n : n + 3]]
    if words[0] not in (*_DRAWN_FROM, "perpendicular") or words[1:] != ["draw", "through"]:
        return None
    end = end_of_stretch(tokens, n)
    start = n - (n > 0 and tokens[n - 1].value == "a")
    if (
        tokens[n - 1 : n]
        and tokens[n - 1].kind == "NAME"
        or "TO" not in (t.kind for t in tokens[n:end])
    ):
        return None
    noun = tokens[n].read_as("NOUNS", words[0].replace("perpendicular", "altitude"))
    is_met = [token.value for token in tokens[end : end + 2]] == [",", "intersects"]
    owners = [tokens[n + 2].read_as("OF", "from"), *tokens[n + 3 : end]]
    return [*tokens[:start], noun, *owners, *tokens[end + is_met :]]


def _in_a_shape(tokens: list[Token], n: int) -> list[Token] | None:
    """`△ABC in rectangle ABCD is translated` is `in rectangle ABCD, △ABC is translated`."""
    kinds = [token.kind for token in tokens[n + 1 : n + 4]]
    if tokens[n].value != "in" or kinds != ["NOUN", "NAME", "LINK"]:
        return None
    start = start_of_subject(tokens, n)
    if (
        start == n
        or tokens[n + 1].value not in POLYGON_SIDES
        or tokens[n - 1].kind in ("LINK", "AND")
    ):
        return None
    if start and tokens[start - 1].kind == "FIND":
        return None
    return tokens[:start] + tokens[n : n + 3] + [tokens[n], *tokens[start:n]] + tokens[n + 3 :]


def _angle_made(tokens: list[Token], n: int) -> list[Token] | None:
    """`The angle that BC makes with AC` is the angle between them."""
    words = [token.value for token in tokens[n : n + 5]]
    if words[:2] != ["angle", "that"] or words[3:] != ["draw", "with"]:
        return None
    owners = [tokens[n + 1].read_as("OF"), tokens[n + 2], tokens[n + 4].read_as("AND", "and")]
    return [*tokens[:n], tokens[n].read_as("NOUNS"), *owners, *tokens[n + 5 :]]


def _with_a_radius(tokens: list[Token], n: int) -> list[Token] | None:
    """In `an arc with radius BA cuts BC`, the arc does the cutting: `with BA as the radius`."""
    words = [token.value for token in tokens[n : n + 4]]
    if words[0] not in ("with", "and") or words[1:2] != ["radius"] or words[3:] != ["intersects"]:
        return None
    radius, name = tokens[n + 1 : n + 3]
    said = [name._replace(start=radius.start), name.read_as("LINK", "as"), radius]
    return [*tokens[:n], tokens[n].read_as("BREAK", "with"), *said, *tokens[n + 3 :]]


def _on_a_diameter(tokens: list[Token], n: int) -> list[Token] | None:
    """In `the circle with diameter AB cuts AC`, the circle does the cutting."""
    words = [token.value for token in tokens[n : n + 5]]
    is_setting = n > 0 and tokens[n - 1].value == "in"
    if words[0] not in ("circle", "semicircle") or is_setting or len(words) < 5:
        return None
    is_said = words[1:3] in (["with", "diameter"], ["on", "diameter"], ["of", "diameter"])
    if not is_said or tokens[n + 3].kind != "NAME" or words[4] not in _OF_A_CIRCLE:
        return None
    return [*tokens[: n + 1], tokens[n + 2].read_as("SIZE"), *tokens[n + 3 :]]


def _pair_on_parallels(tokens: list[Token], n: int) -> list[Token] | None:
    """In `alternate angles formed by parallel lines`, the lines are a matter of their own."""
    if not tokens[n].value.startswith(("alternate", "corresponding ", "co interior")):
        return None
    if not tokens[n + 1 :] or tokens[n + 1].value not in ("made of", "on", "of", "between"):
        return None
    return [*tokens[: n + 1], tokens[n + 1].read_as("BREAK", "where"), *tokens[n + 2 :]]


def _counted_from(tokens: list[Token], n: int) -> list[Token] | None:
    """`…, counting from B` goes with the sizes before its comma."""
    is_parted = n > 0 and tokens[n].value == "counted from" and tokens[n - 1].value == ","
    return tokens[: n - 1] + tokens[n:] if is_parted else None


def _extension_beyond(tokens: list[Token], n: int) -> list[Token] | None:
    """`The extension of CB beyond C` is that of BC."""
    last = n + 1 + ([token.value for token in tokens[n + 1 : n + 2]] == ["point"])
    nouns = [at for at in range(max(0, n - 7), n) if tokens[at].value == "extension"]
    if tokens[n].value != "beyond" or not nouns or not tokens[last:]:
        return None
    at = next((at for at in range(nouns[-1], n) if tokens[at].kind == "NAME"), n)
    ends = POINT_NAME.findall(tokens[at].value)
    if len(ends) != 2 or tokens[last].value not in ends:
        return None
    name = "".join(sorted(ends, key=lambda end: end == tokens[last].value))
    line = [tokens[at]._replace(value=name), *tokens[at + 1 : n]]
    return [*tokens[:at], *line[:-1], line[-1]._replace(end=tokens[last].end), *tokens[last + 1 :]]


def _side_of_a_line(tokens: list[Token], n: int) -> list[Token] | None:
    """`E is on the same side of BD as A` says that of E and A."""
    if tokens[n].value not in ("same side", "opposite sides") or tokens[n].kind != "LINK":
        return None
    end = end_of_stretch(tokens, n)
    at = next((at for at in range(n + 2, end) if tokens[at].value in ("as", "from", "to")), 0)
    return [*tokens[:at], tokens[at].read_as("LINK", "as"), *tokens[at + 1 :]] if at else None


def _cut_into(tokens: list[Token], n: int) -> list[Token] | None:
    """`Cuts BC into` divides it, and parts `whose lengths are in a ratio` are in that ratio."""
    if [t.value for t in tokens[n : n + 3 : 2]] == ["whose", "in ratio"]:
        is_of_parts = "into" in (token.value for token in tokens[max(0, n - 3) : n])
        is_a_size = tokens[n + 1].value in ("length", "measure")
        return tokens[:n] + tokens[n + 2 :] if is_of_parts and is_a_size else None
    links = [t.value for t in tokens[n : end_of_stretch(tokens, n)] if t.kind == "LINK"]
    if tokens[n].kind != "LINK" or links[:2] != ["intersects", "into"]:
        return None
    return [*tokens[:n], tokens[n].read_as("LINK", "divides"), *tokens[n + 1 :]]


def _meeting_at_an_angle(tokens: list[Token], n: int) -> list[Token] | None:
    """Lines that `meet at 60°` make that angle."""
    words, kinds = [t.value for t in tokens[n : n + 2]], [t.kind for t in tokens[n + 2 : n + 4]]
    if words != ["intersects", "at"] or kinds[:1] != ["NUMBER"] or "UNIT" in kinds:
        return None
    return [*tokens[:n], tokens[n].read_as("LINK", "makes angle"), *tokens[n + 2 :]]


def _each_with_its_owner(tokens: list[Token], n: int) -> list[Token] | None:
    """`The altitudes DM on AB and DN on BC are …` says what each is, and then goes on of both."""
    if tokens[n].kind != "NOUNS" or tokens[n].value not in _DRAWN_FROM or not tokens[n + 8 :]:
        return None
    one, to, side, joint, other, again, its_side, verb = tokens[n + 1 : n + 9]
    are_named = {token.kind for token in (one, side, other, its_side)} == {"NAME"}
    if not are_named or to.value not in ("on", "to") or again.value != to.value:
        return None
    noun, cut = tokens[n].read_as("NOUN"), joint.read_as("BREAK", "where")
    each = [noun, one, to.read_as("OF"), side, cut, noun, other, again.read_as("OF"), its_side, cut]
    is_said = joint.kind == "AND" and verb.kind == "LINK"
    return [*tokens[:n], *each, one, joint, other, *tokens[n + 8 :]] if is_said else None
