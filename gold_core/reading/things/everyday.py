"""Common words that tell a story and change no thing's shape, size or number.

Many are nouns as well as verbs, so the grammar gives them no sense. They need no accounting for.
"""

import re

from gold_core.reading.things.lexicon import forms
from gold_core.text.plain import CHANGES, is_plain_word

_VERBS = """
    accommodate achieve act admire advertise aim allow announce answer appear apply arrange arrive
    ask assemble assign attend avoid balance believe belong block board borrow bounce broadcast
    brush camp capture care carry celebrate charge check claim clear close collect color colour come
    compare complete congratulate continue cook copy craft crawl cross dance define describe design
    detect develop discover display diverge donate dream drift drink earn employ enjoy ensure enter
    equip erect examine exercise exhibit expect experiment explain explore extinguish farm feature
    feed finish float follow furnish gather glide glow graduate greet guard guess guide hammer
    handle happen head heat hike hire hope hunt illuminate imagine improve inform inspect invite
    jump kick knit label land landscape launch learn lease lift light limit list listen load locate
    love mail maintain manage manufacture map march model moor name note obtain offer operate
    organise organize outline pack paddle park pass perch perform photograph pick picture plan point
    possess post practice practise prefer present preserve pretend prevent print proceed propose
    protect prove pull race realise realize recommend record refer regulate reinforce relax remember
    remodel renovate rent repair report request rescue research resemble reserve return row sail
    salvage scan seal search seem select send serve shelter shine ship signal skate ski soar solve
    specify sprinkle stabilise stabilize stake station stay steer step stitch stop strengthen stroll
    study suggest supply survey suspend talk taste teach test throw tour tow trace track trade train
    transmit transport treat trek visit wait wander warn wash wear wonder write
"""
_OTHERS = """
    aboard afternoon ahead aloft although among anywhere ashore autumn backward backwards began
    begun beyond blew blown bring bringing brings brought came caught curious data day downstream
    downtown drank during earlier early evening everywhere fact facts famous felt flung gave given
    gives giving happy hear heard help hinged hung image indoors information interested knew led lit
    meant morning nearby night offshore okay onboard outdoors overhead pivoted project purpose rang
    read ready reason reflected reflection safe safely sang seek sent shone shot slept somewhere
    spoke spring strung summer sure swam taught tells though thought threw thrown told tomorrow
    tonight understood until upstream via way week whether whom why winter wore worn written wrote
    year yesterday weekend month holiday vacation birthday party festival lesson homework current
    easter orbits orbiting spaced haul hauled hauling
"""
_EVERYDAY = frozenset(
    [form for verb in _VERBS.split() for form in forms(f"{verb}~")] + _OTHERS.split()
)
_MANNERS = re.compile(
    "(?:temporari|tight|firm|secure|neat|quick|slow|careful|recent|usual|normal|typical|actual"
    "|safe|successful|precise|accurate|proper|gent|comfortab|convenient|simultaneous|constant"
    "|continuous|immediate|eventual|sudden|permanent|traditional|original|ideal|clear|common)ly"
)
_NOUN_ENDINGS = ("er", "ers", "ing")
_INFLECTION = re.compile("(?:.?(?:e|es|s|ed|en|ing|n|ies|ied|y|ion|ation|ment|age|ly))?")


def is_everyday(spelt: str) -> bool:
    """Whether a word is known to say nothing of what is measured."""
    return spelt.lower() in _EVERYDAY or bool(_MANNERS.fullmatch(spelt.lower()))


def is_mere_name(spelt: str) -> bool:
    """Whether a word can be just part of a name, as in `a folding table` or `a cover`."""
    word = spelt.lower()
    return is_mere_story(word) or bool(CHANGES.match(word)) and word.endswith(_NOUN_ENDINGS)


def is_mere_story(spelt: str) -> bool:
    """Whether a word that the lexicon lacks has no number, shape, measure or change in it."""
    word = re.sub("[À-ÿ]", "e", spelt.lower())
    if change := CHANGES.match(word):
        return not _INFLECTION.fullmatch(word, change.end())  # `castle` is no form of `cast`
    return len(word) > 1 and is_plain_word(word)
