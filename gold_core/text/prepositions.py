"""What `to`, `from`, `in` and the like mean after a given verb or noun."""

from gold_core.text.phrases import SIZED
from gold_core.text.token import Token, neighbours

_VERBAL = ("LINK", "STOP", "BREAK", "FIND")
NOMINAL = ("NOUN", "NOUNS", "MODIFIER")
CEVIANS = ("altitude", "median", "height", "foot")
MOVING = ("extend", "rotate", "translate", "fold", "reflect")
_OF_A_MOTION = ("about", "by", "along", "beyond", "through")


def preposition(tokens: list[Token], n: int) -> Token:
    """A preposition as the word before it, or its verb, has it."""
    before, token, after = neighbours(tokens, n)
    recent = tokens[max(0, n - 7) : n]
    verb = next((t.value for t in recent[:-5:-1] if t.kind in _VERBAL), "")
    near = [t.value for t in recent[-2:]]
    is_measured = any(t.value in ("distance", "shortest way", "how far is") for t in recent)
    touching = [t for t in recent if t.value in ("tangent", "secant") and t.kind in NOMINAL]
    touching += [t for t in tokens[max(0, n - 12) : n] if t[:2] == ("NOUNS", "secant")]
    is_drawn = token.value.endswith("drawn to") or (after.value == "circle" and verb == "at")
    if token.kind == "TO" and is_drawn and touching and before.kind != "NOUN":
        is_point = after.value in ("external", "point")
        return token._replace(kind="LINK", value="through" if is_point else "touches")
    if (
        token.value == "from"
        and after.value in ("external", "point")
        and before.kind == "NAME"
        and not is_measured
    ):
        return token._replace(kind="LINK", value="through")
    if (
        token.value == "through"
        and verb == "extend"
        and "TO" in [t.kind for t in tokens[n : n + 4]]
    ):
        return token._replace(value="beyond")
    if token.value == "at vertex":
        return token._replace(value="at")
    if token.value in ("in", "over", "on") and verb == "reflect":
        return token._replace(kind="LINK", value="about")
    if token.kind == "TO" and verb == "of the way from":
        return token._replace(kind="AND", value="and")
    if token.value == "by" and before.value == "trace":
        return token._replace(kind="OF")
    if token.value == "made of" and before.value == "angle":
        return token._replace(kind="OF")
    heads = [t.value for t in recent if t.kind in _VERBAL or t.value == "projection"]
    if token.value in ("on", "giving") and heads[-1:] == ["projection"]:
        return token._replace(kind="TO")
    if token.kind == "TO" and before.value == "bisector":
        return token.read_as("LINK", "intersects")
    if token.kind == "THAN" and verb == "nearer":
        return token._replace(kind="AND", value="and")
    if token.value == "opposite" and (
        before.kind == "NOUN" or before[:2] == ("NOUNS", "side")
    ):  # the side opposite ∠A
        return token._replace(kind="OF")
    if token.kind == "TO" and (motion := _motion_before(tokens, n)):
        return token._replace(kind="LINK", value="giving" if motion == "moves" else "through")
    if token.value == "with" and "makes angle" in (t.value for t in recent):
        return token._replace(kind="LINK", value="against")
    if (
        (token.value == "with" and after.kind == "NUMBER" and before.value in SIZED)
        or (
            token.value == "between"
            and before.value in ("ratio", "distance", "difference", "angle")
        )
        or (token.value == "on" and before.value in CEVIANS)
        or (token.kind == "TO" and before.value == "tangent")
        or (
            token.kind == "TO" and any(t.kind == "NOUN" and t.value in CEVIANS for t in recent[-2:])
        )
    ):
        return token._replace(kind="OF")
    if token.kind == "TO" and verb == "perpendicular" and before.kind == "NAME":
        return token._replace(kind="LINK", value="at")
    if (
        token.value != "from"
        or before.value in ("distance", "shortest way")
        or before.value in (*CEVIANS, "bisector")
    ):
        return token
    if before.kind in ("UNIT", "NUMBER"):
        return token._replace(kind="LINK", value="away from")
    if touching and not is_measured and "circle" in near:
        return token._replace(kind="LINK", value="through")
    if (
        before.kind == "STOP"
        or before.value in ("line", "ray", "secant")
        or verb == "draw"
        or "draw" in (t.value for t in tokens[n : n + 5])
    ):
        return token._replace(kind="LINK", value="through")
    return token._replace(kind="TO") if is_measured else token


def _motion_before(tokens: list[Token], n: int) -> str:
    """Whether the last verb `moves` or `extends` something, so that `to` brings its outcome."""
    for token in reversed(tokens[max(0, n - 12) : n]):
        if token.value in MOVING:
            return "extends" if token.value == "extend" else "moves"
        if token.kind in (*_VERBAL, "AND", "TO") and token.value not in _OF_A_MOTION:
            break
    return ""
