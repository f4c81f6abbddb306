"""Plain words: those that name no comparison, negation, shape, measure, change or earlier thing."""

import re

from gold_core.text.vocabulary import GEOMETRIC_WORDS

_COULD_MATTER = """
it its they them their these those each every everything all both other another same rest not no
never none nor neither without except excluding including only but instead unless ignore ignoring
ignored however actually wrong mistake error typo rather more less fewer most least than as twice
half halves quarter third double triple times percent extra additional spare short long tall wide
deep high low thick thin narrow big small far near new old original remaining left over total
whole part piece share scale ratio factor edge corner border rim hole gap notch margin frame top
bottom middle front back face end inside outside around across between vertical horizontal upright
level flat slope slant cost price rate speed volume capacity weight mass depth breadth thickness
unit dimension cube cuboid cylinder cone sphere prism pyramid hemisphere oval ring round curved
solid hollow open closed empty full lid grid axis origin north south east west pair dozen several
many few polar taxicab
"""
_TELLING = GEOMETRIC_WORDS.union(_COULD_MATTER.split())
CHANGES = re.compile(
    r"\b(?:re|un)?(?:doubl|tripl|trebl|quadrupl|halv|quarter|increas|decreas|reduc|enlarg|expand"
    r"|extend|shr[iau]nk|stretch|shorten|lengthen|widen|narrow|grow|grew|magnif|dilat|scal|siz"
    r"|cut|trim|remov|take|took|add|subtract|multipl|divid|split|fold|roll|bend|bent|melt|cast"
    r"|pour|fill|drain|rotat|turn|reflect|flip|translat|mov|shift|slid|chang|alter|replac|swap"
    r"|join|glu|attach|stack|overlap|cover|break|brok|tear|tor[en]|drill|punch|los[et]|los[si]"
    r"|gain|rais|lower|ris[ei]|rose|fall|fell|drop|eat|ate\b|bit|squash|squeez|compress|inflat"
    r"|deflat|becom|becam|convert|transform|tilt|lean|slip|wast|miss|damag|erod|contract|crop"
    r"|drift|current\b)",
    re.IGNORECASE,
)


def is_plain_word(word: str) -> bool:
    """Whether a word in lower case can say nothing of a figure."""
    stems = {
        re.sub(f"{end}$", "", word)
        for end in ("", "s", "r", "st", r"(?<=(.))\1er", "er", "est", "ly")
    }
    return word.isalpha() and stems.isdisjoint(_TELLING) and not CHANGES.match(word)
