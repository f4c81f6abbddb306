"""Tokens put into the order that the grammar reads, by their parts of speech alone.

English has several orders for one meaning: `the kite's area`, `the AB side`, `a circle of radius
5`. Each pass here knows one of them, whatever the words, and drops no word that means anything.
"""

from collections.abc import Callable
from itertools import takewhile

from gold_core.problem.measures import MEASURES
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text.token import EDGE, POINT_NAME, Token

_NOUNS = ("NOUN", "NOUNS")
_MEASURES = frozenset(entry.noun for entry in MEASURES.values())
SIZED = _MEASURES | {"diameter", "height", "width", "apothem", "side", "base", "leg"}
SIZED |= {"inradius", "circumradius", "scale factor"}
SIZED |= {"hypotenuse", "diagonal", "altitude", "central angle", "arc length"}
_PARTS = {"diagonal", "altitude"}  # that may be named, and have a size of their own
_OF_A_WHOLE = ("area", "perimeter", "circumference")
_JOINTS = ("with", ",", "whose", "of", "having")
_CIRCLES_OF = {"inscribed in": "incircle", "circumscribed about": "circumcircle"}
_MATERIAL = (
    "figure",
    "region",
    "strip",
    "paper strip",
)  # as in `the rectangular paper`, they add nothing to a shape
_PIECES = ("overlap", "region", "figure")  # that a shape's own noun may follow
_HOW_FAR = ("how far is", "how far is it from", "how far apart are")
_GOES_ON = ("intersects", "touches", "through", "bisects", "form", "subtends", "stands on")
_NEED_A_NOUN = ("angle", "arc", "circle")  # as their names alone would mean something else


def in_order(tokens: list[Token]) -> list[Token]:
    """Tokens after every pass."""
    for arrange in _PASSES:
        done: list[Token] = []
        for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
            arrange(done, token, after)
        tokens = done
    return tokens


def _merge(done: list[Token], token: Token, after: Token) -> None:
    """Join the letters of `A B C`, the parts of `m ^ 2`, and `is` with the link after it."""
    last = done[-1] if done else EDGE
    if token.kind == last.kind == "NAME" and _is_spaced_out(last, token):
        done[-1] = last._replace(value=last.value + token.value, end=token.end)
    elif token.kind == "LINK" and last.value == "is":
        done[-1] = token._replace(start=last.start)
    elif token.kind in _NOUNS and last.kind == "NOUN" and _adds_nothing(last, token):
        done[-1] = last._replace(kind=token.kind, end=token.end)
    elif token.value in POLYGON_SIDES and last.value in _PIECES and after.kind == "NAME":
        done[-1] = token._replace(start=last.start)  # the overlapping part △AFC
    elif token.kind == "COLON" and _names_a_shape(done[-2:]) and after.value not in POLYGON_SIDES:
        is_a_shape = after.kind == "NAME" and len(POINT_NAME.findall(after.value)) > 2
        done.append(token if is_a_shape or after.value in SIZED else token.read_as("AND", ","))
    elif token.kind == "NOUN" and last.kind == "NOUNS" and last.value.split()[-1] == token.value:
        done[-1] = last._replace(kind="NOUN", end=token.end)  # angles ∠1 and ∠2
    elif token.kind in ("NAME", "NOUN") and last.kind == "UNIT" and after.value == "=":
        done += [token.read_as("AND", ","), token]  # PQ = 5 cm QR = 3 cm
    elif token.kind == last.kind == "AND":
        done[-1] = last._replace(end=token.end)
    elif token.value == "2" and last.kind == "POWER" and done[-2:][0].kind == "UNIT":
        done[-2:] = [done[-2]._replace(value=f"{done[-2].value}²", end=token.end)]
    elif token.kind == "NOUN" and last[:2] == ("NOUN", "m"):
        done += [Token("OF", "of", last.end, last.end), token]
    else:
        done.append(token)


def _names_a_shape(tokens: list[Token]) -> bool:
    return [token.kind for token in tokens] == ["NOUN", "NAME"] and tokens[0].value in POLYGON_SIDES


def _adds_nothing(first: Token, second: Token) -> bool:
    """Whether a noun only repeats the one before it, as in `the central angle ∠AOB`."""
    is_implied = second.value == "length" and first.value in SIZED - _MEASURES
    is_implied |= second.value == "circle" and first.value in ("incircle", "circumcircle")
    return second.value in (first.value.split()[-1], *_MATERIAL) or is_implied


def _is_spaced_out(name: Token, letter: Token) -> bool:
    """Whether a letter continues a name that is written `A B C`."""
    has_spaces = name.end - name.start > len(name.value) or len(name.value) < 3
    return bool(has_spaces and POINT_NAME.fullmatch(letter.value))


def _name_after_noun(done: list[Token], token: Token, after: Token) -> None:
    """`the AB side` is side AB, `BC produced` its extension, and `the area ratio` one of areas."""
    last, before = (done[-n] if len(done) >= n else EDGE for n in (1, 2))
    is_side = token.value in ("side", "point") and token.kind == "NOUN" and last.kind == "NAME"
    if is_side and after.kind != "NAME" and before.kind not in _NOUNS:
        done.insert(-1, token)
    elif (
        token.value == "extend"
        and last.kind == "NAME"
        and (
            before.kind in ("LINK", "OF")
            or (before.value == "side" and _follows_a_link(done))
            or (before.value == "and" and after.value == "at" and done[-4:][0].kind == "LINK")
        )
        and after.value != "through"
    ):
        at = -1 - (before.value == "side")
        done[at:at] = [token._replace(kind="NOUN", value="extension"), token._replace(kind="OF")]
    elif last.value in _HOW_FAR and last.kind == "FIND" and token.kind in (*_NOUNS, "NAME"):
        done += [last._replace(kind="NOUNS", value="distance"), last._replace(kind="OF"), token]
    elif token.value in _CIRCLES_OF and last.value == "circle" and before.kind == "OF":
        done[-1:] = [last._replace(value=_CIRCLES_OF[token.value]), token._replace(kind="OF")]
    elif token.kind == "NAME" and _is_across(done, token):  # the diameter of the circle AD
        done.insert(-2 - (last.kind == "NAME"), token)
    elif token.kind == "MODIFIER" and last.value in POLYGON_SIDES and after.value == "at":
        done += [token.read_as("AND", ","), token.read_as("LINK", "is"), token]  # right-angled at B
    elif token.kind == "NUMBER" and last.kind == "NAME" and _is_moved(done):  # turn △ABC 50°
        done += [token.read_as("LINK", "by"), token]
    elif token.value == "ratio" and last.kind == "NOUN" and last.value in _MEASURES:
        done[-1:] = [last._replace(kind="MODIFIER"), token]
    else:
        done.append(token)


def _follows_a_link(done: list[Token]) -> bool:
    return len(done) > 2 and done[-3].kind == "LINK"


def _is_across(done: list[Token], name: Token) -> bool:
    words = [
        token.value for token in (done[-4:-1] if done and done[-1].kind == "NAME" else done[-3:])
    ]
    is_a_segment = len(POINT_NAME.findall(name.value)) == 2
    return is_a_segment and words[1:] == ["of", "circle"] and words[0] in ("radius", "diameter")


def _is_moved(done: list[Token]) -> bool:
    return any(token.value in ("rotate", "translate") for token in done[-7:])


def _relative(done: list[Token], token: Token, after: Token) -> None:
    """`which` stands for the name before it, or goes on about a subject that has no verb yet."""
    named = [each for each in done[-2:] if each.value != ","][-1:]
    clause = takewhile(lambda each: each.kind not in ("STOP", "BREAK"), reversed(done))
    if token.kind != "RELATIVE" or not named:
        done.append(token)
    elif (
        named[0].kind in _NOUNS
        and after.value in _GOES_ON
        and {"is", "draw"} & {each.value for each in done[-4:]}
    ):
        done.append(token.read_as("AND", "and"))  # AB and CD are lines that meet at O
    elif named[0].value in POLYGON_SIDES and after.value in ("share", "intersects", "arranged"):
        pass  # a square and a pentagon that share a side
    elif named[0].kind == "NAME":
        joint = [token._replace(kind="AND", value=",")] * (done[-1].kind != "AND")
        nouns = [each for each in done[-3:-1] if each.kind == "NOUN" and each.value in _NEED_A_NOUN]
        again = (each._replace(start=token.start, end=token.end) for each in nouns[-1:] + named)
        done += [*joint, *again]
    elif named[0].kind in ("NUMBER", "UNIT") and after.value == "is" and done[-1].value == ",":
        pass  # AB = 8, which is twice BC
    elif any(each.kind == "LINK" for each in clause):
        done.append(token)


def _circle_by_its_centre(done: list[Token], token: Token, after: Token) -> None:
    """`a circle with centre O` is circle O, and `a chord, of length 6` needs no comma."""
    words = [each.value for each in done[-4:]]
    words = words[:-1] if words[-1:] in (["at"], ["is"]) else words[-3:]
    if token.kind == "NAME" and words[::2] == ["circle", "center"] and words[1] in _JOINTS:
        while done[-1].value != "circle":
            done.pop()
    elif (
        token.kind == "NAME"
        and words[-2:] == ["circle", "center"]
        or token.kind == "OF"
        and words[-1:] == [","]
        and after.value in SIZED
    ):
        done.pop()
    done.append(token)


def _owner_after_noun(done: list[Token], token: Token, after: Token) -> None:
    """`the kite's area` is the area of the kite, and `that of` repeats the last measure."""
    skipped = ("MODIFIER", "NOUN") if token.kind == "NAME" else ("MODIFIER",)
    owns = next((n for n in range(len(done))[:-4:-1] if done[n].kind not in skipped), 0)
    ends_phrase = token.kind == "NAME" or (token.kind in _NOUNS and after.kind != "NAME")
    if ends_phrase and owns and done[owns].kind == "OWNS":
        start = owns - 1
        for kind in ("NOUN", "MODIFIER", "MODIFIER"):
            start -= bool(start) and done[start - 1].kind == kind != done[start].kind
        done[start:] = [*done[owns + 1 :], token, done[owns]._replace(kind="OF"), *done[start:owns]]
    elif token.kind == "THAT" and (sizes := [t for t in done if t.value in SIZED]):
        done += [token._replace(kind="NOUN", value=sizes[-1].value), token._replace(kind="OF")]
    else:
        done.append(token)


def _size_of_a_thing(done: list[Token], token: Token, after: Token) -> None:
    """`radius 5` is a size after `a circle of`, and elsewhere says that the radius is 5."""
    has_of = bool(done) and done[-1].kind == "OF"
    noun = done[-1 - has_of] if len(done) > has_of else token
    is_sized = noun.value in SIZED or (noun.value == "angle" and has_of)
    is_sized &= not (noun.value == "central angle" and after.value in ("=", "is"))  # it is ∠1
    is_a_value = token.kind in ("NUMBER", "OPEN", "ROOT", "PI")
    is_a_value |= token.kind == "VARIABLE" and after.kind == "UNIT"
    if is_a_value and noun.kind in _NOUNS and is_sized:
        del done[-1 - has_of :]
        joint = done[-1] if len(done) > 1 else EDGE
        is_attached = joint.kind == "OF" or (joint.value == "with" and noun.value in _OF_A_WHOLE)
        named = [each.kind for each in done[-2:-1]] == ["NAME"]
        is_a_circle = [each[:2] for each in done[-2 - named :][:1]] == [("NOUN", "circle")]
        is_attached |= (
            is_a_circle
            and noun.value in ("radius", "diameter")
            and joint.value in ("with", "and", ",")
        )
        owned = done[-2] if is_attached else EDGE
        if (
            owned.kind in ("NOUN", "NAME")
            and noun.kind == "NOUN"
            and owned.value not in SIZED - _PARTS
        ):
            done[-1] = noun._replace(kind="SIZE")
            done.append(token)
            return
        is_of_parts = owned.kind == "NOUNS" and noun.value in ("length", "measure")
        if joint.kind == "OF" and (is_of_parts or owned.value in SIZED):  # sides of length 3
            noun = owned
            del done[-2:]
        elif done and done[-1].kind == "OF":
            done[-1] = done[-1]._replace(kind="BREAK", value="with")
        elif done and done[-1].kind == "NAME" and noun.value in ("radius", "diameter", "side"):
            done.append(Token("BREAK", "with", noun.start, noun.start))
        done += [noun, Token("LINK", "is", token.start, token.start)]
    done.append(token)


_PASSES: tuple[Callable[[list[Token], Token, Token], None], ...] = (
    _relative,
    _merge,
    _name_after_noun,
    _circle_by_its_centre,
    _owner_after_noun,
    _size_of_a_thing,
)
