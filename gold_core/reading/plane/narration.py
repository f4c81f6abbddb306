"""Narration: words that only tell who laid, cut, joined or folded what in the drawn figure.

They hold no size, comparison, negation, movement or relation, and the goal is a part with a name,
so a value that is fixed without them stands.
"""

import re

from gold_core.problem.figure import Figure
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.reading.plane.amounts import AMOUNTS
from gold_core.reading.plane.motions import MOTIONS
from gold_core.text.phrases import SIZED
from gold_core.text.plain import is_plain_word
from gold_core.text.sentences import Run
from gold_core.text.token import POINT_NAME, Token
from gold_core.text.vocabulary import SETTINGS

_THINGS = {*POLYGON_SIDES, *SETTINGS, "point", "line", "segment", "ray", "side", "angle", "figure"}
_THINGS |= {"polygon", "circle", "semicircle", "sector", "arc", "region", "crease", "folded part"}
_THINGS |= {"right angle vertex"}
_THINGS |= {"top", "bottom", "material", "diagonal", "chord", "leg", "hypotenuse", "them"}
_ADJECTIVES = {"shaded", "unshaded", "upper", "lower", "opposite", "adjacent", "composite", "right"}
_LINKS = {"is", "on", "along", "beside", "between", "form", "giving", "intersects", "through", "at"}
_LINKS |= {"inside", "outside", "cut by", "draw", "arranged", "consists of", "made of", "by", "as"}
_LINKS |= {"fold", "lay", "into", "divides", "about", "off", "share", "stands on", "joins"}
_LINKS |= {"extend"}
_TOLD = {"NOUN": _THINGS, "NOUNS": _THINGS, "MODIFIER": _ADJECTIVES, "LINK": _LINKS}
_SMALL_WORDS = ("NAME", "VARIABLE", "AND", "OF", "TO", "PRONOUN", "RELATIVE", "OWNS")
_COULD_CHANGE = {*AMOUNTS, *MOTIONS, "moving", "moves on", "another", "larger", "smaller", "longer"}
_COULD_CHANGE |= {"minimal", "maximal"}
_COULD_CHANGE -= {"fold", "symmetric", "radius", "diameter"}
_METHOD_LEADS = ("use", "using", "based on", "according to", "apply", "applying")
_REMOVING = re.compile(r"off|cut off by|br[eo]a?k(?:s|en?)?")  # which changes all but an angle
_HANDLING = re.compile(
    r"cut|off|out|tear|tor[en]|br[eo]a?k(?:s|en?)?|fragments?|cover(?:s|ed)?|hid(?:es?|den)|up|down"
    r"|join(?:s|ed)|assembl(?:e|ed|ing)|pieced|combin(?:e|es|ing)|overlap(?:ped|ping|s)?|do|we"
    r"|us(?:ed|es)|d(?:ash|ott)ed|left|flat|near|each|both|them|it|its|set|horizontal|vertical"
    r"|level|corners?|ends?|schematic|view|cross|took|takes?|taken|chosen|selected|marked|reach"
    r"|leaning|leans|standing|held|against|always|shows?|some"
)


def _can_be_passed_over(run: Run, tokens: list[Token]) -> bool:
    """Whether some tokens of a run change nothing, and lend nothing to the words after them."""
    has_names = any(token.kind == "NAME" for token in tokens)
    is_still = all(_changes_nothing(token, has_names) for token in tokens)
    is_given = run.purpose in ("give", "have", "aside")
    return is_given and is_still and not _leads_to_a_size(run.sentence, tokens[-1])


def _is_a_method(run: Run) -> bool:
    """Whether a run is like `using the angle sum of a triangle`, and so says how to go about it."""
    unknown = [token.value for token in run.tokens if token.kind == "UNKNOWN"]
    is_wordy = all(
        t.kind in ("NOUN", "NOUNS", "MODIFIER", "OF", "AND", "UNKNOWN") or t.value in ("at", "on")
        for t in run.tokens
    )
    return run.lead in _METHOD_LEADS and is_wordy and all(map(is_plain_word, unknown))


def is_narration(run: Run, tokens: list[Token], figure: Figure, goals: list[Run]) -> bool:
    """Whether some tokens of a run only tell of the drawing, or name a method."""
    if _is_a_method(run):
        return True
    asks_an_angle = all(any("angle" in t.value.split() for t in goal.tokens) for goal in goals)
    removes = any(_REMOVING.fullmatch(token.value.lower()) for token in run.sentence)
    removes |= run.lead in ("has", "have") and any(t.kind == "UNKNOWN" for t in tokens)  # a dent
    if not _can_be_passed_over(run, tokens) or (removes and not asks_an_angle):
        return False
    names = {name for t in tokens if t.kind == "NAME" for name in POINT_NAME.findall(t.value)}
    is_drawn = bool(figure.strokes) and names <= figure.at.keys() - figure.unplaced
    return is_drawn and all(t.value in _TOLD[t.kind] for t in tokens if t.kind in _TOLD)


def asks_by_name(run: Run) -> bool:
    """Whether a goal is of something that a letter or a number singles out."""
    is_vague = any(token.kind == "MODIFIER" and token.value == "third" for token in run.tokens)
    return not is_vague and any(t.kind in ("NAME", "VARIABLE", "NUMBER") for t in run.tokens)


def _changes_nothing(token: Token, has_names: bool) -> bool:
    if token.kind != "UNKNOWN":
        return token.kind in (*_TOLD, *_SMALL_WORDS) and token.value not in _COULD_CHANGE
    word = token.value.lower()
    may_act = word.endswith("ed") or has_names and word.endswith(("es", "ing"))
    return bool(_HANDLING.fullmatch(word)) or (is_plain_word(word) and not may_act)


def _leads_to_a_size(sentence: list[Token], last: Token) -> bool:
    """Whether `with a radius of 5` follows, which would then be taken of something else."""
    after = [token for token in sentence if token.start >= last.end][:4]
    is_given = {"NUMBER", "VARIABLE", "OPEN", "ROOT"} & {token.kind for token in after}
    has_owner = any(token.kind in ("OF", "NAME") for token in after[:3])
    return any(token.value in SIZED for token in after[:2]) and bool(is_given) and not has_owner
