"""What a question brings along from a web page, a chat or a document: its markup."""

import html
import re

from gold_core.text.offsets import Traced

_TAGS = "p|div|span|br|b|i|u|em|strong|li|ul|ol|image|img"
_HAS_MARKUP = re.compile(r'[<&*#"“•●▪◦\u2600-\u27bf\U0001f300-\U0001faff]|\\(?:SI|qty|ang)\{')
_RULES = (
    (r"<sup>([^<>]{1,9})</sup>", r"^(\1)"),
    (r"<sub>(\d)</sub>", r"\1"),
    (r"<br ?/?>|</(?:p|div|li)>", "\n"),
    (rf'</?(?:{_TAGS})(?: ?\d| [a-z]+="[^<>]*")? ?/?>', ""),
    (r"(?<![^\n]) *(?:#+ |[•●▪◦] (?=[^\W\d]))", ""),
    (r"[\u2600-\u2608\u260a-\u27bf\U0001f300-\U0001faff]\ufe0f?", " "),  # emoji, but for ☉
    (r"\\ang\{([\d.]+)\}", r"\1°"),
)
# Pairs of marks, with what they stand round. Two stars after a value are a power.
_PAIRS = (
    r"(?<![\w)*])(\*\*)(?=\S)[^*\n]+(?<=\S)(\*\*)(?![\d(])",
    r'\A\s*(["“])[^"“”]*[.?](["”])\s*\Z',
)


def without_markup(text: Traced) -> Traced:
    """A text without HTML's and Markdown's markup, emoji, and quotation marks round the whole."""
    if not _HAS_MARKUP.search(text.text):
        return text
    for pair in _PAIRS:
        marks = [match.span(n) for match in re.finditer(pair, text.text) for n in (1, 2)]
        text = text.spliced(*((*span, "") for span in marks))
    for old, new in _RULES:
        text = text.sub(old, new)
    text = text.sub(r"\\(?:SI|qty)\{([\d.]+)\}\{([^{}]+)\}", _si_quantity)
    return text.sub(r"&(?:[a-z]+\d?|#\d+|#x[\da-fA-F]+);", lambda match: html.unescape(match[0]))


def _si_quantity(match: re.Match[str]) -> str:
    """A quantity as LaTeX's siunitx spells it, where a command names each part of the unit."""
    unit = re.sub(r"\\(?=squared|cubed)", " ", match[2]).replace("\\", "")
    return f"{match[1]} {unit}"
