"""Word problems: what their everyday things let a reader assume, and their measures in symbols."""

import re

from gold_core.text.patterns import pattern, rewritten, rules

_UPRIGHT = """tree|flagpole|pole|tower|building|wall|lamp|streetlight|street light|chimney|ladder
    |mountain|hill|dam|embankment|cliff|ground|balloon|lighthouse|elevator|escalator|stairs|ramp
    |shadow(?![ ](?:part|area|region))|benchmark|elevation|depression|slope|hillside
    |pipe|water|arch|tunnel"""
_FLAT = "river|pond|lake|road|bridge|surface|rope|fence|window|board|rod|span"
_THING = rf"(?:(?:{_UPRIGHT}|{_FLAT})(?:'s)? )"

# For each kind of setting, the words that show it. `problem.settings` says what it allows.
SETTINGS = {
    "ruler": pattern(
        r"ruler|straight ?edge|strip|tape|rectangular (?:piece of |sheet of )?paper|parallel lines"
    ),
    "set square": pattern(
        r"""set ?square|(?:triangle|triangular) (?:plate|board|ruler|plank)|pair of ‹…›triangles
        |right[ -]angled? vertex|(?:place|put|stack) [^.]{0,60}triangle
        |triangle[^.]{0,60} (?:placed|stacked)"""
    ),
    "upright": pattern(rf"(?:{_UPRIGHT})s?\b"),
    "sun": pattern(r"sun(?:light|shine)?\b|same (?:time|moment)"),
    "mirror": pattern(r"mirror\b(?! (?:congruent|similar|image))"),
}
_FEW = r"(?:[a-z'-]+ ){0,10}?"
_OWNER = r"(?: [a-z'-]+){0,6}?(?: [A-Z]{2})?"
_SIGHT = r"(?:(?:elevation|depression) angle|angle of (?:elevation|depression))"
_MEASURES = rules(
    (
        rf"{_SIGHT} {_FEW}‹P›{_OWNER} {_FEW}‹P›{_OWNER} (?:is|=)",
        r"the inclination of \1\2 is",
    ),
    (
        rf"(?:at|from) {_FEW}‹P›{_OWNER},? {_FEW}{_SIGHT} {_FEW}‹P›{_OWNER} (?:is|=)",
        r", the inclination of \1\2 is",
    ),
    (
        rf"(?:slope ratio|gradient|slope) of {_FEW}‹S› (?:is|=)(?: i ?=)?(?= ?[\d.√ ]+:)",
        r"tan(inclination of \1) =",
    ),
    (rf"(?:slope|inclination) angle of {_FEW}‹S›", r"the inclination of \1"),
    (rf"(?<!shadow )(?:height|length|width|depth|distance) of {_THING}{{1,3}}‹S›", r"\1"),
    (rf"(?<!of )(?<!of the ){_THING}{{1,3}}(?:(?:height|length|width|depth) )?‹S›", r"\1"),
    (r"(?<!shadow )(?:(?:horizontal|vertical) )?(?:height|width|distance) ‹S›(?= =| is \d)", r"\1"),
    (rf"(?<=[A-Z]{{2}}) of (?:[a-z]+ )?(?:{_UPRIGHT}|{_FLAT})(?= is| =)", ""),
    (rf"distance ‹S› (?:from|between) [^,;.]{{1,60}}? (?:{_UPRIGHT}|{_FLAT})(?= is| =)", r"\1"),
    (rf"(radius|diameter) of {_FEW}(?:pipe|section|wheel|arch|tunnel)(?= is)", r"the \1"),
    (r"(?:it is )?(?:measured|found)(?: that)? (?=[A-Z∠]|angle)", ", "),
)


def settings_of(text: str) -> frozenset[str]:
    """The settings that an uncapitalised question speaks of."""
    return frozenset(name for name, words in SETTINGS.items() if words.search(text))


def in_symbols(text: str) -> str:
    """An uncapitalised question with `the height of the tower AB` as `AB`, and the like."""
    return re.sub(r" is measured\b(?! to)", "", rewritten(text, _MEASURES))
