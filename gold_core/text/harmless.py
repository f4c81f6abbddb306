"""Words that can't change an answer. That has to be earned: what is in doubt stays unread."""

import re

from gold_core.text.instructions import blanked
from gold_core.text.numerals import NUMERAL
from gold_core.text.vocabulary import GEOMETRIC_WORDS

_WHERE = r"(?:below|above|opposite|alongside|here|provided|(?:at|on|to) (?:the )?(?:right|left))"
_PICTURE = (
    r"(?:(?:the|this) )?(?:(?:following|given|adjoining|accompanying|above|below|attached) )?"
    rf"(?:figure|diagram|picture|image|drawing|sketch|fig\.?)"
    rf"(?: \d+(?:\.\d+)?(?=[,.:)]))?(?: {_WHERE})?"
)
_SHOWN = r"(?:shown|pictured|illustrated|depicted|drawn)"
_OPENS = r"(?:^|(?<=[.?!;:,(]))\s*"
_CLOSES = r"(?=\s*(?:$|[.?!;:,)]))"
# Whole sentences and clauses of an exam paper or a message.
_REMARKS = (
    rf"(?:note: )?(?:{_PICTURE} |diagrams |figures )?(?:is |are )?not (?:necessarily )?"
    r"(?:(?:drawn )?to scale|accurately drawn|drawn accurately)",
    r"(?:you must |please )?show (?:all )?(?:of )?(?:your |the )?(?:work|working|step|method)s?"
    r"(?: out| clearly)?",
    r"(?:(?:do not|don't|you may|you may not|you can) use|without(?: using)?) a calculator",
    r"(?:no )?calculators?(?: is| are)?(?: not)? (?:allowed|permitted)",
    r"(?:state|include|give) (?:the |correct |appropriate )*units?(?: \w+ your answer)?",
    r"(?:write|give|put) (?:down )?your answer(?: in the (?:box|space)(?: provided| below)?)?",
    r"answer (?:all |the )+(?:following )?questions?",
    r"(?:choose|select|circle) the (?:correct|best|right) (?:answer|option)",
    r"read (?:the question )?carefully|check your (?:answer|work)|good luck|turn over",
    r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: (?:there|all|everyone|sir|miss))?",
    r"(?:many )?thanks(?: a lot| in advance| so much)?|thank you(?: (?:very|so) much)?|please",
    r"(?:please |(?:can|could|would) (?:you|someone|anyone) (?:please )?|i need )?help(?: me)?"
    r"(?: with| solve)?(?: this| my)?(?: one| problem| question| homework)?(?: please)?",
    r"(?:if|where|when) (?:necessary|needed|possible)",
    r"(?:solve|answer|try) (?:this|the following)(?: problem| question)?",
    rf"(?:refer to|use|look at|see|consider|study|according to|from) {_PICTURE}",
)
_BOILERPLATE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^\s*(?:(?:question|problem|exercise|example|ex|q|no)\.? ?\d+(?:\.\d+)?[a-z]?[.:)]?(?= \w)"
        r"(?! (?:is|are|and|lies)\b)|\(?\d{1,3}[.)](?= +\D))",
        rf"{_OPENS}(?:{'|'.join(_REMARKS)}){_CLOSES}",
        r"\bunless (?:otherwise stated|stated otherwise)",
        rf"{_OPENS}(?:hence(?:,? or otherwise)?|please|(?:can|could) you(?: please)?)\b",
    )
]
_POINTERS = re.compile(
    rf"\b(?:(?:(?:which|that) )?(?:as|is|are|as is) )?{_SHOWN}(?: {_WHERE})?"
    rf"(?: (?:in|on) {_PICTURE})?"
    rf"(?! (?:from|to|through|with|on|at|so|parallel|perp\w+|in\w*|out\w*|by|around|about))"
    rf"|\b(?:as )?in {_PICTURE}(?! [A-Z]{{3}})|{_OPENS}{_PICTURE} (?:shows|represents|depicts)\b",
    re.IGNORECASE,
)
_HINT = re.compile(
    r"\((?i:hint): (?i:draw|use|join|connect|recall|find|think|try)\b[A-Za-z ,.△∠'-]*\)"
)
_EMPTIED = re.compile(r"\((?=[^()]{4})[\s.,;:]*\)")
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
many few
"""
_TELLING = GEOMETRIC_WORDS.union(_COULD_MATTER.split())
_CHANGES = re.compile(
    r"\b(?:re|un)?(?:doubl|tripl|trebl|quadrupl|halv|quarter|increas|decreas|reduc|enlarg|expand"
    r"|extend|shr[iau]nk|stretch|shorten|lengthen|widen|narrow|grow|grew|magnif|dilat|scal|siz"
    r"|cut|trim|remov|take|took|add|subtract|multipl|divid|split|fold|roll|bend|bent|melt|cast"
    r"|pour|fill|drain|rotat|turn|reflect|flip|translat|mov|shift|slid|chang|alter|replac|swap"
    r"|join|glu|attach|stack|overlap|cover|break|brok|tear|tor[en]|drill|punch|los[et]|los[si]"
    r"|gain|rais|lower|ris[ei]|rose|fall|fell|drop|eat|ate\b|bit|squash|squeez|compress|inflat"
    r"|deflat|becom|becam|convert|transform|tilt|lean|slip|wast|miss|damag|erod|contract|crop)",
    re.IGNORECASE,
)


def without_boilerplate(text: str) -> str:
    """A normalised question with its number, remarks and pointers to the picture blanked."""
    for pattern in (*_BOILERPLATE, _POINTERS, _EMPTIED):
        for match in pattern.finditer(text):
            text = blanked(text, *match.span())
    for hint in _HINT.finditer(text):
        if not _CHANGES.search(hint[0]):
            text = blanked(text, *hint.span())
    return text


def is_story(words: str) -> bool:
    """Whether words only set a scene.

    They must hold no number, sign, point, comparison, negation, shape, measure or change, and must
    not refer back to anything.
    """
    if re.search(
        rf"[^A-Za-z\s,.;:!?'\"()-]|{NUMERAL}|n't|\b(?![AI] [a-z])[A-Z]+\b|\b[b-z]\b(?<!'s)", words
    ):
        return False
    lower = re.findall("[a-z]+", words.lower())
    stems = {
        re.sub(f"{end}$", "", word) for word in lower for end in ("", "s", "e?r", "e?st", "ly")
    }
    return stems.isdisjoint(_TELLING) and not _CHANGES.search(words)
