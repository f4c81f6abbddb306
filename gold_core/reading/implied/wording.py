"""The words that only say that a solid is shown by its net or by its views."""

import re

_NET = (
    r"(?:(?:flat|plane|planar|2-?D) )?(?:net|(?:surface )?development"
    r"|(?:unfolded|expanded|flattened|developed|unfolding|expansion) "
    r"(?:view|diagram|figure|drawing|shape|pattern))"
)
_SIDE = r"(?:front|side|top|left|right|end|main|plan)(?:[ -](?:side|hand))?"
_SEEN = r"(?: (?:view|elevation)s?)"
_VIEWS = (
    rf"(?:(?:three|two|3|orthographic) views|plans? and elevations"
    rf"|(?:{_SIDE}{_SEEN}?(?:,|,? and) (?:the )?)+(?:{_SIDE}{_SEEN}|plan))"
)
_WHERE = r"(?: (?:is|are))?(?: (?:as )?(?:shown|given|drawn))?(?: (?:below|above|here))?"
_FORMED = r"(?:made|formed|folded|represented|shown|described|created|given|built|obtained)"
_INTO = r"(?: up)?(?: along (?:the|its) (?:[a-z]+ )?lines)?"

SPEAKS_OF_NET = re.compile(rf"\b(?:{_NET}|fold\w*)\b", re.IGNORECASE)
SPEAKS_OF_VIEWS = re.compile(rf"\b{_VIEWS}\b", re.IGNORECASE)

_THE = r"(?:the|this|these|an?|its)(?: following| given)? "
_IT = rf"(?:{_THE}{_NET}|(?:{_THE})?{_VIEWS})"
_SHEET = rf"(?:{_IT}|it|(?:the|this) (?:figure|shape|diagram|pattern))"
# In order. What replaces some words is never longer than they are.
_REWORDINGS = [
    (re.compile(rf"\b{pattern}(?![a-z])", re.IGNORECASE), words)
    for pattern, words in (
        (rf"(?:total )?area of {_IT}(?! of){_WHERE}", "surface area"),
        (rf"(?:total )?area of {_IT}(?= of)", "surface area"),
        (rf"(?:use {_IT}{_WHERE} to|(?:by )?using {_IT}(?! of){_WHERE},?)", ""),
        (rf"(?:when|if|after|once) (?:{_SHEET} is )?folded{_INTO}(?= *[,.?])", ""),
        (rf"(?:(?:that|which) )?(?:(?:can|could|would|will) be |is )?{_FORMED} "
         rf"(?:by|from|with|in|when) (?:folding )?{_IT}(?! of){_WHERE}(?: is folded{_INTO})?", ""),
        (rf"(?:whose (?:{_NET}|{_VIEWS})|(?:with|from) {_IT}(?! of)){_WHERE}", ""),
        (rf"{_SHEET}{_WHERE} (?:(?:(?:can|will) be |is )?folded|folds){_INTO} "
         r"(?:into|to (?:make|form|give|create))", "there is"),
        (rf"(?:this|these|here|below) (?:is|are) {_IT} (?:of|for)", "there is"),
        (rf"(?:there|it) (?:is|are) {_IT} (?:of|for)", "there is"),
        (rf"{_IT}{_WHERE} (?:of|for)", ""),
        (rf"{_IT}{_WHERE} (?:shows?|represents?)", "there is"),
    )
]  # fmt: skip


def without_its_picture(text: str) -> str:
    """A question as it would be put of the solid itself, with every offset kept."""
    for pattern, words in _REWORDINGS:
        for match in pattern.finditer(text):
            text = text[: match.start()] + words.ljust(len(match[0])) + text[match.end() :]
    return text
