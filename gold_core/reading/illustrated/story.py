"""What a story adds to its picture: which measure is wanted, and the numbers that it states.

The rest of it is scenery, unless a word compares, changes, counts up or denies something.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from gold_core.reading.dimensions import names_a_solid
from gold_core.reading.illustrated.scene import Way
from gold_core.reading.things.everyday import is_everyday
from gold_core.text.plain import CHANGES, is_plain_word
from gold_core.text.units import UNIT
from gold_core.text.vocabulary import SETTINGS, WORDS

LENGTHS: frozenset[Way] = frozenset({"rise", "run", "slope"})

_SLOPING = (
    r"ladders?|ramp|wire|string|rope|cable|slide|brace|escalator|rafter|diagonal(?:ly)?|hypotenuse"
    r"|zip|conveyor|staircase|stairs|incline|slope|sloping|slant|chairlift|guy|footpath|shortcut"
)
# Words of geometry and of movement that a scene needs, and that the picture makes precise.
_SCENERY = re.compile(
    rf"{_SLOPING}|{UNIT}|(?:degree|angle|length|height|distance|measure|measurement|dimension)s?"
    r"|(?:top|bottom|base|side|end|edge|corner|point|line|position|tip|foot|feet|value|size)s?"
    r"|it|its|they|them|their|this|these|those|that|which|who|whose|where|when|while|so|such|then"
    r"|an?|the|and|of|to|from|at|on|in|into|onto|by|with|as|for|if|is|are|was|be|been|has|have|had"
    r"|find|calculate|work|out|determine|state|what|how|many|estimate|use[sd]?|using|given|shows?"
    r"|far|high|tall|long|wide|deep|width|depth|altitude|up|down|above|below|along|across|between"
    r"|vertical(?:ly)?|horizontal(?:ly)?|upright|level|flat|straight|direct(?:ly)?|away|apart|near"
    r"|elevation|depression|inclination|inclined|ground|shadows?|sun(?:light)?|mirror|reflected"
    r"|(?:lean|rest|stand|cast|reach|touch|form|make|meet|join|stretch|attach|cover|roll|slope"
    r"|ris|place|mark|measur|model|lie|run|draw|label)(?:e?s|e?d|ing|e)?|made|against|must|will"
    r"|right|triangles?|triangular|rectangular|rectangle|similar|opposite|next|back|same|time"
    r"|towards?|bounded|one|two|three|first|second|again|small|tall|new|just|until|can|does|do"
    r"|you|your|he|she|his|her|we|him|some|tree|flagpole|pole|tower|building|wall|lamp|mast|hill"
    r"|cliff|lighthouse|post|river|pond|lake|road|bridge|fence|path|chimney|mountain|through|over"
    r"|truss|gable|span|symmetric(?:al)?|slanted|holds?|held|clock|kite|pitch|roof|drop|moving|eats?|eating|takes?|taken"
)
_UNSETTLING = re.compile(
    r"(?i)[%=+*/^<>√π]|n't\b|\b(?:no|not|never|without|except|instead|unless|only|but|ignor\w+|than"
    r"|twice|half|halves|quarter|third|times|percent|ratio|extra|additional|spare|more|less|fewer"
    r"|altogether|combined|total|snap\w*|collaps\w*|toppl\w*|knot\w*|sag(?:s|ged)|slack|beyond|past"
    r"|protrud\w*|overhang\w*|buried|underground|submerged|and back|return\w*|nearly|almost|partly"
    r"|part-?way|midway|halfway|midpoint|slipp\w*|(?:slides|pull(?:s|ed)) (?:down|away|out)|later"
    r"|(?:pull|push|mov|drag)\w* (?:\w+ )?(?:f[au]rther|closer|nearer)|rung|ditch|trench|uneven"
    r"|(?:sloping|slanting|leaning) (?:wall|ground|tower|pole)|now|earlier|before|after|once"
    r"|per|sum|difference|wrong|mistake|actually|map|model of)\b"
)
_OUTDOORS = re.compile(r"kite|wire|roof|slide|cable|elevation|depression|ski|zip|escalator|hill")
_O_CLOCK = re.compile(r"\b[Aa]t \w+ o'clock,? ")
_BREAKING = re.compile(
    r"\b(?:br(?:eaks?|oken?)|snap(?:s|ped)|f(?:alls?|ell|allen)|bends? over|blown over|now|before"
    r"|original(?:ly)?|total|whole|part)\b"
)
_BROKEN = re.compile(r"\b(?:br(?:eaks?|oken?)|snap(?:s|ped))\b.*\b(?:touch|rest|hit|reach)")
_UNBROKEN = re.compile(
    r"(?:tall|high|height)\b.*\b(?:before|originally)|(?:original|total) height|[Hh]ow tall was"
)
_IDLE = re.compile(r"\bno slack\b")
_ASKS = re.compile(r"\b(?:find|calculate|work out|determine|estimate|what|how)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:[^.?!]|\.(?=\d)|(?<=Fig)\.)+")
_AMOUNT = re.compile(rf"(?<![\w.])(?<!Fig\. )\d+(?:\.\d+)?(?:°| degrees?|[ -]?(?:{UNIT})\b)?")
_ASK = r"(?:find|calculate|work out|determine(?: and state)?|estimate|what is|what's)"
_MEASURE = r"(?:height|length|distance|width|depth|altitude|angle|pitch|value|drop|rise)"
_WANTED = re.compile(
    r"(?i:how (?:far|high|tall|long|wide|deep)\b(?! (?:does|will|did|would) it take)"
    rf"|how many (?:{UNIT}|degrees)\b|what (?:angle|height|distance|length)\b"
    rf"|{_ASK},? +(?:the |its )?(?:[a-z]+'s )?"
    rf"(?:(?:horizontal|vertical|direct|straight-line|original|total"
    rf"|rafter|ramp|ladder|approximate"
    rf"|(?:size|measure) of(?: the)?) )?{_MEASURE}\b)|(?i:{_ASK}) (?:[A-Z]{{2}}|[b-zα-ω])\b"
)
# The goals that can only mean a whole side or an angle of the scene, though nothing marks it.
_PLAINLY = re.compile(
    rf"(?:length of|[Hh]ow long \w+) (?:\w+ ){{1,2}}(?:{_SLOPING}|shadow)\b|\bangle\b|\breach"
    r"|\bfrom the (?:foot|base|bottom|wall)\b|\b(?:foot|base|bottom) of [\w ]+ from\b"
    r"|(?:horizontal|vertical) d"
)
_A_HEIGHT = re.compile(r"(?:height of|(?:tall|high)(?: above the \w+)? is) the\b")
_LETTER = re.compile(r"(?<![\w'])(?<!in )([b-zα-ω])(?![\w'])")
_TELLING_APART = re.compile(r"(?:short|long|tall|small|larg|high|low)er|left|middle|other")
_PLACED = re.compile(r"\b(?!from|and)([a-z]{3,}),? (?:is )?(?:at )?(?:point )?([A-Z])\b")
_JOURNEY = re.compile(r"\b([a-z]{3,}?)(?:s|es|ed)? (?:straight )?from ([A-Z]) to ([A-Z])\b")
_GOING = re.compile(r"\bto [A-Z]\b")
_AN_END = re.compile(r"\b(?:foot|base|bottom|top|horizontal|vertical)")
# The words that tell which way a length runs. The first that fit decide.
_CUES: tuple[tuple[str, Way], ...] = (
    (r"\bhorizontal (?:distance|length)|\bhorizontally|(?:length of|long is)[\w' ]*shadow", "run"),
    (
        r"\b(?:high|tall|height|altitude|deep|depth|far up|far above|vertical [dr]\w+)\b",
        "rise",
    ),
    (r"\b(?:far|distance|away)\b.*\b(?:foot|base|bottom)\b", "run"),
    (rf"\b(?:length|long|along)\b.*\b(?:{_SLOPING})\b|\bdirect distance|line of sight", "slope"),
)
_AFTER_AN_AMOUNT: tuple[tuple[str, Way], ...] = (
    (r"(?:high|tall|above|up|deep)\b", "rise"),
    (r"(?:away )?from the (?:foot|base|bottom|wall)\b|(?:long )?shadow\b", "run"),
    (rf"(?:long )?(?:{_SLOPING})\b", "slope"),
)
_BEFORE_AN_AMOUNT: tuple[tuple[str, Way], ...] = (
    (r"\bheight (?:of|is)", "rise"),
    (r"\bshadow (?:is|of|that is|of length)", "run"),
    (rf"\b(?:{_SLOPING}) (?:is|of length|that is|which is|measures)", "slope"),
)


class Amount(NamedTuple):
    """A number as the story states it, and the way that its words give it, if any."""

    text: str
    way: Way | None


class Story(NamedTuple):
    """`ways` are those that the goal's words allow. It may also name a `letter` or a `segment`."""

    text: str
    words: str  # of the goal
    ways: frozenset[Way]
    is_an_angle: bool
    letter: str
    segment: tuple[str, ...]
    is_plain: bool  # in what it means, where the picture marks nothing
    amounts: tuple[Amount, ...]
    is_outdoors: bool  # among things that stand upright on level ground
    is_broken: bool  # so that the goal is the upright part and the fallen part together

    @property
    def asked(self) -> str:
        """The goal's words, as they would follow `Find`."""
        words = re.sub(f"(?i)^{_ASK} ", "", self.words).strip(" ,")
        return words if words[:2].isupper() else words[0].lower() + words[1:]


@lru_cache(maxsize=1)
def story_in(text: str) -> Story | None:
    """The story, if it asks for one length or angle, and the rest of its words are scenery."""
    text = _O_CLOCK.sub("", text)
    text = " ".join(re.sub(r",\s+,|,(?=\s+\.)", " ", text).split())  # left by an instruction
    asking = [sentence for sentence in _SENTENCE.findall(text) if _WANTED.search(sentence)]
    is_broken = bool(asking and _BROKEN.search(text) and _UNBROKEN.search(asking[-1]))
    scenery = _BREAKING.sub("", text) if is_broken else text
    if not asking or names_a_solid(text) or not _is_scenery(scenery):
        return None
    wanted = list(_WANTED.finditer(asking[-1]))[-1]
    words = re.split(r", (?:if|given|assuming|when)\b| (?:if|when) ", asking[-1][wanted.start() :])[
        0
    ]
    letters, after = _LETTER.findall(words), text[text.index(asking[-1]) + len(asking[-1]) :]
    is_asked_before = any(not re.search(r"(?i)\bto \w+ the\b", other) for other in asking[:-1])
    if (
        is_asked_before
        or _ASKS.search(words[wanted.end() - wanted.start() :] + after)
        or len(set(letters)) > 1
    ):
        return None
    if not _asks_one_measure(_BREAKING.sub("", words) if is_broken else words, bool(letters)):
        return None
    is_an_angle = bool(re.search(r"\b(?:angle|pitch)\b|degrees|[α-ω]", words[:40]))
    is_outdoors = any(word in SETTINGS or _OUTDOORS.fullmatch(word) for word in _words(text))
    is_in_its_terms = not WORDS.issuperset(set(_words(words)) - {"the"})
    is_outdoors |= is_broken
    if not is_outdoors and (not is_in_its_terms or any(map(_may_alter, _words(text)))):
        return None
    return Story(
        text,
        words,
        _ways_of_an_angle(words) if is_an_angle else _ways_of_a_length(words),
        is_an_angle,
        "".join(letters[:1]),
        _segment(words, text),
        bool(_PLAINLY.search(words) or (_A_HEIGHT.search(words) and "ladder" not in text)),
        tuple(
            Amount(match[0].replace("-", " "), _way_of(text, match))
            for match in _AMOUNT.finditer(text)
        ),
        is_outdoors,
        is_broken,
    )


def _is_scenery(text: str) -> bool:
    words = (word for word in _words(text) if not _SCENERY.fullmatch(word))
    return not _UNSETTLING.search(_IDLE.sub("", text)) and not any(map(CHANGES.match, words))


def _asks_one_measure(goal: str, has_a_letter: bool) -> bool:
    """Whether a goal's words only describe a length or an angle. A letter says which is meant."""
    words = (w for w in _words(goal) if not (has_a_letter and _TELLING_APART.fullmatch(w)))
    is_single = not re.search(
        r"\d|\(|fenc|edging|around|, (?!the |of |[b-zα-ω]\b)\w"
        rf"|\b(?:two|three|and (?:the |its )?{_MEASURE})\b",
        goal,
    )
    return is_single and all(_SCENERY.fullmatch(word) or is_plain_word(word) for word in words)


def _may_alter(word: str) -> bool:
    """Whether a strange verb may have done something to a figure that is no scene."""
    is_known = word in WORDS or _SCENERY.fullmatch(word) or is_everyday(word)
    return word.endswith("ed") and not is_known


def _words(text: str) -> list[str]:
    return [word.lower() for word in re.findall(r"\b[A-Za-z]?[a-z]{2,}", text)]


def _segment(goal: str, text: str) -> tuple[str, ...]:
    """The two points that a goal names, by their letters or by what the story puts there."""
    if spelt := re.findall(r"\b[A-Z]{2}\b", goal):
        return tuple("".join(spelt))
    named = [
        name for noun, name in _PLACED.findall(text) if re.search(rf"\b{noun}\b(?! [A-Z])", goal)
    ]
    journeys = [ends for verb, *ends in _JOURNEY.findall(text) if re.search(rf"\b{verb}", goal)]
    named += journeys[0] if len(journeys) == 1 and len(_GOING.findall(text)) == 1 else []
    points = tuple(dict.fromkeys(re.findall(r"\b[A-Z]\b", goal) + named))
    is_between = re.search(r"\b(?:far|distance)\b", goal) and not re.search(_CUES[1][0], goal)
    return points if len(points) == 2 and is_between and not _AN_END.search(goal) else ()


def _ways_of_a_length(words: str) -> frozenset[Way]:
    way = next((way for cue, way in _CUES if re.search(cue, words)), None)
    if not way and re.search(r"\btop\b", words):
        return frozenset({"slope"} if words.count("top") == 1 or "tops" in words else ())
    if not way and re.search(r"\bwid(?:e|th)\b", words):
        return LENGTHS - {"slope"}
    return frozenset({way}) if way else LENGTHS


def _ways_of_an_angle(words: str) -> frozenset[Way]:
    if re.search(r"elevation|depression|inclin|ground|horizontal|floor", words):
        return frozenset({"foot angle"})
    if re.search(r"\b(?:with|and|to) the (?:wall|vertical|pole|tower|mast)", words):
        return frozenset({"top angle"})
    if re.search(r"\bmakes? with the (?:level|road|street|yard|path|water|sea|runway|deck)", words):
        return frozenset({"foot angle"})
    return frozenset({"foot angle", "top angle"})


def _way_of(text: str, amount: re.Match[str]) -> Way | None:
    before, after = text[: amount.start()].rstrip(), text[amount.end() :].lstrip()
    if re.search("°|degree", amount[0]):
        clause = re.split(r"[.,;] ", before)[-1] + " " + re.split(r"[.,;]", after)[0]
        ways = _ways_of_an_angle(clause)
    else:
        ways = frozenset(way for cue, way in _AFTER_AN_AMOUNT if re.match(cue, after))
        ways = ways or frozenset(w for cue, w in _BEFORE_AN_AMOUNT if re.search(f"{cue}$", before))
    return next(iter(ways)) if len(ways) == 1 else None
