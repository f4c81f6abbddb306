"""The words of coordinate geometry and of journeys.

Nouns get their plurals and verbs their endings here. A hyphen in a question counts as a space.
"""

from collections import defaultdict
from collections.abc import Iterator

from gold_core.reading.coordinates.lexicon import figures, joining, stories

# Unknown words may name a place or a traveller. These never do.
NO_NAMES = frozenset(
    """almost nearly might may could cannot geometry metric polar or out off back until beyond
    past via reverse reversed backwards upside sideways mirror way time zigzag zigzags spiral
    wavy crooked""".split()  # noqa: SIM905
)
_IRREGULAR = {
    "fly": "flies flew flown flying",
    "go": "goes went gone going",
    "run": "runs ran run running",
    "drive": "drives drove driven driving",
    "ride": "rides rode ridden riding",
    "swim": "swims swam swum swimming",
    "leave": "leaves left left leaving",
    "begin": "begins began begun beginning",
    "take": "takes took taken taking",
    "make": "makes made made making",
    "meet": "meets met met meeting",
    "draw": "draws drew drawn drawing",
    "build": "builds built built building",
    "lay": "lays laid laid laying",
    "fix": "fixes fixed fixed fixing",
    "come": "comes came come coming",
    "slide": "slides slid slid sliding",
    "carry": "carries carried carried carrying",
    "travel": "travels travelled traveled travelling traveling",
    **{
        verb: f"{verb}s {verb} {verb} {verb}ting"
        for verb in ("cut", "set", "hit", "split", "get", "put")
    },
    **{
        v: f"{v}s {v}{v[-1]}ed {v}{v[-1]}ed {v}{v[-1]}ing"
        for v in ("map", "stop", "flip", "jog", "plot", "plan")
    },
}
Words = tuple[str, ...]
LEXICON: dict[Words, list[tuple[str, str]]] = defaultdict(list)  # the kinds and meanings of words


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for line in table.strip().splitlines():
        meaning, phrases = line.strip().split(": ", 1)
        for phrase in phrases.replace("(x, y)", "( x ,\ty )").split(", "):
            yield meaning, phrase


def _enter(phrase: str, kind: str, meaning: str) -> None:
    entries = LEXICON[tuple(phrase.replace("()", "( )").replace("∠", " ∠").split())]
    if (kind, meaning) not in entries:
        entries.append((kind, meaning))


def _with_s(word: str) -> str:
    return word + ("es" if word.endswith(("s", "sh", "ch")) else "s")


def _inflected(phrase: str) -> tuple[list[str], list[str]]:
    """The finite forms of a verb, and its participles."""
    verb, space, rest = phrase.partition(" ")
    stem = verb.removesuffix("e")
    regular = [_with_s(verb), f"{stem}ed", f"{stem}ed", f"{stem}ing"]
    forms = [form + space + rest for form in _IRREGULAR.get(verb, "").split() or regular]
    return [phrase, *forms[:2]], forms[2:]


def _enter_all() -> None:
    for kind, table in (
        ("kind", figures.KINDS),
        ("noun", figures.NOUNS),
        ("place", stories.PLACES),
    ):
        for meaning, phrase in _entries(table):
            is_plural = phrase.endswith(("ices", "ies", "ii")) or phrase.startswith("points")
            _enter(phrase, kind + "s" * is_plural, meaning)
            _enter(_with_s(phrase), kind + "s", meaning)
    for meaning, phrase in _entries(figures.VERBS):
        for kind, forms in zip(("verb", "relation"), _inflected(phrase), strict=True):
            for form in forms:
                _enter(form, kind, meaning)
    for kind, table in (
        ("move", figures.MOTION_VERBS),
        ("travel", stories.TRAVEL),
        ("act", stories.ACTS),
    ):
        for meaning, phrase in _entries(table):
            finite, participles = _inflected(phrase)
            for form in finite + participles:
                _enter(form, kind, meaning)
    for meaning, phrase in _entries(stories.STRETCHES):
        for kind in ("kind", "stretch"):
            _enter(phrase, kind, meaning)
    for meaning, phrase in _entries(stories.SCENERY):
        for adjective in ("", "straight ", "level ", "flat ", "open ", "calm "):
            _enter(adjective + phrase, "scenery", meaning)
    tables = {
        "relation": figures.RELATIONS,
        "motion": figures.MOTIONS,
        "adjective": joining.ADJECTIVES,
    }
    for kind, table in (
        tables | {"link": joining.LINKS, "preposition": joining.PREPOSITIONS} | joining.OTHERS
    ).items():
        for meaning, phrase in _entries(table):
            _enter(phrase, kind, meaning)


_enter_all()
