"""Words that can't change an answer. That has to be earned: what is in doubt stays unread."""

import re

from gold_core.text.directions import without_directions
from gold_core.text.instructions import blanked
from gold_core.text.numerals import NUMERAL
from gold_core.text.plain import CHANGES, is_plain_word
from gold_core.text.vocabulary import SETTING_WORDS

_WHERE = r"(?:below|above|opposite|alongside|here|provided|(?:at|on|to) (?:the )?(?:right|left))"
_PICTURE = (
    r"(?:(?:the|this) )?(?:(?:following|given|adjoining|accompanying|provided"
    r"|above|below|attached) )?"
    rf"(?:figure|diagram|picture|image|drawing|sketch|fig\b\.?)(?![a-z])"
    rf"(?: \d+(?:\.\d+(?=[,.:)]| is\b)|(?=[,:)]|\.(?!\d))))?(?: {_WHERE})?"
)
_SHOWN = (
    r"(?:shown(?! (?:by|that|to)\b)|pictured|displayed|illustrated|depicted"
    r"|drawn(?= *[.,]| below| above))"
)
_SETTING = "|".join(SETTING_WORDS.values())
OPENS = r"(?:^|(?<=[.?!;:,(])|(?<=\))(?= +(?-i:[A-Z][a-z])))\s*"
CLOSES = r"(?=\s*(?:$|[.?!;:,)]))"
# Whole sentences and clauses of an exam paper or a message.
_REMARKS = (
    rf"(?:note: )?(?:{_PICTURE} |diagrams |figures |which )?(?:is |are )?not (?:necessarily )?"
    r"(?:(?:drawn )?to scale|accurately drawn|drawn accurately)",
    r"(?:(?:do not|don't) use|without(?: using)?) a ruler|without measuring|how do you know",
    r"(?:do not|don't) measure(?: (?:it|the angles?))?|copy the (?:diagram|figure)",
    r"(?:first )?(?:(?:draw|make|sketch) (?:and label )?an? (?:rough |labell?ed |neat )?"
    r"(?:diagram|sketch|picture|figure)"
    rf"|(?:draw|sketch|mark) (?:it|this|them)(?: out)?(?: (?:in|on) {_PICTURE})?)"
    r"(?: first| to (?:help(?: you)?|show this(?: information)?)| and (?:then )?solve)?",
    r"circle the (?:correct|best|right) (?:answer|option)|read carefully|good luck|turn over",
    r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: (?:there|all|everyone|sir|miss))?",
    r"(?:many )?thanks(?: a lot| in advance| so much)?|thank you(?: (?:very|so) much)?|please",
    r"i(?:'?m| am) (?:stuck|struggling)(?: (?:on|with) (?:this|my)(?: one| problem| question"
    r"| homework)?)?",
    r"(?:please |(?:can|could|would) (?:you|someone|anyone) (?:please )?|i need )?help(?: me)?"
    r"(?: with| solve)?(?: this| my)?(?: one| problem| question| homework)?(?: please)?",
    r"(?:if|where|when) (?:necessary|needed|possible)",
    r"(?:solve|answer|try) (?:this|the following)(?: problem| question)?",
    rf"(?:refer to|use|look at|see|consider|study|according to|from) {_PICTURE}",
)
_REMARK = "|".join(_REMARKS)
# A formula that an exam paper recalls, such as `volume of a cone = 1/3πr²h`.
_FORMULA = (
    r"(?:the )?(?:curved |total )?(?:surface )?(?:area|volume) of (?:an? |the )?"
    r"(?:circle|sphere|cone|cylinder) (?:=|is) [1-4()/* ]*π[ *]*r(?:\^[23])?[ *]*[hl]?"
)
_ADD_TO = r"(?:always )?(?:add(?: up)? to|sum to|total|is)"
_ANGLE_SUM = (  # as it is, with its right number
    r"(?:the )?(?:sum of the )?(?:interior )?angles "
    rf"(?:(?:(?:in|of) a triangle|on a (?:straight )?line) {_ADD_TO} 180"
    rf"|(?:(?:in|of) a quadrilateral|(?:at|around|round) a point) {_ADD_TO} 360)(?:°| degrees)"
)
_BOILERPLATE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{OPENS}(?:hint: )?(?:{_REMARK})(?: and (?:{_REMARK}))?{CLOSES}",
        rf"\b(?:us(?:e|ing) {_PICTURE} to|based on {_PICTURE})\b",
        r"\b(?:write|form|set up)(?: and solve)? an equation(?: and solve it)?(?= to find)",
        rf"{OPENS}(?:{_FORMULA}){CLOSES}",
        rf"{OPENS}(?:by )?first (?:find|calculat|work)ing (?:out )?"
        r"(?:the (?:scale factor|area|radius|height)|(?-i:(?:angle |∠)?[A-Z]{2,3}))(?=,)",
        r"(?<=\buse )(?:the )?properties of(?= an? [a-z ]+ to )",
        r"(?<=[a-z] )in each pair\b|(?<=are )(?:given|shown|written|expressed) in terms of [a-z]\b",
        r"(?:,|\band) show(?:ing)?(?: (?:all|each|your|the|full|steps?|of|work(?:ing)?|clearly))+"
        r"(?= *(?:[.,;]|$))",
        rf"{OPENS}(?:in|for) (?:exercises|problems|questions) \d+(?:-| to | and )\d+,",
        r"[(\[]the (?:curved )?(?:surface area|volume), [AV], of a (?:sphere|cone) with radius r"
        r"(?: and (?:slant )?height [hl])? is [AV] ?= ?[1-4()/* ]*π[ *]*r(?:\^[23])?[ *hl]*"
        r"\.?[)\]]",
        r"\(?note\)?:? this (?:problem|question) (?:includes|contains|has) [a-z ,]*\bproof\b[^.]*\."
        r"(?: only [a-z ]*\banswers?\b[a-z ]*\.)?",
        r"\b(?:show(?:ing)?|use) (?:your |the )?(?:work(?:ing)?|calculations?)(?= to find)",
        rf"{OPENS}(?:remember,? (?:that )?|recall that |hint: )?(?:{_ANGLE_SUM}){CLOSES}",
        r"\b(?:write(?: down)?|form|set up) an equation(?: (?:in(?: terms of)?|for) [a-z]\b)?"
        r"(?:,? and(?: then| hence)?(?= solve| find)|(?=\. +(?:hence|then|now|solve|find)))",
        rf"{OPENS}(?:first|further|next|finally|similarly|likewise|clearly|lastly|besides)"
        r"(?=,| (?:draw|find|calculate|work out|if)\b)",
        rf"{OPENS}(?:how (?:do|can|would) (?:i|you|we)|i (?:need|have|want) to"
        r"|(?:please )?help(?: me)?(?: to)?)(?= (?:find|calculate|work out|determine)\b)",
        r"\bunless (?:otherwise stated|stated otherwise)",
        rf"{OPENS}(?:hence(?:,? or otherwise)?|please|(?:can|could) you(?: please)?)\b",
    )
]
_POINTERS = re.compile(
    rf"{OPENS}(?:shown|drawn|pictured|below|above)(?: {_WHERE})? (?:is|are)\b"
    r"|\b(?:(?:(?:which|that) )?(?:as|is|are|as is|is as|are as) )?"
    rf"{_SHOWN}(?: {_WHERE})?(?: (?:in|on) {_PICTURE})?"
    rf"|\b(?:is|are) (?:marked|labell?ed|indicated|given)(?= (?:in|on) {_PICTURE}| *[.,])"
    r"|\bin each of the following (?:figures|diagrams)"
    rf"|\b(?:as )?(?:in|on) {_PICTURE}(?! (?-i:[A-Z]{{3}}))(?: of\b)?"
    rf"|{OPENS}{_PICTURE} (?:shows|represents|depicts)\b(?! (?:{_SETTING})\.)",
    re.IGNORECASE,
)
_HINT = re.compile(
    r"\((?i:hint): (?i:draw|use|join|connect|recall|find|think|try)\b[A-Za-z ,.△∠'-]*\)"
)
_RECALLED = re.compile(
    r"\([Hh]int: [A-Z]?[a-z ]+ of an? [a-z ]+= ?(?:\(\(1\)/\(2\)\)|1/2)?[a-z *]+\.?\)"
)
_EMPTIED = re.compile(r"\((?=[^()]{4})[\s.,;:]*\)")


def without_boilerplate(text: str) -> str:
    """A normalised question with its remarks and pointers to the picture blanked."""
    text = without_directions(text)
    for pattern in (_RECALLED, *_BOILERPLATE, _POINTERS, _EMPTIED):
        for match in pattern.finditer(text):
            text = blanked(text, *match.span())
    for hint in _HINT.finditer(text):
        if not CHANGES.search(hint[0]):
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
    return all(map(is_plain_word, re.findall("[a-z]+", words.lower())))
