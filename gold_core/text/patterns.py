"""Tables of rules that rewrite a text, and a shorthand for patterns over a question's words.

In a pattern `‹P›` is a point, `‹S›` a segment, `‹T›` a polygon's name, and `‹K›` that name with
the words for its kind: each is a group. `‹…›` is a few words. Articles, and nouns such as `point`
before a name, need no mention. A line break, with the indent after it, is ignored.
"""

import re
from collections.abc import Iterable

_POINT = r"[A-Z](?:\d+|'+)?"
_END = r"(?![\w'])"
_BEFORE_A_SEGMENT = "straight|line|segment|side|edge|diagonal|hypotenuse|ray|chord"
_KINDS = """right|isosceles|equilateral|regular|triangle|triangular|quadrilateral|square|rectangle
    |rectangular|parallelogram|rhombus|diamond|trapezoid|pentagon|hexagon|paper|sheet|piece|of"""
_SHORTHANDS = {
    "‹P›": rf"(?:(?:point|vertex) )?(?<![\w'])({_POINT}){_END}",
    "‹S›": rf"(?:(?:{_BEFORE_A_SEGMENT}) ){{0,3}}(?<![\w'])((?:{_POINT}){{2}}){_END}",
    "‹T›": rf"(?:[a-z]+ ){{0,4}}?(?:[△▱] ?)?(?<![\w'])((?:{_POINT}){{3,6}}){_END}",
    "‹K›": rf"((?:(?:{_KINDS}) ){{0,4}}(?:[△▱] ?)?(?<![\w'])(?:{_POINT}){{3,6}}){_END}",
    "‹…›": r"(?:[a-z'-]+ ){0,7}?",
}
_SPACE = re.compile(r"(\[[^\]]*\]|\(\?<[=!][^)]*\))| (?![?*])")  # but in a set or a look-behind
Rule = tuple[re.Pattern[str], str]


def pattern(text: str) -> re.Pattern[str]:
    """A pattern with its shorthands spelt out. Match it against `uncapitalised` text."""
    text = _SPACE.sub(lambda match: match[1] or " (?:(?:the|an?) )?", re.sub(r"\n *", "", text))
    for shorthand, spelt in _SHORTHANDS.items():
        text = text.replace(shorthand, spelt.replace("\n    ", ""))
    return re.compile(rf"(?:\b(?:the|an?) )?(?<![a-z])(?:{text})")


def rewrites(*pairs: tuple[str, str]) -> list[Rule]:
    """Plain regular expressions, each with what it is replaced by."""
    return [(re.compile(old), new) for old, new in pairs]


def rules(*pairs: tuple[str, str]) -> list[Rule]:
    """Patterns, each with what it is replaced by."""
    return [(pattern(old), new) for old, new in pairs]


def rewritten(text: str, table: Iterable[Rule]) -> str:
    """A text after each rule in turn."""
    for old, new in table:
        text = old.sub(new, text)
    return text


def uncapitalised(text: str) -> str:
    """A text whose sentences start in lower case, but for the names of points."""
    return re.sub(r"(?:^|(?<=[.?!;] ))(?:[A-Z](?=[a-z]{2}|[nft]\b))", lambda m: m[0].lower(), text)
