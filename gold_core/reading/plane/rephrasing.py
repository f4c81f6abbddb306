"""A clause that says several things at once, as the simple clauses that say one each.

`A line through O meets the tangent at P at Q` is `Q is on a line through O` and `Q is on the
tangent at P`. Each way of taking a clause apart is a proposal, kept if all its pieces make sense.
"""

from collections.abc import Iterator

from gold_core.text.token import Token

Pieces = list[list[Token]]

_NOUNS = ("NOUN", "NOUNS")
_OF_A_VALUE: tuple[str, ...] = (
    "NUMBER",
    "UNIT",
    "VARIABLE",
    "PLUS",
    "MINUS",
    "TIMES",
    "OVER",
    "ROOT",
    "PI",
)
_OF_A_VALUE += ("OPEN", "CLOSE", "POWER")
_UNNAMED_LINES: tuple[str, ...] = (
    "line",
    "ray",
    "tangent",
    "secant",
    "bisector",
    "perpendicular bisector",
)
_UNNAMED_LINES += ("altitude", "median")
_OF_A_CIRCLE = ("through", "touches", "inscribed in", "circumscribed about", "centered at")
# The links that can qualify the noun before them.
_QUALIFYING: tuple[str, ...] = (
    *_OF_A_CIRCLE,
    "on",
    "off",
    "at",
    "inside",
    "outside",
    "between",
    "bisects",
)
_QUALIFYING += ("parallel", "perpendicular", "same side", "opposite sides", "nearer", "subtends")
_QUALIFYING += ("is not",)
_TAKE_A_LIST = ("between", "at", "through", "into")


def rephrasings(tokens: list[Token], topics: Pieces) -> Iterator[Pieces]:
    """The ways to take a given apart. `topics` are the things that its sentence is about."""
    yield from _sizes_apart(tokens)
    yield from _apposition(tokens)
    yield from _name_last(tokens)
    yield from _on_a_new_line(tokens)
    yield from _meeting(tokens)
    yield from _tangents_to(tokens)
    yield from _qualifier_apart(tokens, _QUALIFYING)
    yield from _second_verb(tokens, topics)


def goal_rephrasings(tokens: list[Token]) -> Iterator[Pieces]:
    """The given in a goal such as `the radius of the circle through A, B and C`, and the goal."""
    for given, goal in _qualifier_apart(tokens, _OF_A_CIRCLE):
        if given[0].value == "circle":
            yield [given, goal]


def _links(tokens: list[Token]) -> list[int]:
    return [n for n, token in enumerate(tokens) if token.kind == "LINK"]


def _start_of_phrase(tokens: list[Token], end: int) -> int:
    """Where the name or noun before a place starts, with its noun and adjectives."""
    start = end - (tokens[end - 1].kind == "NAME")
    start -= start > 0 and tokens[start - 1].kind in _NOUNS
    while 0 < start < end and tokens[start - 1].kind == "MODIFIER":
        start -= 1
    return start


def _sizes_apart(tokens: list[Token]) -> Iterator[Pieces]:
    """Sizes inside a clause: `bases AD = 18 and BC = 8`, `an angle C of 68°`, `AB, 24 cm, is`."""
    rest, sizes = list(tokens), Pieces()
    for n in reversed(range(1, len(tokens) - 1)):
        joint = tokens[n].value
        if tokens[n - 1].kind != "NAME" or joint not in ("=", "of", ","):
            continue
        ends = (at for at in range(n + 1, len(tokens)) if tokens[at].kind not in _OF_A_VALUE)
        end, start = next(ends, len(tokens)), _start_of_phrase(tokens, n)
        is_bracketed = joint == "," and [token.value for token in tokens[end : end + 1]] == [","]
        is_plain = not start and end == len(tokens) and joint == "="
        is_an_origin = joint == "," and not is_bracketed and end < len(tokens)  # P, 5 cm from O
        if (
            end == n + 1
            or is_plain
            or is_an_origin
            or (joint == "," and tokens[n + 1].kind != "NUMBER")
        ):
            continue
        named = tokens[start:n] if tokens[start].value in ("angle", "arc") else tokens[n - 1 : n]
        sizes.insert(0, [*named, tokens[n].read_as("LINK", "="), *tokens[n + 1 : end]])
        del rest[n : end + is_bracketed]
    if sizes and any(token.kind not in ("NAME", "AND") for token in rest):
        yield [rest, *sizes]


def _apposition(tokens: list[Token]) -> Iterator[Pieces]:
    """Between commas, a name's description or a description's name: `M, the midpoint of AB, is`."""
    commas = [n for n, token in enumerate(tokens) if token.value == ","]
    for first, last in zip(commas, commas[1:], strict=False):
        inner, verb = tokens[first + 1 : last], tokens[first].read_as("LINK", "is")
        kinds = {token.kind for token in inner}
        is_relative = bool(inner) and inner[0][:2] == tokens[first - 1][:2] and "LINK" in kinds
        if is_relative and tokens[last + 1 :] and tokens[last + 1].kind == "LINK":
            yield [inner, tokens[:first] + tokens[last + 1 :]]
        if not inner or "LINK" in kinds:
            continue
        if kinds <= {"NAME", "AND"} and tokens[0].kind != "NAME" and not _links(tokens[:first]):
            yield [[*inner, verb, *tokens[:first]], inner + tokens[last + 1 :]]
        elif tokens[first - 1].kind == "NAME" and inner[0].kind in (*_NOUNS, "MODIFIER"):
            yield [[tokens[first - 1], verb, *inner], tokens[:first] + tokens[last + 1 :]]


def _name_last(tokens: list[Token]) -> Iterator[Pieces]:
    """`The tangent at A is SAT` is `SAT is the tangent at A`."""
    if (
        tokens[3:]
        and tokens[-2].value == "is"
        and tokens[-1].kind == "NAME"
        and _links(tokens[:-2])
    ):
        yield [[tokens[-1], tokens[-2], *tokens[:-2]]]


def _on_a_new_line(tokens: list[Token]) -> Iterator[Pieces]:
    """`P is on the bisector of ∠A` says as much as that the bisector meets something at P."""
    n = next((n for n in _links(tokens) if tokens[n].value != "is"), 0)
    line = tokens[n + 1 :]
    noun = next((at for at, token in enumerate(line) if token.kind != "MODIFIER"), 0)
    if not n or tokens[n].value != "on" or not line or line[noun].value not in _UNNAMED_LINES:
        return
    if all(token.kind != "NAME" for token in line[noun + 1 : noun + 2]):
        points = tokens[: _links(tokens)[0]]
        meets = [tokens[n].read_as("LINK", "intersects"), tokens[n].read_as("LINK", "at")]
        yield [line + meets + points]


def _meeting(tokens: list[Token]) -> Iterator[Pieces]:
    """Where two things meet, a point is on each."""
    links = _links(tokens)
    verb = next((n for n in links if tokens[n].value == "intersects"), 0)
    if not verb or tokens[links[-1]].value != "at" or links[-1] < verb:
        return
    point, on = tokens[links[-1] + 1 :], tokens[verb].read_as("LINK", "on")
    subject, other = tokens[:verb], tokens[verb + 1 : links[-1]]
    ands = [n for n, token in enumerate(subject) if token.value == "and"]
    pairs = [(subject, other)] if other else [(subject[:n], subject[n + 1 :]) for n in ands]
    for pair in pairs if all(token.kind != "AND" for token in point + other) else ():
        first, second = ([*point, on, *line] for line in pair)
        yield [first, second]
        yield [second, first]


def _tangents_to(tokens: list[Token]) -> Iterator[Pieces]:
    """At the head of a clause, `tangents to` is a noun."""
    at = next((n for n in _links(tokens) if n), 0)
    if tokens[0].value == "touches" and at > 1 and tokens[at].value in ("at", "through"):
        yield [tokens[1:at], [tokens[0].read_as("NOUNS", "tangent"), *tokens[at:]]]


def _qualifier_apart(tokens: list[Token], words: tuple[str, ...]) -> Iterator[Pieces]:
    """What is said in passing of a thing: `a point P on AB`, `the circle through A, B and C`."""
    for n in _links(tokens):
        start = _start_of_phrase(tokens, n) if n else 0
        kinds = {token.kind for token in tokens[start:n]}
        is_known = kinds >= {"NOUN", "NAME"} or (n > 0 and tokens[n - 1].value == "circle")
        if tokens[n].value not in words or not is_known:
            continue
        ends = [at for at in range(n + 2, len(tokens)) if tokens[at].kind in ("LINK", "AND", "TO")]
        for end in ends + [len(tokens)] * bool(start):
            if not _ends_inside_a_list(tokens, n, end):
                yield [tokens[start:end], tokens[:n] + tokens[end:]]


def _ends_inside_a_list(tokens: list[Token], link: int, end: int) -> bool:
    """Whether the rest of `through A, B and C` would be left to the words before."""
    kinds = [token.kind for token in tokens[end : end + 3]]
    is_alike = kinds[1:2] == ["NAME"] and len(tokens[end + 1].value) == len(tokens[end - 1].value)
    return kinds[:1] == ["AND"] and is_alike and tokens[link].value in _TAKE_A_LIST


def _second_verb(tokens: list[Token], topics: Pieces) -> Iterator[Pieces]:
    """A later link goes on about the subject, or about what the sentence opened with."""
    links = _links(tokens)
    if links[:1] == [0] and tokens[0].value not in ("=", "at"):
        yield from ([topic + tokens] for topic in topics)
    for last, n in zip(links, links[1:], strict=False):
        between = tokens[last + 1 : n]
        is_whole = all(token.kind != "AND" for token in between) or between[-1].kind in _OF_A_VALUE
        if tokens[n].value in ("=", "at", "is", "as") or not (between and links[0]):
            continue
        if is_whole or tokens[last].value in _TAKE_A_LIST:
            is_sized = between[-1].kind in _OF_A_VALUE
            for topic in topics if is_sized else [tokens[: links[0]]]:
                yield [tokens[:n], topic + tokens[n:]]
